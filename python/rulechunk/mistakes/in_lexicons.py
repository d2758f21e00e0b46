"""Mistakes in word classes: lines that load, but not as their author meant."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import StrPath, read_text
from rulechunk.lexicons import COMMENT, HEADING, TIME_LEXICON, read_lexicons
from rulechunk.mistakes.naming import ERROR, WARNING, Findings, findings, nearest, unknown
from rulechunk.patterns import is_pattern, read_pattern

_SUSPECT = (
    (r"^\[\w|\w\]$", "is read as an entry; a heading is [name], alone on its line"),
    (r"\s#\s*[^\W\d]{2,}.*\s|\s# [^\W\d]", "is read as one entry; a comment needs its own line"),
    (r"^#[^\W\d]+ \w", "is read as an entry, with # for a digit; a comment starts with '# '"),
    (r"[^\W\d][,;]\s*[^\W\d]", "is read as one phrase; separate entries with |"),
    (r"""^(["']).*\w\1$""", "matches only with its quotes; leave them out"),
)


def check_lexicon(path: StrPath, others: Iterable[StrPath] = ()) -> Findings:
    """Check a lexicon that will be used with the time lexicon and the `others`."""
    lines = _lines(path)
    built_in = _class_names(TIME_LEXICON)
    others = list(others)
    known = built_in | {name: None for file in (path, *others) for name in _class_names(file)}
    mistakes = []
    size = 0
    for (number, line), (_, following) in pairwise([*lines, (0, "[end]")]):
        if heading := HEADING.fullmatch(line):
            name = heading[1]
            if name and HEADING.fullmatch(following):
                mistakes.append((number, WARNING, f"the class {name!r} has no entries here"))
            if name not in built_in and (close := nearest(name, built_in, 0.9)):
                advice = f"{name!r} is a new class; to add to the built-in one, write [{close}]"
                mistakes.append((number, WARNING, advice))
        else:
            entries = [" ".join(part.split()) for part in line.split("|") if part.strip()]
            size += len(entries)
            mistakes += [(number, *mistake) for mistake in entry_mistakes(entries, known)]
    try:
        read_lexicons([TIME_LEXICON, *others, path])
    except InputError as error:
        if error.file == str(path) and all(line != error.line for line, _, _ in mistakes):
            mistakes.append((error.line or 1, ERROR, error.cause))
    return findings(str(path), f"{size:,} entries", mistakes)


def _lines(path: StrPath) -> list[tuple[int, str]]:
    """The lines that say something, with their numbers."""
    numbered = enumerate(read_text(path).splitlines(), 1)
    return [(n, line.strip()) for n, line in numbered if line.strip() and not COMMENT.match(line)]


def _class_names(path: StrPath) -> dict[str, None]:
    """Entries before any heading take the file's name."""
    headings = [HEADING.fullmatch(line) for _, line in _lines(path)]
    unheaded = [Path(path).stem] if headings and not headings[0] else []
    return dict.fromkeys([*unheaded, *(heading[1] for heading in headings if heading)])


def entry_mistakes(
    entries: Iterable[str], classes: Mapping[str, object]
) -> Iterator[tuple[str, str]]:
    """The kind and cause of each mistake among a class's entries."""
    for entry in entries:
        if entry.isalpha() or (entry.startswith("@") and entry[1:] in classes):
            continue
        named = re.findall(r"(?<!\w)@([^\s/?*+]+)", entry)
        if missing := [name for name in named if name not in classes]:
            kind = ERROR if is_pattern(entry, classes) else WARNING
            yield from ((kind, unknown("class", name, classes)) for name in missing)
        elif is_pattern(entry, classes):
            try:
                read_pattern(entry, classes)
            except RulechunkError as error:
                yield ERROR, str(error)
        elif cause := next((why for pattern, why in _SUSPECT if re.search(pattern, entry)), None):
            yield WARNING, f"{entry!r} {cause}"
