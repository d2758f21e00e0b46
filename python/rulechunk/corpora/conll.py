"""CoNLL columns: a token a line with the word first, and a blank line after each sentence.

Whole columns are cut from the text with string methods. Only the few lines that are not tokens
are looked at one by one.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import compress, count, islice, repeat
from operator import not_

from rulechunk.corpora.source import Source, brief, column_name, token_document
from rulechunk.documents import Document, Rows
from rulechunk.schemes import split_tag

DOCSTART = "-DOCSTART-"
BLANK_LINE = r"\n[^\S\n]*\n"
WORD_HEADINGS = frozenset({"word", "words", "token", "tokens", "form", "text"})
LABEL_HEADINGS = frozenset(
    {"tag", "tags", "label", "labels", "ner", "ner_tag", "ner_tags", "bio", "iob", "entity"}
    | {"chunk", "chunk_tag", "chunk_tags", "gold", "predicted", "pos", "pos_tag", "pos_tags"}
)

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


def split_parts(
    lines: list[str], first_line: int, is_other: Callable[[str], bool]
) -> Iterator[Part]:
    """Group stripped lines into documents. `is_other` tells comments from tokens."""
    blanks = compress(count(), map(not_, lines))
    marked = compress(count(), map(str.startswith, lines, repeat(("#", DOCSTART))))
    others = [i for i in marked if lines[i].startswith(DOCSTART) or is_other(lines[i])]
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


def stripped_lines(text: str) -> list[str]:
    """Lines without the spaces around them, or the marks that joining two files leaves."""
    return list(map(str.strip, text.replace("\n\ufeff", "\n").split("\n")))


def is_header(fields: list[str]) -> bool:
    """Whether a file's first row names its columns."""
    names = [name.strip('" ').lower().replace(" ", "_").replace("-", "_") for name in fields]
    return not WORD_HEADINGS.isdisjoint(names) and not LABEL_HEADINGS.isdisjoint(names)


@dataclass(frozen=True, slots=True)
class _Layout:
    """How a file's rows are cut into columns, judged from its first rows."""

    separator: str
    width: int
    ends_in_tag: bool

    @classmethod
    def of(cls, lines: list[str]) -> "_Layout | None":
        rows = (line for line in lines if line and not line.startswith(("#", DOCSTART)))
        sample = list(islice(rows, 200)) or [x for x in lines if x.startswith("#")][-1:]
        if not sample:
            return None
        # Tabs alone separate, so that a word may hold a space, unless spaces do so throughout.
        tabs = [row.split("\t") for row in sample]
        spaces = [_SPACES.split(row) for row in sample]
        (tab_width, n_tabs), (width, n_spaces) = (
            Counter(map(len, table)).most_common(1)[0] for table in (tabs, spaces)
        )
        by_tabs = 1 < tab_width == width or (tab_width > 1 and n_tabs > n_spaces)
        table = tabs if by_tabs else spaces
        tagged = sum(split_tag(fields[-1]) is not None for fields in table)
        return cls(
            "\t" if by_tabs else " ", tab_width if by_tabs else width, tagged * 2 > len(table)
        )

    def fields(self, row: str) -> list[str]:
        """The columns of a row that may be padded, or spaced unlike the others."""
        by_tabs = [cell.strip() for cell in row.split("\t")] if self.separator == "\t" else []
        for fields in (by_tabs, _SPACES.split(row), row.split()):
            if len(fields) == self.width:
                return fields
        return by_tabs or row.split()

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


def _is_named_tag(tag: str) -> bool:
    return tag == "O" or tag.startswith(("B-", "I-"))


def read(source: Source) -> Iterator[Document]:
    layout, number = None, 0
    for first_line, piece in source.pieces(BLANK_LINE):
        lines = stripped_lines(piece)
        header = _take_header(lines) if layout is None else None
        layout = layout or _Layout.of(lines)
        if layout is None:
            continue
        parts = list(split_parts(lines, first_line, layout.is_comment))
        del lines, piece
        for document in _documents(source, layout, parts, header):
            number += 1
            yield replace(document, id=source.part_id(number))


def _take_header(lines: list[str]) -> str | None:
    for index, line in enumerate(lines):
        if line and not line.startswith("#"):
            if not is_header(line.split("\t") if "\t" in line else line.split()):
                break
            lines[index] = ""
            return line
    return None


def _documents(
    source: Source, layout: _Layout, parts: list[Part], header: str | None
) -> Iterator[Document]:
    width = layout.width
    label = width + 1
    if source.labelled and parts:
        label = source.column or width
        if width == 1:
            raise source.error(parts[0].line_of(0), "no labels: each line holds only a word")
        if not 2 <= label <= width:
            raise source.error(
                parts[0].line_of(0), f"--column {label} is not one of the columns 2 to {width}"
            )
    documents = []
    for part in parts:
        cells = _cells(source, layout, part)
        documents.append(
            token_document(
                source,
                source.id,
                cells[::width],
                part.sentence_ends,
                {column_name(n): cells[n - 1 :: width] for n in range(2, label)},
                cells[label - 1 :: width] if source.labelled else None,
                part.line_of,
                Rows(part.rows, layout.separator, part.other_lines, header),
            )
        )
        header = None
    yield from documents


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
