"""A function's results as a dict, which `map` reads several times faster than `lru_cache`."""

import math
from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """Computes what is missing, and starts afresh when it holds `most` results."""

    def __init__(self, function: Callable[[_Key], _Value], most: float = math.inf) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= self._most:
            self.clear()
        return self.setdefault(key, self._function(key))
