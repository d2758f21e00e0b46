"""Reading corpora. Each format is a module with `read(source) -> Iterator[Document]`."""

import logging
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from itertools import chain
from pathlib import Path

from rulechunk.corpora.recognise import recognise
from rulechunk.corpora.source import Source
from rulechunk.documents import Document, Note
from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import MAX_BYTES, STANDARD_INPUT, StrPath, display_name, read_blocks

__all__ = ["FORMATS", "iter_corpus", "read_corpus", "require_spans"]

logger = logging.getLogger(__name__)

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
    r"|pdf|docx?|xlsx?|png|jpe?g|gif|zip|gz|xz|bz2|tar|tgz)",
    re.IGNORECASE,
)


class _NotAnnotatedError(InputError):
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
    return list(_reporting(_read(paths, format, options, MAX_BYTES)))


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
    files = list(_files_under(folder))
    # An annotation file is read with its text.
    taken = {_annotations_of(file) for file in files}
    skipped: list[InputError] = []
    files = [file for file in files if file not in taken]
    for file in files:
        try:
            yield from _read_file(file, format, options, size)
        except _NotAnnotatedError as error:
            skipped.append(error)
    if skipped and len(skipped) == len(files):
        raise skipped[0]
    if skipped:
        logger.warning(
            "%s: skipped %d file(s) with no annotation, such as %s",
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


def _annotations_of(file: Path) -> Path | None:
    """The standoff annotations that lie beside a text."""
    suffix = {".txt": ".ann", ".sgm": ".apf.xml"}.get(file.suffix.lower())
    if suffix is None:
        return None
    return None


def _read_file(path: StrPath, format: str | None, options: Source, size: int) -> Iterator[Document]:
    name = display_name(path)
    blocks = read_blocks(path, options.encoding, size)
    head = next(blocks, "")
    if format is None:
        format = recognise(name, head, options.labelled)
        if format == "text" and options.labelled:
            cause = (
                "no annotation found: this reads as plain text. Labelled data is needed, such as "
                "CoNLL columns or JSON Lines; if the file is that, name it with --input-format"
            )
            raise _NotAnnotatedError(name, None, cause if head.strip() else "the file is empty")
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
        logger.warning("%s%s", note, more)
