"""Finding the other file of a text and its standoff annotations."""

from pathlib import Path
from typing import NamedTuple

_ENDINGS = (
    ("ace", ".sgm", ".apf.xml"),
    ("ace", ".sgm", ".key.apf.xml"),
    ("brat", ".txt", ".ann"),
)


class Pair(NamedTuple):
    format: str
    text: Path
    annotations: Path


def pair_of(file: Path) -> Pair | None:
    """The pair that a file belongs to. Annotations are in one even if their text is missing."""
    lone = None
    for format, *endings in _ENDINGS:
        for ending in endings:
            if file.name.lower().endswith(ending):
                paths = (
                    file if other == ending else _beside(file, ending, other) for other in endings
                )
                pair = Pair(format, *paths)
                if pair.text.is_file() and pair.annotations.is_file():
                    return pair
                if file == pair.annotations:
                    lone = pair
    return lone


def _beside(file: Path, ending: str, other: str) -> Path:
    """The file whose name has the other ending, in either case."""
    stem = file.name[: -len(ending)]
    base, dot, last = other.rpartition(".")
    paths = [
        file.with_name(stem + end) for end in (other, other.upper(), base + dot + last.upper())
    ]
    return next(filter(Path.is_file, paths), paths[0])
