"""What a learner returns, and its description for Prolog to write as a rule file."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rulechunk.engine.terms import Source, compound
from rulechunk.learning.coverage import Coverage, Places, Rule
from rulechunk.tagset import EDGE, TagSet

DECIMALS = 1
"""Of a weight as it is written. Rules of equal weight share their work in the tagger."""

_EXAMPLE_LENGTH = 30


@dataclass(frozen=True, slots=True)
class Theory:
    """Numbered rules. Only a theory for the `viterbi` decoder has weights and transitions.

    `counts` has each rule's right and covered tokens, if the learner has counted them.
    `stopped` is `time_limit` or `interrupted` if the learner did not finish.
    """

    rules: Sequence[Rule]
    decoder: str
    weights: Sequence[float] = ()
    transitions: Sequence[Sequence[float]] = ()
    counts: Sequence[tuple[int, int]] = ()
    calibration: tuple[float, ...] = ()
    stopped: str | None = None


def structure(theory: Theory, tagset: TagSet) -> dict[str, object]:
    """The tags, the groups of tags, and the legal transitions."""
    tags = tagset.tags
    ends = [*tags, EDGE]
    groups = list(tagset.heads().items())[len(tags) :]

    def weight(row: int, column: int) -> float:
        return round(theory.transitions[row][column], DECIMALS) + 0.0 if theory.transitions else 0

    return {
        "tags": [tag.term() for tag in tags],
        "groups": [
            compound("-", head.term(), [tags[number].term() for number in members])
            for head, members in groups
        ],
        "transitions": [
            compound("t", before.term(), after.term(), weight(row, column))
            for row, before in enumerate(ends)
            for column, after in enumerate(ends)
            if tagset.follows(before, after)
        ],
    }


def describe_rules(
    theory: Theory,
    tagset: TagSet,
    coverage: Coverage,
    gold: Places,
    forms: Sequence[str] | None = None,
) -> list[Source]:
    """The rules by head, then by importance. With `forms`, the token at each place, they are
    counted on the whole corpus and given examples."""
    heads = tagset.heads()
    names = [head.term() for head in heads]
    is_right = np.zeros((len(heads), len(tagset.tags)), bool)
    for number, tags in enumerate(heads.values()):
        is_right[number, tags] = True
    described = []
    for number, rule in enumerate(theory.rules):
        right, covered = theory.counts[number] if theory.counts else (0, 0)
        examples = []
        if forms is not None:
            cover = coverage.cover(rule.body)
            hits = cover.compress(is_right[rule.head].take(gold.take(cover)))
            right, covered = len(hits), len(cover)
            examples = _examples(coverage.extent(rule.body), hits, forms)
        weight = round(theory.weights[number], DECIMALS) if theory.weights else None
        term = compound(
            "rule",
            names[rule.head],
            round(right / max(1, covered), 3),
            "none" if weight is None else weight,
            Source(str([[view, int(negated), *facts] for view, negated, facts in rule.body])),
            right,
            covered,
            examples,
        )
        described.append((rule.head, number, term))
    return [term for *_, term in sorted(described)]


def _examples(extent: tuple[int, int], hits: Places, forms: Sequence[str]) -> list[str]:
    """Two stretches of text that a rule is right about, with its token in brackets."""
    left, right = extent if any(extent) else (-1, 1)
    examples = set()
    for place in hits[len(hits) // 4 :: max(1, len(hits) // 2)][:2].tolist():
        words = [form[:_EXAMPLE_LENGTH] for form in forms[place + left : place + right + 1]]
        words[-left] = f"[{words[-left]}]"
        examples.add(" ".join(filter(None, words)))
    return sorted(examples)
