"""Tables with a token a row, from a spreadsheet's CSV or from a DataFrame.

A sentence ends at an empty row, or where a column of sentence ids changes.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rulechunk.corpora.headings import Headings, header_of, read_headings
from rulechunk.corpora.labels import TokenTable, column_names, finished
from rulechunk.corpora.source import Source, brief
from rulechunk.documents import Document

Row = tuple[int | None, Sequence[str]]
"""A line number and the cells on that line."""

_TITLE_ROWS = 10


def find_header(lines: Sequence[str]) -> tuple[int, str, Headings] | None:
    """The index of the header among a file's first lines, its delimiter and its meaning."""
    for index, line in enumerate(lines[:_TITLE_ROWS]):
        for delimiter in "\t,;|":
            if headings := header_of(line[:2000].split(delimiter)):
                return index, delimiter, headings
    return None


def read(source: Source) -> Iterator[Document]:
    text = "".join(piece for _, piece in source.pieces(None))
    lines = text.split("\n", _TITLE_ROWS)
    if header := find_header(lines):
        skipped, delimiter, headings = header[0] + 1, header[1], header[2]
    else:
        delimiter = max(",;\t", key=text.count)
        named = read_headings(lines[0].split(delimiter))
        skipped, headings = (1, named) if named else (0, Headings(0, None, {}, None, None))
    # Other tools write a bare quotation mark as a word, which a spreadsheet never does.
    bare = re.search(rf'(?m)(?:^|{re.escape(delimiter)})"\t[^"\n]*$', text)
    body = io.StringIO("".join(text.split("\n", skipped)[skipped:]))
    reader = csv.reader(
        body, delimiter=delimiter, quotechar=None if bare else '"', skipinitialspace=True
    )
    try:
        rows = [(reader.line_num + skipped, cells) for cells in reader]
    except csv.Error as error:
        raise source.error(reader.line_num + skipped, f"bad CSV: {error}") from None
    if skipped or source.labelled or not _are_texts(rows, headings):
        yield from from_rows(source, headings, rows)
    else:
        yield Document(source.id, text, source=source.name)


def _are_texts(rows: Sequence[Row], headings: Headings) -> bool:
    """Whether the column of words holds whole texts instead."""
    words = [word for _, cells in rows if (word := _cell(cells, headings.word).strip())]
    return sum(" " in word for word in words) * 2 > len(words)


@dataclass(slots=True)
class _Group:
    id: str
    rows: list[Row] = field(default_factory=list)
    sentence_ends: list[int] = field(default_factory=list)

    def end_sentence(self) -> None:
        if len(self.rows) > (self.sentence_ends or [0])[-1]:
            self.sentence_ends.append(len(self.rows))


def from_rows(source: Source, headings: Headings, rows: Sequence[Row]) -> Iterator[Document]:
    """The documents in the rows below a header. For tagging, a row may be a whole text."""
    if _are_texts(rows, headings):
        if source.labelled:
            cause = "expected a word and its tag on a row, but the rows hold whole texts"
            raise source.error(rows[0][0], cause)
        return (
            Document(source.part_id(number), _cell(cells, headings.word), source=source.name)
            for number, (_, cells) in enumerate(rows, 1)
            if cells
        )
    groups = [_Group(source.id)]
    sentence = ""
    for line, padded in rows:
        cells = [cell.strip() for cell in padded]
        # An id is often written only on the first row that it applies to.
        if (id := _cell(cells, headings.document)) and id != groups[-1].id:
            groups.append(_Group(id))
        if (id := _cell(cells, headings.sentence)) and id != sentence:
            sentence = id
            groups[-1].end_sentence()
        if any(cells):
            groups[-1].rows.append((line, cells))
        elif headings.sentence is None:
            groups[-1].end_sentence()
    for group in groups:
        group.end_sentence()
    return finished(source, [_table(source, headings, group) for group in groups if group.rows])


def _cell(cells: Sequence[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def _table(source: Source, headings: Headings, group: _Group) -> TokenTable:
    first_line, first_cells = group.rows[0]
    width = max(index for index, cell in enumerate(first_cells, 1) if cell)

    def column(index: int, what: str) -> list[str]:
        for line, cells in group.rows:
            if not _cell(cells, index):
                raise source.error(line, f"no {what} in column {index + 1} of {brief(cells)}")
            if any(cells[width:]) and headings.label is None:
                raise source.error(line, f"expected {width} columns in {brief(cells)}")
        return [cells[index] for _, cells in group.rows]

    if source.labelled and source.column is None and headings.label is not None:
        label = headings.label
    else:
        label = source.label_column(headings.word + 1, width, first_line) - 1
    features = headings.features
    if headings.label is None:
        features = dict(zip(column_names(), range(headings.word + 1, width), strict=False))
    return TokenTable(
        group.id,
        column(headings.word, "word"),
        group.sentence_ends,
        {name: column(index, name) for name, index in features.items() if index < label},
        column(label, "label") if source.labelled else None,
        lambda index: group.rows[index][0],
    )
