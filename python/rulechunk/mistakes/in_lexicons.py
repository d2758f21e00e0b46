"""Mistakes in word classes: lines that load, but not as their author meant."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from rulechunk.errors import InputError
from rulechunk.files import StrPath, read_text
from rulechunk.lexicons import _COMMENT, _HEADING, TIME_LEXICON, read_lexicons
from rulechunk.mistakes.naming import ERROR, WARNING, Findings, findings, nearest, unknown

_SUSPECT = (
    (r"^\[\w|\w\]$", "is read as an entry; a heading is [name], alone on its line"),
    (r"\s#\s*[^\W\d]{2,}.*\s|\s# [^\W\d]", "is read as one entry; a comment needs its own line"),
    (r"^#[^\W\d]+ \w", "is read as an entry, with # for a digit; a comment starts with '# '"),
    (r"[^\W\d][,;]\s*[^\W\d]", "is read as one phrase; separate entries with |"),
    (r"""^(["']).*\w\1$""", "matches only with its quotes; leave them out"),
)


def check_lexicon(path: StrPath, others: Iterable[StrPath] = ()) -> Findings:
    """Check a lexicon that will be used with the time lexicon and the `others`."""
    lines = read_text(path).splitlines()
    built_in = read_lexicons([TIME_LEXICON])
    mistakes = []
    try:
        own = read_lexicons([path])
    except InputError as error:
        own = {}
        mistakes.append((error.line or 1, ERROR, error.cause))
    known = {*built_in, *own, *read_lexicons(others), Path(path).stem}
    known |= {match[1] for line in lines if (match := _HEADING.fullmatch(line.strip()))}
    empty: tuple[int, str] | None = None
    for number, raw in enumerate([*lines, "[end]"], 1):
        line = "" if _COMMENT.match(raw) else raw.strip()
        if heading := _HEADING.fullmatch(line):
            if empty and empty[1]:
                mistakes.append((empty[0], WARNING, f"the class {empty[1]!r} has no entries here"))
            empty = number, heading[1]
            if heading[1] not in built_in and (close := nearest(heading[1], built_in, 0.9)):
                advice = (
                    f"{heading[1]!r} is a new class; to add to the built-in one, write [{close}]"
                )
                mistakes.append((number, WARNING, advice))
        elif line:
            empty = None
            entries = (part.strip() for part in line.split("|"))
            mistakes += [(number, WARNING, text) for text in entry_mistakes(entries, known)]
    summary = f"{len(own):,} classes, {sum(map(len, own.values())):,} entries"
    return findings(str(path), summary, mistakes)


def entry_mistakes(entries: Iterable[str], classes: Collection[str]) -> Iterator[str]:
    for entry in entries:
        if re.fullmatch(r"@\w+", entry) and entry[1:] not in classes:
            yield unknown("class", entry[1:], classes)
        elif not entry.isalpha():
            causes = (cause for pattern, cause in _SUSPECT if re.search(pattern, entry))
            if cause := next(causes, None):
                yield f"{entry!r} {cause}"
