"""Tagging on an executor, whose workers may be threads, processes or other machines.

A worker gets a job: the model's text and a batch of documents. It sends back tokens and chunks,
which pickle far more quickly than spans do.
"""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from threading import Lock
from typing import Any, NamedTuple

from rulechunk.batches import in_batches
from rulechunk.documents import Document, Tokens
from rulechunk.model import Found, Model, tokens_in, with_tokens
from rulechunk.schemes import Chunk

JOB_CHARACTERS = 200_000
"""A few tenths of a second's work, beside which sending the model costs little."""

_CHARACTERS_PER_TOKEN = 5

_Result = tuple[Tokens, list[Chunk], list[float]]


class _Part(NamedTuple):
    """A document, or whole sentences of it from its token `first`, as a worker needs them."""

    document: Document
    sent: Document
    size: int
    first: int = 0
    is_last: bool = True


class _Job:
    """A plain class, because Dask would search through lists and dataclasses for futures."""

    def __init__(self, model: Model, documents: list[Document]) -> None:
        self.model: Model | None = model
        self.source, self.name, self.documents = model.source, model.name, documents

    def __getstate__(self) -> dict[str, Any]:
        # Unpickling a model would open it again for each job, and in a scheduler too.
        return vars(self) | {"model": None}


def find_on(
    executor: Executor, model: Model, documents: Iterable[Document], look_ahead: int | None
) -> Iterator[Found]:
    """What `model` finds in each document, with at most `look_ahead` jobs under way."""
    limit = look_ahead or 2 * (os.cpu_count() or 1)
    done: list[tuple[int, _Result]] = []
    for part, result in _results(executor, model, _batches(model, documents), limit):
        done.append((part.first, result))
        if part.is_last:
            yield _joined(part.document, done)
            done = []


def _results(
    executor: Executor, model: Model, batches: Iterable[list[_Part]], limit: int
) -> Iterator[tuple[_Part, _Result]]:
    running: deque[tuple[list[_Part], Future[list[_Result]]]] = deque()

    def oldest() -> Iterator[tuple[_Part, _Result]]:
        parts, future = running.popleft()
        return zip(parts, future.result(), strict=True)

    try:
        for parts in batches:
            job = _Job(model, [part.sent for part in parts])
            running.append((parts, executor.submit(_tag_job, job)))
            if len(running) >= limit:
                yield from oldest()
        while running:
            yield from oldest()
    finally:
        for _, future in running:
            future.cancel()


def _batches(model: Model, documents: Iterable[Document]) -> Iterator[list[_Part]]:
    batch: list[_Part] = []
    load = 0
    for document in documents:
        for part in _parts(model, document):
            batch.append(part)
            load += part.size + _CHARACTERS_PER_TOKEN
            if load >= JOB_CHARACTERS:
                yield batch
                batch, load = [], 0
    if batch:
        yield batch


def _parts(model: Model, document: Document) -> Iterator[_Part]:
    """A long document, such as a whole CoNLL file, is shared out by sentences."""
    if len(document.text) <= JOB_CHARACTERS:
        sent = Document(document.id, document.text, (), document.tokens, source=document.source)
        yield _Part(document, sent, len(document.text))
        return
    (whole,) = with_tokens([document], model.settings.tokenisation)
    for piece in chain.from_iterable(in_batches([whole], JOB_CHARACTERS // _CHARACTERS_PER_TOKEN)):
        sent = Document(whole.id, "", (), piece.tokens, source=whole.source)
        size = len(piece.tokens.forms) * _CHARACTERS_PER_TOKEN
        yield _Part(whole, sent, size, piece.first, piece.is_last)


def _joined(document: Document, results: list[tuple[int, _Result]]) -> Found:
    tokens, chunks, confidences = results[0][1]
    if len(results) > 1:
        columns = {
            name: [value for _, (own, _, _) in results for value in own.columns[name]]
            for name in tokens.columns
        }
        tokens = replace(tokens_in(document), columns=columns | {**tokens_in(document).columns})
        chunks = [(a + n, b + n, label) for n, (_, own, _) in results for a, b, label in own]
        confidences = [sure for _, (_, _, own) in results for sure in own]
    return replace(document, tokens=tokens), chunks, confidences


_opened = lru_cache(maxsize=8)(Model)
_opening = Lock()


def _tag_job(job: _Job) -> list[_Result]:
    with _opening:
        model = job.model or _opened(job.source, job.name)
    return [
        (tokens_in(document), chunks, confidences)
        for document, chunks, confidences in model.find(job.documents)
    ]
