"""Learning nested spans: a flat corpus, and then a chunker, for each depth."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from rulechunk.documents import Document, Span, outermost
from rulechunk.layers import COLUMNS, Layer, joined
from rulechunk.learning.limits import Limits
from rulechunk.learning.theory import Theory
from rulechunk.learning.training_set import LearnedLayer, TrainingSet
from rulechunk.model import tokens_in
from rulechunk.schemes import Chunk, align, chunks_to_spans
from rulechunk.scoring.matching import depths, distinct
from rulechunk.settings import Settings

logger = logging.getLogger(__name__)

MOST_LAYERS = 30


class Budget:
    """Shares the time and the rules that are left among the layers to come, by their spans."""

    def __init__(self, limits: Limits, corpora: Sequence[Sequence[Document]]) -> None:
        self._limits = limits
        self._spans = [sum(len(document.spans) for document in corpus) for corpus in corpora]

    def is_spent(self, rules: int) -> bool:
        return self._limits.seconds_left <= 0 or rules == self._limits.max_rules

    def share(self, layer: int, rules: int) -> Limits:
        """The limits for a layer, counted from 0, once the lower ones have `rules` rules."""
        limits, later = self._limits, sum(self._spans[layer + 1 :])
        if not later:
            return replace(limits, max_rules=limits.max_rules and limits.max_rules - rules)
        share = self._spans[layer] / (self._spans[layer] + later)
        return replace(
            limits,
            max_rules=limits.max_rules and math.ceil((limits.max_rules - rules) * share),
            deadline=time.monotonic() + limits.seconds_left * share,
        )


def layer_settings(first: Settings) -> Settings:
    """The settings of the layers above the first."""
    return Settings(first.learner, first.decoder, first.tokenisation, (*first.columns, *COLUMNS))


def learn_layers(
    corpora: Sequence[Sequence[Document]],
    open_set: Callable[[Sequence[Document]], TrainingSet],
    learner: Callable[[TrainingSet, Limits], Theory],
    budget: Budget,
    below: tuple[int, str | None],
) -> tuple[list[LearnedLayer], str | None]:
    """The layers above the first, up to one that has no rule, and why any stopped early.

    `below` is the first layer's number of rules, and why it stopped early if it did.
    """
    layers: list[LearnedLayer] = []
    rules, stopped = below
    try:
        for number, corpus in enumerate(corpora, 1):
            if stopped == "interrupted" or budget.is_spent(rules):
                break
            with open_set(corpus) as data:
                theory = learner(data, budget.share(number, rules))
                stopped = theory.stopped or stopped
                if all(rule.head == 0 for rule in theory.rules):
                    break
                layers.append(data.layer(theory, number + 1))
            rules += len(theory.rules)
    except KeyboardInterrupt:
        stopped = "interrupted"
    if len(layers) < len(corpora) and stopped != "interrupted":
        logger.warning(
            "Spans nest %d deep, but no rule was learned above depth %d",
            *(len(corpora) + 1, len(layers) + 1),
        )
    return layers, stopped


def by_depth(documents: Sequence[Document], columns: Sequence[str]) -> list[list[Document]]:
    """The documents with their innermost spans, then the corpus of each layer above."""
    spans = [spans_by_depth(document) for document in documents]
    first = [
        document if own[0] is document.spans else replace(document, spans=tuple(own[0]))
        for document, own in zip(documents, spans, strict=True)
    ]
    deepest = max(map(len, spans))
    if deepest == 1:
        return [first]
    corpora = [first]
    left_out = sum(len(level) for own in spans for level in own[1:])
    layer = Layer.first(joined([tokens_in(document) for document in documents], columns))
    for depth in range(min(deepest, MOST_LAYERS)):
        chunks = _over_nodes(layer, _chunks(documents, spans, depth))
        if not chunks:
            break
        if depth:
            text, tokens = layer.tokens()
            own = chunks_to_spans(text, tokens, chunks)
            corpora.append([Document(f"layer {depth + 1}", text, own, tokens)])
            left_out -= len(chunks)
        layer = layer.above(chunks, [1.0] * len(chunks))
    if left_out:
        logger.warning(
            "%d outer spans are not learned: they cross another span, a token or the end of a "
            "sentence, or lie above layer %d",
            *(left_out, MOST_LAYERS),
        )
    return corpora


def spans_by_depth(document: Document) -> list[Sequence[Span]]:
    """The spans that count, in order, from the innermost outwards."""
    spans = document.spans
    if all(one.end <= other.start for one, other in pairwise(spans)):
        return [spans]
    spans = distinct(spans)
    if document.outermost_only:
        return [outermost(spans)]
    own = depths(spans)
    levels: list[list[Span]] = [[] for _ in range(max(own))]
    for span, depth in zip(spans, own, strict=True):
        levels[depth - 1].append(span)
    return [*levels]


def _chunks(
    documents: Sequence[Document], spans: list[list[Sequence[Span]]], depth: int
) -> list[Chunk]:
    """The chunks of one depth, counted from 0, as if the documents were one."""
    chunks: list[Chunk] = []
    offset = 0
    for tokens, levels in zip(map(tokens_in, documents), spans, strict=True):
        if depth < len(levels):
            own, _ = align(tokens, levels[depth])
            chunks += [(first + offset, end + offset, label) for first, end, label in own]
        offset += len(tokens.forms)
    return chunks


def _over_nodes(layer: Layer, chunks: list[Chunk]) -> list[Chunk]:
    """Chunks of tokens as chunks of a layer's nodes. Those that cut a node are dropped."""
    firsts = {node.first: index for index, node in enumerate(layer.nodes)}
    ends = {node.end: index for index, node in enumerate(layer.nodes, 1)}
    return [
        (firsts[first], ends[end], label)
        for first, end, label in chunks
        if first in firsts and end in ends
    ]
