"""Making a weighted theory smaller: dropping rules, and joining those that differ in one word.

Both follow a quadratic estimate of the loss. Dropping a rule of weight w and curvature h costs
h w² / 2, and giving two rules one weight costs that for their difference. Either is done when
it costs less than the *price* of a rule.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulechunk.learning.coverage import Condition, Rule

LARGEST_SET = 24
# What one more word in a set costs the reader, as a share of one more rule.
_WORD_SHARE = 0.1


@dataclass(slots=True)
class Weighted:
    rule: Rule
    weight: float
    curvature: float

    @property
    def worth(self) -> float:
        return self.curvature * self.weight**2 / 2


def condense(
    rules: Sequence[Weighted], price: float, fact_kind: Callable[[int], object]
) -> list[Weighted]:
    """The rules that are worth `price`, with near twins joined. `fact_kind` is None for a fact
    that cannot be in a set, and is equal for facts that can share one."""
    rules = [rule for rule in rules if rule.worth >= price * _WORD_SHARE]
    families: dict[object, list[tuple[int, int]]] = defaultdict(list)
    for number, weighted in enumerate(rules):
        head, body = weighted.rule
        for position, (view, negated, facts) in enumerate(body):
            if (kind := fact_kind(facts[0])) is not None and not negated:
                rest = body[:position] + body[position + 1 :]
                families[head, rest, view, kind].append((number, position))
    taken: set[int] = set()
    joined: list[Weighted] = []
    for family in sorted((f for f in families.values() if len(f) > 1), key=len, reverse=True):
        free = [(number, position) for number, position in family if number not in taken]
        free.sort(key=lambda member: rules[member[0]].weight)
        while free:
            first, position = free.pop()
            rule = rules[first]
            while free and (both := _join(rule, position, rules[free[-1][0]], free[-1][1], price)):
                rule = both
                taken |= {first, free.pop()[0]}
            if first in taken:
                head, body = rule.rule
                joined.append(
                    Weighted(Rule(head, tuple(sorted(body))), rule.weight, rule.curvature)
                )
    kept = [rule for number, rule in enumerate(rules) if number not in taken]
    return [rule for rule in kept + joined if rule.worth >= price]


def without_twins(
    rules: Sequence[Weighted], fingerprint: Callable[[Rule], object], cost: Callable[[Rule], float]
) -> list[Weighted]:
    """Of rules that the corpus cannot tell apart, the cheapest, with all their weight."""
    twins: dict[object, list[Weighted]] = defaultdict(list)
    for weighted in rules:
        twins[fingerprint(weighted.rule)].append(weighted)
    return [
        replace(min(same, key=lambda one: cost(one.rule)), weight=sum(one.weight for one in same))
        if len(same) > 1
        else same[0]
        for same in twins.values()
    ]


def _join(a: Weighted, position: int, b: Weighted, other: int, price: float) -> Weighted | None:
    body = a.rule.body
    facts = tuple(sorted({*body[position].facts, *b.rule.body[other].facts}))
    curvature = a.curvature + b.curvature
    loss = a.curvature * b.curvature / curvature * (a.weight - b.weight) ** 2 / 2
    if loss > price or len(facts) > LARGEST_SET:
        return None
    condition = Condition(body[position].view, False, facts)
    rule = Rule(a.rule.head, (*body[:position], condition, *body[position + 1 :]))
    return Weighted(rule, (a.curvature * a.weight + b.curvature * b.weight) / curvature, curvature)
