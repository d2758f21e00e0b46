"""Nested spans by layers, after section 5 of Konstantopoulos, "NP Chunking using ILP".

Each chunk that a layer finds is replaced by its head, and the next layer chunks the shorter
sentence. Learning and tagging shorten sentences in the same way, here.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from rulechunk import engine
from rulechunk.batches import in_batches
from rulechunk.chunker import Chunker
from rulechunk.documents import Document, Tokens, join_tokens
from rulechunk.engine.terms import compound, integers
from rulechunk.schemes import Chunk

COLUMNS = ("phrase", "layer")
"""What a layer is told of each token besides its head's own facts: see docs/nested.md."""

_NONE = "none"


class Node(NamedTuple):
    """Tokens `first` to `end`, for which token `head` stands. A plain token has no label."""

    first: int
    end: int
    head: int
    label: str | None = None
    depth: int = 0
    confidence: float = 1.0


class Layer:
    """Sentences as rows of nodes, ready for the chunker of `depth`."""

    def __init__(self, words: Tokens, rows: list[list[Node]], depth: int) -> None:
        self.words, self.depth = words, depth
        self.nodes = [node for row in rows for node in row]
        self._ends = list(accumulate(map(len, rows)))

    @classmethod
    def first(cls, words: Tokens) -> "Layer":
        rows = [
            [Node(index, index + 1, index) for index in range(first, end)]
            for first, end in pairwise([0, *words.sentence_ends])
        ]
        return cls(words, rows, 1)

    def tokens(self) -> tuple[str, Tokens]:
        """The text that this layer's chunker reads."""
        nodes, forms = self.nodes, self.words.forms
        columns = {
            name: [values[node.head] for node in nodes]
            for name, values in self.words.columns.items()
        }
        newest = self.depth - 1
        columns["phrase"] = [node.label or _NONE for node in nodes]
        columns["layer"] = [
            "previous" if node.depth == newest else "earlier" if node.label else _NONE
            for node in nodes
        ]
        return join_tokens([forms[node.head] for node in nodes], self._ends, columns)

    def above(self, chunks: Sequence[Chunk], confidences: Sequence[float]) -> "Layer":
        """The next layer, given this one's chunks in order.

        A sentence with no new chunk can have no deeper one, and is left out.
        """
        found = {
            first: (end, self._join(self.nodes[first:end], label, confidence))
            for (first, end, label), confidence in zip(chunks, confidences, strict=True)
            if end - first > 1 or self.nodes[first].label != label
        }
        rows = []
        for index, stop in pairwise([0, *self._ends]):
            row = []
            while index < stop:
                index, node = found.get(index) or (index + 1, self.nodes[index])
                row.append(node)
            if any(node.depth == self.depth for node in row):
                rows.append(row)
        return Layer(self.words, rows, self.depth + 1)

    def newest(self) -> Iterator[Node]:
        """The chunks that the layer below found."""
        return (node for node in self.nodes if node.depth == self.depth - 1)

    def _join(self, parts: list[Node], label: str, confidence: float) -> Node:
        # A layer is calibrated on true chunks below it. Doubt about the parts at its edges
        # carries over, but only by half, since an outer span can be right around a wrong part.
        confidence *= min(parts[0].confidence, parts[-1].confidence) ** 0.5
        head = next((part for part in parts if self._leads(part, label)), parts[-1]).head
        return Node(parts[0].first, parts[-1].end, head, label, self.depth, confidence)

    def _leads(self, part: Node, label: str) -> bool:
        """The first phrase of a chunk's own kind is its head, unless that is a possessor."""
        return part.label == label and self.words.forms[part.head] not in ("'s", "’s", "'", "’")


def joined(documents: Sequence[Tokens], columns: Iterable[str]) -> Tokens:
    """The tokens of several documents, numbered as if they were one."""
    forms: list[str] = []
    ends: list[int] = []
    for tokens in documents:
        ends += [len(forms) + end for end in tokens.sentence_ends]
        forms += tokens.forms
    values = {name: [v for tokens in documents for v in tokens.columns[name]] for name in columns}
    return Tokens(forms, (), ends, values)


def nested_chunks(chunkers: Sequence[Chunker], words: Tokens) -> dict[Chunk, float]:
    """The chunks of every layer with their confidences, in order, the outer first."""
    text = chunkers[0].describer.text([words])
    places = [place for sentence in text.sentences for place in sentence]
    layer = Layer.first(words)
    found: dict[Chunk, float] = {}
    for chunker in chunkers:
        own = text if layer.depth == 1 else chunker.describer.text([layer.tokens()[1]])
        if chunker.is_constrained and layer.depth > 1:
            # Constraints are about the words that a chunk covers, and not about their heads.
            firsts = own.spread([places[node.first] for node in layer.nodes], 0)
            lasts = own.spread([places[node.end - 1] for node in layer.nodes], 0)
            below = compound("words", text.term(), integers(firsts[1:]), integers(lasts[1:]))
            decisions = engine.call("text/models", "tag_text", chunker.key, own.term(), below)
        else:
            decisions = engine.call("text/models", "tag_text", chunker.key, own.term())
        chunks, margins = chunker.tagset.decode(decisions)
        layer = layer.above(chunks, chunker.confidences(margins))
        if not layer.nodes:
            break
        for node in layer.newest():
            found.setdefault((node.first, node.end, str(node.label)), round(node.confidence, 3))
    # Of two chunks with the same tokens, the one found later is the outer.
    latest_first = reversed(found.items())
    return dict(sorted(latest_first, key=lambda item: (item[0][0], -item[0][1])))


def tag_layers(
    chunkers: Sequence[Chunker], documents: Iterable[Document]
) -> Iterator[tuple[Document, list[Chunk], list[float]]]:
    """The nested chunks of prepared documents, with their confidences."""
    own: dict[Chunk, float] = {}
    for pieces in in_batches(documents):
        words = joined([piece.tokens for piece in pieces], chunkers[0].settings.columns)
        found = deque(nested_chunks(chunkers, words).items())
        offset = 0
        for piece in pieces:
            shift = piece.first - offset
            offset += len(piece.tokens.forms)
            while found and found[0][0][0] < offset:
                (first, end, label), confidence = found.popleft()
                own[first + shift, end + shift, label] = confidence
            if piece.is_last:
                yield piece.document, list(own), list(own.values())
                own = {}
