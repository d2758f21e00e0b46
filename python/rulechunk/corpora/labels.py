"""Making documents of tokens that have a label each."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, count
from typing import TypeVar

from rulechunk.corpora.headings import Headings
from rulechunk.corpora.source import Source, brief
from rulechunk.documents import Document, Rows, join_tokens
from rulechunk.schemes import BadTagError, Chunk, chunks_to_spans, read_labels

Other = TypeVar("Other")


@dataclass(frozen=True, slots=True)
class TokenTable:
    """A document's tokens before their labels are understood. `line_of` finds one in the file."""

    id: str
    forms: Sequence[str]
    sentence_ends: Sequence[int]
    columns: Mapping[str, Sequence[str]]
    labels: Sequence[str] | None
    line_of: Callable[[int], int | None]
    rows: Rows | None = None


def column_names() -> Iterator[str]:
    """The names of the columns that follow the word."""
    return chain(("pos", "chunk"), (f"column{number}" for number in count(4)))


def from_columns(
    source: Source,
    id: str,
    columns: Sequence[Sequence[str]],
    sentence_ends: Sequence[int],
    line_of: Callable[[int], int | None],
    word: int = 1,
    rows: Rows | None = None,
    headings: Headings | None = None,
) -> TokenTable:
    """The table for columns known by their order, or by `headings`. `word` numbers the words'."""
    if headings and headings.label and headings.label > headings.word and not source.column:
        source = replace(source, column=headings.label + 1)
    label = source.label_column(word, len(columns), line_of(0))
    names = dict(zip(range(word, label - 1), column_names(), strict=False))
    if headings and "pos" in headings.features:
        known = {index: name for name, index in headings.features.items()}
        names = {index: known.get(index, f"column{index + 1}") for index in names}
    features = {name: columns[index] for index, name in names.items()}
    labels = columns[label - 1] if source.labelled else None
    rows = rows and replace(rows, label_column=label)
    return TokenTable(id, columns[word - 1], sentence_ends, features, labels, line_of, rows)


def finished(source: Source, items: Sequence[TokenTable | Other]) -> Iterator[Document | Other]:
    """The items, with each table as a document.

    All their labels are read as one column, since a short document may not show the scheme.
    """
    tables = [item for item in items if isinstance(item, TokenTable) and item.labels]
    starts = list(accumulate((len(table.forms) for table in tables), initial=0))
    labels = list(chain.from_iterable(table.labels or () for table in tables))
    ends = [at + end for at, t in zip(starts, tables, strict=False) for end in t.sentence_ends]
    try:
        chunks, scheme, ill_formed = read_labels(labels, ends, source.strict)
    except BadTagError as error:
        index = bisect_right(starts, error.index) - 1
        raise source.error(
            tables[index].line_of(error.index - starts[index]),
            f"{brief(error.tag)} is not a tag such as B-NP, I-NP or O, as the other labels are",
        ) from None
    start = 0
    for item in items:
        if not isinstance(item, TokenTable):
            yield item
            continue
        end = start + len(item.labels or ())
        notes = tuple(
            source.note(
                "illegal tag sequence",
                item.line_of(first),
                f"the chunk {brief(' '.join(labels[start + first : start + last]))} "
                f"is not legal {scheme}",
            )
            for first, last, _ in _between(ill_formed, start, end)
        )
        text, tokens = join_tokens(item.forms, item.sentence_ends, item.columns)
        spans = chunks_to_spans(text, tokens, _between(chunks, start, end))
        yield Document(item.id, text, spans, tokens, scheme is None, source.name, item.rows, notes)
        start = end


def _between(chunks: list[Chunk], start: int, end: int) -> list[Chunk]:
    """The chunks within some tokens, counted from the first of these."""
    within = chunks[bisect_left(chunks, (start,)) : bisect_left(chunks, (end,))]
    return [(a - start, b - start, label) for a, b, label in within] if start else within
