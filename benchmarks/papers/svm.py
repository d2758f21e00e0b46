"""One-vs-all linear SVMs on exactly the conditions that FOIL may test."""

from collections.abc import Sequence

import numpy as np
from rulechunk.documents import Document, outermost
from rulechunk.learning import features
from rulechunk.learning.coverage import Condition
from rulechunk.learning.examples import prepare_examples
from rulechunk.learning.training_set import TrainingSet
from rulechunk.learning.word_classes import corpus_classes
from rulechunk.lexicons import TIME_LEXICON, read_lexicons
from rulechunk.scoring.scores import Counts
from rulechunk.tagset import EDGE
from sklearn.svm import LinearSVC

# scikit-learn's name for the weight of errors against the margin.
COST = 0.1


def svm_counts(
    train: Sequence[Document],
    test: Sequence[Document],
    label_as: str,
    columns: Sequence[str] | None = None,
    cost: float = COST,
) -> Counts:
    """Exact spans on `test`, decoded as FOIL's are: left to right, seeing the predicted tags."""
    (train, settings), (test, _) = (
        prepare_examples(corpus, "foil", (), label_as, columns) for corpus in (train, test)
    )
    knowledge = settings, read_lexicons([TIME_LEXICON]), corpus_classes(train, settings.columns), ()
    with TrainingSet(train, *knowledge) as known, features.open_table(known):
        conditions = features.table_conditions(known)
    tokens = known.gold >= 0
    matrix = features.feature_matrix(known, conditions).tocsr()[tokens].astype(np.float64)
    machine = LinearSVC(C=cost, random_state=0, dual=True).fit(matrix, known.gold[tokens])
    assert list(machine.classes_) == list(range(len(known.tagset.tags))), "a tag has no example"

    with TrainingSet(test, *knowledge) as new:
        assert new.shifts == known.shifts
    numbers = {fact: number for number, fact in enumerate(new.text.facts, 1)}
    static: dict[int, Condition] = {}
    dynamic: dict[tuple[int, int], int] = {}
    for column, (view, _, (fact,)) in enumerate(conditions):
        if fact > len(known.text.facts):
            dynamic[known.shifts[view], fact - len(known.text.facts) - 1] = column
        elif known.fact(fact) in numbers:
            static[column] = Condition(view, False, (numbers[known.fact(fact)],))
    weights = machine.coef_.T
    scores = features.feature_matrix(new, tuple(static.values())) @ weights[list(static)]

    tagset, found = known.tagset, []
    offsets = sorted({offset for offset, _ in dynamic})
    for sentence in new.text.sentences:
        tags: dict[int, int] = {}
        for place in sentence:
            score = scores[place] + machine.intercept_
            for offset in offsets:
                if (key := (offset, tags.get(place + offset, -1))) in dynamic:
                    score += weights[dynamic[key]]
            before = tagset.tags[tags[place - 1]] if tags else EDGE
            legal = [n for n, tag in enumerate(tagset.tags) if tagset.follows(before, tag)]
            tags[place] = max(legal, key=score.__getitem__)
        found += tags.values()
    chunks = tagset.chunks(found)
    # Spans that fit no token edges count as missed, as they do for the rules.
    gold = sum(len(outermost(document.spans)) for document in test)
    return Counts(len(set(chunks) & set(new.chunks)), gold, len(chunks))
