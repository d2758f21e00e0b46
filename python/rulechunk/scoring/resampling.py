"""Bootstrap intervals and the paired randomisation test.

A table has a row for each unit of text: its correct, gold and predicted spans. Rows repeat a
great deal, so a resample draws how many it takes of each distinct row, whatever the corpus's size.
"""

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.int64]
Interval = tuple[float, float]

RESAMPLES = 2000


def _measures(totals: Table) -> NDArray[np.float64]:
    """Precision, recall and F1 along the last axis."""
    correct, gold, predicted = np.moveaxis(totals, -1, 0)
    wholes = np.stack([predicted, gold, (gold + predicted) / 2], axis=-1)
    return np.asarray(100 * correct[..., None] / np.maximum(wholes, 0.5))


def _resampled_totals(table: Table, seed: int) -> Table:
    rows, repeats = np.unique(table, axis=0, return_counts=True)
    random = np.random.default_rng(abs(seed))
    return random.multinomial(len(table), repeats / len(table), RESAMPLES) @ rows


def _interval(values: NDArray[np.float64]) -> Interval:
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)


def intervals(table: Table, seed: int) -> list[Interval]:
    """The 95% percentile intervals of precision, recall and F1."""
    return [_interval(values) for values in _measures(_resampled_totals(table, seed)).T]


def _difference(totals: Table) -> NDArray[np.float64]:
    return _measures(totals[..., :3])[..., 2] - _measures(totals[..., 3:])[..., 2]


def paired_test(first: Table, second: Table, seed: int) -> tuple[Interval, float]:
    """The 95% interval of the difference in F1, and its two-sided p-value.

    If the systems were alike, either's output for a unit could as well have been the other's.
    The p-value is how often swapping them at random gives a difference as large as the real one.
    """
    both, swapped = np.hstack([first, second]), np.hstack([second, first])
    changes, repeats = np.unique(swapped - both, axis=0, return_counts=True)
    swaps = np.random.default_rng(abs(seed)).binomial(repeats, 0.5, (RESAMPLES, len(repeats)))
    totals = both.sum(axis=0)
    as_large = np.abs(_difference(totals + swaps @ changes)) >= abs(_difference(totals)) - 1e-9
    p_value = (int(as_large.sum()) + 1) / (RESAMPLES + 1)
    return _interval(_difference(_resampled_totals(both, seed))), p_value
