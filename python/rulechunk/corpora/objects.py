"""Documents from what a Python program already holds."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulechunk.corpora.headings import read_headings
from rulechunk.corpora.jsonl import from_record
from rulechunk.corpora.labels import TokenTable, finished, from_columns
from rulechunk.corpora.source import Source, brief
from rulechunk.corpora.tables import from_rows
from rulechunk.documents import Document
from rulechunk.files import StrPath
from rulechunk.schemes import split_tag


def documents_in(source: Source, data: Any) -> Iterator[Document | StrPath]:
    """The documents in `data`, and the paths that it names. An item's number is its line."""
    if hasattr(data, "columns") and hasattr(data, "itertuples"):
        yield from _from_frame(source, data)
        return
    if isinstance(data, Document | str | os.PathLike | Mapping):
        data = [data]
    elif isinstance(data, tuple) and len(data) == 2 and all(map(_is_sentences, data)):
        if len(data[0]) != len(data[1]):
            raise source.error(None, f"{len(data[0])} sentences but {len(data[1])} lists of tags")
        data = list(zip(*data, strict=True))
    elif isinstance(data, tuple) and len(data) == 2 and all(map(_is_strings, data)):
        data = [data]
    elif not isinstance(data, Iterable):
        raise source.error(None, f"cannot read documents from {brief(data)}")
    items = [_item(source, number, _plain(item)) for number, item in enumerate(data, 1)]
    yield from finished(source, items)


def _item(source: Source, number: int, item: Any) -> Document | TokenTable | StrPath:
    if isinstance(item, Document | os.PathLike) or (isinstance(item, str) and source.labelled):
        return item
    if isinstance(item, str):
        return Document(str(number), item)
    columns = _columns(source, number, item)
    if columns is None:
        if isinstance(item, list | tuple) and item and _is_numbers(item[-1]):
            raise source.error(number, f"tags must be strings such as B-NP, not {brief(item[-1])}")
        return from_record(source, number, item, str(number))
    if not all(cell.strip() for column in columns for cell in column):
        raise source.error(number, f"a word or tag is blank in {brief(columns[0])}")
    if not columns[0]:
        return TokenTable(str(number), [], [], {}, None, lambda _: number)
    lists = [list(column) for column in columns]
    return from_columns(source, str(number), lists, [len(lists[0])], lambda _: number)


def _plain(value: Any) -> Any:
    """A value with its NumPy arrays and numbers as Python's own."""
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        items = [item if isinstance(item, str) else _plain(item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return value.tolist() if hasattr(value, "tolist") else value


def _is_strings(value: Any) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def _is_numbers(value: Any) -> bool:
    return isinstance(value, list | tuple) and set(map(type, value)) == {int}


def _is_sentences(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(x, list) and _is_strings(x) for x in value)


def _columns(source: Source, number: int, item: Any) -> list[Sequence[str]] | None:
    """A sentence's columns, from `[word]`, `(words, tags)` or `[(word, tag)]`."""
    if _is_strings(item):
        return [item]
    if not isinstance(item, list | tuple) or not all(map(_is_strings, item)):
        return None
    lengths = [len(part) for part in item]
    if isinstance(item, tuple):
        by_column = True
    elif isinstance(item[0], tuple):
        by_column = False
    else:
        # Lists of lists could be either. Only as columns is the last one all tags, or the longest.
        by_column = all(map(split_tag, item[-1])) or len(item) < lengths[0] > 3
    if len(set(lengths)) > 1:
        what = "lists of words and tags" if by_column else "tokens' tuples"
        raise source.error(number, f"the {what} differ in length: {brief(lengths)}")
    return list(item) if by_column else list(zip(*item, strict=True))


def _from_frame(source: Source, frame: Any) -> Iterator[Document]:
    frame = frame.astype(object).where(frame.notna(), None)
    rows = [_plain(row) for row in frame.itertuples(index=False, name=None)]
    headings = read_headings(frame.columns)
    names = [str(name).strip().lower() for name in frame.columns]
    if headings is None:
        expected = "'text' and 'spans', or 'word' or 'tokens' and 'tag'"
        raise source.error(None, f"expected the columns {expected}, found {brief(names)}")
    has_lists = any(isinstance(cell, list | tuple) for row in rows for cell in row)
    if has_lists or (names[headings.word] == "text" and headings.label is None):
        records = enumerate((dict(zip(names, row, strict=True)) for row in rows), 1)
        yield from finished(source, [from_record(source, n, row, str(n)) for n, row in records])
    else:
        cells = ([("" if cell is None else str(cell)) for cell in row] for row in rows)
        yield from from_rows(source, headings, list(enumerate(cells, 1)))
