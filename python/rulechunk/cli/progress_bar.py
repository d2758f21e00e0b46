"""A progress bar on standard error, when that is a terminal."""

import sys
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Never

if TYPE_CHECKING:
    from tqdm import tqdm


class ProgressBar(AbstractContextManager["ProgressBar"]):
    def __init__(self) -> None:
        self._bar: tqdm[Never] | None = None

    def show(self, label: str, done: int, total: int) -> None:
        if not sys.stderr.isatty():
            return
        if self._bar is None:
            from tqdm import tqdm

            layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}"
            self._bar = tqdm(desc=label, total=total, leave=False, bar_format=layout, delay=0.3)
        self._bar.set_description_str(label, refresh=False)
        self._bar.total = total
        self._bar.update(done - self._bar.n)
        if done >= total:
            self._close()

    def _close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def __exit__(self, *_: object) -> None:
        self._close()
