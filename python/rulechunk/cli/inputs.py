"""Reading a corpus for the commands that also take plain text."""

from rulechunk.corpora import NotAnnotatedError, read_corpus
from rulechunk.documents import Document
from rulechunk.files import STANDARD_INPUT


def read_any(
    paths: list[str], format: str | None, column: int | None, encoding: str | None
) -> list[Document]:
    """The documents of each path, with their spans if they have any."""
    documents = []
    for path in paths:
        try:
            documents += read_corpus(
                path, format=format, column=column, encoding=encoding, labelled=format != "text"
            )
        except NotAnnotatedError:
            if path == STANDARD_INPUT:
                raise
            documents += read_corpus(path, format=format, encoding=encoding, labelled=False)
    return documents
