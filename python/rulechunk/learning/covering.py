"""FOIL and Progol on tokens: one rule set for each tag, learned in Prolog."""

import logging
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from rulechunk import engine
from rulechunk.engine.terms import compound, integers
from rulechunk.errors import RulechunkError
from rulechunk.learning import features
from rulechunk.learning.calibration import TYPICAL
from rulechunk.learning.coverage import Rule, read_rule
from rulechunk.learning.limits import Limits
from rulechunk.learning.theory import Theory
from rulechunk.learning.training_set import TrainingSet

logger = logging.getLogger(__name__)

CONSENSUSES = ("best", "sum")
_THEORIES = 3
# Each sample leaves out a third of every round of this many sentences.
_ROUND = 96


@dataclass(frozen=True, slots=True)
class _Plan:
    """The settings that are not the search's own. docs/learners.md describes them."""

    theories: int | None = None
    consensus: str | None = None
    threads: int = min(2, os.cpu_count() or 1)
    filter_x: int | None = None
    filter_m: int | None = None
    filter_n: int | None = None


def learn_by_covering(data: TrainingSet, limits: Limits) -> Theory:
    """Learn without the held-out sentences, choose the consensus on them, then cover them too."""
    plan, settings = _read_settings(data.settings.learner, limits)
    consensuses = [plan.consensus] if plan.consensus else CONSENSUSES
    theory = Theory([], consensuses[0], calibration=TYPICAL[consensuses[0]])
    # A second theory repeats much of the first, which a small model has no room for.
    theories = plan.theories or (_THEORIES if data.held_out and not limits.max_rules else 1)
    options = {"settings": settings, "seed": limits.seed, "threads": plan.threads}
    options["max_rules"] = limits.max_rules or "inf"
    try:
        with features.open_table(data, plan.filter_x) as width:
            options |= _filtered(data, plan, width, limits)
            samples = _samples(data.kept_in, theories, limits.seed)
            theory = _cover(data, samples, theory, limits, options | {"label": "Learning"})
            if data.held_out and not theory.stopped:
                theory = _with_consensus(data, theory, consensuses, limits)
                last = options | {"label": "Covering the held-out text"}
                theory = _cover(data, [data.text.sentences], theory, limits, last)
    except KeyboardInterrupt:
        theory = replace(theory, stopped="interrupted")
    except TimeoutError:
        theory = replace(theory, stopped="time_limit")
    return _ranked(data, theory, data.text.sentences, limits)


def _read_settings(learner: str, limits: Limits) -> tuple[_Plan, dict[str, object]]:
    """The plan, and the settings of the search, whose values Prolog checks."""
    search = engine.call("text/token_task", "token_settings", learner)
    own = [field.name for field in fields(_Plan)]
    plan = _Plan()
    for name, value in limits.settings.items():
        if name not in (*own, *search):
            known = ", ".join(sorted([*own, *search]))
            raise RulechunkError(f"unknown setting {name}; the settings are {known}")
        if name == "evalfn" and value in ("user", "posonly"):
            raise RulechunkError(f"evalfn={value} needs a task in Aleph's files; see `induce`")
        if name == "consensus":
            if value not in CONSENSUSES:
                raise RulechunkError(f"setting consensus must be best or sum, not {value}")
            plan = replace(plan, consensus=str(value))
        elif name in own:
            if not isinstance(value, int) or value < 1:
                raise RulechunkError(f"setting {name} must be an integer above 0, not {value}")
            plan = replace(plan, **{name: value})  # type: ignore[arg-type]
    if plan.filter_n and not plan.filter_m:
        raise RulechunkError("setting filter_n needs filter_m, the features that must be shared")
    return plan, {name: value for name, value in limits.settings.items() if name in search}


