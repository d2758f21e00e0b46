"""Conversion between spans of characters, chunks of tokens, and tags.

A chunk is `(first, end, label)`: tokens `first` to `end`, end excluded. Tags are read as
conlleval reads them, so one reader serves every scheme and a stray `I-NP` begins a chunk.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import add
from typing import Literal, NamedTuple

from rulechunk.documents import Span, Tokens, in_order, make_spans
from rulechunk.errors import RulechunkError

Chunk = tuple[int, int, str]

UNNAMED = "CHUNK"
"""The label of a chunk whose tags are a bare B, I or E."""

# The prefixes of a chunk's first, inner and last tokens, and of a token that is a chunk alone.
_PREFIXES = {
    "IOB1": "IIII",
    "IOB2": "BIIB",
    "IOE1": "IIII",
    "IOE2": "IIEE",
    "BIOES": "BIES",
    "BILOU": "BILU",
}
_ALIASES = {"BIO": "IOB2", "IOB": "IOB2", "IOE": "IOE2", "IOBES": "BIOES", "BILUO": "BILOU"}
_ROLES = {"B": "B", "I": "I", "M": "I", "E": "E", "L": "E", "S": "S", "U": "S"}
_PREFIXED = re.compile(r"(?P<prefix>[BIMELSUbimelsu])(?:[-_](?P<label>.+))?")
_SUFFIXED = re.compile(r"(?P<label>.+)-(?P<prefix>[BI])")


MISFITS = {
    "token edges": "do not fit token edges",
    "sentence": "cross the end of a sentence",
    "overlap": "overlap another or lie within it",
}
"""Why spans make no chunk, each worded to follow `spans that`."""


class Misfit(NamedTuple):
    """A span that tags cannot express."""

    span: Span
    reason: Literal["token edges", "sentence", "overlap"]


class BadTagError(RulechunkError):
    """The tag of token `index` belongs to no scheme."""

    def __init__(self, index: int, tag: str) -> None:
        super().__init__(index, tag)
        self.index, self.tag = index, tag

    def __str__(self) -> str:
        return f"{self.tag!r} is not a tag such as B-NP, I-NP or O"


def split_tag(tag: str) -> tuple[str, str] | None:
    """A tag's role (B, I, E, S or O) and label, or None if it belongs to no scheme.

    A tag all in lower case reads as its upper-case form.
    """
    if tag in ("O", "o"):
        return "O", ""
    match = _PREFIXED.fullmatch(tag.upper() if tag.islower() else tag) or _SUFFIXED.fullmatch(tag)
    return (_ROLES[match["prefix"].upper()], match["label"] or UNNAMED) if match else None


def align(tokens: Tokens, spans: Iterable[Span]) -> tuple[list[Chunk], list[Misfit]]:
    """The chunks for spans, in order, and the spans that make none.

    Of spans that overlap, the first wins, and so the outermost. Spaces at a span's edges are
    ignored.
    """
    count = len(tokens.forms)
    firsts = dict(zip(tokens.starts, range(count), strict=True))
    token_ends = map(add, tokens.starts, map(len, tokens.forms))
    ends = dict(zip(token_ends, range(1, count + 1), strict=True))
    sentence_ends = iter(tokens.sentence_ends)
    chunks: list[Chunk] = []
    misfits: list[Misfit] = []
    taken = limit = 0
    for span in in_order(spans):
        first, end = firsts.get(span.start), ends.get(span.end)
        if first is None:
            first = firsts.get(span.start + len(span.text) - len(span.text.lstrip()))
        if end is None:
            end = ends.get(span.end - len(span.text) + len(span.text.rstrip()))
        if first is None or end is None or end <= first:
            misfits.append(Misfit(span, "token edges"))
        elif first < taken:
            misfits.append(Misfit(span, "overlap"))
        else:
            while limit <= first:
                limit = next(sentence_ends, count)
            if end > limit:
                misfits.append(Misfit(span, "sentence"))
            else:
                chunks.append((first, end, span.label))
                taken = end
    return chunks, misfits


def chunks_to_spans(
    text: str,
    tokens: Tokens,
    chunks: Sequence[Chunk],
    confidences: Iterable[float | None] | None = None,
) -> tuple[Span, ...]:
    """The spans of text that chunks cover."""
    starts, forms = tokens.starts, tokens.forms
    return make_spans(
        text,
        [starts[chunk[0]] for chunk in chunks],
        [starts[end - 1] + len(forms[end - 1]) for _, end, _ in chunks],
        [chunk[2] for chunk in chunks],
        confidences,
    )


def chunks_to_tags(
    n_tokens: int, chunks: Iterable[Chunk], scheme: str | None = "IOB2"
) -> list[str]:
    """A tag per token, for ordered chunks that do not overlap. With no scheme, the bare label."""
    tags = ["O"] * n_tokens
    if scheme is None:
        for first, end, label in chunks:
            tags[first:end] = [label] * (end - first)
        return tags
    name = _ALIASES.get(scheme.upper(), scheme.upper())
    if name not in _PREFIXES:
        raise RulechunkError(f"unknown tag scheme {scheme!r}; choose from {', '.join(_PREFIXES)}")
    named: dict[str, list[str]] = {}
    previous = None
    for first, end, label in chunks:
        if label not in named:
            named[label] = [f"{prefix}-{label}" for prefix in _PREFIXES[name]]
        begin, inside, last, single = named[label]
        if end - first == 1:
            tags[first] = single
        else:
            tags[first:end] = [begin, *[inside] * (end - first - 2), last]
        # These two schemes mark an edge only between chunks of one label that touch.
        if name == "IOB1" and previous == (first, label):
            tags[first] = f"B-{label}"
        elif name == "IOE1" and previous == (first, label):
            tags[first - 1] = f"E-{label}"
        previous = (end, label)
    return tags


def tags_to_chunks(tags: Sequence[str], sentence_ends: Sequence[int] | None = None) -> list[Chunk]:
    """The chunks that tags of any scheme mark. None crosses the end of a sentence."""
    parts = {tag: split_tag(tag) for tag in dict.fromkeys(tags)}
    meanings: dict[str, tuple[str | None, bool, bool]] = {}
    for tag, part in parts.items():
        if part is None:
            raise BadTagError(tags.index(tag), tag)
        meanings[tag] = (part[1] or None, part[0] in "BS", part[0] in "ES")
    chunks: list[Chunk] = []
    start = first = 0
    for end in [len(tags)] if sentence_ends is None else sentence_ends:
        current = None
        for index, tag in enumerate(tags[start:end], start):
            label, opens, closes = meanings[tag]
            if opens or label != current:
                if current is not None:
                    chunks.append((first, index, current))
                first, current = index, label
            if closes and current is not None:
                chunks.append((first, index + 1, current))
                current = None
        if current is not None:
            chunks.append((first, end, current))
        start = end
    return chunks


class Reading(NamedTuple):
    """What a column of labels means. Its scheme is None if it gives each token its own label."""

    chunks: list[Chunk]
    scheme: str | None
    ill_formed: list[Chunk]


def read_labels(labels: Sequence[str], sentence_ends: Sequence[int], strict: bool) -> Reading:
    """Read a column of scheme tags, of bare labels among O's, or of labels such as POS tags.

    `strict` leaves out the chunks that break IOB2, IOE2 or BIOES, whichever the tags suggest.
    """
    counts = Counter(labels)
    bare = [label for label in counts if split_tag(label) is None]
    if bare:
        n_bare, n_outside = sum(counts[label] for label in bare), counts["O"] + counts["o"]
        n_prefixed = len(labels) - n_bare - n_outside
        if n_prefixed > n_bare or any(label[:2].upper() in ("B-", "I-") for label in counts):
            raise BadTagError(labels.index(bare[0]), bare[0])
        if n_outside == max(counts.values()):
            inside = [label if label in ("O", "o") else f"I-{label}" for label in labels]
            return Reading(tags_to_chunks(inside, sentence_ends), "IO", [])
        return Reading([(i, i + 1, label) for i, label in enumerate(labels)], None, [])
    chunks = tags_to_chunks(labels, sentence_ends)
    roles = {label: part[0] for label in counts if (part := split_tag(label))}
    scheme, broken = _ill_formed(labels, roles, chunks)
    if strict:
        dropped = set(broken)
        return Reading([chunk for chunk in chunks if chunk not in dropped], scheme, broken)
    if scheme != "BIOES" and len(broken) * 2 > len(chunks):
        return Reading(chunks, scheme.replace("2", "1"), [])
    return Reading(chunks, scheme, broken)


def _ill_formed(
    tags: Sequence[str], roles: dict[str, str], chunks: list[Chunk]
) -> tuple[str, list[Chunk]]:
    used = set(roles.values())
    if "S" in used or {"B", "E"} <= used:
        edges = (("B", "E"), ("S", "S"))
        return "BIOES", [
            c for c in chunks if (roles[tags[c[0]]], roles[tags[c[1] - 1]]) not in edges
        ]
    if "E" in used:
        return "IOE2", [chunk for chunk in chunks if roles[tags[chunk[1] - 1]] != "E"]
    return "IOB2", [chunk for chunk in chunks if roles[tags[chunk[0]]] != "B"]
