"""CoNLL columns: a token a line and a blank line after each sentence.

Whole columns are cut from the text with string methods. Only the few lines that are not tokens
are looked at one by one.
"""

import logging
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, count, islice, pairwise, repeat
from operator import not_

from rulechunk.corpora.headings import Headings, header_of
from rulechunk.corpora.labels import TokenTable, finished, from_columns
from rulechunk.corpora.source import Source, brief, stripped_lines
from rulechunk.documents import Document, Rows
from rulechunk.schemes import split_tag

logger = logging.getLogger(__name__)

DOCSTART = "-DOCSTART-"
BLANK_LINE = r"\n[^\S\n]*\n"

_SPACES = re.compile(r"[ \t]+")
_PADDED = re.compile(r"[^\S\t]\t|\t[^\S\t]")
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')


@dataclass(slots=True)
class Part:
    """The token lines of one document, and where they stood in the file."""

    rows: list[str] = field(default_factory=list)
    sentence_ends: list[int] = field(default_factory=list)
    other_lines: dict[int, list[str]] = field(default_factory=dict)
    # Each run of token lines: the index of its first row, and that row's line number.
    run_rows: list[int] = field(default_factory=list)
    run_lines: list[int] = field(default_factory=list)

    def line_of(self, row: int) -> int:
        run = bisect_right(self.run_rows, row) - 1
        return self.run_lines[run] + row - self.run_rows[run]

    def add_rows(self, rows: list[str], line: int) -> None:
        if rows:
            self.run_rows.append(len(self.rows))
            self.run_lines.append(line)
            self.rows += rows

    def end_sentence(self) -> None:
        if len(self.rows) > (self.sentence_ends[-1] if self.sentence_ends else 0):
            self.sentence_ends.append(len(self.rows))


def split_parts(lines: list[str], first_line: int, others: list[int]) -> Iterator[Part]:
    """Group stripped lines into documents. `others` are the lines that hold no token."""
    blanks = compress(count(), map(not_, lines))
    part, start = Part(), 0
    for index in sorted([*blanks, *others]):
        part.add_rows(lines[start:index], first_line + start)
        line, start = lines[index], index + 1
        if not line:
            part.end_sentence()
            continue
        if line.startswith((DOCSTART, "# newdoc", "#begin document")) and part.rows:
            part.end_sentence()
            yield part
            part = Part()
        part.other_lines.setdefault(len(part.rows), []).append(line)
    part.add_rows(lines[start:], first_line + start)
    part.end_sentence()
    if part.rows:
        yield part


@dataclass(frozen=True, slots=True)
class _Layout:
    """How a file's rows are cut into columns, judged from its first rows."""

    separator: str
    width: int
    ends_in_tag: bool
    word_column: int
    headings: Headings | None
    tag_columns: tuple[int, ...]

    @classmethod
    def of(cls, lines: list[str], header: str | None) -> "_Layout | None":
        rows = (line for line in lines if line and not line.startswith(("#", DOCSTART)))
        sample = list(islice(rows, 200)) or [x for x in lines if x.startswith("#")][-1:]
        if not sample:
            return None
        # Tabs alone separate, so that a word may hold a space, unless spaces do so throughout.
        tabs = [row.split("\t") for row in sample]
        spaces = [_SPACES.split(row) for row in sample]
        if all(len(fields) == 1 for fields in spaces):
            spaces = [row.split() for row in sample]  # no-break spaces, from a web page
        (tab_width, n_tabs), (width, n_spaces) = (
            Counter(map(len, table)).most_common(1)[0] for table in (tabs, spaces)
        )
        by_tabs = 1 < tab_width == width or (tab_width > 1 and n_tabs > n_spaces)
        table = tabs if by_tabs else spaces
        tagged = sum(split_tag(fields[-1]) is not None for fields in table)
        separator, width = ("\t", tab_width) if by_tabs else (" ", width)
        names = _header_cells(header) if header else []
        if len(names) == width - 1 and table[0][0].isdigit():
            names.insert(0, "")  # pandas leaves its index unnamed
        headings = header_of(names) if len(names) == width else None
        columns = zip(*(fields for fields in table if len(fields) == width), strict=True)
        tags = tuple(number for number, column in enumerate(columns, 1) if are_chunk_tags(column))
        tags_first = width > 1 and tags[:1] == (1,) and 2 not in tags
        word = headings.word + 1 if headings else 1 + (tags_first or _is_numbered(table))
        if by_tabs and len(names) > width:
            width = len(names)  # so that an empty column is refused
        return cls(separator, width, tagged * 2 > len(table), word, headings, tags)

    @property
    def label_first(self) -> bool:
        """Whether rows are like `B-DATE Friday`, with no other tags after the word."""
        return self.word_column == 2 and self.tag_columns == (1,)

    def fields(self, row: str) -> list[str]:
        """The columns of a row that may be padded, or spaced unlike the others."""
        by_tabs = [cell.strip() for cell in row.split("\t")] if self.separator == "\t" else []
        for fields in (by_tabs, _SPACES.split(row), row.split()):
            if len(fields) == self.width and all(fields):
                return fields
        return [cell for cell in by_tabs if cell] or row.split()

    def is_comment(self, line: str) -> bool:
        """Whether a line that starts with `#` is no token, as `# # I-NP` and `#tbt O` are."""
        fields = self.fields(line)
        if len(fields) != self.width:
            # One that looks like a damaged row stays, to be refused.
            return len(fields) < 2 or not (fields[1] == "#" or _is_named_tag(fields[-1]))
        if self.separator == "\t" and "\t" in line:
            return False
        if self.ends_in_tag:
            return split_tag(fields[-1]) is None and fields[1:2] != ["#"]
        return self.separator == "\t" or (fields[0] == "#" and any(map(str.islower, fields[1:])))


