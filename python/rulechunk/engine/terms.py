"""Python values as Prolog terms. Text always becomes a quoted atom, so it is never code."""

import math
import re
import sys
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_SURROGATES = 0xD800
_PLAIN = re.compile("[a-z][a-zA-Z0-9_]*")


@dataclass(frozen=True, slots=True)
class Source:
    """A term that is already written out."""

    text: str


def compound(name: str, *args: object) -> Source:
    """The term `name(args...)`."""
    return Source(f"{atom(name)}({','.join(map(term, args))})")


def atom(text: str) -> str:
    """`text` as an atom. Prolog has no lone surrogates, so each becomes U+FFFD."""
    if _PLAIN.fullmatch(text):
        return text
    quoted = text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
    return f"'{_CONTROLS.sub(_escape, quoted)}'"


def _escape(match: re.Match[str]) -> str:
    char = match[0]
    return "\ufffd" if char >= "\ud800" else f"\\x{ord(char):x}\\"


def integers(values: Sequence[int]) -> Source:
    """A long list of integers. Prolog reads a list of character codes far faster than numerals."""
    if values and min(values) > 0 and max(values) < _SURROGATES:
        return Source(f"`{_characters(values)}`")
    return Source(repr(list(values)))


def integer_lists(lists: Sequence[Sequence[int]]) -> Source:
    """Many short lists of positive integers."""
    joined = list(chain.from_iterable(chain.from_iterable(zip(lists, repeat((0,))))))
    if joined and max(joined) < _SURROGATES:
        return Source("[`" + _characters(joined[:-1]).replace("\0", "`,`") + "`]")
    return Source(repr(list(map(list, lists))))


def _characters(codes: Sequence[int]) -> str:
    text = array("H", codes).tobytes().decode(f"utf-16-{sys.byteorder[0]}e")
    return text.replace("\\", "\\\\").replace("`", "\\`").replace("\n", "\\n")


def term(value: object) -> str:
    """A str as an atom, a sequence as a list, a dict as a list of `key(value)` options."""
    match value:
        case Source(text):
            return text
        case str():
            return atom(value)
        case bool():
            return "true" if value else "false"
        case int():
            return str(value)
        case float() if math.isfinite(value):
            return f"{value:.17e}"
        case float():
            return "nan" if math.isnan(value) else "inf" if value > 0 else "-inf"
        case list() | tuple():
            return f"[{','.join(map(term, value))}]"
        case dict():
            return term([compound(key, item) for key, item in value.items()])
    raise TypeError(f"{type(value).__name__} has no Prolog form")
