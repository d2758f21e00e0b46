"""FOIL and Progol on tokens: one rule set for each tag, learned in Prolog."""

from dataclasses import replace

from rulechunk import engine
from rulechunk.engine.terms import compound
from rulechunk.learning.calibration import TYPICAL
from rulechunk.learning.coverage import read_rule
from rulechunk.learning.limits import Limits
from rulechunk.learning.theory import Theory
from rulechunk.learning.training_set import TrainingSet

CONSENSUSES = ("best", "sum")


def learn_by_covering(data: TrainingSet, limits: Limits) -> Theory:
    """Learn without the held-out sentences, choose the consensus on them, then cover them too."""
    theory = _cover(data, data.kept_in, Theory([], "best", calibration=TYPICAL["best"]), limits)
    try:
        if data.held_out and theory.rules and not theory.stopped:
            candidates = [replace(_trimmed(theory, limits), decoder=name) for name in CONSENSUSES]
            trials = [data.try_out(candidate) for candidate in candidates]
            best = max(range(len(trials)), key=lambda number: trials[number][0])
            theory = replace(theory, decoder=CONSENSUSES[best], calibration=trials[best][1])
            theory = _cover(data, data.text.sentences, theory, limits)
    except KeyboardInterrupt:
        theory = replace(theory, stopped="interrupted")
    return _trimmed(theory, limits)


def _cover(data: TrainingSet, sentences: list[range], theory: Theory, limits: Limits) -> Theory:
    options = {"seed": limits.seed, "seconds": limits.seconds_left}
    reply = engine.call(
        "text/token_task",
        "cover_tags",
        data.key,
        data.settings.learner,
        [compound("-", sentence.start, sentence.stop - 1) for sentence in sentences],
        [
            [rule.head, *(n for view, no, facts in rule.body for n in (view, int(no), *facts))]
            for rule in theory.rules
        ],
        options,
        dict(limits.settings),
        partial=True,
    )
    return replace(
        theory,
        rules=[read_rule(numbers) for numbers, _, _ in reply["rules"]],
        counts=[(right, right + wrong) for _, right, wrong in reply["rules"]],
        stopped=None if reply["stop"] == "complete" else reply["stop"],
    )


def _trimmed(theory: Theory, limits: Limits) -> Theory:
    """The rules in order of the share of their tag's tokens that they get right, up to the limit.

    Each tag's rules are scaled by their total, so that a rare tag keeps its best ones.
    """
    totals: dict[int, int] = {}
    for rule, (right, _) in zip(theory.rules, theory.counts, strict=True):
        totals[rule.head] = totals.get(rule.head, 1) + right
    order = sorted(
        range(len(theory.rules)),
        key=lambda number: -theory.counts[number][0] / totals[theory.rules[number].head] ** 0.5,
    )[: limits.max_rules]
    return replace(
        theory,
        rules=[theory.rules[number] for number in order],
        counts=[theory.counts[number] for number in order],
    )
