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
            if file.name.endswith(ending):
                stem = file.name.removesuffix(ending)
                pair = Pair(format, *(file.with_name(stem + other) for other in endings))
                if pair.text.is_file() and pair.annotations.is_file():
                    return pair
                if file == pair.annotations:
                    lone = pair
    return lone
