"""Documents, their tokens and their spans. Offsets count characters, end excluded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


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
class Document:
    """A text with its spans, in order. It has tokens if its source or a model supplied them."""

    id: str
    text: str
    spans: tuple[Span, ...] = ()
    tokens: Tokens | None = None
