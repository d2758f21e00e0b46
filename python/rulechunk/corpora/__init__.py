"""Reading corpora. Each format is a module with `read(source) -> Iterator[Document]`."""

import gc
import logging
import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any

from rulechunk.corpora.recognise import FORMAT_OF_SUFFIX, is_foreign, recognise
from rulechunk.corpora.source import Source
from rulechunk.corpora.standoff import pair_of
from rulechunk.documents import Document, Note
from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import (
    MAX_BYTES,
    STANDARD_INPUT,
    NotTextError,
    StrPath,
    display_name,
    read_blocks,
)

__all__ = [
    "FORMATS",
    "NotAnnotatedError",
    "as_documents",
    "iter_corpus",
    "read_corpus",
    "require_labels",
    "require_spans",
]

logger = logging.getLogger(__name__)
NOTES_LOGGER = f"{__name__}.notes"

FORMATS = {
    "conll": "conll",
    "conllu": "conllu",
    "csv": "tables",
    "slash": "slash",
    "timeml": "timeml",
    "timex2": "timeml",
    "ace": "ace",
    "jsonl": "jsonl",
    "brat": "brat",
    "treebank": "treebank",
    "text": "text",
}
"""The name of each format, and of the module that reads it."""

_STREAM_BYTES = 1 << 18
_STRAY = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog|changes|notice|makefile)(?:\.\w+)?"
    r"|[.~].*|.*~|__macosx|__pycache__|thumbs\.db|desktop\.ini"
    r"|.*\.(?:dtd|xsd|conf|cfg|ini|toml|ya?ml|py|pl|sh|bak|orig|swp|tmp|log"
    r"|score|tab|ag\.xml|pdf|docx?|xlsx?|png|jpe?g|gif|zip|gz|xz|bz2|tar|tgz)",
    re.IGNORECASE,
)


class NotAnnotatedError(InputError):
    """Plain text where labels are needed. In a folder of annotated files it is a stray."""


def read_corpus(
    *paths: StrPath,
    format: str | None = None,
    column: int | None = None,
    encoding: str | None = None,
    labelled: bool = True,
    strict: bool = False,
) -> list[Document]:
    """The documents in files and folders. `-` is standard input.

    `format` is one of `FORMATS` and is recognised if not given. `column` numbers the label
    column from 1, and is the last by default. Without `labelled`, no labels are needed or
    checked and plain text is accepted. `strict` leaves out chunks whose tags are ill-formed.
    """
    options = Source("", (), column, encoding, labelled, strict)
    # Looking for garbage among the new spans, where there is none, would take a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return list(_reporting(_read(paths, format, options, MAX_BYTES)))
    finally:
        if collecting:
            gc.enable()


def iter_corpus(
    *paths: StrPath,
    format: str | None = None,
    column: int | None = None,
    encoding: str | None = None,
    labelled: bool = True,
    strict: bool = False,
) -> Iterator[Document]:
    """As `read_corpus`, but lazily. A long column file comes in parts, cut between sentences."""
    options = Source("", (), column, encoding, labelled, strict)
    return _reporting(_read(paths, format, options, _STREAM_BYTES))


def as_documents(data: Any, *, labelled: bool = True) -> list[Document]:
    """Documents from documents, paths, records, a DataFrame, or lists of tokens and tags.

    A string is a path, or without `labelled` a text. `docs/formats.md` shows each shape.
    """
    if isinstance(data, list) and all(isinstance(item, Document) for item in data):
        return list(data)  # their doubts were reported when they were read
    from rulechunk.corpora.objects import documents_in

    options = Source("<data>", labelled=labelled)
    documents: list[Document] = []
    for item in documents_in(options, data):
        if isinstance(item, Document):
            documents += _reporting([item]) if item.source == options.name else [item]
        else:
            documents += read_corpus(item, labelled=labelled)
    return documents


def require_labels(documents: Iterable[Document], wanted: Collection[str]) -> None:
    """Refuse a label that the user named and that no span has."""
    if wanted:
        labels = {span.label for document in documents for span in document.spans}
        if unknown := sorted(set(wanted) - labels):
            known = ", ".join(sorted(labels)[:50]) or "none"
            raise RulechunkError(f"no span has the label {unknown[0]!r}; the labels are: {known}")


