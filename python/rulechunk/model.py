"""A model: the text of one rule file, open in Prolog."""

import weakref
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import cache, partial
from itertools import count, groupby
from pathlib import Path
from typing import Any

from rulechunk import engine
from rulechunk.chunker import Chunker
from rulechunk.documents import Document, Tokens, join_tokens
from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import StrPath, read_text, write_atomically
from rulechunk.lexicons import Lexicon
from rulechunk.parts import Found, by_parts
from rulechunk.resources import BUNDLED_MODELS, RULES
from rulechunk.schemes import Chunk, chunks_to_spans, chunks_to_tags
from rulechunk.tokenise import tokenise

Taggable = str | Sequence[str] | Document
"""Raw text, the tokens of one sentence, or a document."""

PREDICTABLE_COLUMNS = ("pos", "chunk")
"""The columns that the bundled model of the same name can supply, in the order of need."""

_keys = count(1)
# A finaliser may run at any moment, so it only notes the model for the next one to close.
_abandoned: deque[str] = deque()


class Model:
    """Tags text by the rules in `source`. Threads may share a model, and it pickles."""

    def __init__(self, source: str, name: str = "<model>") -> None:
        while _abandoned:
            engine.start("text/models", "close_model", _abandoned.popleft())
        self.source, self.name = source, name
        self.key = f"model_{next(_keys)}"
        """Names this model in Prolog."""
        summary = engine.call("text/models", "open_model", self.key, name, source)
        weakref.finalize(self, _abandoned.append, self.key)
        self.classes: dict[str, list[str]] = {}
        for class_name, entries in summary["classes"]:
            self.classes.setdefault(class_name, []).extend(map(str, entries))
        style = dict(summary["layers"][0]["settings"])["tokenisation"]
        try:
            self.lexicon = Lexicon(self.classes, style)
        except RulechunkError as error:
            raise InputError(name, None, str(error)) from None
        self.layers = [Chunker(layer, self.lexicon) for layer in summary["layers"]]
        """A chunker for each depth of nesting. `settings` and `tagset` are the first one's."""
        self.settings, self.tagset = self.layers[0].settings, self.layers[0].tagset
        self.size = sum(layer.size for layer in self.layers)
        """The number of rules."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.source, self.name)

    def __repr__(self) -> str:
        return f"<Model {self.name}: {self.size} {self.settings.learner} rules>"

    @property
    def labels(self) -> list[str]:
        """The labels that spans can have. With `label_as`, the tags may have finer ones."""
        if self.settings.label_as is not None:
            return [self.settings.label_as]
        return sorted({label for layer in self.layers for label in layer.tagset.labels})

    @property
    def per_token(self) -> bool:
        """Whether each token gets a label, as in POS tagging, with no span scheme."""
        return self.tagset.scheme is None

    def save(self, path: StrPath) -> None:
        write_atomically(path, self.source)

    def tag(
        self, text: Taggable, *, min_confidence: float = 0.0, **columns: Sequence[str]
    ) -> Document:
        """`text` with the spans that the model finds.

        A list of tokens is not split further, and may come with columns, as in
        `model.tag(["next", "Friday"], pos=["JJ", "NNP"])`.
        """
        return next(self.pipe([as_document(text, "0", columns)], min_confidence=min_confidence))

    def pipe(
        self,
        texts: Iterable[Taggable],
        *,
        min_confidence: float = 0.0,
        executor: Executor | None = None,
        look_ahead: int | None = None,
    ) -> Iterator[Document]:
        """Tag many texts, lazily and in order. Much quicker than `tag` on each.

        An `executor` does the work in batches, with the same result. At most `look_ahead` of
        them are under way at once: by default, two for each of this machine's processors.
        """
        if look_ahead is not None and look_ahead < 1:
            raise RulechunkError(f"look_ahead must be at least 1, so it cannot be {look_ahead}")
        if not 0 <= min_confidence <= 1:
            raise RulechunkError(f"a confidence is from 0 to 1, so it cannot be {min_confidence}")
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts; use tag for one")
        documents = (as_document(text, str(number), {}) for number, text in enumerate(texts))
        if executor is None:
            found = by_parts(self.find, documents)
        else:
            from rulechunk.parallel import find_on

            found = by_parts(partial(find_on, executor, self, look_ahead), documents)
        return (self._with_spans(*each, min_confidence) for each in found)

    def prepare(self, documents: Iterable[Document]) -> Iterator[Document]:
        """The documents with the tokens and columns that the rules need."""
        settings = self.settings
        ready = add_columns(
            with_tokens(documents, settings.tokenisation), settings.predictable_columns
        )
        for document in ready:
            tokens = tokens_in(document)
            missing = [name for name in settings.columns if name not in tokens.columns]
            if missing:
                raise InputError(
                    document.source or "the text",
                    None,
                    f"has no {missing[0]} column, which {self.name} needs and no bundled model can "
                    "supply; give it in CoNLL form, or learn the model with --columns none",
                )
            yield document

    def chunks(
        self, documents: Iterable[Document]
    ) -> Iterator[tuple[Document, list[Chunk], list[int]]]:
        """The first layer's chunks in prepared documents, with their margins."""
        return self.layers[0].chunks(documents)

    def find(self, documents: Iterable[Document]) -> Iterator[Found]:
        """Each document, prepared, with the chunks of every layer and their confidences."""
        documents = self.prepare(documents)
        if len(self.layers) > 1:
            from rulechunk.layers import tag_layers

            yield from tag_layers(self.layers, documents)
        else:
            for document, chunks, margins in self.chunks(documents):
                yield document, chunks, self.layers[0].confidences(margins)

    def _with_spans(
        self, document: Document, chunks: list[Chunk], confidences: list[float], least: float
    ) -> Document:
        if least:
            chunks = [
                chunk for chunk, sure in zip(chunks, confidences, strict=True) if sure >= least
            ]
            confidences = [sure for sure in confidences if sure >= least]
        if (label := self.settings.label_as) is not None:
            chunks = [(first, end, label) for first, end, _ in chunks]
        spans = chunks_to_spans(document.text, tokens_in(document), chunks, confidences)
        return replace(document, spans=spans, per_token=self.per_token)


