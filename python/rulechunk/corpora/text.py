"""Plain text: a file is one document, with no spans."""

from collections.abc import Iterator

from rulechunk.corpora.source import Source
from rulechunk.documents import Document


def read(source: Source) -> Iterator[Document]:
    yield Document(source.id, source.text(), source=source.name)
