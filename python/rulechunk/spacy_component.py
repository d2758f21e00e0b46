"""A spaCy pipeline component, which spaCy finds by entry point: `nlp.add_pipe("rulechunk")`."""

from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.tokens import Doc, SpanGroup

from rulechunk.documents import Document
from rulechunk.files import StrPath
from rulechunk.model import Model, load

_FILE = "model.pl"


class SpanFinder:
    """Fills `doc.spans[spans_key]`, with confidences in its `attrs["scores"]`, as SpanCat does.

    The model reads the text in its own tokens. A span that ends within one of spaCy's is widened
    to hold it, and `attrs["offsets"]` keeps the exact characters.
    """

    def __init__(self, model: str, spans_key: str, min_confidence: float) -> None:
        self._name, self.spans_key, self.min_confidence = model, spans_key, min_confidence
        self._model: Model | None = None

    def _opened(self) -> Model:
        # Opened late, because a saved pipeline has its own copy and the named file may be gone.
        self._model = self._model or load(self._name)
        return self._model

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int | None = None) -> Iterator[Doc]:
        """The model makes batches of its own size."""
        docs, ahead = tee(docs)
        tagged = self._opened().pipe(
            (doc.text for doc in ahead), min_confidence=self.min_confidence
        )
        return map(self._filled, docs, tagged)

    def _filled(self, doc: Doc, tagged: Document) -> Doc:
        found = tagged.spans
        spans = [doc.char_span(s.start, s.end, s.label, alignment_mode="expand") for s in found]
        attrs = {
            "scores": [span.confidence for span in found],
            "offsets": [[span.start, span.end] for span in found],
        }
        doc.spans[self.spans_key] = SpanGroup(doc, name=self.spans_key, attrs=attrs, spans=spans)
        return doc

    def to_bytes(self, **_: Any) -> bytes:
        return self._opened().source.encode()

    def from_bytes(self, data: bytes, **_: Any) -> Self:
        self._model = Model(data.decode(), self._name)
        return self

    def to_disk(self, path: StrPath, **_: Any) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        self._opened().save(Path(path, _FILE))

    def from_disk(self, path: StrPath, **_: Any) -> Self:
        self._model = load(Path(path, _FILE))
        return self


def make_component(
    nlp: Language, name: str, model: str, spans_key: str, min_confidence: float
) -> SpanFinder:
    return SpanFinder(model, spans_key, min_confidence)


Language.factory(
    "rulechunk",
    default_config={"model": "timex", "spans_key": "rulechunk", "min_confidence": 0.0},
    assigns=["doc.spans"],
    func=make_component,
)
