import pytest
from rulechunk.corpora import read_corpus


@pytest.fixture
def read(tmp_path):
    """Save text or bytes under a name, with any files that go beside it, and read it."""

    def read(content, name="corpus.txt", beside=None, **options):
        for file, data in {name: content, **(beside or {})}.items():
            (tmp_path / file).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_corpus(tmp_path / name, **options)

    return read


@pytest.fixture
def spans(read):
    """As `read`, but give the text and label of each span."""

    def spans(*arguments, **options):
        documents = read(*arguments, **options)
        assert all(d.text[s.start : s.end] == s.text for d in documents for s in d.spans)
        return [(span.text, span.label) for document in documents for span in document.spans]

    return spans
