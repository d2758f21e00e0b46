"""Adapting a weighted model to new examples.

The old rule file stays as it is, word for word, and its votes are where every token's scores
start. New rules, added in a section of their own, mend what is then still wrong.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rulechunk import engine
from rulechunk.chunker import MARGIN_UNITS
from rulechunk.corpora import require_labels, require_spans
from rulechunk.documents import Document, relabel
from rulechunk.engine.terms import compound
from rulechunk.errors import RulechunkError
from rulechunk.learning.chain import Floats
from rulechunk.learning.fitting import Prior
from rulechunk.learning.theory import Theory
from rulechunk.learning.training_set import LearnedLayer, TrainingSet
from rulechunk.lexicons import Classes
from rulechunk.model import Model, tokens_in
from rulechunk.schemes import align, chunks_to_spans

_END = re.compile(r"^end_of_model\.", re.MULTILINE)


class AdaptationSet(TrainingSet):
    """A corpus in the tags of `base`. If its spans have one label that `base` lacks, they are
    taken as untyped: each gets the label that `base` likes best, and the model merges them."""

    def __init__(
        self,
        base: Model,
        corpus: Sequence[Document],
        only: Sequence[str],
        label_as: str | None,
        classes: Classes,
        background: Sequence[tuple[str, str]],
    ) -> None:
        if len(base.layers) > 1 or base.settings.decoder != "viterbi":
            raise RulechunkError(
                f"{base.name} cannot be adapted: that takes a weighted model of tokens, not nested"
            )
        if classes:
            words = [compound("-", *item) for item in classes.items()]
            text = engine.call("text/rule_writer", "additions_text", {"classes": words})
            base = Model(_extended(base.source, text), base.name)
        self._base = base
        require_labels(corpus, only)
        only, label_as = only or base.settings.only, label_as or base.settings.label_as
        documents = list(base.prepare(relabel(document, only, label_as) for document in corpus))
        require_spans(documents)

        text = base.layers[0].describer.text(map(tokens_in, documents))
        reply = engine.call("text/adaptation", "base_votes", base.key, text.term())
        size = len(base.tagset.tags)
        scores = np.divide(reply["scores"], MARGIN_UNITS).astype(np.float32).reshape(-1, size)
        labels = sorted({span.label for document in documents for span in document.spans})
        if unknown := [label for label in labels if label not in base.tagset.labels]:
            if len(labels) > 1:
                raise RulechunkError(
                    f"{base.name} has no label {unknown[0]!r}, only {', '.join(base.labels)}; "
                    "merge the corpus's labels with --label-as, or learn without --from"
                )
            label_as, documents = labels[0], self._typed(documents, scores)

        settings = replace(base.settings, only=tuple(only), label_as=label_as)
        super().__init__(documents, settings, base.classes, {}, background, base.tagset)
        # Too few examples are expected to spare any; the old calibration stands.
        self.kept_in, self.held_out = self.text.sentences, []
        at_places = np.zeros((size, len(self.gold)), np.float32)
        at_places[:, self.gold >= 0] = scores.T
        transitions = np.zeros((size + 1, size + 1), np.float32)
        for before, after, weight in reply["transitions"]:
            transitions[before - 1, after - 1] = weight
        self.prior = Prior(at_places, transitions)

    def _typed(self, documents: Sequence[Document], scores: Floats) -> list[Document]:
        tagset, typed, offset = self._base.tagset, [], 0

        def total(first: int, end: int, label: str) -> float:
            tags = tagset.encode(end - first, [(0, end - first, label)])
            return float(scores[range(offset + first, offset + end), tags].sum())

        for document in documents:
            tokens = tokens_in(document)
            fitting, misfits = align(tokens, document.spans)
            chunks = [
                (first, end, max((total(first, end, label), label) for label in tagset.labels)[1])
                for first, end, _ in fitting
            ]
            left_out = (misfit.span for misfit in misfits if misfit.reason != "overlap")
            spans = (*chunks_to_spans(document.text, tokens, chunks), *left_out)
            typed.append(replace(document, spans=spans))
            offset += len(tokens.forms)
        return typed

    def model_text(
        self, theory: Theory, notes: Sequence[str], above: Sequence[LearnedLayer] = ()
    ) -> str:
        old = {setting.text for setting in self._base.settings.terms()}
        heading = (
            f"Adapted with {len(theory.rules):,} more rules, "
            f"learned from {self._token_count:,} tokens with {len(self.chunks):,} spans."
        )
        parts = {
            "notes": [heading, *notes],
            "settings": [setting for setting in self.settings.terms() if setting.text not in old],
        }
        rules = self._rules(theory, self.forms)
        text = engine.call("text/adaptation", "corpus_additions", self.key, parts, rules)
        return _extended(self._base.source, text)


def _extended(source: str, text: str) -> str:
    ends = [match.start() for match in _END.finditer(source)] or [len(source)]
    return f"{source[: ends[-1]]}\n{text}\n{source[ends[-1] :]}"
