"""Sparse non-negative weights for rules, by stochastic gradient descent on a linear chain.

The loss is the softmax-margin of Gimpel and Smith (2010), with dropout, and with L1 and L2
penalties. Steps follow AdaGrad with a fading memory, so old rules can make room for new ones.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulechunk.errors import RulechunkError
from rulechunk.learning.chain import Floats
from rulechunk.learning.coverage import Places, Rule
from rulechunk.learning.design import Design
from rulechunk.tagset import EDGE, OUTSIDE, TagSet

# The share of the squared gradients that is remembered from one epoch to the next.
_MEMORY = 0.7
# A rule that covers many tokens starts with short steps.
_CAUTION_PER_TOKEN = 0.02
_NEGLIGIBLE = 0.01
_L1, _MOST_L1 = 0.2, 3.0
# The oversights per span at which the L1 penalty doubles.
_SLOPPY = 0.027


@dataclass(frozen=True, slots=True)
class Objective:
    l1: float = _L1
    l2: float = 0.7
    dropout: float = 0.2
    """The chance that a rule is silent at a token."""
    margin: float = 2.5
    """How far the right tag should lead."""
    miss: float = 0.0
    """How much further it should lead `outside`."""
    blind: float = 0.2
    """The share of batches in which rules about a token's own spelling are silent, so that the
    other rules learn to cope with a new word."""

    @property
    def strictness(self) -> float:
        """The square root of how many times the usual L1 penalty this one is, and 1 at least."""
        return math.sqrt(max(1.0, self.l1 / _L1))

    @classmethod
    def of(cls, rarity: float, oversights: float, settings: Mapping[str, object]) -> "Objective":
        """The defaults for a corpus, then the user's settings. The rarer spans are, the more of
        them annotators overlook; the more `oversights` per span, the more evidence a rule needs."""
        names = [field.name for field in fields(cls)]
        values = {"miss": rarity, "l1": min(_MOST_L1, _L1 * (1 + (oversights / _SLOPPY) ** 2))}
        for name, value in settings.items():
            if name not in names:
                raise RulechunkError(f"unknown setting {name}; the settings are {', '.join(names)}")
            most = (
                0.9 if name in ("dropout", "blind") else 10 if name in ("margin", "miss") else 1000
            )
            if not isinstance(value, int | float) or not 0 <= value <= most:
                raise RulechunkError(f"setting {name} must be from 0 to {most}, not {value}")
            values[name] = float(value)
        return cls(**values)


class Residual(NamedTuple):
    """Token `places[i]` gives probability `mass[i]` to the wrong tag `rivals[i]`."""

    places: Places
    rivals: NDArray[np.intp]
    mass: Floats


class Prior(NamedTuple):
    """An earlier model's scores, tags by places, and its transitions, which stay as they are."""

    scores: Floats
    transitions: Floats


class Candidate(NamedTuple):
    """The rule's L1 penalty is scaled by `cost`, plus `breadth_cost` times the square root of
    the tokens that it covers, of which there may be `widest` at most. `spelling` says that
    `Objective.blind` applies."""

    rule: Rule
    cost: float
    breadth_cost: float
    widest: float
    spelling: bool
    weight: float = 0.0


