"""CoNLL-U. The labels are the UPOS column's, unless the file has an eleventh or names in MISC."""

import re
from collections.abc import Iterator
from itertools import count

from rulechunk.corpora.conll import BLANK_LINE, Part, split_parts
from rulechunk.corpora.labels import TokenTable, finished
from rulechunk.corpora.source import Source, brief, stripped_lines
from rulechunk.documents import Document, Rows

_FORM, _UPOS, _XPOS, _MISC = 2, 4, 5, 10
# Comments, multiword ranges such as 1-2, and empty nodes such as 8.1.
_NOT_A_WORD = re.compile(r"#|\d+[-.]\d")
_NAME = re.compile(r"(?:^|\|)(?:NER?|name)=([^|]+)", re.IGNORECASE)


def read(source: Source) -> Iterator[Document]:
    ids, has_names = map(source.part_id, count(1)), False
    for first_line, piece in source.pieces(BLANK_LINE):
        lines = stripped_lines(piece)
        others = [index for index, line in enumerate(lines) if _NOT_A_WORD.match(line)]
        parts = list(split_parts(lines, first_line, others))
        has_names = has_names or any(
            _NAME.search(row.rpartition("\t")[2]) for part in parts for row in part.rows
        )
        yield from finished(source, [_table(source, next(ids), part, has_names) for part in parts])


def _table(source: Source, id: str, part: Part, has_names: bool) -> TokenTable:
    table = [[cell.strip() for cell in row.split("\t")] for row in part.rows]
    width = max(_MISC, len(table[0]))
    for index, cells in enumerate(table):
        if len(cells) != width or not all(cells):
            found = f"found {sum(map(bool, cells))} in {brief(part.rows[index])}"
            raise source.error(part.line_of(index), f"expected {width} columns by tabs, {found}")
    columns = dict(enumerate(map(list, zip(*table, strict=True)), 1))
    if has_names:
        columns[_MISC] = [m[1] if (m := _NAME.search(cell)) else "O" for cell in columns[_MISC]]
    label = source.label_column(_FORM, width, part.line_of(0))
    if source.labelled and source.column is None and width == _MISC and not has_names:
        label = _UPOS
    labels = columns[label] if source.labelled else None
    if labels and set(labels) == {"_"}:
        raise source.error(part.line_of(0), f"column {label} is empty; name one with --column")
    # Penn tags in XPOS are what the bundled models expect, so they come before UPOS.
    filled = [n for n in (_XPOS, _UPOS) if set(columns[n]) != {"_"}]
    features = {"pos": columns[filled[0]]} if filled and label > _XPOS else {}
    for comment in part.other_lines.get(0, ()):
        if comment.startswith("# newdoc id"):
            id = comment.partition("=")[2].strip() or id
    rows = Rows(part.rows, "\t", part.other_lines, label_column=label)
    return TokenTable(id, columns[_FORM], part.sentence_ends, features, labels, part.line_of, rows)
