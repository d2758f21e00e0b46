"""Scoring a model on a corpus, or a way of learning one."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, NamedTuple

from rulechunk import progress
from rulechunk.corpora import as_documents, require_labels
from rulechunk.documents import relabel
from rulechunk.model import Model
from rulechunk.scoring import Scores, score, split_folds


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
    settings, only = model.settings, [only] if isinstance(only, str) else only
    gold = [relabel(doc, settings.only, settings.label_as) for doc in as_documents(corpus)]
    unlabelled = (replace(document, spans=()) for document in gold)
    predicted = list(model.pipe(unlabelled, min_confidence=min_confidence))
    require_labels([*gold, *predicted], only)
    return score(*([relabel(doc, only, label_as) for doc in side] for side in (gold, predicted)))


class CrossValidation(NamedTuple):
    """The scores of all folds' predictions together, and of each fold."""

    scores: Scores
    folds: list[Scores]


def cross_validate(
    corpus: Any, learner: str = "weighted", *, folds: int = 5, seed: int = 0, **options: Any
) -> CrossValidation:
    """Tag each document with a model learned from the other folds. `options` are `learn`'s."""
    from rulechunk.learning import Interrupted, learn

    results = []
    for number, (training, test) in enumerate(split_folds(as_documents(corpus), folds, seed)):
        progress.report("Folds", number, folds)
        try:
            model = learn(training, learner, seed=seed, **options)
        except Interrupted:
            raise KeyboardInterrupt from None
        results.append(evaluate(model, test))
    progress.report("Folds", folds, folds)
    gold = [document for scores in results for document in scores.gold]
    predicted = [document for scores in results for document in scores.predicted]
    left_out = sum(scores.left_out for scores in results)
    return CrossValidation(Scores(gold, predicted, left_out=left_out, seed=seed), results)
