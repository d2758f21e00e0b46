"""Why a model tagged a text as it did. Prolog works it out: see prolog/text/workbench/."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from rulechunk import engine
from rulechunk.batches import token_slice
from rulechunk.documents import Document, Span, Tokens
from rulechunk.errors import RulechunkError
from rulechunk.explanation import (
    Change,
    Contest,
    Explanation,
    Firing,
    NearMiss,
    SpanExplanation,
    Term,
    TokenExplanation,
)
from rulechunk.facts import Describer
from rulechunk.layer_views import layer_views
from rulechunk.locating import find_text, span_tokens, token_end
from rulechunk.model import Model, Taggable, as_document, tokens_in
from rulechunk.rule_listing import REQUESTS

Expected = str | tuple[str, str | None] | Span
"""A span's text, its text and label, or the span itself. The label `O` means no span."""

_Wanted = tuple[range, str | None]
_Tops = dict[int, int | None]
"""The tokens to explain, and how many rules to show for each."""


def explain(
    model: Model,
    text: Taggable,
    *,
    expected: Expected | Iterable[Expected] = (),
    words: str | Iterable[str] = (),
    top: int | None = 3,
    **columns: Sequence[str],
) -> Explanation:
    """Tag `text`, which is anything that `Model.tag` takes, and say why.

    For each `expected` span, say what keeps it from being found. `words` chooses the tokens to
    explain: by default all, or none if a span is expected. `top` is how many rules the printed
    form shows on each side of a decision, and None shows everything.
    """
    document = as_document(text, "0", columns)
    parts = list(explain_sentences(model, [document], _several(expected), _several(words), top))
    tagged = parts[0].document if parts else model.tag(document)
    above = tuple(layer for part in parts for layer in part.above)
    tokens = tuple(token for part in parts for token in part.tokens)
    spans = tuple(span for part in parts for span in part.expected)
    return Explanation(tagged, 0, len(tagged.text), tokens, spans, above=above)


def explain_sentences(
    model: Model,
    corpus: Iterable[Document],
    expected: Sequence[Expected],
    words: Sequence[str],
    top: int | None,
) -> Iterator[Explanation]:
    """As `explain`, lazily, for each sentence that has something to explain."""
    documents = list(model.pipe(corpus))
    wanted: dict[int, list[_Wanted]] = defaultdict(list)
    for item in expected:
        text, label = _text_and_label(item)
        if isinstance(item, Span):
            found = [(0, span_tokens(documents[0], item))]
        else:
            found = find_text(documents, text)
        for number, span in found:
            wanted[number].append((span, label))
    chosen: dict[int, set[int]] = defaultdict(set)
    for word in words:
        for number, span in find_text(documents, word):
            chosen[number].update(span)
    for number, document in enumerate(documents):
        tops: _Tops
        if expected or words:
            tops = dict.fromkeys(chosen[number], top)
        else:
            tops = _every_token(model, document, top)
        yield from _explain_document(model, document, tops, wanted[number], top)


def explain_errors(
    model: Model, corpus: Any, numbers: Iterable[int], top: int | None = 3
) -> Iterator[Explanation]:
    """Explain errors of `evaluate(model, corpus)`, which are numbered from 1."""
    from rulechunk.evaluation import evaluate
    from rulechunk.render.scores import error_heading

    scores = evaluate(model, corpus)
    for number in numbers:
        if not 1 <= number <= len(scores.error_list):
            count = len(scores.error_list)
            raise RulechunkError(f"there is no error {number}: the model makes {count} here")
        error = scores.error_list[number - 1]
        document, span = scores.predicted[error.document], error.gold or error.predicted
        assert span is not None
        wanted = span_tokens(document, span), span.label if error.gold else "O"
        for part in _explain_document(model, document, {}, [wanted], top):
            yield replace(part, title=f"{number}. {error_heading(scores, error)}")


