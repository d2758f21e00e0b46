"""Learning a model from a corpus."""

import gc
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from threadpoolctl import threadpool_limits

from rulechunk import engine
from rulechunk.corpora import as_documents
from rulechunk.documents import Document
from rulechunk.errors import RulechunkError
from rulechunk.files import StrPath, read_text
from rulechunk.learning.adaptation import AdaptationSet
from rulechunk.learning.covering import learn_by_covering
from rulechunk.learning.examples import prepare_examples
from rulechunk.learning.limits import Limits
from rulechunk.learning.nesting import Budget, by_depth, layer_settings, learn_layers
from rulechunk.learning.training_set import TrainingSet
from rulechunk.learning.weighted import learn_weighted
from rulechunk.learning.word_classes import corpus_classes
from rulechunk.lexicons import TIME_LEXICON, Classes, read_lexicons
from rulechunk.model import Model, load
from rulechunk.settings import Settings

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
    base: Model | StrPath | None = None,
    max_rules: int | None = None,
    time_limit: float | None = None,
    seed: int = 0,
    jobs: int | None = None,
    settings: Mapping[str, object] | None = None,
    notes: Sequence[str] = (),
) -> Model:
    """Learn rules that find the spans marked in `corpus`, which is anything `as_documents` takes.

    Rules classify `examples`: tokens, or whole fragments. Spans that nest are learned in layers.
    `only` keeps some labels, and `label_as` merges them. Rules may use the named `columns`, by
    default those that the corpus has; `pos` and `chunk` are predicted where they are missing.
    `lexicons` and `background` name files of word classes and of Prolog predicates. `settings`
    are the learner's own options. `notes`, such as credit for the data, head the rule file.
    With `base`, that model is adapted: its rules stay, and new ones are added. `jobs` bounds
    the threads of FOIL and Progol, and does not change the result.
    """
    if learner not in LEARNERS:
        raise RulechunkError(f"unknown learner {learner!r}; choose from {', '.join(LEARNERS)}")
    if examples not in EXAMPLES:
        raise RulechunkError(f"unknown examples {examples!r}; choose from {', '.join(EXAMPLES)}")
    if jobs is not None and jobs < 1:
        raise RulechunkError(f"jobs must be at least 1, not {jobs}")
    threads = {"threads": jobs} if jobs and learner != "weighted" else {}
    limits = Limits.start(max_rules, time_limit, seed, {**threads, **(settings or {})})
    documents, only = as_documents(corpus), _several(only)
    sources = [(str(path), read_text(path)) for path in _several(background)]
    with _at_full_speed():
        if base is None:
            classes = read_lexicons([TIME_LEXICON, *_several(lexicons)])
            prepared = prepare_examples(
                documents, learner, only, label_as, columns and _several(columns)
            )
            source, stopped = _from_nothing(
                *prepared, examples, classes, sources, limits, _several(notes)
            )
        elif (learner, examples, columns) != ("weighted", "tokens", None):
            raise RulechunkError("an adapted model keeps its learner, examples and columns")
        else:
            base = base if isinstance(base, Model) else load(base)
            known = read_lexicons([TIME_LEXICON])
            classes = {
                name: entries
                for name, entries in read_lexicons([TIME_LEXICON, *_several(lexicons)]).items()
                if entries != known.get(name)
            }
            with AdaptationSet(base, documents, only, label_as, classes, sources) as data:
                theory = learn_weighted(data, limits)
                source, stopped = data.model_text(theory, _several(notes)), theory.stopped
    model = Model(source)
    if stopped == "interrupted":
        raise Interrupted(model)
    if stopped == "time_limit":
        logger.warning("Stopped at the time limit of %g s, with the rules so far", time_limit)
    return model


@contextmanager
def _at_full_speed() -> Iterator[None]:
    """Start Prolog while Python prepares the corpus, and pause what would only slow learning."""
    # Learning makes millions of tuples and few cycles, so a collection finds next to nothing.
    collecting = gc.isenabled()
    gc.disable()
    try:
        # One thread is quicker on matrices this small, and gives every machine the same sums.
        with engine.loading("text/weighted_task"), threadpool_limits(1):
            yield
    finally:
        if collecting:
            gc.enable()


def _from_nothing(
    documents: list[Document],
    settings: Settings,
    examples: str,
    classes: Classes,
    sources: list[tuple[str, str]],
    limits: Limits,
    notes: list[str],
) -> tuple[str, str | None]:
    """The rule file, and why learning stopped if it did not finish."""
    induced = corpus_classes(documents, settings.columns)
    if any("forbidden" in text for _, text in sources):
        from rulechunk.learning.constraints import without_forbidden

        documents = without_forbidden(documents, settings, {**induced, **classes}, sources)
    first, *upper = by_depth(documents, settings.columns)
    budget = Budget(limits, [first, *upper])
    kind: Callable[..., TrainingSet] = TrainingSet
    if examples == "fragments":
        from rulechunk.learning.fragment_set import FragmentSet

        kind = FragmentSet
    learner = LEARNERS[settings.learner]
    with kind(first, settings, classes, induced, sources) as data:
        theory = learner(data, data.suited(budget.share(0, 0)))
        if not data.size(theory):
            if theory.stopped == "interrupted":
                raise KeyboardInterrupt
            raise RulechunkError(f"nothing was learned: {_NOTHING[theory.stopped]}")
        layer_set = partial(
            TrainingSet,
            settings=layer_settings(settings),
            classes=classes,
            induced=induced,
            background=sources,
        )
        below = data.size(theory), theory.stopped
        above, stopped = learn_layers(upper, layer_set, learner, budget, below)
        try:
            return data.model_text(theory, notes, above), stopped
        except KeyboardInterrupt:
            # The first Ctrl-C keeps the rules; a second gives them up.
            if stopped == "interrupted":
                raise
            return data.model_text(theory, notes, above), "interrupted"


_NOTHING = {
    None: "no rule is right often enough; give more examples, or use the weighted learner",
    "time_limit": "the time limit passed before the first rule was found",
}


def _several(values: Any) -> list[Any]:
    """A list, even where the caller gave one name or path for it."""
    return [values] if isinstance(values, str) or not hasattr(values, "__iter__") else list(values)