class Fit:
    """Rules and their weights, which improve with each `epoch`."""

    def __init__(
        self, tagset: TagSet, design: Design, random: np.random.Generator, prior: Prior | None
    ) -> None:
        self._design, self._random, self._prior = design, random, prior
        self.rules: list[Rule] = []
        self._table = np.zeros((5, 0), np.float32)
        ends = [*tagset.tags, EDGE]
        self._legal = np.array([[tagset.follows(a, b) for b in ends] for a in ends])
        self.transitions = prior.transitions if prior else np.zeros(self._legal.shape, np.float32)
        self._transition_squares = np.ones_like(self.transitions)
        self._has_outside = OUTSIDE in tagset.tags

    @property
    def weights(self) -> Floats:
        weights: Floats = self._table[0]
        return weights

    @property
    def curvature(self) -> Floats:
        """How sharply the loss rises around each weight, as the last epoch showed."""
        curvature: Floats = self._table[1]
        return curvature

    def add(self, candidates: Sequence[Candidate]) -> None:
        if candidates:
            rules, costs, breadth_costs, widest, spelling, weights = zip(*candidates, strict=True)
            sizes = self._design.add(rules, widest)
            columns = [
                weights,
                np.zeros(len(rules)),
                1 + _CAUTION_PER_TOKEN * sizes,
                costs + np.array(breadth_costs) * np.sqrt(sizes),
                np.logical_not(spelling),
            ]
            self._table = np.hstack([self._table, np.array(columns, np.float32)])
            self.rules = [*self.rules, *rules]
            wanted = np.ones(len(self.rules), bool)
            wanted[-len(rules) :] = sizes <= widest
            if not wanted.all():
                self.keep(wanted)

    def keep(self, kept: NDArray[np.bool_]) -> None:
        self._design.keep(kept)
        self._table = self._table.compress(kept, axis=1)
        self.rules = [rule for rule, stays in zip(self.rules, kept.tolist(), strict=True) if stays]

    def state(self) -> tuple[Floats, ...]:
        """What `epoch` changes, for `restore`."""
        return self._table.copy(), self.transitions.copy(), self._transition_squares.copy()

    def restore(self, state: tuple[Floats, ...]) -> None:
        self._table, self.transitions, self._transition_squares = (part.copy() for part in state)

    def epoch(
        self, batches: Sequence[int], objective: Objective, rate: float, *, settle: bool = False
    ) -> Residual:
        """One pass over the numbered batches. `settle` ends on the mean of the pass's weights."""
        weights, curvature, squares, costs, sighted = self._table
        share = 1 / len(batches)
        l1, l2 = costs * (objective.l1 * share), objective.l2 * share
        curvature[:] = objective.l2 + _NEGLIGIBLE
        for memory in (squares, self._transition_squares):
            memory[:] = _MEMORY * memory + (1 - _MEMORY)
        mean_weights, mean_transitions = np.zeros_like(weights), np.zeros_like(self.transitions)
        residuals = []
        for number in self._random.permutation(batches).tolist():
            batch = self._design.batches[number]
            awake = sighted if self._random.random() < objective.blind else np.float32(1)
            votes = self._design.votes(number, objective.dropout)
            errors, moves = self._errors(number, votes.scores(weights * awake), objective)
            cells = np.flatnonzero(errors > _NEGLIGIBLE)
            # Early on, every tag is a rival everywhere, and a part can stand for the whole.
            step = 1 + len(cells) // (2 * batch.size)
            cells = cells[self._random.integers(step) :: step] if step > 1 else cells
            rivals, columns = np.divmod(cells, batch.size)
            residuals.append((batch.places[columns], rivals, errors.reshape(-1)[cells] * step))

            gradient = votes.gradient(errors) * awake
            curvature += gradient**2
            squares += gradient**2
            weights -= rate * (gradient + l1 + l2 * weights) / np.sqrt(squares)
            np.maximum(weights, 0, out=weights)
            if not self._has_outside:
                # Text to be labelled word by word often lacks the corpus's final punctuation.
                moves[:, -1] = 0
            if not self._prior:
                moves += l2 * self.transitions
                self._transition_squares += moves**2
                self.transitions -= rate * moves / np.sqrt(self._transition_squares)
            mean_weights += share * weights
            mean_transitions += share * self.transitions
        if settle:
            weights[:], self.transitions = mean_weights, mean_transitions
        return Residual(*map(np.concatenate, zip(*residuals, strict=True)))

    def mistakes(self, batches: Sequence[int]) -> int:
        """How many tokens of the numbered batches have a wrong tag as their likeliest."""
        total = 0
        for number in batches:
            batch, votes = self._design.batches[number], self._design.votes(number, 0)
            marginals, _ = batch.marginals(votes.scores(self.weights), self._legal_transitions())
            total += int(np.count_nonzero(marginals.argmax(axis=0) != batch.gold))
        return total

    def _legal_transitions(self) -> Floats:
        return np.where(self._legal, self.transitions, np.float32(-np.inf))

    def _errors(self, number: int, scores: Floats, objective: Objective) -> tuple[Floats, Floats]:
        """The loss's gradient for a batch's scores, and for the transitions."""
        batch = self._design.batches[number]
        if self._prior:
            scores += self._prior.scores[:, batch.places]
        scores.reshape(-1)[batch.gold_cells] -= objective.margin
        if self._has_outside:
            scores[0] += np.float32(objective.miss) * (batch.gold != 0)
        errors, moves = batch.marginals(scores, self._legal_transitions())
        errors.reshape(-1)[batch.gold_cells] -= 1
        return errors, moves