def load(model: StrPath) -> Model:
    """The model in a rule file, or a bundled one: `timex`, `np`, `chunk` or `pos`."""
    if model in BUNDLED_MODELS:
        return _bundled(str(model))
    if not Path(model).exists():
        cause = f"no such file; the bundled models are {', '.join(BUNDLED_MODELS)}"
        raise InputError(model, None, cause)
    return Model(read_text(model), str(model))


@cache
def _bundled(name: str) -> Model:
    return Model(read_text(RULES / f"{name}.pl", "utf-8"), name)


def as_document(text: Taggable, name: str, columns: dict[str, Sequence[str]]) -> Document:
    if isinstance(text, str | Document):
        if columns:
            raise RulechunkError(f"{min(columns)} can be given only with a list of tokens")
        return Document(name, text) if isinstance(text, str) else text
    if not isinstance(text, Iterable):
        raise RulechunkError(f"text {name} is {text!r}, which is neither a string nor its tokens")
    forms = list(text)
    for column, values in columns.items():
        if isinstance(values, str) or len(values) != len(forms):
            raise RulechunkError(f"{column} must be a list with a value for each token")
    joined, tokens = join_tokens(forms, [len(forms)] if forms else [], columns)
    return Document(name, joined, tokens=tokens)


def tokens_in(document: Document) -> Tokens:
    assert document.tokens is not None
    return document.tokens


def with_tokens(documents: Iterable[Document], style: str) -> Iterator[Document]:
    """Documents that came with tokens keep them."""
    for document in documents:
        yield (
            document
            if document.tokens
            else replace(document, tokens=tokenise(document.text, style))
        )


def add_columns(documents: Iterable[Document], names: Sequence[str]) -> Iterable[Document]:
    """Predict the named columns for the documents that lack them."""
    for name in PREDICTABLE_COLUMNS:
        if name in names:
            documents = _add_column(documents, name)
    return documents


def _add_column(documents: Iterable[Document], name: str) -> Iterator[Document]:
    for present, group in groupby(documents, lambda document: name in tokens_in(document).columns):
        if present:
            yield from group
            continue
        model = _bundled(name)
        for document, chunks, _ in model.layers[0].chunks(model.prepare(group), with_margins=False):
            tokens = tokens_in(document)
            values = chunks_to_tags(len(tokens.forms), chunks, None if model.per_token else "IOB2")
            yield replace(
                document, tokens=replace(tokens, columns={**tokens.columns, name: values})
            )
