"""What the checks return, and how they name the nearest valid spelling."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import NamedTuple

from rulechunk.documents import Note

ERROR, WARNING = "error", "warning"
_LISTED = 10


class Findings(NamedTuple):
    """An `error` stops a file from loading. A `warning` is a part that cannot work as meant."""

    file: str
    summary: str
    mistakes: list[Note]


def findings(file: str, summary: str, mistakes: Iterable[tuple[int, str, str]]) -> Findings:
    """Each distinct line, kind and message, in the order of the file."""
    ordered = sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake[0])
    return Findings(file, summary, [Note(kind, file, line, text) for line, kind, text in ordered])


def nearest(name: str, valid: Collection[str], cutoff: float = 0.6) -> str | None:
    spellings = {known.casefold(): known for known in sorted(valid, reverse=True)}
    close = get_close_matches(name.casefold(), spellings, 1, cutoff)
    return spellings[close[0]] if close else None


def unknown(what: str, name: str, valid: Collection[str]) -> str:
    if close := nearest(name, valid):
        return f"unknown {what} {name!r}; did you mean {close!r}?"
    known = f"; there are {', '.join(sorted(valid))}" if 0 < len(valid) <= _LISTED else ""
    return f"unknown {what} {name!r}{known}"
