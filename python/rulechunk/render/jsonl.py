"""A line of JSON for each document."""

import json
import re
from collections.abc import Iterable
from typing import TextIO

from rulechunk.documents import Document

# JSON allows these in a string, but some readers of lines break at them.
_UNSAFE = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


def write(documents: Iterable[Document], stream: TextIO) -> None:
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    for document in documents:
        spans = [
            {
                "start": span.start,
                "end": span.end,
                "text": span.text,
                "label": span.label,
                "confidence": span.confidence,
            }
            for span in document.spans
        ]
        line = encode({"id": document.id, "text": document.text, "spans": spans})
        if not line.isascii():
            line = _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
        stream.write(f"{line}\n")
