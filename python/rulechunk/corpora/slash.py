"""The papers' notation, a sentence a line: `on/O Friday/B`, or `Friday/NNP/B-NP` with columns.

Square brackets that stand alone mark noun phrases: `[ the/DT cat/NN ] sat/VBD`.
"""

from collections import Counter
from collections.abc import Iterator

from rulechunk.corpora.labels import finished, from_columns
from rulechunk.corpora.source import Source, brief
from rulechunk.documents import Document
from rulechunk.schemes import Chunk, chunks_to_tags

BRACKETS = ("[", "]")


def read(source: Source) -> Iterator[Document]:
    items: list[str] = []
    lines: list[int] = []
    sentence_ends: list[int] = []
    chunks: list[Chunk] = []
    for number, line in source.lines():
        first, before = None, len(items)
        for item in line.split():
            if item not in BRACKETS:
                items.append(item)
                lines.append(number)
            elif item == "[" and first is None:
                first = len(items)
            elif item == "]" and first is not None and first < len(items):
                chunks.append((first, len(items), "NP"))
                first = None
            else:
                raise source.error(number, f"{item} is out of place: brackets pair and do not nest")
        if first is not None:
            raise source.error(number, "[ is not closed on its line")
        if len(items) > before:
            sentence_ends.append(len(items))
    if not items:
        return
    # Words may hold slashes too, but most do not.
    counts = Counter(item.count("/") for item in items)
    n_tags = max(1, max(sorted(counts), key=counts.__getitem__))
    rows = [item.rsplit("/", n_tags) for item in items]
    for item, row, number in zip(items, rows, lines, strict=True):
        if len(row) <= n_tags or not all(row):
            raise source.error(number, f"expected word{'/TAG' * n_tags}, found {brief(item)}")
    columns: list[list[str]] = [list(column) for column in zip(*rows, strict=True)]
    if chunks:
        columns.append(chunks_to_tags(len(items), chunks))
    table = from_columns(source, source.id, columns, sentence_ends, lines.__getitem__)
    yield from finished(source, [table])
