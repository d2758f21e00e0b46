"""JSON Lines, a document a line: rulechunk's own output, and Prodigy's and Doccano's exports.

A file that is one JSON array of the same records is read too.
"""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple

from rulechunk.corpora.labels import TokenTable, finished
from rulechunk.corpora.offsets import in_characters
from rulechunk.corpora.source import Source, SpanCollector, brief
from rulechunk.documents import Document

SPAN_KEYS = ("spans", "entities", "label", "labels", "ents", "annotations")
TOKEN_KEYS = ("tokens", "words")
TAG_KEYS = ("tags", "ner_tags", "labels", "chunk_tags")
_POS_KEYS = ("pos", "pos_tags")

_BATCH = 5000
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_ARRAY_OF_RECORDS = re.compile(r"\s*\[\s*(?:[{\]]|\[\s*\")")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read(source: Source) -> Iterator[Document]:
    records = enumerate(_records(source), 1)
    items = (from_record(source, line, record, source.part_id(n)) for n, (line, record) in records)
    # Tags are understood a batch at a time. With none to understand, nothing need wait.
    while batch := list(islice(items, _BATCH if source.labelled else 1)):
        yield from finished(source, batch)


def _records(source: Source) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder()
    pieces = source.pieces(r"\n(?=\{)")
    line, head = next(pieces)
    if _ARRAY_OF_RECORDS.match(head):
        whole = "".join([head, *(piece for _, piece in pieces)]).rstrip()
        if not whole.endswith("]"):
            raise source.error(whole.count("\n") + 1, "bad JSON: the array is not closed")
        head = whole.replace("[", " ", 1)[:-1]
    for first_line, piece in chain([(line, head)], pieces):
        line, counted, end = first_line, 0, 0
        while (gap := _BETWEEN.match(piece, end)) and (start := gap.end()) < len(piece):
            line, counted = line + piece.count("\n", counted, start), start
            try:
                record, end = decoder.raw_decode(piece, start)
            except json.JSONDecodeError as error:
                # A record cut short is noticed only where the next one begins.
                stop = len(piece[: error.pos].rstrip())
                line += piece.count("\n", start, stop)
                raise source.error(line, f"bad JSON: {error.msg.removesuffix(' at')}") from None
            except (RecursionError, ValueError):
                raise source.error(line, "bad JSON: nested too deeply or number too long") from None
            yield line, record


def from_record(
    source: Source, line: int | None, record: Any, default_id: str
) -> Document | TokenTable:
    """The document for `{"text", "spans"}`, `{"tokens", "tags"}` or `[text, spans]`."""
    match record:
        case [str(text), Mapping() as annotations]:
            record = {**annotations, "text": text}
        case [str(text), [*marked]]:
            record = {"text": text, "spans": marked}
        case Mapping():
            pass
        case _:
            raise source.error(line, f'expected an object with "text", found {brief(record)}')
    id = default_id if record.get("id") is None else str(record["id"])
    text = _first(record, ("text", "data"))
    tags = _first(record, TAG_KEYS)
    has_tags = _are(tags, str) and _are(_first(record, TOKEN_KEYS), str) and "spans" not in record
    if (text is None or has_tags) and (forms := _first(record, TOKEN_KEYS)) is not None:
        return _from_tokens(source, line, record, id, forms)
    if not isinstance(text, str):
        found = f"the keys {brief(list(record))}" if text is None else brief(text)
        raise source.error(line, f'expected a string under "text", found {found}')
    if not text.isascii() and _SURROGATE.search(text):
        raise source.error(line, "the text holds half of a surrogate pair, which is no character")
    collector = SpanCollector(source, text)
    if source.labelled and record.get("answer") in ("reject", "ignore"):
        # Prodigy keeps the tasks that a person turned down.
        collector = SpanCollector(source, "")
        collector.note("record not accepted", line, f"the answer is {record['answer']}; left out")
    elif source.labelled:
        keys = SPAN_KEYS[:1] if "spans" in record else SPAN_KEYS
        spans: Any = next((record[key] for key in keys if record.get(key)), [])
        if not isinstance(spans, list | tuple):
            raise source.error(line, f"expected a list of spans, found {brief(spans)}")
        stated = [_span(source, line, span) for span in spans]
        extents = in_characters(text, [(span.start, span.end, span.text) for span in stated])
        for span, extent in zip(stated, extents, strict=True):
            collector.add(line, *extent, span.label, span.text, span.confidence)
    return collector.document(id)


def _first(record: Mapping[str, Any], keys: tuple[str, ...]) -> Any:
    return next((record[key] for key in keys if record.get(key) is not None), None)


def _are(values: Any, kind: type) -> bool:
    return isinstance(values, list | tuple) and all(isinstance(value, kind) for value in values)


def _from_tokens(
    source: Source, line: int | None, record: Mapping[str, Any], id: str, forms: Any
) -> TokenTable:
    if not _are(forms, str) or not all(form.strip() for form in forms):
        raise source.error(line, f"tokens must be strings that are not blank: {brief(forms)}")
    tags = _first(record, TAG_KEYS) if source.labelled else None
    if tags is not None and not (_are(tags, str) and all(tags)):
        raise source.error(line, f"tags must be strings such as B-NP, not {brief(tags)}")
    pos = _first(record, _POS_KEYS)
    columns = {"pos": list(pos)} if _are(pos, str) else {}
    for name, values in (("tags", tags), ("POS tags", columns.get("pos"))):
        if values is not None and len(values) != len(forms):
            raise source.error(line, f"{len(forms)} tokens but {len(values)} {name}")
    ends = [len(forms)] if forms else []
    if source.labelled and tags is None and record.get("spans"):
        raise source.error(line, 'spans count characters, so the record needs a "text"')
    return TokenTable(id, list(forms), ends, columns, tags, lambda _: line)


class _Stated(NamedTuple):
    start: int
    end: int
    label: str
    text: str | None
    confidence: float | None


def _span(source: Source, line: int | None, span: Any) -> _Stated:
    stated = confidence = None
    match span:
        case Mapping():
            start, end = (_first(span, (key, f"{key}_offset")) for key in ("start", "end"))
            label = _first(span, ("label", "type", "tag"))
            stated, confidence = span.get("text"), span.get("confidence")
        case [start, end, label]:
            pass
        case _:
            start = end = label = None
    start, end = _whole_number(start), _whole_number(end)
    if start is None or end is None or not isinstance(label, str | int) or not str(label).strip():
        raise source.error(line, f"a span needs a whole start and end and a label: {brief(span)}")
    if not isinstance(stated, str):
        stated = None
    if not isinstance(confidence, int | float) or not 0 <= confidence <= 1:
        confidence = None
    return _Stated(start, end, str(label).strip(), stated, confidence)


def _whole_number(value: Any) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,12}\s*", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None
