"""A line of JSON for each document."""

import json
import re
from collections.abc import Iterable
from typing import TextIO

from rulechunk.documents import Document, Span

# JSON allows these in a string, but some readers of lines break at them.
_UNSAFE = re.compile("[\x85\u2028\u2029\ud800-\udfff]")
_SPANS_AT_ONCE = 10_000
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def write(documents: Iterable[Document], stream: TextIO) -> None:
    for document in documents:
        spans = document.spans
        line = _json(
            {"id": document.id, "text": document.text, "spans": _records(spans[:_SPANS_AT_ONCE])}
        )
        if len(spans) <= _SPANS_AT_ONCE:
            stream.write(f"{line}\n")
            continue
        # A long document's records would take more memory than all the rest.
        stream.write(line.removesuffix("]}"))
        for first in range(_SPANS_AT_ONCE, len(spans), _SPANS_AT_ONCE):
            stream.write(f", {_json(_records(spans[first : first + _SPANS_AT_ONCE]))[1:-1]}")
        stream.write("]}\n")


def _records(spans: Iterable[Span]) -> list[dict[str, object]]:
    return [
        {
            "start": span.start,
            "end": span.end,
            "text": span.text,
            "label": span.label,
            "confidence": span.confidence,
        }
        for span in spans
    ]


def _json(value: object) -> str:
    text = _encode(value)
    return text if text.isascii() else _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
