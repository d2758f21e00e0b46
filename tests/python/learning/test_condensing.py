from rulechunk.learning.condensing import LARGEST_SET, Weighted, condense, without_twins
from rulechunk.learning.coverage import Condition, Rule


def weighted(fact, weight, head=0, curvature=10.0):
    return Weighted(Rule(head, (Condition(0, False, (fact,)),)), weight, curvature)


def summary(rules):
    return sorted((rule.rule.body[0].facts, round(rule.weight, 2)) for rule in rules)


def test_twins_join_unless_their_weights_or_heads_differ():
    rules = [weighted(1, 1.0), weighted(2, 1.1), weighted(3, 3.0), weighted(4, 1.0, head=1)]
    assert summary(condense(rules, 0.5, lambda _: "word")) == [((1, 2), 1.05), ((3,), 3), ((4,), 1)]


def test_a_rule_not_worth_its_price_goes():
    assert summary(condense([weighted(1, 1.0), weighted(2, 0.2)], 0.5, lambda _: None)) == [
        ((1,), 1)
    ]


def test_sets_stay_short_enough_to_read():
    joined = condense([weighted(fact, 1.0) for fact in range(30)], 0.5, lambda _: "word")
    assert sorted(len(facts) for facts, _ in summary(joined)) == [30 - LARGEST_SET, LARGEST_SET]


def test_rules_with_one_cover_become_the_cheapest():
    rules = [weighted(1, 1.0), weighted(2, 0.5), weighted(3, 2.0)]
    kept = without_twins(rules, lambda r: r.body[0].facts < (3,), lambda r: -r.body[0].facts[0])
    assert summary(kept) == [((2,), 1.5), ((3,), 2)]
