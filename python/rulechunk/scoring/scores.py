"""Scores over a corpus. Whatever is not needed for F1 is worked out when first asked for."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import eq
from typing import TYPE_CHECKING, Any, NamedTuple

from rulechunk import documents
from rulechunk.corpora import as_documents
from rulechunk.documents import Document, Span, Tokens
from rulechunk.errors import RulechunkError
from rulechunk.schemes import align, chunks_to_tags
from rulechunk.scoring.changes import Change, find_changes
from rulechunk.scoring.matching import (
    ERROR_KINDS,
    Error,
    around,
    depths,
    distinct,
    find_errors,
    identity,
)
from rulechunk.scoring.pairing import onto_gold

if TYPE_CHECKING:
    from pandas import DataFrame

    from rulechunk.scoring.resampling import Interval, Table

MEASURES = ("precision", "recall", "f1")
ENOUGH_DOCUMENTS = 10
"""With fewer documents than this, sentences are resampled in their place."""

_ERROR_COLUMNS = (
    *("document", "kind", "start", "end", "gold", "gold_label"),
    *("predicted", "predicted_label", "confidence", "context"),
)


def _percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


class Counts(NamedTuple):
    """Numbers of spans, and the measures that follow from them, from 0 to 100."""

    correct: int
    gold: int
    predicted: int

    @property
    def precision(self) -> float:
        return _percent(self.correct, self.predicted)

    @property
    def recall(self) -> float:
        return _percent(self.correct, self.gold)

    @property
    def f1(self) -> float:
        return _percent(2 * self.correct, self.gold + self.predicted)

    def as_dict(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in (*MEASURES, "gold", "predicted", "correct")}


def _total(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip(Counts(0, 0, 0), *counts, strict=True)))


@dataclass(frozen=True, repr=False, eq=False)
class Scores:
    """How well `predicted` matches `gold`: documents in pairs, with the spans that were scored.

    `mode` names how tags were read as spans, and `left_out` counts the gold spans that were not
    scored because they lie within another.
    """

    gold: Sequence[Document]
    predicted: Sequence[Document]
    mode: str = "conlleval"
    left_out: int = 0
    seed: int = 0

    def __repr__(self) -> str:
        return f"Scores({', '.join(f'{name}={getattr(self, name):.2f}' for name in MEASURES)})"

    def _repr_html_(self) -> str:
        from html import escape

        from rulechunk.render.scores import scores_text

        return f"<pre>{escape(scores_text(self))}</pre>"

    @property
    def precision(self) -> float:
        return self.exact.precision

    @property
    def recall(self) -> float:
        return self.exact.recall

    @property
    def f1(self) -> float:
        return self.exact.f1

    @cached_property
    def exact(self) -> Counts:
        """A span is correct if its start, end and label are."""
        return _total(self.exact_by_label.values())

    @cached_property
    def overlap(self) -> Counts:
        """A span is correct if it overlaps a gold span of its label that no other has claimed."""
        return _total(self.overlap_by_label.values())

    @cached_property
    def _correct(self) -> list[list[Span]]:
        found = []
        for gold, predicted in zip(self.gold, self.predicted, strict=True):
            known = set(map(identity, predicted.spans))
            found.append([span for span in gold.spans if identity(span) in known])
        return found

    @cached_property
    def exact_by_label(self) -> dict[str, Counts]:
        correct = Counter(span.label for spans in self._correct for span in spans)
        gold, predicted = (
            Counter(span.label for document in side for span in document.spans)
            for side in (self.gold, self.predicted)
        )
        labels = sorted(gold | predicted)
        return {label: Counts(correct[label], gold[label], predicted[label]) for label in labels}

    @cached_property
    def overlap_by_label(self) -> dict[str, Counts]:
        near = Counter(
            gold.label
            for _, _, gold, predicted in self.error_list
            if gold and predicted and gold.label == predicted.label
        )
        return {
            label: counts._replace(correct=counts.correct + near[label])
            for label, counts in self.exact_by_label.items()
        }

    @cached_property
    def exact_by_depth(self) -> dict[int, Counts]:
        """Depth 1 holds the spans with no other inside. A correct span has its gold depth."""
        tallies = correct, gold, predicted = Counter[int](), Counter[int](), Counter[int]()
        for one, other in zip(self.gold, self.predicted, strict=True):
            known = dict(zip(map(identity, one.spans), depths(one.spans), strict=True))
            gold.update(known.values())
            for key, depth in zip(map(identity, other.spans), depths(other.spans), strict=True):
                predicted[known.get(key, depth)] += 1
                correct[known.get(key, depth)] += key in known
        return {n: Counts(*(tally[n] for tally in tallies)) for n in sorted(gold | predicted)}

    @cached_property
    def error_list(self) -> list[Error]:
        pairs = enumerate(zip(self.gold, self.predicted, strict=True))
        return [e for n, (gold, found) in pairs for e in find_errors(n, gold.spans, found.spans)]

    @cached_property
    def error_counts(self) -> dict[str, int]:
        counts = Counter(error.kind for error in self.error_list)
        return {kind: counts[kind] for kind in ERROR_KINDS}

    def describe(self, error: Error) -> dict[str, object]:
        """An error as a row of `errors`."""
        document, (start, end) = self.gold[error.document], error.extent
        gold, found = error.gold, error.predicted
        context = around(document.text, start, end)
        values = (
            *(document.id, error.kind, start, end, gold and gold.text, gold and gold.label),
            *(found and found.text, found and found.label, found and found.confidence, context),
        )
        return dict(zip(_ERROR_COLUMNS, values, strict=True))

    @cached_property
    def _tokens(self) -> list[Tokens]:
        pairs = zip(self.gold, self.predicted, strict=True)
        return [gold.tokens or found.tokens or documents.tokens_of(gold) for gold, found in pairs]

    @cached_property
    def n_tokens(self) -> int:
        return sum(len(tokens.forms) for tokens in self._tokens)

    @cached_property
    def token_accuracy(self) -> float:
        """The share of tokens with the right tag, once both sides are written in IOB2."""
        right = 0
        for tokens, *pair in zip(self._tokens, self.gold, self.predicted, strict=True):
            tags = (chunks_to_tags(len(tokens.forms), align(tokens, d.spans)[0]) for d in pair)
            right += sum(map(eq, *tags))
        return _percent(right, self.n_tokens)

    @property
    def unit(self) -> str:
        """What the intervals and the paired test resample."""
        return "document" if len(self.gold) >= ENOUGH_DOCUMENTS else "sentence"

    @cached_property
    def table(self) -> "Table":
        """The correct, gold and predicted spans of each unit."""
        import numpy as np

        rows = []
        for correct, gold, predicted in zip(self._correct, self.gold, self.predicted, strict=True):
            # Only the gold side decides the units, so that two systems get the same ones.
            breaks = []
            if self.unit == "sentence":
                tokens = documents.tokens_of(gold)
                breaks = [tokens.starts[end] for end in tokens.sentence_ends[:-1]]
            units = [[0, 0, 0] for _ in range(len(breaks) + 1)]
            for column, spans in enumerate((correct, gold.spans, predicted.spans)):
                for span in spans:
                    units[bisect_right(breaks, span.start)][column] += 1
            rows += units
        return np.array(rows or [[0, 0, 0]], dtype=np.int64)

    @cached_property
    def intervals(self) -> "dict[str, Interval]":
        """The 95% bootstrap intervals of exact precision, recall and F1."""
        from rulechunk.scoring.resampling import intervals

        return dict(zip(MEASURES, intervals(self.table, self.seed), strict=True))

    @cached_property
    def by_label(self) -> "DataFrame":
        """Exact and overlap scores, a row per label."""
        frame = _frame(self.exact_by_label, "label")
        for name in MEASURES:
            frame[f"overlap_{name}"] = [getattr(c, name) for c in self.overlap_by_label.values()]
        return frame

    @cached_property
    def by_depth(self) -> "DataFrame":
        """Exact scores, a row per depth of nesting."""
        return _frame(self.exact_by_depth, "depth")

    @cached_property
    def errors(self) -> "DataFrame":
        """A row per error, in the order of the corpus."""
        from pandas import DataFrame

        return DataFrame(map(self.describe, self.error_list), columns=list(_ERROR_COLUMNS))


def _frame(counts: dict[str, Counts] | dict[int, Counts], name: str) -> "DataFrame":
    from pandas import DataFrame, Index

    rows = [row.as_dict() for row in counts.values()]
    return DataFrame(rows, Index(list(counts), name=name), list(Counts(0, 0, 0).as_dict()))


def score(
    gold_documents: Any,
    predicted_documents: Any,
    *,
    outermost: bool | None = None,
    mode: str = "conlleval",
    seed: int = 0,
) -> Scores:
    """Score predictions of the same text, however it is spaced or split into documents.

    Each side is anything that `as_documents` takes.
    `outermost` leaves out spans that lie within others, on both sides. By default it does so
    only where the gold corpus has that convention. `mode` is for reports to name.
    """
    gold = as_documents(gold_documents)
    predicted = onto_gold(gold, as_documents(predicted_documents))
    left_out = 0
    for index, document in enumerate(gold):
        spans, found = distinct(document.spans), distinct(predicted[index].spans)
        if document.outermost_only if outermost is None else outermost:
            outer, found = documents.outermost(spans), documents.outermost(found)
            left_out, spans = left_out + len(spans) - len(outer), outer
        gold[index] = replace(document, spans=spans)
        predicted[index] = replace(predicted[index], spans=found)
    return Scores(gold, predicted, mode, left_out, seed)


@dataclass(frozen=True)
class Comparison:
    """Two systems' F1, with the 95% interval and p-value of the first's lead over the second.

    `changes` are the places where the first differs, with the second as what was before.
    """

    first: float
    second: float
    difference: float
    interval: tuple[float, float]
    p_value: float
    changes: Sequence[Change] = field(repr=False)

    @property
    def changed(self) -> "DataFrame":
        """A row for each of `changes`."""
        from pandas import DataFrame

        return DataFrame(list(self.changes), columns=list(Change._fields))


def compare(first: Scores, second: Scores) -> Comparison:
    """A paired test of two systems that were scored against the same gold documents."""
    from rulechunk.scoring.resampling import paired_test

    if [(d.text, d.spans) for d in first.gold] != [(d.text, d.spans) for d in second.gold]:
        raise RulechunkError(
            "two systems can be compared only on the same gold spans; "
            "if their labels differ, choose with --only or merge with --label-as"
        )
    interval, p_value = paired_test(first.table, second.table, first.seed)
    documents = zip(first.gold, second.predicted, first.predicted, strict=True)
    changes = [change for versions in documents for change in find_changes(*versions)]
    return Comparison(first.f1, second.f1, first.f1 - second.f1, interval, p_value, changes)
