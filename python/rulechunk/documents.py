"""Documents, their tokens and their spans. Offsets count characters, end excluded."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, repeat
from operator import add


@dataclass(frozen=True, slots=True)
class Span:
    """A labelled stretch of a document's text. Gold spans have no confidence."""

    start: int
    end: int
    label: str
    text: str
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Tokens:
    """Token i is `forms[i]`, found in the text at `starts[i]`.

    `sentence_ends` holds the index after each sentence's last token. `columns` holds what
    else is known of each token, such as `pos` and `chunk`, and never the gold labels.
    """

    forms: Sequence[str]
    starts: Sequence[int]
    sentence_ends: Sequence[int]
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Rows:
    """The lines of a column file, a line per token, for a writer to give back.

    `other_lines[i]` holds the comments and `-DOCSTART-` lines that stood before token i.
    """

    lines: Sequence[str]
    separator: str
    other_lines: Mapping[int, Sequence[str]] = field(default_factory=dict)
    header: str | None = None
    label_column: int = 0


@dataclass(frozen=True, slots=True)
class Note:
    """Something doubtful in a corpus that does not stop it from being read."""

    kind: str
    file: str
    line: int | None
    detail: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.detail}"


@dataclass(frozen=True, slots=True)
class Document:
    """A text with its spans, in order. It has tokens if its source or a model supplied them.

    Spans may nest, and then the outer comes first. `per_token` says that the labels follow no
    span scheme, as parts of speech do not: each token is a span. `outermost_only` says that
    by the corpus's convention a span within another is not scored. `source` names the file.
    """

    id: str
    text: str
    spans: tuple[Span, ...] = ()
    tokens: Tokens | None = field(default=None, repr=False)
    per_token: bool = field(default=False, repr=False)
    source: str | None = field(default=None, repr=False, compare=False)
    rows: Rows | None = field(default=None, repr=False, compare=False)
    notes: tuple[Note, ...] = field(default=(), repr=False, compare=False)
    outermost_only: bool = field(default=False, repr=False, compare=False)

    def _repr_html_(self) -> str:
        from rulechunk.render.html import notebook_html

        return notebook_html(self)


def make_spans(
    text: str,
    starts: Sequence[int],
    ends: Sequence[int],
    labels: Iterable[str],
    confidences: Iterable[float | None] | None = None,
) -> tuple[Span, ...]:
    """Many spans at once. Filling a field at a time is far quicker than a frozen `__init__`."""
    spans = tuple(map(object.__new__, repeat(Span, len(starts))))
    fields: dict[str, Iterable[object]] = {
        "start": starts,
        "end": ends,
        "label": labels,
        "text": [text[start:end] for start, end in zip(starts, ends, strict=True)],
        "confidence": repeat(None) if confidences is None else confidences,
    }
    for name, values in fields.items():
        deque(map(getattr(Span, name).__set__, spans, values), maxlen=0)
    return spans


def in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    """Spans by start, the longer first."""
    return tuple(sorted(spans, key=lambda span: (span.start, -span.end)))


def outermost(spans: Iterable[Span]) -> tuple[Span, ...]:
    """The spans that lie within no other."""
    kept: list[Span] = []
    for span in in_order(spans):
        if not kept or span.end > kept[-1].end:
            kept.append(span)
    return tuple(kept)


def tokens_of(document: Document) -> Tokens:
    """A document's own tokens, or else its text in the finest tokens."""
    if document.tokens is not None:
        return document.tokens
    from rulechunk.tokenise import tokenise

    return tokenise(document.text, "fine")


def plain_text(text: str) -> str:
    """A text as it is compared with others for sameness: without case, spaces or punctuation."""
    return "".join(re.findall(r"\w+", text.casefold())) or text.strip()


def join_tokens(
    forms: Sequence[str],
    sentence_ends: Sequence[int],
    columns: Mapping[str, Sequence[str]] | None = None,
) -> tuple[str, Tokens]:
    """The text of tokens that came without one: joined by spaces, a sentence a line."""
    bounds = zip([0, *sentence_ends], sentence_ends, strict=False)
    text = "\n".join([" ".join(forms[first:end]) for first, end in bounds])
    starts = list(accumulate(map(add, map(len, forms), repeat(1)), initial=0))
    starts.pop()
    return text, Tokens(forms, starts, sentence_ends, columns or {})


def relabel(
    document: Document, only: Collection[str] = (), label_as: str | None = None
) -> Document:
    """Keep the spans whose label is in `only`, if any are named, and call them `label_as`."""
    if not only and label_as is None:
        return document
    wanted = {only} if isinstance(only, str) else set(only)
    spans = [span for span in document.spans if not only or span.label in wanted]
    if label_as is not None:
        spans = [Span(s.start, s.end, label_as, s.text, s.confidence) for s in spans]
    return replace(document, spans=tuple(spans))
