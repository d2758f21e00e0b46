"""The task of Konstantopoulos's "NP Chunking using ILP", section 3, in Aleph's format."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from rulechunk.documents import Document
from rulechunk.engine.terms import atom
from rulechunk.fact_files import gold_tags
from rulechunk.model import tokens_in

_WINDOW = 3
_OUTSIDE = "o"
OWN_POS = "% :- determination(tag/4, own_t/2)."
"""The line that a user uncomments to let rules test the word's own part of speech."""

_Word = tuple[str, str, str]
"""A word, its part of speech and its tag, as Prolog atoms."""


def aleph_files(documents: Sequence[Document]) -> dict[str, str]:
    """The text of the `.b`, `.f` and `.n` files. Line N of the last two is about word N."""
    sentences = list(_sentences(documents))
    tags = sorted({tag for sentence in sentences for _, _, tag in sentence})
    random = Random(0)
    positives, negatives = [], []
    for sentence in sentences:
        for place, (word, pos, tag) in enumerate(sentence):
            left = [f"w({','.join(each)})" for each in sentence[max(0, place - _WINDOW) : place]]
            right = [f"w({w},{p})" for w, p, _ in sentence[place + 1 : place + 1 + _WINDOW]]
            context = f"[{','.join(reversed(left))}],w({word},{pos}),[{','.join(right)}]"
            positives.append(f"tag({context},{tag}).\n")
            if others := _flipped(tag, tags):
                negatives.append(f"tag({context},{random.choice(others)}).\n")
    return {".b": _background(sentences), ".f": "".join(positives), ".n": "".join(negatives)}


def _flipped(tag: str, tags: list[str]) -> list[str]:
    """A word within a chunk flips to `o`, never from `b` to `i`: that is too often half right."""
    if tag != _OUTSIDE and _OUTSIDE in tags:
        return [_OUTSIDE]
    return [other for other in tags if other != tag]


def _sentences(documents: Sequence[Document]) -> Iterator[list[_Word]]:
    per_token = all(document.per_token for document in documents)
    gold = gold_tags(documents, None if per_token else "IOB2")
    typed = len({tag.label for tag in gold} - {None}) > 1
    names = {
        tag: tag.label
        if tag.role == "label" and tag.label
        else f"{tag.role[0]}-{tag.label}"
        if typed and tag.label
        else tag.role[0]
        for tag in set(gold)
    }
    tags = (atom(names[tag]) for tag in gold)
    for tokens in map(tokens_in, documents):
        words = [
            (atom(form.lower()), atom(pos.lower()), next(tags))
            for form, pos in zip(tokens.forms, tokens.columns["pos"], strict=True)
        ]
        for start, stop in pairwise([0, *tokens.sentence_ends]):
            yield words[start:stop]


def _background(sentences: list[list[_Word]]) -> str:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for _, pos, tag in sentence:
            counts[pos][tag] += 1
    accessors = [
        (f"{side}{distance}_{letter}", types, f"[{'_, ' * (distance - 1)}{word}|_]")
        for side, letter, types, word in (
            ("prev", "s", "+left, #stag", "w(_, _, X)"),
            ("prev", "t", "+left, #pos", "w(_, X, _)"),
            ("next", "t", "+right, #pos", "w(_, X)"),
        )
        for distance in range(1, _WINDOW + 1)
    ]
    modes = [(name, types) for name, types, _ in accessors] + [("naive", "+pos, #stag")]
    lines = [
        "% tag(Left, w(Word, Pos), Right, Tag). Both contexts have the nearest word first.",
        ":- set(evalfn, laplace).",
        ":- modeh(1, tag(+left, w(+word, +pos), +right, #stag)).",
        *(f":- modeb(1, {name}({types}))." for name, types in modes),
        *(f":- determination(tag/4, {name}/2)." for name, _ in modes),
        "",
        "% The paper has no test of a word's own part of speech. Uncomment this to add one.",
        OWN_POS,
        ":- modeb(1, own_t(+pos, #pos)).",
        "own_t(Pos, Pos).",
        "",
        *(f"{name}({context}, X)." for name, _, context in accessors),
        "",
        "% The commonest tag of each part of speech.",
        *(f"naive({pos}, {tags.most_common(1)[0][0]})." for pos, tags in sorted(counts.items())),
    ]
    return "\n".join(lines) + "\n"
