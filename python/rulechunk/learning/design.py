"""Which rule votes where: a sparse matrix for each batch, from rules to heads at tokens."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from rulechunk.learning.chain import Batch, Floats
from rulechunk.learning.coverage import Coverage, Rule
from rulechunk.tagset import TagSet

# Covers are gathered this many places at a time, to bound the memory that sorting them takes.
_MOST_PLACES = 1_500_000


class Votes(NamedTuple):
    """`groups` has a row for each tag and a column for each head that stands for several."""

    matrix: csc_array
    groups: Floats

    def scores(self, weights: Floats) -> Floats:
        """Tags by tokens."""
        tags, groups = self.groups.shape
        votes: Floats = (self.matrix @ weights).reshape(tags + groups, -1)
        if groups:
            votes[:tags] += self.groups @ votes[tags:]
        return votes[:tags]

    def gradient(self, errors: Floats) -> Floats:
        """The gradient for the weights, given that for the scores."""
        if self.groups.size:
            errors = np.vstack([errors, self.groups.T @ errors])
        gradient: Floats = self.matrix.T @ errors.reshape(-1)
        return gradient


class Design:
    def __init__(
        self, tagset: TagSet, coverage: Coverage, batches: list[Batch], random: np.random.Generator
    ) -> None:
        """`batches` must hold every token."""
        self.batches = batches
        self._coverage, self._random = coverage, random
        groups = list(tagset.heads().values())[len(tagset.tags) :]
        self._groups = np.zeros((len(tagset.tags), len(groups)), np.float32)
        for column, tags in enumerate(groups):
            self._groups[tags, column] = 1
        places = 1 + max(int(batch.places.max()) for batch in batches)
        self._batch_of = np.zeros(places, np.min_scalar_type(len(batches)))
        self._column_of = np.zeros(places, np.int32)
        for number, batch in enumerate(batches):
            self._batch_of[batch.places] = number
            self._column_of[batch.places] = np.arange(batch.size)
        # For each batch, the cells that the rules add to, rule after rule, and how many each has.
        self._cells = [np.zeros(0, np.int32) for _ in batches]
        self._counts = np.zeros((len(batches), 0), np.int32)
        self.fingerprints: dict[Rule, tuple[int, int, int]] = {}
        """Equal for rules that have one head and cover the same tokens."""
        self._noise: dict[float, Floats] = {}

    def add(self, rules: Sequence[Rule], widest: Sequence[float]) -> NDArray[np.int64]:
        """Add columns for the rules, and return how many tokens each covers. A column is left
        empty if that is more than the rule's `widest`."""
        sizes: list[int] = []
        covers, pending = [], 0
        for number, (rule, most) in enumerate(zip(rules, widest, strict=True), 1):
            cover = self._coverage.cover(rule.body)
            sizes.append(len(cover))
            covers.append(cover if len(cover) <= most else cover[:0])
            self.fingerprints[rule] = rule.head, len(cover), zlib.crc32(covers[-1].tobytes())
            pending += len(covers[-1])
            if pending > _MOST_PLACES or number == len(rules):
                self._add_covers(rules[number - len(covers) : number], covers)
                covers, pending = [], 0
        return np.array(sizes)

    def _add_covers(self, rules: Sequence[Rule], covers: list[NDArray[np.int32]]) -> None:
        places = np.concatenate(covers)
        owners = np.repeat(np.arange(len(rules), dtype=np.int32), [len(cover) for cover in covers])
        batch_of = self._batch_of.take(places)
        order = np.argsort(batch_of, kind="stable")
        ends = np.searchsorted(batch_of.take(order), np.arange(len(self.batches)), "right")
        heads = np.array([rule.head for rule in rules], np.int32)
        counts = np.empty((len(self.batches), len(rules)), np.int32)
        for number, part in enumerate(np.split(order, ends[:-1])):
            owner = owners.take(part)
            cells = heads.take(owner) * self.batches[number].size
            cells += self._column_of.take(places.take(part))
            self._cells[number] = np.concatenate([self._cells[number], cells])
            counts[number] = np.bincount(owner, minlength=len(rules))
        self._counts = np.hstack([self._counts, counts])

    def keep(self, kept: NDArray[np.bool_]) -> None:
        for number, counts in enumerate(self._counts):
            self._cells[number] = self._cells[number][np.repeat(kept, counts)]
        self._counts = self._counts.compress(kept, axis=1)

    def votes(self, number: int, dropout: float) -> Votes:
        """A batch's matrix, with a random share `dropout` of its votes missing."""
        cells, counts = self._cells[number], self._counts[number]
        ends = np.zeros(len(counts) + 1, np.int32)
        np.cumsum(counts, out=ends[1:])
        shape = (sum(self._groups.shape) * self.batches[number].size, len(counts))
        return Votes(
            csc_array((self._values(len(cells), dropout), cells, ends), shape), self._groups
        )

    def _values(self, count: int, dropout: float) -> Floats:
        """A stretch of stored noise, since fresh random numbers would cost more than the step."""
        noise = self._noise.get(dropout)
        if noise is None or len(noise) <= 1.5 * count:
            heard = self._random.random(2 * count + 1, np.float32) >= dropout
            noise = self._noise[dropout] = np.multiply(heard, 1 / (1 - dropout), dtype=np.float32)
        start = int(self._random.integers(len(noise) - count))
        return noise[start : start + count]
