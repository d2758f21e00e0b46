"""Precision and recall as the least confidence that a span needs is raised."""

from collections import Counter

from rulechunk.scoring import Counts, Scores
from rulechunk.scoring.matching import identity


def precision_recall(scores: Scores) -> list[tuple[float, float, float]]:
    """A confidence, and the precision and recall of the spans at least so sure. Surest first."""
    found, correct = Counter[float](), Counter[float]()
    for gold, predicted in zip(scores.gold, scores.predicted, strict=True):
        known = set(map(identity, gold.spans))
        for span in predicted.spans:
            found[span.confidence or 0] += 1
            correct[span.confidence or 0] += identity(span) in known
    points = []
    counts = Counts(0, scores.exact.gold, 0)
    for least in sorted(found, reverse=True):
        counts = Counts(
            counts.correct + correct[least], counts.gold, counts.predicted + found[least]
        )
        points.append((least, round(counts.precision, 2), round(counts.recall, 2)))
    return points