def require_spans(documents: Iterable[Document]) -> None:
    """Refuse a corpus from which there is nothing to learn."""
    sources: dict[str, None] = {}
    for document in documents:
        if document.spans:
            return
        sources[document.source or "the corpus"] = None
    first, *others = sources or ["the corpus"]
    place = f"{first} (and {len(others)} more)" if others else first
    raise InputError(place, None, "nothing to learn: no span is marked, or every tag is O")


def _read(
    paths: Iterable[StrPath], format: str | None, options: Source, size: int
) -> Iterator[Document]:
    if format is not None and format.lower() not in FORMATS:
        raise RulechunkError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    if options.column is not None and options.column < 1:
        raise RulechunkError(f"columns are numbered from 1, so there is no column {options.column}")
    format = format and format.lower()
    for path in paths:
        if path != STANDARD_INPUT and os.path.isdir(path):  # noqa: PTH112
            documents = _read_folder(Path(path), format, options, size)
        else:
            documents = _read_file(path, format, options, size)
        first = next(documents, None)
        if first is not None:
            yield from chain([first], documents)
        elif options.labelled or os.path.isdir(path):  # noqa: PTH112
            raise InputError(display_name(path), None, "holds no documents")


def _read_folder(
    folder: Path, format: str | None, options: Source, size: int
) -> Iterator[Document]:
    # Annotations are read with their text, so they are passed over unless that is missing.
    files = [
        file
        for file in _files_under(folder)
        if not ((pair := pair_of(file)) and file == pair.annotations and pair.text.is_file())
    ]
    skipped: list[InputError] = []
    for file in files:
        try:
            yield from _read_file(file, format, options, size, in_folder=True)
        except NotAnnotatedError as error:
            skipped.append(error)
        except NotTextError as error:
            if file.suffix.lower() in (".txt", ".tsv", *FORMAT_OF_SUFFIX):
                raise
            skipped.append(error)
    if skipped and len(skipped) == len(files):
        raise skipped[0]
    if skipped:
        logger.warning(
            "%s: skipped %d file(s) that are not corpus files or have no annotation, such as %s",
            *(folder, len(skipped), Path(skipped[0].file).name),
        )


def _files_under(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(error.filename, None, (error.strerror or "cannot be read").lower())

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not _STRAY.fullmatch(name))
        for name in sorted(names):
            file = Path(parent, name)
            if not _STRAY.fullmatch(name) and file.is_file():
                yield file


def _read_file(
    path: StrPath, format: str | None, options: Source, size: int, in_folder: bool = False
) -> Iterator[Document]:
    pair = pair_of(Path(path))
    if pair and format in (None, pair.format):
        if Path(path) == pair.annotations and pair.annotations.is_file():
            if not pair.text.is_file():
                raise InputError(path, None, f"its text is missing: expected {pair.text.name}")
            path = pair.text
        blocks = read_blocks(pair.annotations, options.encoding, MAX_BYTES)
        standoff = Source(str(pair.annotations), blocks)
        format, options = pair.format, replace(options, standoff=standoff)
    name = display_name(path)
    blocks = read_blocks(path, options.encoding, size)
    head = next(blocks, "")
    if format is None:
        if in_folder and is_foreign(name, head):
            raise NotAnnotatedError(name, None, "not a corpus file")
        format = recognise(name, head, options.labelled)
        if options.labelled and (not head or head.isspace()):
            raise NotAnnotatedError(name, None, "the file is empty")
        if options.labelled and format == "text":
            raise NotAnnotatedError(
                name,
                None,
                "no annotation found: this reads as plain text, and labelled data is needed, "
                "such as CoNLL columns or JSON Lines; if it is that, name its --input-format",
            )
    reader = import_module(f"{__name__}.{FORMATS[format]}")
    yield from reader.read(replace(options, name=name, blocks=chain([head], blocks)))


def _reporting(documents: Iterable[Document]) -> Iterator[Document]:
    """Pass documents on, and then warn once of each kind of doubt."""
    counts: Counter[str] = Counter()
    firsts: dict[str, Note] = {}
    for document in documents:
        for note in document.notes:
            counts[note.kind] += 1
            firsts.setdefault(note.kind, note)
        yield document
    for kind, note in firsts.items():
        more = f" (and {counts[kind] - 1} more like it)" if counts[kind] > 1 else ""
        logging.getLogger(NOTES_LOGGER).warning("%s%s", note, more)
