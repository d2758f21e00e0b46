"""Scoring a model on a corpus."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from rulechunk.corpora import as_documents, require_labels
from rulechunk.documents import relabel
from rulechunk.model import Model
from rulechunk.scoring import Scores, score


def evaluate(
    model: Model,
    corpus: Any,
    *,
    only: Collection[str] = (),
    label_as: str | None = None,
    min_confidence: float = 0.0,
) -> Scores:
    """Tag a corpus, which is anything that `as_documents` takes, and score the result.

    The `only` and `label_as` that the model was learned with apply to the gold spans. Those
    given here then apply to both sides.
    """
    settings = model.settings
    gold = [relabel(doc, settings.only, settings.label_as) for doc in as_documents(corpus)]
    unlabelled = (replace(document, spans=()) for document in gold)
    predicted = list(model.pipe(unlabelled, min_confidence=min_confidence))
    require_labels([*gold, *predicted], only)
    return score(*([relabel(doc, only, label_as) for doc in side] for side in (gold, predicted)))
