"""Checking where a result is to go, before the work of making it."""

from collections.abc import Iterable
from pathlib import Path

from rulechunk.errors import InputError


def check_output(output: str, inputs: Iterable[str]) -> None:
    path = Path(output)
    if path.is_dir():
        raise InputError(output, None, "is a folder; name a file to write")
    if not path.parent.is_dir():
        raise InputError(output, None, f"cannot write: there is no folder {path.parent}")
    if path.is_file() and any(Path(other).exists() and path.samefile(other) for other in inputs):
        raise InputError(output, None, "is also an input, and would be overwritten")
