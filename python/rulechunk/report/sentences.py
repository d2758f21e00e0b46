"""The scored text, a sentence at a time, for the page's script."""

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise
from typing import Any

from rulechunk.documents import Document, Span
from rulechunk.locating import token_end, touched_tokens
from rulechunk.model import tokens_in
from rulechunk.scoring import Error, Scores


def sentence_records(scores: Scores) -> list[dict[str, Any]]:
    """Tokens are numbered through the corpus. Offsets count characters within a sentence.

    A span is `[start, end, label, first token, end token, confidence, error kind]`, and belongs
    to the sentence in which it starts.
    """
    errors = defaultdict(list)
    for error in scores.error_list:
        errors[error.document].append(error)
    records: list[dict[str, Any]] = []
    base = 0
    for number, (gold, tagged) in enumerate(zip(scores.gold, scores.predicted, strict=True)):
        records += _records(number, base, gold, tagged, errors[number])
        base += len(tokens_in(tagged).forms)
    return records


def _records(
    number: int, base: int, gold: Document, tagged: Document, errors: list[Error]
) -> list[dict[str, Any]]:
    tokens = tokens_in(tagged)
    bounds = list(pairwise([0, *tokens.sentence_ends]))
    starts = [tokens.starts[first] for first, _ in bounds]
    records: list[dict[str, Any]] = [
        {
            "document": number,
            "first": base + first,
            "text": gold.text[start : token_end(tokens, end - 1)],
            "tokens": tokens.forms[first:end],
            "gold": [],
            "predicted": [],
        }
        for start, (first, end) in zip(starts, bounds, strict=True)
    ]

    def add(side: str, span: Span, kind: str | None) -> None:
        touched = touched_tokens(tokens, span.start, span.end)
        home = bisect_right(tokens.sentence_ends, min(touched.start, len(tokens.forms) - 1))
        start, end = max(0, span.start - starts[home]), span.end - starts[home]
        first, stop = base + touched.start, base + min(touched.stop, bounds[home][1])
        records[home][side].append([start, end, span.label, first, stop, span.confidence, kind])

    for side, document in (("gold", gold), ("predicted", tagged)) if records else ():
        kinds = {getattr(error, side): error.kind for error in errors}
        for span in document.spans:
            add(side, span, kinds.get(span))
    return records
