"""A corpus made ready for any learner: places, gold tags, and its twin in Prolog."""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from rulechunk import engine
from rulechunk.documents import Document
from rulechunk.engine.terms import Source, compound, integers
from rulechunk.errors import RulechunkError
from rulechunk.facts import Describer
from rulechunk.learning.calibration import calibrate
from rulechunk.learning.coverage import Coverage, Places
from rulechunk.learning.fitting import Prior
from rulechunk.learning.limits import Limits
from rulechunk.learning.theory import Theory, describe_rules, structure
from rulechunk.lexicons import Classes, Lexicon
from rulechunk.model import tokens_in
from rulechunk.schemes import MISFITS, Chunk, Misfit, align
from rulechunk.settings import Settings
from rulechunk.tagset import TagSet

logger = logging.getLogger(__name__)

MOST_LABELS = 250
_HELD_OUT_EVERY = 10
_FEWEST_SENTENCES = 50
# To calibrate on. Tagging more would be the peak of learning's memory.
_ENOUGH_SPANS = 2000
_MOST_RARITY = 4.0

_keys = count(1)


class LearnedLayer(NamedTuple):
    """Its part of the rule file, its numbers of rules and spans, and the facts that it tests."""

    text: str
    size: int
    spans: int
    facts: set[tuple[str, str]]


class TrainingSet(AbstractContextManager["TrainingSet"]):
    """`held_out` is a tenth of the sentences, on which a learner makes its choices and is
    calibrated before it learns from them too; `kept_in` is the rest."""

    prior: Prior | None = None

    def __init__(
        self,
        documents: Sequence[Document],
        settings: Settings,
        classes: Classes,
        induced: Classes,
        background: Sequence[tuple[str, str]],
        tagset: TagSet | None = None,
    ) -> None:
        self.settings = settings
        self._classes, self._induced = classes, induced
        all_tokens = [tokens_in(document) for document in documents]
        self.chunks = _aligned(documents)
        self.tagset = tagset or _tagset(documents, self.chunks, settings)
        lexicon = Lexicon({**induced, **classes}, settings.tokenisation)
        self.text = Describer(lexicon, settings.columns).text(all_tokens)
        self.kept_in, self.held_out = _hold_out(self.text.sentences)

        forms = [form for tokens in all_tokens for form in tokens.forms]
        self._token_count = len(forms)
        self.forms = self.text.spread(forms, "")
        gold = self.text.spread(self.tagset.encode(len(forms), self.chunks), -1)
        self.gold: Places = np.array(gold, np.int32)
        """The number of the right tag at each place, and -1 at the empty ones."""

        self.key = f"corpus_{next(_keys)}"
        options: dict[str, object] = {"learner": settings.learner, "background": background}
        if settings.decoder != "viterbi":
            options["tags"] = [tag.term() for tag in self.tagset.tags]
            options["gold"] = integers((self.gold[1:] + 1).tolist())
        layout = engine.call("text/corpus", "open_corpus", self.key, self.text.term(), options)
        self._lexemes = list(self.text.lexemes)
        self._lay_out([self.text.places[1:], *layout["streams"]], layout)
        self._has_background = bool(background)
        self._decided = self.tagset
        step = 1 + len(self.chunks) // (_HELD_OUT_EVERY * _ENOUGH_SPANS)
        self._trial_sentences = self.held_out[::step]
        self._trial_chunks = set(
            self.tagset.chunks(gold[n] for run in self._trial_sentences for n in run)
        )

    def _lay_out(self, streams: list[list[int]], layout: dict[str, Any]) -> None:
        self._lexemes += layout["lexemes"]
        self.coverage = Coverage(layout["facts"], self._lexemes, streams, layout["views"])
        self.shifts: list[int] = [shift for _, shift in layout["views"]]

    def __exit__(self, *_: object) -> None:
        engine.start("text/corpus", "close_corpus", self.key)

    @property
    def inside(self) -> int:
        """The number of tokens in spans."""
        return int(np.count_nonzero(self.gold >= (1 if self.tagset.scheme else 0)))

    @property
    def rarity(self) -> float:
        """The log of the tokens outside spans for each one inside, from 0 to 4."""
        outside = np.count_nonzero(self.gold >= 0) - self.inside
        return min(_MOST_RARITY, math.log(max(1.0, outside / self.inside)))

    def fact(self, number: int) -> tuple[str, str]:
        """A numbered fact's predicate and value. Those that Prolog added are all `other`."""
        return self.text.facts[number - 1] if number <= len(self.text.facts) else ("other", "")

    def suited(self, limits: Limits) -> Limits:
        """The user's limits and settings, as a learner is to be given them."""
        return limits

    def size(self, theory: Theory) -> int:
        """The number of rules that a theory has once it is written."""
        return len(theory.rules)

    def try_out(self, theory: Theory) -> tuple[float, tuple[float, float]]:
        """A theory's F1 on the held-out sentences, and the calibration that suits it there."""
        return self.start_trial(theory)()

    def start_trial(self, theory: Theory) -> Callable[[], tuple[float, tuple[float, float]]]:
        """Have Prolog begin to `try_out` a theory. Calling the result waits for the answer."""
        decisions = engine.start(
            "text/corpus_model",
            "corpus_decisions",
            self.key,
            self._parts(theory),
            self._rules(theory),
            [
                compound("-", sentence.start, sentence.stop - 1)
                for sentence in self._trial_sentences
            ],
        )
        return lambda: self._judge(theory.decoder, decisions.result())

    def _judge(self, decoder: str, decisions: list[int]) -> tuple[float, tuple[float, float]]:
        found, margins = self._decided.decode(decisions)
        wanted = self._trial_chunks
        right = [chunk in wanted for chunk in found]
        f1 = 200 * sum(right) / max(1, len(found) + len(wanted))
        return f1, calibrate(decoder, margins, right)

    def layer(self, theory: Theory, number: int) -> LearnedLayer:
        """A theory as the layer `number` of a model, above the first."""
        parts, rules = self._parts(theory), self._rules(theory, self.forms)
        text = engine.call("text/corpus_model", "corpus_layer", self.key, number, parts, rules)
        return LearnedLayer(text, len(theory.rules), len(self.chunks), self._used(theory))

    def model_text(
        self, theory: Theory, notes: Sequence[str], above: Sequence[LearnedLayer] = ()
    ) -> str:
        """The rule file for a theory, and for any layers above it."""
        used = self._used(theory).union(*(layer.facts for layer in above))
        induced = {
            name: words
            for name, words in self._induced.items()
            if self._has_background or ("class", name) in used
        }
        rules = self._rules(theory, self.forms)
        size = len(rules) + sum(layer.size for layer in above)
        spans = len(self.chunks) + sum(layer.spans for layer in above)
        layers = f" in {len(above) + 1} layers" if above else ""
        heading = (
            f"A rulechunk model of {size:,} {self.settings.learner} rules{layers}, "
            f"learned from {self._token_count:,} tokens with {spans:,} spans."
        )
        parts = self._parts(theory) | {
            "notes": [heading, *notes],
            "classes": [compound("-", *item) for item in {**self._classes, **induced}.items()],
            "layers": [layer.text for layer in above],
        }
        return str(engine.call("text/corpus_model", "corpus_text", self.key, parts, rules))

    def _used(self, theory: Theory) -> set[tuple[str, str]]:
        return {self.fact(n) for rule in theory.rules for test in rule.body for n in test.facts}

    def _rules(self, theory: Theory, forms: Sequence[str] | None = None) -> list[Source]:
        return describe_rules(theory, self.tagset, self.coverage, self.gold, forms)

    def _parts(self, theory: Theory) -> dict[str, object]:
        settings = replace(self.settings, decoder=theory.decoder, calibration=theory.calibration)
        return {"settings": settings.terms(), **structure(theory, self.tagset)}


