"""A corpus made ready for any learner to classify its fragments."""

import logging
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rulechunk import engine
from rulechunk.documents import Document
from rulechunk.engine.terms import Source, compound
from rulechunk.errors import RulechunkError
from rulechunk.learning.candidates import candidate_filter
from rulechunk.learning.coverage import Rule
from rulechunk.learning.limits import Limits
from rulechunk.learning.theory import DECIMALS, Theory
from rulechunk.learning.training_set import TrainingSet
from rulechunk.lexicons import Classes
from rulechunk.settings import Settings
from rulechunk.tagset import OUTSIDE, Tag, TagSet

logger = logging.getLogger(__name__)

MOST_CANDIDATES = 1_000_000

LEARNER_SETTINGS: dict[str, dict[str, object]] = {"weighted": {"miss": 4.0}}
"""Defaults that differ from those for tokens. Few candidates are `outside`, but annotators
overlook as many spans as ever."""


class FragmentSet(TrainingSet):
    """Each candidate is shown to the learner as a sentence of one token, whose tag is
    `span(Label)` or `outside`: see prolog/text/fragment_corpus.pl."""

    def __init__(
        self,
        documents: Sequence[Document],
        settings: Settings,
        classes: Classes,
        induced: Classes,
        background: Sequence[tuple[str, str]],
    ) -> None:
        # As for `viterbi`, rules are not to see the tags to the left.
        tokens = replace(settings, decoder="viterbi")
        super().__init__(documents, tokens, classes, induced, background)
        try:
            self._become_fragments(settings)
        except BaseException:
            self.__exit__()
            raise

    def _become_fragments(self, settings: Settings) -> None:
        if self.tagset.scheme is None:
            raise RulechunkError("this corpus labels each token, so use --examples tokens")
        labels = self.tagset.labels
        self._decided = TagSet.of(labels, "IOB2")
        self.tagset = TagSet((OUTSIDE, *(Tag("span", label) for label in labels)))
        places = [place for sentence in self.text.sentences for place in sentence]
        spans = [range(places[first], places[end - 1] + 1) for first, end, _ in self.chunks]
        lengths = min(map(len, spans)), max(map(len, spans))
        self.settings = replace(settings, examples="fragments", lengths=lengths)
        options: dict[str, object] = {
            "lengths": lengths,
            "most": MOST_CANDIDATES,
            "spans": [
                [span[0], span[-1], labels.index(label) + 1]
                for span, (_, _, label) in zip(spans, self.chunks, strict=True)
            ],
        }
        if settings.decoder != "viterbi":
            options["tags"] = [tag.term() for tag in self.tagset.tags]
        chosen = candidate_filter(self.text, spans, self._induced)
        roles = [compound("-", *role) for role in chosen.items()]
        layout = engine.call("text/fragment_corpus", "open_fragments", self.key, roles, options)
        found = np.count_nonzero(layout["gold"])
        if not found:
            raise RulechunkError("nothing to learn: no token marks a span often enough")
        logger.info(
            "%s candidate fragments hold %.1f%% of the spans",
            *(f"{len(layout['gold']):,}", 100 * found / len(spans)),
        )
        # No condition may hold of the empty places between candidates.
        self._lexemes[0] = ()
        self._lay_out(layout["streams"], layout)
        self._place_candidates(layout["firsts"], layout["lasts"], layout["gold"])
        self.text = replace(self.text, places=[1, *layout["streams"][0]])

    def _place_candidates(self, firsts: list[int], lasts: list[int], tags: list[int]) -> None:
        size = 2 * len(tags) + 2
        held = {place for sentence in self.held_out for place in sentence}
        sentences = [range(place, place + 1) for place in range(2, size, 2)]
        self.kept_in, self.held_out = [], []
        for first, sentence in zip(firsts, sentences, strict=True):
            (self.held_out if first in held else self.kept_in).append(sentence)
        if not self.kept_in:
            self.kept_in, self.held_out = self.held_out, []
        self.text = replace(self.text, sentences=sentences)
        self.gold = np.full(size, -1, np.int32)
        self.gold[2::2] = tags
        words, self.forms = self.forms, [""] * size
        self.forms[2::2] = [" ".join(words[a : b + 1]) for a, b in zip(firsts, lasts, strict=True)]

    def suited(self, limits: Limits) -> Limits:
        most = limits.max_rules
        if most and self.settings.decoder == "viterbi":
            biases = len(self.tagset.labels)
            if most <= biases:
                raise RulechunkError(f"this model needs at least {biases + 1} rules, not {most}")
            most -= biases
        defaults = LEARNER_SETTINGS.get(self.settings.learner, {})
        return replace(limits, max_rules=most, settings={**defaults, **limits.settings})

    def size(self, theory: Theory) -> int:
        return len(_with_biases(theory).rules)

    def _parts(self, theory: Theory) -> dict[str, object]:
        decoder = "weights" if theory.decoder == "viterbi" else theory.decoder
        return super()._parts(replace(theory, decoder=decoder)) | {"transitions": []}

    def _rules(self, theory: Theory, forms: Sequence[str] | None = None) -> list[Source]:
        return super()._rules(_with_biases(theory), forms)


def _with_biases(theory: Theory) -> Theory:
    """A sentence of one token has no use for transitions but as a bias for each tag. That
    becomes a rule with no conditions, for all tags but one."""
    if not theory.transitions:
        return theory
    edge = theory.transitions[-1]
    biases = [edge[tag] + row[-1] for tag, row in enumerate(theory.transitions[:-1])]
    biases = [round(bias - min(biases), DECIMALS) for bias in biases]
    heads = [tag for tag, bias in enumerate(biases) if bias]
    return replace(
        theory,
        rules=[*(Rule(head, ()) for head in heads), *theory.rules],
        weights=[*(biases[head] for head in heads), *theory.weights],
    )
