"""CoNLL columns: those of the input, and then the IOB2 tag."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from typing import TextIO

from rulechunk.documents import Document, Rows, Tokens, tokens_of
from rulechunk.schemes import MISFITS, align, chunks_to_tags

logger = logging.getLogger(__name__)

_DOCSTART = "-DOCSTART-"
_BREAK = re.compile(r"[\t\n\r]")
_EMPTY_NODE = re.compile(r"[1-9]\d*\.\d+\t")


def write(documents: Iterable[Document], stream: TextIO) -> None:
    lost: Counter[str] = Counter()
    for number, document in enumerate(documents):
        tokens = tokens_of(document)
        chunks, misfits = align(tokens, document.spans)
        lost.update(misfit.reason for misfit in misfits)
        tags = chunks_to_tags(len(tokens.forms), chunks, None if document.per_token else "IOB2")
        rows = document.rows
        if rows is None or len(rows.lines) != len(tags):
            rows = _rows_of(tokens, starts_document=number > 0)
        if rows.header and number == 0:
            stream.write(f"{rows.header}{rows.separator}predicted\n")
        stream.write(_table(rows, tags, tokens))
    for reason, count in lost.items():
        logger.warning("left out %d span(s) that %s; jsonl keeps them", count, MISFITS[reason])


def _rows_of(tokens: Tokens, starts_document: bool) -> Rows:
    rows = zip(tokens.forms, *tokens.columns.values(), strict=True)
    # A token that a reader would strip away, such as U+001F, gets no line.
    lines = [row[0].strip() and "\t".join([_BREAK.sub(" ", cell) for cell in row]) for row in rows]
    marker = "\t".join([_DOCSTART, *["-X-"] * len(tokens.columns)])
    return Rows(lines, "\t", {0: [marker]} if starts_document and lines else {})


def _table(rows: Rows, tags: list[str], tokens: Tokens) -> str:
    separator = rows.separator
    # A label may hold what would end a cell or a line.
    ending = re.compile(r"\s" if separator == " " else _BREAK)
    cells = {tag: f"{separator}{ending.sub('_', tag)}\n" for tag in set(tags)}
    lines = [line and line + cells[tag] for line, tag in zip(rows.lines, tags, strict=True)] + [""]
    for index, others in rows.other_lines.items():
        for line in reversed(others):
            if line.startswith(_DOCSTART):
                lines[index] = f"{line}{separator}O\n\n{lines[index]}"
            elif not _EMPTY_NODE.match(line):
                lines[index] = f"{line}\n{lines[index]}"
        # CoNLL-U's empty nodes follow a token, even the last of a sentence.
        lines[index - 1] += "".join(f"{line}\n" for line in others if _EMPTY_NODE.match(line))
    for end in tokens.sentence_ends:
        lines[end - 1] += "\n"
    return "".join(lines)
