"""Putting another tool's predictions onto the gold documents.

Two files may hold one text with other spaces, document breaks or document order, as a TimeML
folder and a CoNLL file do. A place is therefore known by how many visible characters precede it.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, compress, count
from operator import ne

from rulechunk.documents import Document, Span, in_order
from rulechunk.errors import InputError

_VISIBLE = re.compile(r"[^\s\u200b\ufeff]+")


class _Ruler:
    """Converts between offsets in a text and offsets among its visible characters."""

    def __init__(self, text: str) -> None:
        self.starts = [match.start() for match in _VISIBLE.finditer(text)]
        self.before = list(accumulate(map(len, _VISIBLE.findall(text)), initial=0))

    def visible(self, offset: int) -> int:
        run = bisect_right(self.starts, offset) - 1
        if run < 0:
            return 0
        return min(self.before[run] + offset - self.starts[run], self.before[run + 1])

    def offset(self, visible: int) -> int:
        """Where a visible character is. Past the last, as if the text went on."""
        run = min(bisect_right(self.before, visible), len(self.starts)) - 1
        return self.starts[run] + visible - self.before[run]


def onto_gold(gold: Sequence[Document], predicted: Sequence[Document]) -> list[Document]:
    """A predicted document for each gold one, with offsets into the gold text."""
    if [document.text for document in gold] == [document.text for document in predicted]:
        return list(predicted)
    gold_texts, texts = (
        ["".join(_VISIBLE.findall(document.text)) for document in side]
        for side in (gold, predicted)
    )
    if sorted(filter(None, gold_texts)) == sorted(filter(None, texts)):
        predicted = _in_gold_order(gold, gold_texts, predicted, texts)
        texts = list(filter(None, gold_texts))
    elif "".join(gold_texts) != "".join(texts):
        raise _difference(gold, gold_texts, predicted, texts)

    gold_starts = list(accumulate(map(len, gold_texts), initial=0))
    rulers = [_Ruler(document.text) for document in gold]
    moved: list[list[Span]] = [[] for _ in gold]
    for document, base in zip(predicted, accumulate(map(len, texts), initial=0), strict=False):
        ruler = _Ruler(document.text)
        for span in document.spans:
            start, end = base + ruler.visible(span.start), base + ruler.visible(span.end)
            if start < end:
                home = bisect_right(gold_starts, start) - 1
                start = rulers[home].offset(start - gold_starts[home])
                end = rulers[home].offset(end - 1 - gold_starts[home]) + 1
                text = gold[home].text[start:end]
                moved[home].append(Span(start, end, span.label, text, span.confidence))
    return [
        replace(document, spans=in_order(spans), notes=())
        for document, spans in zip(gold, moved, strict=True)
    ]


def _in_gold_order(
    gold: Sequence[Document],
    gold_texts: list[str],
    predicted: Sequence[Document],
    texts: list[str],
) -> list[Document]:
    """Documents of one text are paired by id where they can be, and otherwise in order."""
    gold_keys = {(text, document.id) for text, document in zip(gold_texts, gold, strict=True)}
    keys = {(text, document.id) for text, document in zip(texts, predicted, strict=True)}
    by_id = gold_keys == keys and len(keys) == len(gold) == len(predicted)
    waiting: defaultdict[tuple[str, str], deque[Document]] = defaultdict(deque)
    for text, document in zip(texts, predicted, strict=True):
        waiting[text, document.id if by_id else ""].append(document)
    return [
        waiting[text, document.id if by_id else ""].popleft()
        for text, document in zip(gold_texts, gold, strict=True)
        if text
    ]


def _difference(
    gold: Sequence[Document],
    gold_texts: list[str],
    predicted: Sequence[Document],
    texts: list[str],
) -> InputError:
    one, other = "".join(gold_texts), "".join(texts)
    at = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
    _, wanted = _place(gold, gold_texts, at)
    file, found = _place(predicted, texts, at)
    cause = f"the predictions are not for the gold text: gold has {wanted}, but here is {found}"
    return InputError(file or "the predictions", None, cause)


def _place(documents: Sequence[Document], texts: list[str], at: int) -> tuple[str | None, str]:
    starts = list(accumulate(map(len, texts), initial=0))
    if at >= starts[-1]:
        return documents[-1].source if documents else None, "no more text"
    index = bisect_left(starts, at + 1) - 1
    document = documents[index]
    offset = _Ruler(document.text).offset(at - starts[index])
    excerpt = " ".join(document.text[max(0, offset - 20) : offset + 20].split())
    return document.source, f"{excerpt!r} (character {offset} of {document.id})"