def _aligned(documents: Sequence[Document]) -> list[Chunk]:
    """The chunks of all the documents, numbered as if they were one."""
    chunks: list[Chunk] = []
    misfits: dict[str, list[tuple[Document, Misfit]]] = {}
    offset = 0
    for document in documents:
        own, left_out = align(tokens_in(document), document.spans)
        chunks += [(first + offset, end + offset, label) for first, end, label in own]
        offset += len(tokens_in(document).forms)
        for misfit in left_out:
            misfits.setdefault(misfit.reason, []).append((document, misfit))
    for reason, cases in misfits.items():
        document, (span, _) = cases[0]
        logger.warning(
            "%s: spans that %s are not learned: %d in the corpus, such as %r at %d",
            *(document.source or document.id, MISFITS[reason], len(cases)),
            *(span.text[:60], span.start),
        )
    return chunks


def _tagset(documents: Sequence[Document], chunks: list[Chunk], settings: Settings) -> TagSet:
    labels = sorted({label for _, _, label in chunks})
    if not labels:
        raise RulechunkError("nothing to learn: no span fits the edges of tokens")
    if len(labels) > MOST_LABELS:
        raise RulechunkError(
            f"the corpus has {len(labels):,} labels, over the limit of {MOST_LABELS}; "
            "if they are not labels at all, name the right column with --column"
        )
    tokens = sum(len(tokens_in(document).forms) for document in documents)
    if len(chunks) == tokens and all(document.per_token for document in documents):
        return TagSet.of(labels, None)
    return TagSet.of(labels, "BILOU" if settings.decoder == "viterbi" else "IOB2")


def _hold_out(sentences: list[range]) -> tuple[list[range], list[range]]:
    """Runs of sentences stay together, so that few documents lie on both sides."""
    if len(sentences) < _FEWEST_SENTENCES:
        return sentences, []
    run = len(sentences) // _FEWEST_SENTENCES
    parts: tuple[list[range], list[range]] = ([], [])
    for number, sentence in enumerate(sentences):
        parts[number // run % _HELD_OUT_EVERY == _HELD_OUT_EVERY // 2].append(sentence)
    return parts
