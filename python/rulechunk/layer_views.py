"""A sentence as each higher layer of a nested model sees it, for `explain`."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from rulechunk.documents import Document, Tokens
from rulechunk.errors import RulechunkError
from rulechunk.layers import Layer
from rulechunk.model import Model
from rulechunk.schemes import chunks_to_spans

Wanted = tuple[range, str | None]


class View(NamedTuple):
    """A layer's shortened sentence with its chunks, and what is asked about, in its own tokens."""

    depth: int
    document: Document
    places: list[int]
    wanted: list[Wanted]


def layer_views(
    model: Model, sentence: Tokens, words: Collection[int], wanted: list[Wanted]
) -> tuple[list[Wanted], list[View]]:
    """The wanted spans that fall to the first layer, and views of the layers above.

    A span falls to the layer above the deepest chunk that was found within it. A view explains
    the chunks that hold any of `words`.
    """
    if model.layers[0].is_constrained:
        raise RulechunkError("explain cannot yet follow a nested model that also has constraints")
    layers = list(_layers(model, sentence))
    depths = [_depth(layers, span) for span, _ in wanted]
    views = []
    for layer, document, chunks in layers[1:]:
        places = [
            place
            for chunk in chunks
            if any(layer.nodes[chunk[0]].first <= i < layer.nodes[chunk[-1]].end for i in words)
            for place in chunk
        ]
        own = [
            (_nodes(layer, span), label)
            for (span, label), depth in zip(wanted, depths, strict=True)
            if depth == layer.depth
        ]
        if places or own:
            views.append(View(layer.depth, document, places, own))
    return [item for item, depth in zip(wanted, depths, strict=True) if depth == 1], views


def _layers(model: Model, sentence: Tokens) -> Iterator[tuple[Layer, Document, list[range]]]:
    layer = Layer.first(sentence)
    for chunker in model.layers:
        text, tokens = layer.tokens()
        ((document, chunks, margins),) = chunker.chunks([Document("", text, tokens=tokens)])
        confidences = chunker.confidences(margins)
        spans = chunks_to_spans(text, tokens, chunks, confidences)
        yield layer, replace(document, spans=spans), [range(a, b) for a, b, _ in chunks]
        layer = layer.above(chunks, confidences)
        if not layer.nodes:
            break


def _depth(layers: list[tuple[Layer, Document, list[range]]], span: range) -> int:
    """The highest layer that has the span as two or more whole tokens, with a new chunk in it."""
    depth = 1
    for layer, _, _ in layers[1:]:
        inside = [layer.nodes[place] for place in _nodes(layer, span)]
        fits = len(inside) > 1 and (inside[0].first, inside[-1].end) == (span.start, span.stop)
        if fits and any(node.depth == layer.depth - 1 for node in inside):
            depth = layer.depth
    return depth


def _nodes(layer: Layer, span: range) -> range:
    places = [
        n for n, node in enumerate(layer.nodes) if node.first < span.stop and node.end > span.start
    ]
    return range(places[0], places[-1] + 1)
