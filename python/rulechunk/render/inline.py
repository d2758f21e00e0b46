"""What the formats that mark spans within the text have in common."""

import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from rulechunk.documents import Document, Span, in_order

logger = logging.getLogger(__name__)


def mark_up(
    document: Document,
    escape: Callable[[str], str],
    before: Callable[[Span], str],
    after: Callable[[Span], str],
) -> str:
    """The escaped text with marks around each span. Marks can nest but cannot cross."""
    pieces: list[str] = []
    opened: list[Span] = []
    crossing: list[Span] = []
    done = 0

    def add(offset: int, mark: str) -> None:
        nonlocal done
        pieces.extend((escape(document.text[done:offset]), mark))
        done = offset

    def close_until(offset: float) -> None:
        while opened and opened[-1].end <= offset:
            add(opened[-1].end, after(opened.pop()))

    for span in in_order(document.spans):
        close_until(span.start)
        if opened and span.end > opened[-1].end:
            crossing.append(span)
        else:
            add(span.start, before(span))
            opened.append(span)
    close_until(float("inf"))
    add(len(document.text), "")
    if crossing:
        logger.warning(
            "%s: left out %d span(s) that cross another, such as %r; jsonl keeps them",
            *(document.id, len(crossing), crossing[0].text),
        )
    return "".join(pieces)


def peek(documents: Iterable[Document]) -> tuple[bool, Iterator[Document]]:
    """Whether there is exactly one document, and all of the documents."""
    rest = iter(documents)
    first = list(islice(rest, 2))
    return len(first) == 1, chain(first, rest)
