"""What each rule did on a corpus, and which rules spoke at each token."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulechunk import engine, progress
from rulechunk.batches import in_batches
from rulechunk.documents import Document
from rulechunk.fact_files import gold_tags
from rulechunk.model import Model
from rulechunk.rule_listing import REQUESTS, rule_rows

Numbers = NDArray[np.intp]

_STRONGEST = 5
_EXAMPLES = 8
_BATCH_TOKENS = 8000


def rule_usage(model: Model, documents: Sequence[Document]) -> dict[str, object]:
    """Rules with their hits and errors, and votes, for documents with tokens and gold spans.

    A hit is a token at which a rule fires and speaks for the gold tag. A token's votes are
    `[tag, rules, their total, the strongest...]` for its tag, and for its gold tag if that
    differs; rules that speak for both are then left out.
    """
    rows = rule_rows(model)
    tags = model.tagset.tags
    numbers = {tag: number for number, tag in enumerate(tags)}
    # The last column is for the gold tags that the model lacks.
    speaks = np.zeros((len(rows), len(tags) + 1), bool)
    for number, row in enumerate(rows):
        speaks[number, row["tags"]] = True
    strengths = np.array([r["confidence"] if r["weight"] is None else r["weight"] for r in rows])
    wanted = gold_tags(documents, model.tagset.scheme)
    gold = np.array([numbers.get(tag, len(tags)) for tag in wanted], np.intp)
    hits, errors = np.zeros((2, len(rows)), np.intp)
    examples: list[list[int]] = [[] for _ in rows]
    votes: list[list[list[float]]] = []
    for chosen, tokens, rules in _firings(model, documents):
        base = len(votes)
        own = gold[base : base + len(chosen)]
        right = speaks[rules, own[tokens]]
        hits += np.bincount(rules[right], minlength=len(rows))
        errors += np.bincount(rules[~right], minlength=len(rows))
        # A rule is to blame where it spoke for the wrong tag that won.
        blamed = ~right & speaks[rules, chosen[tokens]]
        for token, rule in zip(tokens[blamed].tolist(), rules[blamed].tolist(), strict=True):
            examples[rule].append(base + token)
        is_wrong = chosen != own
        for_chosen = speaks[rules, chosen[tokens]] & ~(right & is_wrong[tokens])
        for_gold = right & ~speaks[rules, chosen[tokens]]
        sides = (
            _votes(side, tokens[kept], rules[kept], strengths)
            for side, kept in ((chosen, for_chosen), (own, for_gold))
        )
        votes += [[a, b] if wrong else [a] for a, b, wrong in zip(*sides, is_wrong, strict=True)]
        progress.report("Counting rules", len(votes), len(gold))
    figures = zip(rows, hits.tolist(), errors.tolist(), examples, strict=True)
    return {
        "tags": [tag.term().text for tag in tags],
        "decoder": model.settings.decoder,
        "rules": [_rule(*each) for each in figures],
        "votes": votes,
    }


def _rule(row: dict[str, Any], hits: int, errors: int, blamed: list[int]) -> dict[str, object]:
    kept = {
        name: row[name] for name in ("line", "tag", "confidence", "weight", "prolog", "english")
    }
    return {**kept, "hits": hits, "errors": errors, "blamed": len(blamed), "at": blamed[:_EXAMPLES]}


def _firings(
    model: Model, documents: Sequence[Document]
) -> Iterator[tuple[Numbers, Numbers, Numbers]]:
    """For each batch, its tokens' tags, and the token and rule of every firing."""
    describer = model.layers[0].describer
    for pieces in in_batches(documents, _BATCH_TOKENS):
        text = describer.text(piece.tokens for piece in pieces)
        reply = engine.call(REQUESTS, "text_firings", model.key, text.term())
        counts = np.fromiter(map(len, reply["rules"]), np.intp)
        tokens = np.repeat(np.arange(len(counts)), counts)
        rules = np.fromiter(chain.from_iterable(reply["rules"]), np.intp) - 1
        yield np.array(reply["tags"], np.intp) - 1, tokens, rules


def _votes(
    tags: Numbers, tokens: Numbers, rules: Numbers, strengths: NDArray[np.float64]
) -> list[list[float]]:
    own = strengths[rules]
    ranked = rules[np.lexsort((-abs(own), tokens))].tolist()
    counts = np.bincount(tokens, minlength=len(tags))
    totals = np.bincount(tokens, own, len(tags)).round(3)
    starts = counts.cumsum() - counts
    columns = (column.tolist() for column in (tags, counts, totals, starts))
    return [
        [tag, count, total, *ranked[start : start + min(count, _STRONGEST)]]
        for tag, count, total, start in zip(*columns, strict=True)
    ]
