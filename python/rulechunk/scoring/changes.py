"""Where two systems' spans differ, and whether for the better."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from rulechunk.documents import Document, Span, in_order
from rulechunk.scoring.matching import around, not_among

BROKEN, FIXED, STILL_WRONG = CHANGE_KINDS = ("broken", "fixed", "still wrong")


class Change(NamedTuple):
    """A stretch of text with the spans that it had, has now, and has in the gold corpus."""

    document: str
    kind: str
    start: int
    end: int
    was: str
    now: str
    gold: str
    context: str


def bracketed(spans: Iterable[Span]) -> str:
    return " ".join(f"[{' '.join(s.text.split())}]{s.label}" for s in spans) or "nothing"


def find_changes(gold: Document, before: Document, after: Document) -> Iterator[Change]:
    """Spans that came or went are one change if they overlap. The spans must be in order."""
    lost, gained = not_among(before.spans, after.spans), not_among(after.spans, before.spans)
    is_new = set(gained).__contains__
    starts = [span.start for span in gold.spans]
    reaches = list(accumulate((span.end for span in gold.spans), max))
    for group in _overlapping(in_order([*lost, *gained])):
        start, end = group[0].start, max(span.end for span in group)
        near = gold.spans[bisect_left(reaches, start + 1) : bisect_left(starts, end)]
        right = [span for span in near if span.end > start]
        was, now = [s for s in group if not is_new(s)], [s for s in group if is_new(s)]
        texts = bracketed(was), bracketed(now), bracketed(right)
        yield Change(
            gold.id, _kind(right, was, now), start, end, *texts, around(gold.text, start, end)
        )


def _overlapping(spans: Iterable[Span]) -> list[list[Span]]:
    groups: list[list[Span]] = []
    reach = 0
    for span in spans:
        if span.start >= reach:
            groups.append([])
        groups[-1].append(span)
        reach = max(reach, span.end)
    return groups


def _kind(gold: list[Span], was: list[Span], now: list[Span]) -> str:
    """Right spans decide. Where there is no gold span, having none is right."""
    before, after = (len(side) - len(not_among(side, gold)) for side in (was, now))
    if not gold:
        before, after = not was, not now
    return FIXED if after > before else BROKEN if after < before else STILL_WRONG
