"""The weighted learner: rounds of searching for rules in Prolog and fitting their weights.

It learns without the held-out sentences first, to choose the strength of the penalties and to
calibrate confidences, and then goes on with every sentence.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rulechunk import progress
from rulechunk.learning.calibration import TYPICAL
from rulechunk.learning.chain import make_batches
from rulechunk.learning.condensing import Weighted, condense, without_twins
from rulechunk.learning.coverage import Rule
from rulechunk.learning.design import Design
from rulechunk.learning.fitting import Fit, Objective, Residual
from rulechunk.learning.limits import Limits
from rulechunk.learning.oversights import oversight_rate
from rulechunk.learning.proposing import Proposer
from rulechunk.learning.theory import DECIMALS, Theory
from rulechunk.learning.training_set import TrainingSet
from rulechunk.lexicons import BY_POS

logger = logging.getLogger(__name__)


class _Round(NamedTuple):
    """New rules have up to `length` literals. `with_words` also tries every doubtful word."""

    length: int
    with_words: bool = False


# Without the held-out sentences, and then with them.
_EARLY_ROUNDS = (_Round(1), _Round(2), _Round(2), _Round(3, with_words=True), _Round(3), _Round(4))
_LATE_ROUNDS = (_Round(4, with_words=True), _Round(4))
_BATCH_TOKENS = 4000
_FEWEST_BATCHES = 30
_RATE = 0.35
_LEAST_WEIGHT = 0.05
_PRICE = 0.07
# A model that must be small has no room for the redundancy that dropout rewards.
_TIGHT = {"dropout": 0.0, "margin": 1.0, "miss": 0.5, "blind": 0.0}
# A few examples teach particular words, whose rules must outweigh the model that they adapt.
_CAUTIOUS = {"blind": 0.0, "l2": 0.3, "margin": 5.0}
_STRENGTHS = (1.0, 0.25, 5.0)
# A penalty this strict is there to resist slips in the marking, which held-out text shares.
_STRICT = 2.0
_SHRINK = 0.75


def learn_weighted(data: TrainingSet, limits: Limits) -> Theory:
    learner = _Learner(data, limits)
    theory = Theory([], "viterbi")
    try:
        for step in learner.steps():
            theory = learner.theory()
            if step is not None:
                progress.report("Learning", *step)
            if limits.seconds_left <= 0 and theory.rules:
                return replace(theory, stopped="time_limit")
    except KeyboardInterrupt:
        return replace(theory, stopped="interrupted")
    return theory


class _Learner:
    def __init__(self, data: TrainingSet, limits: Limits) -> None:
        self._data, self._most = data, limits.max_rules
        self._random = random = np.random.default_rng(limits.seed)
        tokens = sum(map(len, data.text.sentences))
        size = min(_BATCH_TOKENS, tokens // _FEWEST_BATCHES)
        kept_in, held_out = (
            make_batches(part, size, data.gold, data.tagset, random)
            for part in (data.kept_in, data.held_out)
        )
        design = Design(data.tagset, data.coverage, kept_in + held_out, random)
        self._fingerprints = design.fingerprints
        self._batches = range(len(kept_in))
        self._held_out = range(len(kept_in), len(design.batches))
        self._fit = Fit(data.tagset, design, random, data.prior)
        self._objective = Objective.of(data.rarity, oversight_rate(data), limits.settings)
        self._proposer = Proposer(data, self._objective.strictness, random)
        if self._proposer.cautious:
            settings = {**_CAUTIOUS, **limits.settings}
            self._objective = Objective.of(data.rarity, 0.0, settings)
        self._calibration: tuple[float, ...] = TYPICAL["viterbi"]

    def steps(self) -> Iterator[tuple[int, int] | None]:
        """Learn, pausing wherever `theory` is fit for use. Some pauses tell the progress."""
        early, late = _EARLY_ROUNDS, _LATE_ROUNDS
        total = len(early) + len(late) + 2
        residual = self._epochs(1)
        for done, plan in enumerate(early, 1):
            residual = self._round(residual, plan)
            yield done, total
        unexposed = None
        if self._held_out:
            if self._objective.strictness < _STRICT:
                self._choose_strength()
            yield from self._shrink()
            unexposed = self.theory()
            self._batches = range(self._held_out.stop)
            residual = self._epochs(1)
        yield len(early) + 1, total
        for done, plan in enumerate(late, len(early) + 2):
            residual = self._round(residual, plan)
            yield done, total
        # Prolog has no more searching to do, so it calibrates while the weights settle.
        trial = self._data.start_trial(unexposed) if unexposed else None
        self._epochs(2, settle=True)
        self._replace_rules(condense(self._weighted(), _PRICE, self._kind))
        yield from self._shrink()
        self._epochs(5, settle=True)
        if trial:
            _, self._calibration = trial()
        yield total, total

    def theory(self) -> Theory:
        """The rules so far, the most important first, and no more than are allowed."""
        fit = self._fit
        order = np.argsort(-fit.curvature * fit.weights**2, kind="stable")
        order = order[fit.weights[order] > 0.5 * 10**-DECIMALS][: self._most]
        return Theory(
            [fit.rules[number] for number in order.tolist()],
            "viterbi",
            fit.weights[order].tolist(),
            fit.transitions.tolist(),
            calibration=self._calibration,
        )

    def _epochs(self, count: int, *, settle: bool = False) -> Residual:
        # The few rules that adapt a model must outweigh it.
        rate = _RATE * (0.7 if settle else 1) * (2 if self._proposer.cautious else 1)
        for _ in range(count - 1):
            self._fit.epoch(self._batches, self._objective, rate)
        return self._fit.epoch(self._batches, self._objective, rate, settle=settle)

    def _round(self, residual: Residual, plan: _Round) -> Residual:
        search = self._proposer.start(residual, plan.length)
        # While Prolog searches, the other core has time for this.
        if plan.with_words:
            self._fit.add(self._proposer.word_candidates(residual, self._fit.rules))
        self._epochs(1)
        self._fit.keep(self._fit.weights > _LEAST_WEIGHT)
        self._fit.add(self._proposer.candidates(search, self._fit.rules))
        return self._epochs(2)

    def _choose_strength(self) -> None:
        """Keep the penalties that leave the fewest errors on the held-out sentences."""
        start, usual = self._fit.state(), self._objective
        draws = self._random.bit_generator.state
        trials = []
        for strength in _STRENGTHS:
            self._fit.restore(start)
            # The same batches and dropout for each, or chance would hide their difference.
            self._random.bit_generator.state = draws
            self._objective = replace(usual, l1=usual.l1 * strength, l2=usual.l2 * strength)
            self._epochs(2, settle=True)
            mistakes = self._fit.mistakes(self._held_out)
            # A change must win by more than chance would give it.
            doubt = 0 if strength == 1 else 1 + mistakes**0.5
            trials.append((mistakes + doubt, self._objective, self._fit.state()))
        _, self._objective, state = min(trials, key=lambda trial: trial[0])
        self._fit.restore(state)
        logger.debug("Chose %s", self._objective)

    def _shrink(self) -> Iterator[None]:
        """Come down to the most rules allowed a quarter at a time, so the rest can adapt."""
        while self._most and len(self._fit.rules) > self._most:
            if len(self._fit.rules) < 2000:
                self._objective = replace(self._objective, **_TIGHT)
            self._epochs(2, settle=True)
            yield None
            target = max(self._most, int(len(self._fit.rules) * _SHRINK))
            rules = self._weighted()
            price = sorted(rule.worth for rule in rules)[-target:][0] / 2
            fewer = condense(rules, price, self._kind)
            self._replace_rules(sorted(fewer, key=lambda rule: -rule.worth)[:target])

    def _weighted(self) -> list[Weighted]:
        fit = self._fit
        rules = list(map(Weighted, fit.rules, fit.weights.tolist(), fit.curvature.tolist()))
        return without_twins(
            rules, self._fingerprints.__getitem__, lambda rule: self._proposer.candidate(rule).cost
        )

    def _kind(self, fact: int) -> object:
        name, value = self._data.fact(fact)
        if name in ("prefix", "suffix"):
            return name, len(value)
        # A list of unrelated classes or flags would only puzzle the reader.
        if name == "class":
            return name if value.startswith(BY_POS) else None
        return None if name in ("other", "place", "flag") else name

    def _replace_rules(self, rules: list[Weighted]) -> None:
        weights: dict[Rule, float] = defaultdict(float)
        for weighted in rules:
            weights[weighted.rule] += weighted.weight
        self._fit.keep(np.array([rule in weights for rule in self._fit.rules], bool))
        self._fit.weights[:] = [weights.pop(rule) for rule in self._fit.rules]
        self._fit.add([self._proposer.candidate(*item) for item in weights.items()])
