"""Matching one document's predicted spans with its gold spans, each at most once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from operator import attrgetter
from typing import NamedTuple

from rulechunk.documents import Span, in_order

MISSED, SPURIOUS, WRONG_BOUNDARY, WRONG_LABEL = ERROR_KINDS = (
    "missed",
    "spurious",
    "wrong boundary",
    "wrong label",
)

identity = attrgetter("start", "end", "label")

_CONTEXT = 30

# What two overlapping spans must share to be one error, from the closest miss to the farthest.
_NEAR_MISSES: tuple[tuple[str, Callable[[Span], Hashable]], ...] = (
    (WRONG_BOUNDARY, attrgetter("label")),
    (WRONG_LABEL, attrgetter("start", "end")),
    (WRONG_BOUNDARY, lambda _: None),
)


class Error(NamedTuple):
    """A mistake in the document with the given index. A kind may lack one of the spans."""

    document: int
    kind: str
    gold: Span | None
    predicted: Span | None

    @property
    def extent(self) -> tuple[int, int]:
        spans = [span for span in (self.gold, self.predicted) if span]
        return min(span.start for span in spans), max(span.end for span in spans)


def around(text: str, start: int, end: int) -> str:
    """A stretch of text with a little on each side, on one line."""
    return " ".join(text[max(0, start - _CONTEXT) : end + _CONTEXT].split())


def distinct(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Spans in order, with a span that is given twice counted once."""
    return in_order({identity(span): span for span in spans}.values())


def not_among(spans: Iterable[Span], others: Iterable[Span]) -> list[Span]:
    known = set(map(identity, others))
    return [span for span in spans if identity(span) not in known]


def find_errors(document: int, gold: tuple[Span, ...], predicted: tuple[Span, ...]) -> list[Error]:
    """The errors among ordered, distinct spans, in the order of the text."""
    missed, spurious = not_among(gold, predicted), not_among(predicted, gold)
    errors = []
    for kind, key in _NEAR_MISSES:
        pairs = _overlapping(missed, spurious, key)
        errors += [Error(document, kind, *pair) for pair in pairs]
        missed = not_among(missed, (pair[0] for pair in pairs))
        spurious = not_among(spurious, (pair[1] for pair in pairs))
    errors += [Error(document, MISSED, span, None) for span in missed]
    errors += [Error(document, SPURIOUS, None, span) for span in spurious]
    return sorted(errors, key=attrgetter("extent"))


def _overlapping(
    gold: list[Span], predicted: list[Span], key: Callable[[Span], Hashable]
) -> list[tuple[Span, Span]]:
    """Pair each gold span with the first free prediction that overlaps it and shares its key."""
    waiting = defaultdict(list)
    for span in reversed(predicted):
        waiting[key(span)].append(span)
    pairs = []
    for span in gold:
        candidates = waiting[key(span)]
        while candidates and candidates[-1].end <= span.start:
            candidates.pop()
        if candidates and candidates[-1].start < span.end:
            pairs.append((span, candidates.pop()))
    return pairs


def depths(spans: tuple[Span, ...]) -> list[int]:
    """For ordered spans: 1 if a span holds no other, or else one more than the deepest it holds."""
    found = []
    later: list[tuple[int, int]] = []
    for span in reversed(spans):
        depth = 1
        while later and later[-1][0] <= span.end:
            depth = max(depth, later.pop()[1] + 1)
        later.append((span.end, depth))
        found.append(depth)
    return found[::-1]
