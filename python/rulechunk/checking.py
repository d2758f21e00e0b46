"""Looking a corpus over for what would spoil learning or scoring."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise

from rulechunk.documents import Document, Note, Span, Tokens, plain_text, tokens_of
from rulechunk.schemes import MISFITS, align

LONG_SENTENCE = 8
"""Shorter sentences, such as datelines, recur by chance and are not compared between corpora."""

_RARITY = 4
_MAX_COMMON_LABELS = 300


@dataclass(frozen=True, slots=True)
class Summary:
    """The size of one corpus."""

    name: str
    documents: int
    sentences: int
    tokens: int
    labels: dict[str, int]


@dataclass(frozen=True, slots=True)
class Report:
    """What was found in some corpora."""

    corpora: list[Summary]
    findings: list[Note]


def check_corpora(corpora: Mapping[str, Sequence[Document]]) -> Report:
    """Check each named corpus, and then look for text that two of them share."""
    summaries, findings = [], []
    texts: dict[str, tuple[str, Document]] = {}
    sentences: dict[str, tuple[str, Document]] = {}
    for name, documents in corpora.items():
        n_sentences = n_tokens = 0
        for document in documents:
            tokens = tokens_of(document)
            n_sentences += len(tokens.sentence_ends)
            n_tokens += len(tokens.forms)
            findings += [*document.notes, *_misfits(document, tokens)]
            copies = list(_copies(name, document, texts))
            findings += copies
            if len(corpora) > 1 and not copies:
                findings += _shared_sentences(name, document, tokens, sentences)
        labels = Counter(span.label for document in documents for span in document.spans)
        if not labels:
            findings.append(Note("no spans", name, None, "no span is marked, or every tag is O"))
        sizes = len(documents), n_sentences, n_tokens
        summaries.append(Summary(name, *sizes, dict(sorted(labels.items()))))
    findings += _typos([document for documents in corpora.values() for document in documents])
    return Report(summaries, findings)


def _note(kind: str, document: Document, detail: str, span: Span | None = None) -> Note:
    where = document.id if span is None else f"{span.text[:60]!r} at {span.start} of {document.id}"
    return Note(kind, document.source or document.id, None, f"{where} {detail}".rstrip())


def _misfits(document: Document, tokens: Tokens) -> Iterator[Note]:
    # A treebank's spans nest by design. Any other overlap is lost to a learner of flat chunks.
    nests = document.tokens is not None and document.rows is None
    for span, reason in align(tokens, document.spans)[1]:
        if not (nests and reason == "overlap"):
            yield _note(f"spans that {MISFITS[reason]}", document, "", span)


def _copies(name: str, document: Document, seen: dict[str, tuple[str, Document]]) -> Iterator[Note]:
    if text := plain_text(document.text):
        corpus, first = seen.setdefault(text, (name, document))
        if corpus != name:
            detail = f"has the text of {first.id} in {corpus}"
            yield _note("document in two corpora", document, detail)
        elif first is not document:
            marked = [[(s.label, plain_text(s.text)) for s in d.spans] for d in (first, document)]
            how = "" if marked[0] == marked[1] else ", with other spans"
            yield _note("duplicate document", document, f"has the text of {first.id}{how}")


def _shared_sentences(
    name: str, document: Document, tokens: Tokens, seen: dict[str, tuple[str, Document]]
) -> Iterator[Note]:
    for first, end in pairwise([0, *tokens.sentence_ends]):
        if end - first >= LONG_SENTENCE:
            sentence = " ".join(tokens.forms[first:end])
            corpus, other = seen.setdefault(plain_text(sentence), (name, document))
            if corpus != name:
                detail = f"shares {sentence[:60]!r} with {other.id} in {corpus}"
                yield _note("sentence in two corpora", document, detail)


def _typos(documents: list[Document]) -> Iterator[Note]:
    counts: Counter[str] = Counter()
    firsts: dict[str, tuple[Document, Span]] = {}
    for document in documents:
        for span in document.spans:
            counts[span.label] += 1
            firsts.setdefault(span.label, (document, span))
    per_token = any(document.per_token for document in documents)
    ranked = [label for label, _ in counts.most_common()]
    for rank, label in enumerate(ranked):
        for usual in ranked[: min(rank, _MAX_COMMON_LABELS)]:
            # Parts of speech differ by a letter on purpose.
            rare = not per_token and counts[label] * _RARITY <= counts[usual]
            one, other = (re.sub(r"[\s_.-]", "", name).casefold() for name in (label, usual))
            if one == other != "" or (rare and _one_slip_apart(one, other)):
                document, span = firsts[label]
                detail = f"is {label!r} ({counts[label]} in all); {usual!r} has {counts[usual]}"
                yield _note("label that looks like a typo", document, detail, span)
                break


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether a letter was added, lost, changed or swapped. Short labels are close by chance."""
    if not 3 <= len(one) <= 40 or len(other) < 3 or abs(len(one) - len(other)) > 1:
        return False
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return shared >= max(len(one), len(other)) - 1