def are_chunk_tags(column: Sequence[str]) -> bool:
    """Whether a column is beyond doubt one of tags such as `B-NP`, and not of words."""
    values = set(column)
    return all(map(split_tag, values)) and any(value[:2].upper() == "B-" for value in values)


def _is_numbered(table: list[list[str]]) -> bool:
    """Whether the first column counts the tokens of each sentence, and the words come second."""
    if not all(len(row) > 2 and re.fullmatch("[0-9]{1,6}", row[0]) for row in table):
        return False
    numbers = [int(row[0]) for row in table]
    steps = all(number in (0, 1, before + 1) for before, number in pairwise(numbers))
    return steps and len(set(numbers)) > 1 and numbers[0] <= 1


def _header_cells(line: str) -> list[str]:
    return line.split("\t") if "\t" in line else line.split()


def _is_named_tag(tag: str) -> bool:
    return tag == "O" or tag.startswith(("B-", "I-"))


def read(source: Source) -> Iterator[Document]:
    layout, ids = None, map(source.part_id, count(1))
    for first_line, piece in source.pieces(BLANK_LINE):
        lines = stripped_lines(piece)
        header = None if layout else _take_header(lines)
        if not layout and (layout := _Layout.of(lines, header)):
            _doubt_last_column(source, layout)
        if layout:
            marked = compress(count(), map(str.startswith, lines, repeat(("#", DOCSTART))))
            others = [i for i in marked if lines[i][0] != "#" or layout.is_comment(lines[i])]
            parts = split_parts(lines, first_line, others)
            tables = [_table(source, next(ids), layout, part, header) for part in parts]
            yield from finished(source, tables)


def _doubt_last_column(source: Source, layout: _Layout) -> None:
    chosen = source.column or layout.headings or layout.label_first
    if source.labelled and layout.tag_columns and not (chosen or layout.ends_in_tag):
        number = layout.tag_columns[-1]
        advice = f"column {number} has chunk tags, which --column {number} chooses"
        logger.warning("%s: the labels are read from the last column; %s", source.name, advice)


def _take_header(lines: list[str]) -> str | None:
    for index, line in enumerate(lines):
        if line and not line.startswith("#"):
            if not header_of(_header_cells(line)):
                break
            lines[index] = ""
            return line
    return None


def _table(source: Source, id: str, layout: _Layout, part: Part, header: str | None) -> TokenTable:
    cells = _cells(source, layout, part)
    columns = [cells[index :: layout.width] for index in range(layout.width)]
    rows = Rows(part.rows, layout.separator, part.other_lines, header)
    word, headings = layout.word_column, layout.headings
    if layout.label_first:
        columns, word, headings = [*columns[1:], columns[0]], 1, None
        source = replace(source, column=None) if source.column == 1 else source
    return from_columns(source, id, columns, part.sentence_ends, part.line_of, word, rows, headings)


def _cells(source: Source, layout: _Layout, part: Part) -> list[str]:
    """Every cell, row after row."""
    rows, separator = part.rows, layout.separator
    joined = separator.join(rows)
    regular = (
        set(map(str.count, rows, repeat(separator))) == {layout.width - 1}
        and separator * 2 not in joined
        and not ("\t" in joined if separator == " " else _PADDED.search(joined))
    )
    if regular:
        cells = joined.split(separator)
    else:
        cells = []
        for index, row in enumerate(rows):
            fields = layout.fields(row)
            if len(fields) != layout.width:
                raise source.error(
                    part.line_of(index),
                    f"expected {layout.width} columns, found {len(fields)} in {brief(row)}",
                )
            cells += fields
    if separator == "\t" and '"' in joined and '"' not in cells:
        # A spreadsheet quotes cells and never leaves a quotation mark bare.
        cells = [m[1].replace('""', '"') if (m := _QUOTED.fullmatch(c)) else c for c in cells]
    return cells
