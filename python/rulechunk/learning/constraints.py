"""Keeping the spans that a constraint forbids out of the training examples.

Every learner grows a rule from the tokens of some chunk. With these spans gone, that chunk
obeys, so no rule is learned that could only produce forbidden ones.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace

from rulechunk import engine
from rulechunk.documents import Document, Span, outermost
from rulechunk.errors import RulechunkError
from rulechunk.facts import Describer
from rulechunk.learning.nesting import spans_by_depth
from rulechunk.lexicons import Classes, Lexicon
from rulechunk.model import tokens_in
from rulechunk.schemes import align
from rulechunk.settings import Settings

logger = logging.getLogger(__name__)


def without_forbidden(
    documents: Sequence[Document],
    settings: Settings,
    classes: Classes,
    background: Sequence[tuple[str, str]],
) -> list[Document]:
    """The documents less the spans that break a constraint in the `background` files."""
    describer = Describer(Lexicon(classes, settings.tokenisation), settings.columns)
    text = describer.text(map(tokens_in, documents))
    places = [place for sentence in text.sentences for place in sentence]
    chunks, spans = [], []
    offset = 0
    for number, document in enumerate(documents):
        tokens = tokens_in(document)
        for level in spans_by_depth(document):
            own, misfits = align(tokens, level)
            unfit = {id(misfit.span) for misfit in misfits}
            spans += [(number, span) for span in level if id(span) not in unfit]
            chunks += [[places[offset + a], places[offset + b - 1], label] for a, b, label in own]
        offset += len(tokens.forms)
    numbers = engine.call(
        "text/constraints", "broken_chunks", background, settings.columns, text.term(), chunks
    )
    if not numbers:
        return list(documents)
    if len(numbers) == len(chunks):
        raise RulechunkError("nothing to learn: the constraints forbid every span in the corpus")
    first, example = spans[numbers[0]]
    logger.warning(
        "%s: spans that break a constraint are not learned: %d of %d, such as %r at %d",
        *(documents[first].source or documents[first].id, len(numbers), len(chunks)),
        *(example.text[:60], example.start),
    )
    broken = {spans[number] for number in numbers}
    return [
        replace(document, spans=tuple(s for s in _scored(document) if (number, s) not in broken))
        for number, document in enumerate(documents)
    ]


def _scored(document: Document) -> tuple[Span, ...]:
    return outermost(document.spans) if document.outermost_only else document.spans
