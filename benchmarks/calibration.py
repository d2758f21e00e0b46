"""Whether a span's confidence is the chance that it is right."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from rulechunk.scoring import Scores
from rulechunk.scoring.matching import identity

from benchmarks.session import RULECHUNK, Session
from benchmarks.tables import Table
from benchmarks.tasks import NP, TIMES, WIKIWARS
from benchmarks.timing import BenchmarkError

BINS = 10


@dataclass(frozen=True, slots=True)
class Bin:
    """The spans whose confidence is from `low` to `low + 1 / BINS`."""

    low: float
    count: int
    confidence: float
    correct: float


def judge(scores: Scores) -> Iterator[tuple[float, bool]]:
    """The confidence of each predicted span, and whether it is exactly a gold one."""
    for gold, predicted in zip(scores.gold, scores.predicted, strict=True):
        right = set(map(identity, gold.spans))
        for span in predicted.spans:
            if span.confidence is None:
                raise BenchmarkError(f"the span {span.text!r} has no confidence")
            yield span.confidence, identity(span) in right


def bins(judged: Iterable[tuple[float, bool]]) -> list[Bin]:
    """Bins of equal width, without the empty ones."""
    groups: dict[int, list[tuple[float, bool]]] = {}
    for confidence, right in judged:
        groups.setdefault(min(int(confidence * BINS), BINS - 1), []).append((confidence, right))
    return [
        Bin(index / BINS, len(group), fmean(c for c, _ in group), fmean(r for _, r in group))
        for index, group in sorted(groups.items())
    ]


def expected_error(found: Sequence[Bin]) -> float:
    """The gap between confidence and the share correct, averaged over spans (ECE)."""
    return fmean([abs(b.confidence - b.correct) for b in found], [b.count for b in found])


def calibration(session: Session) -> Table:
    rows, errors = [], []
    for task in session.selected([NP, TIMES, WIKIWARS]):
        found = bins(judge(session.score(RULECHUNK, session.model(RULECHUNK, task), task)))
        session.record(f"calibration/{task.name}", found)
        errors.append(f"{task.name} {expected_error(found):.3f}" if found else f"{task.name} none")
        rows += [
            {
                "Task": task.name,
                "Confidence": f"{b.low:.1f}–{b.low + 1 / BINS:.1f}",
                "Spans": f"{b.count:,}",
                "Mean confidence": f"{b.confidence:.3f}",
                "Share correct": f"{b.correct:.3f}",
            }
            for b in found
        ]
    return Table("Calibration", rows, f"Expected calibration error: {'; '.join(errors)}.")
