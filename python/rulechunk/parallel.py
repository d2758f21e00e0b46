"""Tagging on an executor, whose workers may be threads, processes or other machines.

A worker gets a job: the model's text and a batch of documents. It sends back tokens and chunks,
which pickle far more quickly than spans do.
"""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import lru_cache
from threading import Lock
from typing import Any

from rulechunk.documents import Document
from rulechunk.model import Model
from rulechunk.parts import CHARACTERS_PER_TOKEN, Found

JOB_CHARACTERS = 200_000
"""A few tenths of a second's work, beside which sending the model costs little."""


class _Job:
    """A plain class, because Dask would search through lists and dataclasses for futures."""

    def __init__(self, model: Model, documents: list[Document]) -> None:
        self.model: Model | None = model
        self.source, self.name, self.documents = model.source, model.name, documents

    def __getstate__(self) -> dict[str, Any]:
        # Unpickling a model would open it again for each job, and in a scheduler too.
        return vars(self) | {"model": None}


def find_on(
    executor: Executor, model: Model, look_ahead: int | None, documents: Iterable[Document]
) -> Iterator[Found]:
    """What `model` finds in each document, with at most `look_ahead` jobs under way."""
    limit = look_ahead or 2 * (os.cpu_count() or 1)
    running: deque[Future[list[Found]]] = deque()
    try:
        for batch in _batches(documents):
            running.append(executor.submit(_tag_job, _Job(model, batch)))
            if len(running) >= limit:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    finally:
        for future in running:
            future.cancel()


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    load = 0
    for document in documents:
        batch.append(document)
        tokens = len(document.tokens.forms) if document.tokens else 0
        load += len(document.text) + (tokens + 1) * CHARACTERS_PER_TOKEN
        if load >= JOB_CHARACTERS:
            yield batch
            batch, load = [], 0
    if batch:
        yield batch


_opened = lru_cache(maxsize=8)(Model)
_opening = Lock()


def _tag_job(job: _Job) -> list[Found]:
    with _opening:
        model = job.model or _opened(job.source, job.name)
    return list(model.find(job.documents))
