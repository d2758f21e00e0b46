"""Sending documents to Prolog a batch at a time, so that memory does not grow with the input."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from operator import sub
from typing import NamedTuple

from rulechunk.documents import Document, Tokens
from rulechunk.errors import InputError

BATCH_TOKENS = 90_000
LONGEST_SENTENCE = 200_000
"""A sentence is decoded whole, which takes some kilobytes for each token."""


class Piece(NamedTuple):
    """Whole sentences of a document, from its token `first`."""

    document: Document
    first: int
    tokens: Tokens
    is_last: bool


def in_batches(documents: Iterable[Document], size: int = BATCH_TOKENS) -> Iterator[list[Piece]]:
    """Batches of about `size` tokens, from documents that have tokens. The first are smaller,
    because Prolog has nothing to do until it gets one."""
    batch: list[Piece] = []
    load, room = 0, size // 4
    for document in documents:
        for piece in pieces_of(document, size // 4):
            batch.append(piece)
            load += len(piece.tokens.forms) + 1
            if load >= room:
                yield batch
                batch, load, room = [], 0, min(size, 2 * room)
    if batch:
        yield batch


def pieces_of(document: Document, size: int) -> Iterator[Piece]:
    """A document that has tokens, cut at the first end of a sentence after each `size`."""
    tokens = document.tokens
    assert tokens is not None
    if len(tokens.forms) <= size:
        yield Piece(document, 0, tokens, True)
        return
    ends = tokens.sentence_ends
    if (longest := max(map(sub, ends, [0, *ends]))) > LONGEST_SENTENCE:
        cause = f"a sentence of {longest:,} tokens is over the limit of {LONGEST_SENTENCE:,}"
        raise InputError(document.source or "the text", None, f"{cause}; split it with blank lines")
    first = sentence = 0
    while sentence < len(ends):
        stop = min(bisect_left(ends, first + size) + 1, len(ends))
        yield Piece(document, first, token_slice(tokens, sentence, stop), stop == len(ends))
        first, sentence = ends[stop - 1], stop


def token_slice(tokens: Tokens, first_sentence: int, end_sentence: int) -> Tokens:
    """The tokens of some sentences. Their offsets still point into the whole text."""
    ends = tokens.sentence_ends
    first = ends[first_sentence - 1] if first_sentence else 0
    part = slice(first, ends[end_sentence - 1])
    return Tokens(
        tokens.forms[part],
        tokens.starts[part],
        [end - first for end in ends[first_sentence:end_sentence]],
        {name: values[part] for name, values in tokens.columns.items()},
    )
