"""The places that a rule covers, from the streams and views that Prolog lays out.

Sending each rule's cover over the bridge would take longer than learning it, so Prolog says
once what holds where, and a cover is an intersection of those columns.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

Places = NDArray[np.int32]


class Condition(NamedTuple):
    """One of `facts` holds in a view of the token, or with `negated` none does."""

    view: int
    negated: bool
    facts: tuple[int, ...]


class Rule(NamedTuple):
    head: int
    body: tuple[Condition, ...]


def read_rule(numbers: Sequence[int]) -> Rule:
    """A rule from Prolog's `[Head, View, Negated, Fact, View, ...]`."""
    head, *rest = numbers
    triples = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    return Rule(head, tuple(Condition(view, bool(no), (fact,)) for view, no, fact in triples))


class Coverage:
    def __init__(
        self,
        fact_count: int,
        lexemes: Sequence[Sequence[int]],
        streams: Sequence[Sequence[int]],
        views: Sequence[Sequence[int]],
    ) -> None:
        """Numbers are Prolog's: facts, lexemes, streams and places count from 1."""
        ends = np.cumsum([0, 0, *map(len, lexemes)], dtype=np.int32)
        facts = np.fromiter(chain.from_iterable(lexemes), np.int32)
        shape = (len(lexemes) + 1, fact_count + 1)
        self._facts = csr_array((np.ones(len(facts), bool), facts, ends), shape)
        self._lexemes = self._facts.tocsc()
        self._streams = [np.array([1, *stream], np.int32) for stream in streams]
        self._views = [(stream - 1, shift) for stream, shift in views]
        self._is_token = self._streams[0] != 1
        self._places: list[csc_array] = [self._facts[stream].tocsc() for stream in self._streams]
        self._counts = [np.diff(places.indptr).tolist() for places in self._places]
        self._holders: dict[tuple[int, ...], NDArray[np.bool_]] = {}

    def cover(self, body: Sequence[Condition]) -> Places:
        """The tokens of which every condition holds, in order."""
        rest = sorted(body, key=self._size)
        if rest and not rest[0].negated:
            first = rest.pop(0)
            stream, shift = self._views[first.view]
            places = _column(self._places[stream], first.facts)
            if shift:
                places = places - np.int32(shift)
                places = places[self._is_token.take(places, mode="clip")]
        else:
            places = np.flatnonzero(self._is_token).astype(np.int32)
        for view, negated, facts in rest:
            stream, shift = self._views[view]
            holds = self._holding(facts).take(self._streams[stream].take(places + shift))
            places = places.compress(~holds if negated else holds)
        return places

    def extent(self, body: Sequence[Condition]) -> tuple[int, int]:
        """The offsets furthest to the left and right that the conditions look at."""
        shifts = [0, *(self._views[condition.view][1] for condition in body)]
        return min(shifts), max(shifts)

    def _size(self, condition: Condition) -> tuple[bool, int]:
        counts = self._counts[self._views[condition.view][0]]
        return condition.negated, sum(counts[fact] for fact in condition.facts)

    def _holding(self, facts: tuple[int, ...]) -> NDArray[np.bool_]:
        """For each lexeme, whether it has one of the facts."""
        holders = self._holders.get(facts)
        if holders is None:
            if len(self._holders) * self._facts.shape[0] > 1 << 23:
                self._holders.clear()
            holders = self._holders[facts] = np.zeros(self._facts.shape[0], bool)
            holders[_column(self._lexemes, facts)] = True
        return holders


def _column(matrix: csc_array, facts: tuple[int, ...]) -> Places:
    parts = [matrix.indices[matrix.indptr[fact] : matrix.indptr[fact + 1]] for fact in facts]
    if len(parts) == 1:
        return parts[0]
    # np.unique hashes, which is many times slower than merging these sorted runs.
    rows = np.sort(np.concatenate(parts), kind="stable")
    return rows[np.diff(rows, prepend=-1) > 0]
