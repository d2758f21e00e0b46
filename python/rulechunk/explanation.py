"""Why a model tagged a text as it did. Prolog works it out: see prolog/text/workbench/."""

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from rulechunk import engine
from rulechunk.batches import token_slice
from rulechunk.documents import Document, Span, Tokens
from rulechunk.errors import RulechunkError
from rulechunk.facts import Describer
from rulechunk.model import Model, Taggable, as_document, tokens_in
from rulechunk.render.pretty import pretty, printable
from rulechunk.rule_listing import REQUESTS

if TYPE_CHECKING:
    from pandas import DataFrame

Expected = str | tuple[str, str | None] | Span
"""A span's text, its text and label, or the span itself. The label `O` means no span."""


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
    """An expected span and the `tags` that it needs. It has no contest if it was found."""

    text: str
    start: int
    end: int
    tags: tuple[str, ...]
    contest: Contest | None = field(repr=False)
    nearest: tuple[NearMiss, ...] = field(repr=False)
    report: str = field(repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class Explanation:
    """A tagged document with its reasons. It prints as `rulechunk explain` does."""

    document: Document
    tokens: tuple[TokenExplanation, ...]
    expected: tuple[SpanExplanation, ...]

    def __repr__(self) -> str:
        return f"{pretty(self.document).strip()}\n\n{self.reasons}"

    def _repr_html_(self) -> str:
        return f"{self.document._repr_html_()}<pre>{html.escape(self.reasons)}</pre>"

    @property
    def reasons(self) -> str:
        reports = [token.report for token in self.tokens]
        return printable("\n".join(reports + [span.report for span in self.expected]))

    @property
    def votes(self) -> "DataFrame":
        """A row for each rule that fired at each token."""
        from pandas import DataFrame

        rows = [(t.index, t.text, t.tag, *rule) for t in self.tokens for rule in t.rules]
        return DataFrame(rows, columns=["token", "text", "tag", *Firing._fields])


def explain(
    model: Model,
    text: Taggable,
    *,
    expected: Expected | Iterable[Expected] = (),
    words: str | Iterable[str] | None = None,
    top: int | None = 3,
    **columns: Sequence[str],
) -> Explanation:
    """Tag `text`, which is anything that `Model.tag` takes, and say why.

    For each `expected` span, say what keeps it from being found. `words` chooses the tokens to
    explain: by default all, or none if a span is expected. `top` is how many rules the printed
    form shows on each side of a decision, and None shows everything.
    """
    document = model.tag(replace(as_document(text, "0", columns), spans=()))
    tokens = tokens_in(document)
    wanted = [span for item in _several(expected) for span in _locate(model, document, item)]
    if words is None:
        chosen = [] if wanted else list(range(len(tokens.forms)))
    else:
        found = (_occurrences(document, word) for word in _several(words))
        chosen = sorted({index for each in found for span in each for index in span})
    describer = Describer(model.lexicon, model.settings.columns)
    explained: list[TokenExplanation] = []
    spans: list[SpanExplanation] = []
    first = 0
    for number, end in enumerate(tokens.sentence_ends):
        places = [i - first for i in chosen[bisect_left(chosen, first) : bisect_left(chosen, end)]]
        own = [
            [span.start - first, span.stop - 1 - first, *label]
            for span, label in wanted
            if first <= span.start < end
        ]
        if places or own:
            sentence = token_slice(tokens, number, number + 1)
            reply = engine.call(
                *(REQUESTS, "explain_sentence", model.key, describer.text([sentence]).term()),
                *(list(sentence.forms), places, own, "all" if top is None else max(1, top)),
            )
            explained += [_token(tokens, first, item) for item in reply["tokens"]]
            spans += [_span(document, first, item) for item in reply["spans"]]
        first = end
    return Explanation(document, tuple(explained), tuple(spans))


def _several(items: Any) -> list[Any]:
    is_pair = isinstance(items, tuple) and len(items) == 2 and isinstance(items[0], str)
    return [items] if isinstance(items, str | Span) or is_pair else list(items)


def _locate(model: Model, document: Document, item: Expected) -> Iterator[tuple[range, list[str]]]:
    """The tokens of each place where a span is expected, with its label if one is given."""
    tokens = tokens_in(document)
    label: str | None
    if isinstance(item, Span):
        text, label = item.text, item.label
        found = [_whole_tokens(tokens, item.start, item.end) or _refuse_edges(document, item)]
    else:
        text, label = (item, None) if isinstance(item, str) else item
        found = _occurrences(document, text)
    if label == "O" and label not in model.labels:
        label = "outside"
    for span in found:
        ends = tokens.sentence_ends
        if (end := ends[bisect_right(ends, span.start)]) < span.stop:
            raise RulechunkError(
                f"no rule can find {text!r}: a sentence ends after {tokens.forms[end - 1]!r}"
            )
        yield span, [] if label is None else [label]


def _occurrences(document: Document, text: str) -> list[range]:
    """Where the text stands as whole tokens: as it is spelt, or failing that in any case."""
    pattern = r"\s*".join(map(re.escape, text.split()))
    matches: list[re.Match[str]] = []
    for flags in (re.NOFLAG, re.IGNORECASE) if pattern else ():
        matches = list(re.finditer(pattern, document.text, flags))
        spans = (_whole_tokens(tokens_in(document), *match.span()) for match in matches)
        if found := [span for span in spans if span]:
            return found
    if matches:
        _refuse_edges(document, Span(*matches[0].span(), "", text))
    raise RulechunkError(f"{text!r} is not in the text")


def _touched(tokens: Tokens, start: int, end: int) -> range:
    first = bisect_right(tokens.starts, start) - 1
    if first < 0 or tokens.starts[first] + len(tokens.forms[first]) <= start:
        first += 1
    return range(first, bisect_left(tokens.starts, end))


def _whole_tokens(tokens: Tokens, start: int, end: int) -> range | None:
    span = _touched(tokens, start, end)
    fits = span and tokens.starts[span[0]] >= start and _end(tokens, span[-1]) <= end
    return span if fits else None


def _end(tokens: Tokens, index: int) -> int:
    return tokens.starts[index] + len(tokens.forms[index])


def _refuse_edges(document: Document, span: Span) -> range:
    tokens = tokens_in(document)
    forms = [tokens.forms[index] for index in _touched(tokens, span.start, span.end)]
    raise RulechunkError(f"no rule can find {span.text!r}: it cuts into the tokens {forms}")


def _placed(item: dict[str, Any], first: int) -> dict[str, Any]:
    """Prolog counts places in a sentence, and Python tokens in a document."""
    return {"token": first + item.pop("place"), **item}


def _contest(first: int, item: dict[str, Any] | None) -> Contest | None:
    if item is None:
        return None
    changes = tuple(Change(**_placed(change, first)) for change in item["changes"])
    return Contest(changes, item["margin"], tuple(Term(**_placed(t, first)) for t in item["terms"]))


def _token(tokens: Tokens, first: int, item: dict[str, Any]) -> TokenExplanation:
    index, contest = first + item["place"], _contest(first, item["contest"])
    rivals = {change.token: change.other for change in contest.changes} if contest else {}
    return TokenExplanation(
        index=index,
        text=tokens.forms[index],
        start=tokens.starts[index],
        tag=item["tag"],
        runner_up=rivals.get(index),
        margin=contest.margin if contest else None,
        decisive=tuple(item["decisive"]),
        otherwise=item["otherwise"],
        facts=tuple(item["facts"]),
        rules=tuple(Firing(**rule) for rule in item["rules"]),
        contest=contest,
        report=item["report"],
    )


def _span(document: Document, first: int, item: dict[str, Any]) -> SpanExplanation:
    tokens = tokens_in(document)
    start, end = tokens.starts[first + item["first"]], _end(tokens, first + item["last"])
    return SpanExplanation(
        text=document.text[start:end],
        start=start,
        end=end,
        tags=tuple(item["tags"]),
        contest=_contest(first, item["contest"]),
        nearest=tuple(NearMiss(**_placed(miss, first)) for miss in item["nearest"]),
        report=item["report"],
    )
