"""Spans as a pandas DataFrame."""

from collections.abc import Iterable

import pandas as pd

from rulechunk.documents import Document

_COLUMNS = ["document", "start", "end", "text", "label", "confidence"]


def spans_frame(documents: Document | Iterable[Document]) -> pd.DataFrame:
    """A row for each span, with its document's id. A gold span's confidence is NaN."""
    rows = [
        (document.id, span.start, span.end, span.text, span.label, span.confidence)
        for document in ([documents] if isinstance(documents, Document) else documents)
        for span in document.spans
    ]
    frame = pd.DataFrame(rows, columns=_COLUMNS)
    return frame.astype({"start": "int64", "end": "int64", "confidence": "float64"})
