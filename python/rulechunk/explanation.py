"""The reasons for a model's tags and spans, as values. `explaining` makes them."""

import html
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from rulechunk.documents import Document
from rulechunk.render.pretty import pretty, printable

if TYPE_CHECKING:
    from pandas import DataFrame


class Firing(NamedTuple):
    """A rule that fired, with its weight or else its confidence, and the facts that it matched."""

    line: int
    head: str
    strength: float
    matched: str


class Term(NamedTuple):
    """A rule's vote at a token, or with no `line` the transition to it. A positive `amount`
    favours the chosen tags."""

    token: int
    line: int | None
    head: str
    matched: str
    amount: float


class Change(NamedTuple):
    token: int
    chosen: str
    other: str


class Contest(NamedTuple):
    """The chosen tags against others that differ by `changes`. The terms add up to `margin`."""

    changes: tuple[Change, ...]
    margin: float
    terms: tuple[Term, ...]


class NearMiss(NamedTuple):
    """A rule that would have helped: the goals that held, those that failed, and what is true."""

    token: int
    line: int
    head: str
    strength: float
    held: str
    failed: str
    instead: str


@dataclass(frozen=True, slots=True)
class TokenExplanation:
    """The token with this `index` in its document, and the contest with its runner-up.

    Deleting the rules on the `decisive` lines gives it the tag `otherwise`.
    """

    index: int
    text: str
    start: int
    tag: str
    runner_up: str | None
    margin: float | None
    decisive: tuple[int, ...]
    otherwise: str | None
    facts: tuple[str, ...] = field(repr=False)
    rules: tuple[Firing, ...] = field(repr=False)
    contest: Contest | None = field(repr=False)
    report: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class SpanExplanation:
    """An expected span and the `tags` that it needs. The `verdict` says what became of it.

    For a short span and a weighted model, `remedy` has rules that make its words that span.
    """

    text: str
    start: int
    end: int
    tags: tuple[str, ...]
    verdict: str
    contest: Contest | None = field(repr=False)
    nearest: tuple[NearMiss, ...] = field(repr=False)
    remedy: tuple[str, ...] = field(repr=False)
    report: str = field(repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """A tagged document with the reasons for its characters `start` to `end`.

    It prints as `rulechunk explain` does. A model of fragments has no tokens to explain, so its
    spans come as `expected`. Each of `above` is a sentence as a higher layer saw it, in heads.
    """

    document: Document
    start: int
    end: int
    tokens: tuple[TokenExplanation, ...]
    expected: tuple[SpanExplanation, ...]
    title: str = ""
    above: tuple["Explanation", ...] = ()

    def __repr__(self) -> str:
        parts = self.title, pretty(self.excerpt).strip(), "", self.reasons
        return printable("\n".join(parts).lstrip("\n"))

    def _repr_html_(self) -> str:
        return f"{self.excerpt._repr_html_()}<pre>{html.escape(self.reasons)}</pre>"

    @property
    def excerpt(self) -> Document:
        """The part of the document that is explained, with its spans."""
        document, start, end = self.document, self.start, self.end
        spans = tuple(
            replace(span, start=span.start - start, end=span.end - start)
            for span in document.spans
            if start <= span.start < end
        )
        return Document(document.id, document.text[start:end], spans, per_token=document.per_token)

    @property
    def reasons(self) -> str:
        reports = [token.report for token in self.tokens]
        reports += [span.report for span in self.expected]
        return "\n".join([*reports, *map(repr, self.above)])

    @property
    def votes(self) -> "DataFrame":
        """A row for each rule that fired at each token."""
        from pandas import DataFrame

        rows = [(t.index, t.text, t.tag, *rule) for t in self.tokens for rule in t.rules]
        return DataFrame(rows, columns=["token", "text", "tag", *Firing._fields])