def _every_token(model: Model, document: Document, top: int | None) -> _Tops:
    """Unless it is asked about, a token outside every span is worth fewer lines."""
    within = {index: top for span in document.spans for index in span_tokens(document, span)}
    if model.settings.examples == "fragments":
        return within
    return dict.fromkeys(range(len(tokens_in(document).forms)), top and 1) | within


def _several(items: Any) -> list[Any]:
    is_pair = isinstance(items, tuple) and len(items) == 2 and isinstance(items[0], str)
    return [items] if isinstance(items, str | Span) or is_pair else list(items)


def _text_and_label(item: Expected) -> tuple[str, str | None]:
    if isinstance(item, Span):
        return item.text, item.label
    return (item, None) if isinstance(item, str) else item


def _explain_document(
    model: Model, document: Document, tops: _Tops, wanted: list[_Wanted], top: int | None
) -> Iterator[Explanation]:
    tokens = tokens_in(document)
    for number, (first, end) in enumerate(pairwise([0, *tokens.sentence_ends])):
        own = {index - first: tops[index] for index in range(first, end) if index in tops}
        spans = [
            _in_sentence(model, document, span, label, first, end)
            for span, label in wanted
            if first <= span.start < end
        ]
        if not own and not spans:
            continue
        sentence = token_slice(tokens, number, number + 1)
        above = []
        if len(model.layers) > 1:
            spans, views = layer_views(model, sentence, set(own), spans)
            for depth, shortened, places, expected in views:
                shown: _Tops = dict.fromkeys(places, top)
                asked = shown, expected, top
                part = _explain_sentence(model, depth, shortened, 0, tokens_in(shortened), *asked)
                above.append(replace(part, title=f"Layer {depth}, with each chunk as its head:"))
        part = _explain_sentence(model, 1, document, first, sentence, own, spans, top)
        yield replace(part, above=tuple(above))


def _explain_sentence(
    model: Model,
    depth: int,
    document: Document,
    first: int,
    sentence: Tokens,
    tops: _Tops,
    wanted: list[_Wanted],
    top: int | None,
) -> Explanation:
    """`sentence` starts at the document's token `first`. The other indexes are within it."""
    chunker, tokens = model.layers[depth - 1], tokens_in(document)
    text = Describer(model.lexicon, chunker.settings.columns).text([sentence])
    places = [[place, _shown(shown)] for place, shown in sorted(tops.items())]
    spans = [[span[0], span[-1], *([] if label is None else [label])] for span, label in wanted]
    reply = engine.call(
        *(REQUESTS, "explain_sentence", chunker.key, text.term(), list(sentence.forms)),
        *(places, spans, _shown(top)),
    )
    return Explanation(
        document,
        tokens.starts[first],
        token_end(tokens, first + len(sentence.forms) - 1),
        tuple(_token(tokens, first, item) for item in reply["tokens"]),
        tuple(_span(document, first, item) for item in reply["spans"]),
    )


def _shown(top: int | None) -> int | str:
    return "all" if top is None else max(1, top)


def _in_sentence(
    model: Model, document: Document, span: range, label: str | None, first: int, end: int
) -> _Wanted:
    """An expected span, counted within the sentence of tokens `first` to `end`."""
    if span.stop > end:
        forms = tokens_in(document).forms
        text = " ".join(forms[span.start : span.stop])
        raise RulechunkError(f"no rule can find {text!r}: a sentence ends after {forms[end - 1]!r}")
    if label == "O" and label not in model.labels:
        label = "outside"
    return range(span.start - first, span.stop - first), label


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
    start, end = tokens.starts[first + item["first"]], token_end(tokens, first + item["last"])
    return SpanExplanation(
        text=document.text[start:end],
        start=start,
        end=end,
        tags=tuple(item["tags"]),
        verdict=item["verdict"],
        contest=_contest(first, item["contest"]),
        nearest=tuple(NearMiss(**_placed(miss, first)) for miss in item["nearest"]),
        remedy=tuple(item["remedy"]),
        report=item["report"],
    )
