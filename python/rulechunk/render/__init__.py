"""Writing tagged documents. Each format is a module with `write(documents, stream)`."""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from typing import TextIO

from rulechunk.documents import Document
from rulechunk.errors import RulechunkError

FORMATS = ("pretty", "jsonl", "conll", "timeml", "html")


def write(
    documents: Iterable[Document], format: str, stream: TextIO, *, per_token: bool = False
) -> None:
    """Write documents as they arrive. `per_token` says that their labels follow no span scheme."""
    if format not in FORMATS:
        raise RulechunkError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    if per_token:
        documents = (replace(document, per_token=True) for document in documents)
    import_module(f"{__name__}.{format}").write(documents, stream)
