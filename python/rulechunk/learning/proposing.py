"""Asking Prolog for rules that would mend what a weighted model gets wrong."""

from functools import cache

import numpy as np

from rulechunk import engine
from rulechunk.engine.terms import compound, integers
from rulechunk.learning.coverage import Condition, Rule, read_rule
from rulechunk.learning.fitting import Candidate, Residual
from rulechunk.learning.knobs import K
from rulechunk.learning.training_set import TrainingSet

# What a literal costs, in tokens' worth of evidence. Classes carry over to new words, so they
# are cheapest, and far context is less likely to matter than near.
_COSTS = {"class": 0.2, "other": 0.25, "word": 0.3, "form": 0.35, "prefix": 0.35, "suffix": 0.35}
_COST_PER_STEP = 0.15
_COST_PER_RULE = 0.5
_SPELLING = {"form", "word", "prefix", "suffix", "letterless"}
# The least probability that one sampled example stands for.
_FINEST = 0.125


class Proposer:
    def __init__(self, data: TrainingSet, random: np.random.Generator) -> None:
        self._data, self._random = data, random
        self._heads = list(data.tagset.heads().values())
        # A view with no shift, other than the first, follows a relation to another token.
        self._view_costs = [
            K("DC", _COST_PER_STEP) * (abs(shift) or 2 * bool(view))
            for view, shift in enumerate(data.shifts)
        ]
        self._describe = cache(self._describe_condition)

    def start(self, residual: Residual, length: int) -> engine.Call:
        """Begin a search for rules of up to `length` literals. `candidates` reads its reply."""
        mass = np.cumsum(residual.mass, dtype=np.float64)
        total = float(mass[-1]) if len(mass) else 0.0
        unit = max(total / K("SAMPLE", 16_000), K("FINEST", _FINEST))
        # Systematic sampling: one example for each unit of mass.
        picks = np.searchsorted(mass, np.arange(self._random.random() * unit, total, unit))
        self._random.shuffle(picks)
        places = residual.places[picks]
        columns = (places, self._data.gold[places], residual.rivals[picks])
        scale = K("SL1", 1.5) / unit
        options = {
            "seeds": min(K("SEEDS", 2400), max(K("MINSEEDS", 200), int(total / K("PERSEED", 3))))
            // (3 if length == 1 else 1),
            "search": compound("search", length, 1, K("TOP", 10), K("SMOOTH", 1.0) / unit),
            "least_gain": compound("-", 0.1 / unit, K("NOISE", 0.6)),
            "fact_costs": [[name, cost * scale] for name, cost in _COSTS.items()],
            "view_costs": [cost * scale for cost in self._view_costs],
        }
        sample = compound("sample", *(integers(column.tolist()) for column in columns))
        return engine.start(
            "text/weighted_task", "propose_rules", self._data.key, sample, self._heads, options
        )

    def candidates(self, search: engine.Call, known: list[Rule]) -> list[Candidate]:
        old = set(known)
        return [self.candidate(rule) for rule in map(read_rule, search.result()) if rule not in old]

    def candidate(self, rule: Rule, weight: float = 0.0) -> Candidate:
        costs, spelling = zip(*map(self._describe, rule.body), strict=True)
        return Candidate(rule, _COST_PER_RULE + sum(costs), any(spelling), weight)

    def _describe_condition(self, condition: Condition) -> tuple[float, bool]:
        name, _ = self._data.fact(condition.facts[0])
        cost = _COSTS.get(name, _COSTS["other"]) + self._view_costs[condition.view]
        return cost, name in _SPELLING and condition.view == 0
