"""The conditions that FOIL and Progol may test, and the temporal paper's filters on them.

Section 4.2 of Poveda and Turmo (2007) drops the predicates that hold of fewer than X tokens,
and the negatives that do not share M features with each of N positives.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from rulechunk import engine, progress
from rulechunk.learning.coverage import Condition, Places, read_rule
from rulechunk.learning.limits import Limits
from rulechunk.learning.training_set import TrainingSet

# In a corpus of more places than this, a fact that holds only once is not worth testing.
_SMALL = 2000
# Adding a whole column of bytes is quicker than visiting one place in this many.
_DENSE = 100


@contextmanager
def open_table(data: TrainingSet, least: int | None = None) -> Iterator[int]:
    """Have Prolog keep the facts that hold `least` times or more. Gives the conditions' number."""
    if least is None:
        least = 1 if len(data.gold) < _SMALL else 2
    try:
        yield engine.call("text/token_task", "open_table", data.key, least)
    finally:
        engine.start("text/token_task", "close_table", data.key)


def table_conditions(data: TrainingSet) -> tuple[Condition, ...]:
    """The conditions of the open table."""
    return read_rule([0, *engine.call("text/token_task", "table_conditions", data.key)]).body


def feature_matrix(data: TrainingSet, conditions: tuple[Condition, ...]) -> csc_array:
    """Whether each condition, a column, holds at each place, a row."""
    covers = [data.coverage.cover([condition]) for condition in conditions]
    places = np.concatenate(covers)
    ends = np.cumsum([0, *map(len, covers)], dtype=np.int32)
    return csc_array((np.ones(len(places), bool), places, ends), (len(data.gold), len(covers)))


def informative_negatives(
    features: csc_array, gold: Places, tags: int, shared: int, neighbours: int, limits: Limits
) -> list[Places]:
    """For each tag, the other tokens that have `shared` features in common with each of at least
    `neighbours` of its own. Raises `TimeoutError` at the time limit.

    Likeness is symmetric, so the commonest tag's tokens need never be compared with the rest.
    """
    commonest = int(np.bincount(gold[gold >= 0]).argmax())
    others = np.flatnonzero((gold >= 0) & (gold != commonest))
    is_commonest = gold == commonest
    alike = np.zeros((tags, len(gold)), np.int32)
    for number, (place, overlap) in enumerate(_overlaps(features, others), 1):
        similar = overlap >= shared
        alike[gold[place]] += similar
        alike[commonest, place] = np.count_nonzero(similar & is_commonest)
        if number % 100 == 0 or number == len(others):
            progress.report("Filtering negatives", number, len(others))
            if limits.seconds_left <= 0:
                raise TimeoutError
    return [
        np.flatnonzero((counts >= neighbours) & (gold >= 0) & (gold != tag)).astype(np.int32)
        for tag, counts in enumerate(alike)
    ]


def _overlaps(
    features: csc_array, places: NDArray[np.intp]
) -> Iterator[tuple[int, NDArray[np.unsignedinteger]]]:
    """How many features each of `places` shares with every place."""
    rows, size = features.tocsr(), features.shape[0]
    counter = np.min_scalar_type(np.diff(rows.indptr).max())
    dense = {
        column: features[:, [column]].toarray().ravel().view(np.uint8)
        for column in np.flatnonzero(np.diff(features.indptr) * _DENSE > size).tolist()
    }
    for place in places.tolist():
        overlap = np.zeros(size, counter)
        for column in rows.indices[rows.indptr[place] : rows.indptr[place + 1]].tolist():
            if column in dense:
                overlap += dense[column]
            else:
                overlap[features.indices[slice(*features.indptr[column : column + 2])]] += 1
        yield place, overlap