def _filtered(data: TrainingSet, plan: _Plan, width: int, limits: Limits) -> dict[str, object]:
    """The option that narrows each tag's negatives, if the plan has that filter."""
    if not width:
        raise RulechunkError("nothing to learn: no fact holds of enough tokens; lower filter_x")
    if plan.filter_x:
        logger.info("Predicates kept: %d", width)
    if not plan.filter_m:
        return {}
    matrix = features.feature_matrix(data, features.table_conditions(data))
    tags = data.tagset.tags
    kept = features.informative_negatives(
        matrix, data.gold, len(tags), plan.filter_m, plan.filter_n or 1, limits
    )
    for number, (tag, places) in enumerate(zip(tags, kept, strict=True)):
        total = np.count_nonzero((data.gold >= 0) & (data.gold != number))
        logger.info("Negatives kept for %s: %d of %d", tag.term().text, len(places), total)
    return {"negatives": [integers(places.tolist()) for places in kept]}


def _samples(sentences: list[range], count: int, seed: int) -> list[list[range]]:
    """The sentences of each theory. Theories from overlapping samples make different mistakes,
    which their consensus outvotes. Runs of sentences stay together, so the samples differ more."""
    if count == 1:
        return [sentences]
    size = max(3, min(_ROUND, len(sentences) // 4))
    return [
        [
            sentence
            for number, sentence in enumerate(sentences)
            if (number + seed + size * theory // count) % size < size * 2 // 3
        ]
        for theory in range(count)
    ]


def _cover(
    data: TrainingSet,
    samples: list[list[range]],
    theory: Theory,
    limits: Limits,
    options: dict[str, object],
) -> Theory:
    """The theory with new rules for the tokens that it does not yet cover."""
    known = [
        [rule.head, *(n for view, no, facts in rule.body for n in (view, int(no), *facts))]
        for rule in theory.rules
    ]
    reply = engine.call(
        "text/token_task",
        "cover_tags",
        data.key,
        data.settings.learner,
        [[compound("-", places.start, places.stop - 1) for places in sample] for sample in samples],
        options | {"known": known, "seconds": limits.seconds_left},
        partial=True,
    )
    rules = _distinct([*theory.rules, *map(read_rule, reply["rules"])])
    stopped = None if reply["stop"] == "complete" else reply["stop"]
    return replace(theory, rules=rules, stopped=stopped)


def _distinct(rules: Iterable[Rule]) -> list[Rule]:
    return list(dict.fromkeys(Rule(rule.head, tuple(sorted(rule.body))) for rule in rules))


def _with_consensus(
    data: TrainingSet, theory: Theory, consensuses: Sequence[str], limits: Limits
) -> Theory:
    """The theory with the consensus that does best on the held-out sentences."""
    if not theory.rules:
        return theory
    ranked = _ranked(data, theory, data.kept_in, limits)
    trials = {name: data.try_out(replace(ranked, decoder=name)) for name in consensuses}
    best = max(trials, key=lambda name: trials[name][0])
    return replace(theory, decoder=best, calibration=trials[best][1])


def _ranked(data: TrainingSet, theory: Theory, sentences: list[range], limits: Limits) -> Theory:
    """The rules with their counts on `sentences`, the most useful first, up to the limit."""
    gold = np.full_like(data.gold, -1)
    for places in sentences:
        gold[places.start : places.stop] = data.gold[places.start : places.stop]
    sizes = Counter(gold.tolist())
    open_places = np.ones(len(gold), bool)
    counts, worth = {}, {}
    # Each tag's rules come in the order of covering, so those before a rule are the more general.
    for rule in theory.rules:
        cover = data.coverage.cover(rule.body)
        tags = gold.take(cover)
        hits = cover.compress(tags == rule.head)
        counts[rule] = len(hits), int(np.count_nonzero(tags >= 0))
        useful = np.count_nonzero(open_places.take(hits)) if limits.max_rules else len(hits)
        open_places[hits] = False
        # Scaled by the tag's size, so that a rare tag keeps its best rules.
        worth[rule] = useful / max(1, sizes[rule.head]) ** 0.5
    rules = sorted(theory.rules, key=lambda rule: -worth[rule])[: limits.max_rules]
    return replace(theory, rules=rules, counts=[counts[rule] for rule in rules])
