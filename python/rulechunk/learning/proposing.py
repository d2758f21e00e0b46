"""Asking Prolog for rules that would mend what a weighted model gets wrong."""

import math
from functools import cache

import numpy as np

from rulechunk import engine
from rulechunk.engine.terms import compound, integers
from rulechunk.facts import EMPTY
from rulechunk.learning.coverage import Condition, Rule, read_rule
from rulechunk.learning.fitting import Candidate, Residual
from rulechunk.learning.training_set import TrainingSet
from rulechunk.tagset import Tag

# What a literal costs, in tokens' worth of evidence. Classes carry over to new words, so they
# are cheapest, and far context is less likely to matter than near.
_COSTS = {"class": 0.2, "other": 0.25, "word": 0.3, "form": 0.35, "prefix": 0.35, "suffix": 0.35}
# A few examples cannot show where a general rule is wrong, so adapting on them prefers words.
_FEW_TOKENS = 1000
_CAUTIOUS_COSTS = {"word": 0.1, "class": 0.6, "other": 1.2}
_COST_PER_STEP = 0.2
_COST_PER_RULE = 0.5
# The search picks the best of many literals, so it asks more of each than fitting does.
_SEARCH_MARKUP = 1.4
# A rule pays for its breadth, since a broad one gains a little by chance. A broad rule about
# several tokens is mostly a coincidence of context, so it pays more, and may not cover more tokens
# than lie in spans.
_BREADTH_COST, _SPREAD_COST = 0.03, 0.3
_SPELLING = {"form", "word", "prefix", "suffix", "letterless"}

_EXAMPLES = 16_000
# The least probability that one sampled example stands for.
_FINEST = 0.125
_FEWEST_SEEDS, _MOST_SEEDS = 200, 2400
_SINGLES = 10
# The probability of a wrong tag at which a token's own word is tried.
_DOUBTFUL = 0.1
# A wider beam found more coincidences, and scored no better in cross-validation.
_BEAM = 1


class Proposer:
    def __init__(self, data: TrainingSet, strictness: float, random: np.random.Generator) -> None:
        """The higher the objective's `strictness`, the more a rule must gain to be proposed."""
        self._data, self._strictness, self._random = data, strictness, random
        self._inside = data.inside
        self.cautious = data.prior is not None and np.count_nonzero(data.gold >= 0) < _FEW_TOKENS
        """Whether a model is being adapted on too little text to trust a general rule."""
        self._costs = _CAUTIOUS_COSTS if self.cautious else _COSTS
        self._heads = list(data.tagset.heads().values())
        # A view with no shift, other than the first, goes through a relation or a user's test.
        self._view_costs = [
            _COST_PER_STEP * (abs(shift) or 2 * bool(view))
            for view, shift in enumerate(data.shifts)
        ]
        self._describe = cache(self._describe_condition)

    def start(self, residual: Residual, length: int) -> engine.Call:
        """Begin a search for rules of up to `length` literals. `candidates` reads its reply."""
        mass = np.cumsum(residual.mass, dtype=np.float64)
        total = float(mass[-1]) if len(mass) else 0.0
        unit = max(total / _EXAMPLES, _FINEST * self._strictness)
        # Systematic sampling: one example for each unit of mass.
        picks = np.searchsorted(mass, np.arange(self._random.random() * unit, total, unit))
        self._random.shuffle(picks)
        places = residual.places[picks]
        columns = (places, self._data.gold[places], residual.rivals[picks])
        sample = compound("sample", *(integers(column.tolist()) for column in columns))
        seeds = min(_MOST_SEEDS, max(_FEWEST_SEEDS, int(total / 3)))
        markup = _SEARCH_MARKUP * self._strictness / unit
        options = {
            "seeds": seeds // 3 if length == 1 else seeds,
            "search": compound("search", length, _BEAM, _SINGLES, 1 / unit),
            "least_gain": compound("-", 0.1 * self._strictness / unit, 0.5 * self._strictness**0.5),
            "fact_costs": [[name, cost * markup] for name, cost in self._costs.items()],
            "view_costs": [cost * markup for cost in self._view_costs],
        }
        return engine.start(
            "text/weighted_task", "propose_rules", self._data.key, sample, self._heads, options
        )

    def candidates(self, search: engine.Call, known: list[Rule]) -> list[Candidate]:
        old = set(known)
        rules = [rule for rule in map(read_rule, search.result()) if rule not in old]
        if self._data.tagset.scheme is None:
            rules = [rule for rule in rules if not any(map(self._asks_for_the_end, rule.body))]
        if self.cautious:
            rules = list(filter(self._is_particular, rules))
        return list(map(self.candidate, rules))

    def word_candidates(self, residual: Residual, known: list[Rule]) -> list[Candidate]:
        """A rule for the word of each doubtful token. The search has too few seeds to meet them
        all, and a rare name has no other evidence."""
        data, text = self._data, self._data.text
        heads = {head: number for number, head in enumerate(data.tagset.heads())}
        widest = [
            heads.get(Tag("within", tag.label) if tag.label else tag, heads[tag])
            for tag in data.tagset.tags
        ]
        places = residual.places[residual.mass > _DOUBTFUL]
        lexemes = map(text.places.__getitem__, places.tolist())
        rules = {
            Rule(widest[tag], (Condition(0, False, (fact,)),))
            for tag, lexeme in set(zip(data.gold[places].tolist(), lexemes, strict=True))
            for fact in text.lexemes[lexeme - 1]
            if data.fact(fact)[0] in ("word", "form")
        }
        return list(map(self.candidate, sorted(rules.difference(known))))

    def _is_particular(self, rule: Rule) -> bool:
        """Whether it tests the token and something else, or names a word. A short word nearby
        does not count, since short words are the commonest."""
        for view, _, facts in rule.body:
            name, value = self._data.fact(facts[0])
            if (view == 0 and len(rule.body) > 1) or (name == "word" and (not view or value[3:])):
                return True
        return False

    def _asks_for_the_end(self, condition: Condition) -> bool:
        """Such a rule would take the last word of a heading for a full stop."""
        return (
            self._data.shifts[condition.view] > 0 and self._data.fact(condition.facts[0]) == EMPTY
        )

    def candidate(self, rule: Rule, weight: float = 0.0) -> Candidate:
        costs, spelling, offsets = zip(*map(self._describe, rule.body), strict=True)
        alone = len(set(offsets)) == 1 and None not in offsets
        # A broad rule would undo what an earlier model knows of cases that the corpus lacks.
        widest = self._inside if self._data.prior else math.inf
        breadth = (_BREADTH_COST, widest) if alone else (_SPREAD_COST, self._inside)
        return Candidate(rule, _COST_PER_RULE + sum(costs), *breadth, any(spelling), weight)

    def _describe_condition(self, condition: Condition) -> tuple[float, bool, int | None]:
        """Its cost, whether it tests the token's spelling, and its offset if it has one."""
        view, _, facts = condition
        name, _ = self._data.fact(facts[0])
        shift = self._data.shifts[view]
        cost = self._costs.get(name, self._costs["other"]) + self._view_costs[view]
        plain = shift or not view
        return cost, name in _SPELLING and view == 0, shift if plain else None
