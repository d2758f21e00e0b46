"""Tagging a long document in parts, so that one is being decoded while the next is tokenised."""

from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import repeat
from operator import add
from typing import NamedTuple

from rulechunk.batches import pieces_of
from rulechunk.documents import Document, Tokens
from rulechunk.schemes import Chunk
from rulechunk.tokenise import PARAGRAPH_END

Found = tuple[Document, list[Chunk], list[float]]
"""A document with its tokens, the chunks in it, and their confidences."""

PART_CHARACTERS = 200_000
CHARACTERS_PER_TOKEN = 5


class _Part(NamedTuple):
    """Where a part came from. Its tokens' offsets count from the character `start`."""

    whole: Document
    start: int
    is_last: bool


def by_parts(
    find: Callable[[Iterable[Document]], Iterable[Found]], documents: Iterable[Document]
) -> Iterator[Found]:
    """What `find` gives for each document, which it sees in parts, as text or as tokens."""
    sent: deque[_Part] = deque()

    def parts() -> Iterator[Document]:
        for document in documents:
            for part, own in _parts(document):
                sent.append(part)
                yield own

    joiner = None
    for found in find(parts()):
        part = sent.popleft()
        if joiner is None and part.is_last:
            yield replace(part.whole, tokens=found[0].tokens), found[1], found[2]
            continue
        joiner = joiner or _Joiner(part.whole)
        joiner.add(part.start, found)
        if part.is_last:
            yield joiner.found()
            joiner = None


def _parts(whole: Document) -> Iterator[tuple[_Part, Document]]:
    def bare(text: str, tokens: Tokens | None) -> Document:
        return Document(whole.id, text, (), tokens, source=whole.source)

    if whole.tokens:
        for piece in pieces_of(whole, PART_CHARACTERS // CHARACTERS_PER_TOKEN):
            yield _Part(whole, 0, piece.is_last), bare("", piece.tokens)
        return
    text, start = whole.text, 0
    while cut := PARAGRAPH_END.search(text, start + PART_CHARACTERS):
        yield _Part(whole, start, False), bare(text[start : cut.end()], None)
        start = cut.end()
    yield _Part(whole, start, True), bare(text[start:], None)


class _Joiner:
    """Equal forms are shared, so that a token costs 12 bytes and not 100."""

    def __init__(self, whole: Document) -> None:
        self._whole = whole
        self._shared: dict[str, str] = {}
        self._forms: list[str] = []
        self._starts = array("I" if len(whole.text) < 1 << 32 else "Q")
        self._ends: list[int] = []
        self._columns: dict[str, list[str]] = {}
        self._chunks: list[Chunk] = []
        self._confidences: list[float] = []

    def add(self, start: int, found: Found) -> None:
        document, chunks, confidences = found
        tokens, count = document.tokens, len(self._forms)
        assert tokens is not None
        self._chunks += [(first + count, end + count, label) for first, end, label in chunks]
        self._confidences += confidences
        for name, values in tokens.columns.items():
            self._columns.setdefault(name, []).extend(values)
        if self._whole.tokens:
            self._forms += tokens.forms
            return
        self._forms += map(self._shared.setdefault, tokens.forms, tokens.forms)
        self._starts.extend(map(add, tokens.starts, repeat(start)))
        self._ends += map(add, tokens.sentence_ends, repeat(count))

    def found(self) -> Found:
        own = self._whole.tokens or Tokens(self._forms, self._starts, self._ends)
        tokens = replace(own, columns=self._columns)
        return replace(self._whole, tokens=tokens), self._chunks, self._confidences
