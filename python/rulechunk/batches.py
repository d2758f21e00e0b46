"""Sending documents to Prolog a batch at a time, so that memory does not grow with the input."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from operator import sub
from typing import NamedTuple

from rulechunk.documents import Document, Tokens
from rulechunk.errors import InputError

BATCH_TOKENS = 56_000
LONGEST_SENTENCE = 200_000
"""A sentence is decoded whole, which takes some kilobytes for each token."""


class Piece(NamedTuple):
    """Whole sentences of a document, from its token `first`."""

    document: Document
    first: int
    tokens: Tokens
    is_last: bool


def in_batches(documents: Iterable[Document], size: int = BATCH_TOKENS) -> Iterator[list[Piece]]:
    """Batches of about `size` tokens, from documents that have tokens."""
    batch: list[Piece] = []
    load = 0
    for document in documents:
        for piece in _pieces(document, size):
            batch.append(piece)
            load += len(piece.tokens.forms) + 1
            if load >= size:
                yield batch
                batch, load = [], 0
    if batch:
        yield batch


def _pieces(document: Document, size: int) -> Iterator[Piece]:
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
