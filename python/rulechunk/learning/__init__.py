"""Learning a model from a corpus."""

import logging
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from threadpoolctl import threadpool_limits

from rulechunk.corpora import as_documents
from rulechunk.errors import RulechunkError
from rulechunk.files import StrPath, read_text
from rulechunk.learning.covering import learn_by_covering
from rulechunk.learning.examples import prepare_examples
from rulechunk.learning.limits import Limits
from rulechunk.learning.nesting import Budget, by_depth, layer_settings, learn_layers
from rulechunk.learning.training_set import TrainingSet
from rulechunk.learning.weighted import learn_weighted
from rulechunk.learning.word_classes import corpus_classes
from rulechunk.lexicons import TIME_LEXICON, read_lexicons
from rulechunk.model import Model

logger = logging.getLogger(__name__)

LEARNERS = {"weighted": learn_weighted, "foil": learn_by_covering, "progol": learn_by_covering}
EXAMPLES = ("tokens", "fragments")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped learning. `model` has the rules that were found until then."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model


def learn(
    corpus: Any,
    learner: str = "weighted",
    *,
    examples: str = "tokens",
    only: Sequence[str] = (),
    label_as: str | None = None,
    columns: Sequence[str] | None = None,
    lexicons: Sequence[StrPath] = (),
    background: Sequence[StrPath] = (),
    max_rules: int | None = None,
    time_limit: float | None = None,
    seed: int = 0,
    settings: Mapping[str, object] | None = None,
    notes: Sequence[str] = (),
) -> Model:
    """Learn rules that find the spans marked in `corpus`, which is anything `as_documents` takes.

    Rules classify `examples`: tokens, or whole fragments. Spans that nest are learned in layers.
    `only` keeps some labels, and `label_as` merges them. Rules may use the named `columns`, by
    default those that the corpus has; `pos` and `chunk` are predicted where they are missing.
    `lexicons` and `background` name files of word classes and of Prolog predicates. `settings`
    are the learner's own options. `notes`, such as credit for the data, head the rule file.
    """
    if learner not in LEARNERS:
        raise RulechunkError(f"unknown learner {learner!r}; choose from {', '.join(LEARNERS)}")
    if examples not in EXAMPLES:
        raise RulechunkError(f"unknown examples {examples!r}; choose from {', '.join(EXAMPLES)}")
    limits = Limits.start(max_rules, time_limit, seed, settings or {})
    classes = read_lexicons([TIME_LEXICON, *_several(lexicons)])
    sources = [(str(path), read_text(path)) for path in _several(background)]
    documents, remembered = prepare_examples(
        as_documents(corpus), learner, _several(only), label_as, columns and _several(columns)
    )
    induced = corpus_classes(documents, remembered.columns)
    if any("forbidden" in text for _, text in sources):
        from rulechunk.learning.constraints import without_forbidden

        documents = without_forbidden(documents, remembered, {**induced, **classes}, sources)
    first, *upper = by_depth(documents, remembered.columns)
    budget = Budget(limits, [first, *upper])
    kind = TrainingSet
    if examples == "fragments":
        from rulechunk.learning.fragment_set import FragmentSet

        kind = FragmentSet
    # One thread is quicker on matrices this small, and gives every machine the same sums.
    with threadpool_limits(1), kind(first, remembered, classes, induced, sources) as data:
        theory = LEARNERS[learner](data, data.suited(budget.share(0, 0)))
        if not data.size(theory):
            if theory.stopped == "interrupted":
                raise KeyboardInterrupt
            raise RulechunkError(f"nothing was learned: {_NOTHING[theory.stopped]}")
        layer_set = partial(
            TrainingSet,
            settings=layer_settings(remembered),
            classes=classes,
            induced=induced,
            background=sources,
        )
        below = data.size(theory), theory.stopped
        above, stopped = learn_layers(upper, layer_set, LEARNERS[learner], budget, below)
        model = Model(data.model_text(theory, _several(notes), above))
    if stopped == "interrupted":
        raise Interrupted(model)
    if stopped == "time_limit":
        logger.warning("Stopped at the time limit of %g s, with the rules so far", time_limit)
    return model


_NOTHING = {
    None: "no rule is right often enough; give more examples, or use the weighted learner",
    "time_limit": "the time limit passed before the first rule was found",
}


def _several(values: Any) -> list[Any]:
    """A list, even where the caller gave one name or path for it."""
    return [values] if isinstance(values, str) or not hasattr(values, "__iter__") else list(values)
