"""Splitting a corpus for cross-validation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import ceil
from random import Random

from rulechunk.documents import Document, Tokens, plain_text, tokens_of
from rulechunk.errors import RulechunkError

_PARTS_PER_FOLD = 4


def split_folds(
    documents: Iterable[Document], folds: int = 5, seed: int = 0
) -> list[tuple[list[Document], list[Document]]]:
    """The training and test documents of each fold. Folds hold about as much text each.

    Copies of a text stay in one fold. If there are fewer texts than folds, as when a CoNLL file
    is one document, each is first cut into runs of sentences.
    """
    if folds < 2:
        raise RulechunkError(f"cross-validation needs at least 2 folds, not {folds}")
    corpus = list(documents)
    groups = _copies(corpus)
    if 0 < len(groups) < folds:
        parts = ceil(_PARTS_PER_FOLD * folds / len(groups))
        corpus = [part for document in corpus for part in _cut(document, parts)]
        groups = _copies(corpus)
    if len(groups) < folds:
        raise RulechunkError(f"{len(groups)} different text(s) are too few for {folds} folds")
    Random(seed).shuffle(groups)
    sizes, fold_of = [0] * folds, {}
    for group in groups:
        smallest = sizes.index(min(sizes))
        sizes[smallest] += sum(len(corpus[index].text) + 1 for index in group)
        fold_of.update(dict.fromkeys(group, smallest))
    return [
        (
            [document for index, document in enumerate(corpus) if fold_of[index] != fold],
            [document for index, document in enumerate(corpus) if fold_of[index] == fold],
        )
        for fold in range(folds)
    ]


def _copies(corpus: list[Document]) -> list[list[int]]:
    groups = defaultdict(list)
    for index, document in enumerate(corpus):
        groups[plain_text(document.text)].append(index)
    return list(groups.values())


def _cut(document: Document, parts: int) -> Iterator[Document]:
    """Up to `parts` runs of whole sentences. No cut falls within a span."""
    tokens = tokens_of(document)
    ends = tokens.sentence_ends
    wanted = sorted({ends[len(ends) * n // parts] for n in range(parts)} if ends else ())
    cuts = [
        (end, tokens.starts[end])
        for end in wanted
        if end < len(tokens.forms)
        and not any(span.start < tokens.starts[end] < span.end for span in document.spans)
    ]
    edges = pairwise([(0, 0), *cuts, (len(tokens.forms), len(document.text))])
    for number, ((first, start), (last, end)) in enumerate(edges, 1):
        spans = tuple(
            replace(span, start=span.start - start, end=span.end - start)
            for span in document.spans
            if start <= span.start < end
        )
        own = document.tokens and Tokens(
            tokens.forms[first:last],
            [offset - start for offset in tokens.starts[first:last]],
            [index - first for index in ends if first < index <= last],
            {name: values[first:last] for name, values in tokens.columns.items()},
        )
        id, text = f"{document.id}/{number}", document.text[start:end]
        yield replace(document, id=id, text=text, spans=spans, tokens=own, rows=None, notes=())
