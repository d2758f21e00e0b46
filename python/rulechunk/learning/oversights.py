"""Judging how consistently a corpus is marked, by the phrases of a lexicon.

Where most spans are phrases that a lexicon describes, a phrase of several words is nearly always
a true span. Those that are left unmarked, wholly or in part, show how often the marking slips.
Rules that explain such slips are coincidences, and held-out text with the same slips cannot tell
them from good ones.
"""

import numpy as np

from rulechunk.learning.coverage import Condition, Places
from rulechunk.learning.training_set import TrainingSet

# Counted as this many more spans without a slip, so that a small corpus proves little.
_UNSEEN = 300


def oversight_rate(data: TrainingSet) -> float:
    """Slips per span. It is zero unless one class's patterns match most of the spans exactly."""
    # An adapted model is meant to depart from what is known.
    if data.tagset.scheme != "BILOU" or data.prior:
        return 0.0
    classes = {value: n for n, (name, value) in enumerate(data.text.facts, 1) if name == "class"}
    opens, closes = (_with_role(data, role, "single") for role in ("begin", "last"))
    spans = set(zip(opens.tolist(), closes.tolist(), strict=True))
    outside_so_far = np.cumsum(data.gold == 0)
    for name in classes:
        ends = [classes.get(f"{name}_{end}") for end in ("first", "last")]
        firsts, lasts = (
            data.coverage.cover([Condition(0, False, (fact,))]) if fact else opens[:0]
            for fact in ends
        )
        # A word list may have classes with such names, which need not pair up.
        if len(firsts) != len(lasts):
            continue
        matched = spans.intersection(zip(firsts.tolist(), lasts.tolist(), strict=True))
        if 2 * len(matched) > len(spans):
            slipped = (firsts < lasts) & (outside_so_far[lasts] > outside_so_far[firsts - 1])
            return int(np.count_nonzero(slipped)) / (len(spans) + _UNSEEN)
    return 0.0


def _with_role(data: TrainingSet, *roles: str) -> Places:
    tags = [number for number, tag in enumerate(data.tagset.tags) if tag.role in roles]
    return np.flatnonzero(np.isin(data.gold, tags)).astype(np.int32)
