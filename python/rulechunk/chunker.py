"""One set of rules, open in Prolog. A model has one for each layer of nesting."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rulechunk import engine
from rulechunk.batches import Piece, in_batches
from rulechunk.documents import Document
from rulechunk.facts import Describer
from rulechunk.lexicons import Lexicon
from rulechunk.schemes import Chunk
from rulechunk.settings import Settings
from rulechunk.tagset import Tag, TagSet
from rulechunk.words import Fact

MARGIN_UNITS = 1000
"""Prolog counts margins in thousandths: see `units/1` in prolog/text/tagger.pl."""


class Chunker:
    """Finds chunks that do not overlap. `summary` is a layer's, from `open_model/4`."""

    def __init__(self, summary: dict[str, Any], lexicon: Lexicon) -> None:
        self.key: str = summary["key"]
        self.settings = Settings.from_pairs(summary["settings"])
        self.tagset = TagSet(tuple(map(_tag, summary["tags"])))
        self.size: int = summary["size"]
        self.is_constrained: bool = summary["constrained"]
        wanted = _wanted(summary["facts"])
        self.describer = Describer(lexicon, self.settings.columns, wanted)

    def chunks(
        self, documents: Iterable[Document], *, with_margins: bool = True
    ) -> Iterator[tuple[Document, list[Chunk], list[int]]]:
        """The chunks of prepared documents, with their margins, which take as long again."""
        goal = "tag_text" if with_margins else "tag_column"
        chunks: list[Chunk] = []
        margins: list[int] = []
        for pieces, decisions in self._decisions(goal, in_batches(documents)):
            found, found_margins = self.tagset.decode(decisions)
            number = offset = 0
            for piece in pieces:
                first, shift = number, piece.first - offset
                offset += len(piece.tokens.forms)
                while number < len(found) and found[number][0] < offset:
                    number += 1
                chunks += [(a + shift, b + shift, label) for a, b, label in found[first:number]]
                margins += found_margins[first:number]
                if piece.is_last:
                    yield piece.document, chunks, margins
                    chunks, margins = [], []

    def _decisions(
        self, goal: str, batches: Iterable[list[Piece]]
    ) -> Iterator[tuple[list[Piece], list[int]]]:
        """Prolog decodes one batch while Python prepares the next."""
        running: deque[tuple[list[Piece], engine.Call]] = deque()
        for pieces in batches:
            text = self.describer.text(piece.tokens for piece in pieces)
            running.append((pieces, engine.start("text/models", goal, self.key, text.term())))
            if len(running) > 1:
                done, call = running.popleft()
                yield done, call.result()
        for done, call in running:
            yield done, call.result()

    def confidence(self, margin: int) -> float:
        """The chance that a span is right, given the least margin among its tokens."""
        slope, intercept = self.settings.calibration or (1.0, 0.0)
        return round(0.5 + math.tanh((slope * margin / MARGIN_UNITS + intercept) / 2) / 2, 3)

    def confidences(self, margins: list[int]) -> list[float]:
        known = {margin: self.confidence(margin) for margin in set(margins)}
        return list(map(known.__getitem__, margins))


def _tag(term: str | list[str]) -> Tag:
    return Tag(term) if isinstance(term, str) else Tag(*term)


def _wanted(lists: list[Any]) -> Callable[[Fact], bool]:
    """Whether a fact is in one of the lists, where a bare name stands for all of its values."""
    items = [item for facts in lists for item in facts]
    listed = frozenset(tuple(item) for item in items if not isinstance(item, str))
    names = frozenset(item for item in items if isinstance(item, str))
    return (lambda fact: fact in listed or fact[0] in names) if names else listed.__contains__
