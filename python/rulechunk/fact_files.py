"""A corpus as a file of ground facts, which prolog/text/text.pl describes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulechunk.documents import Document, relabel
from rulechunk.engine.terms import atom
from rulechunk.facts import Describer, Text
from rulechunk.files import StrPath
from rulechunk.lexicons import TIME_LEXICON, Lexicon, read_lexicons
from rulechunk.model import Model, tokens_in, with_tokens
from rulechunk.schemes import Chunk, align
from rulechunk.scoring.matching import depths
from rulechunk.tagset import Tag, TagSet

_HEADING = """\
:- encoding(utf8).

% Ground facts of a corpus, written by `rulechunk facts`.
% token(Token, Lexeme): tokens are numbered in order, with a gap between sentences.
% lexeme(Lexeme, Facts): what is true of its tokens. It is named by their spelling.
% gold(Token, Tag): the tag that the corpus gives a token.
"""


def facts_text(
    corpus: Iterable[Document],
    model: Model | None = None,
    *,
    lexicons: Sequence[StrPath] = (),
    only: Sequence[str] = (),
    label_as: str | None = None,
) -> str:
    """The facts of documents, with gold tags if any has a span.

    With `model`, they are the facts that it sees, in its tag scheme. Without, they have the
    corpus's own columns, the classes of the time lexicon, and IOB2 tags.
    """
    documents = list(corpus)
    labelled = any(document.spans for document in documents)
    if model is None:
        documents, classes, columns, style = _as_for_learning(documents)
        scheme = None if all(document.per_token for document in documents) else "IOB2"
    else:
        settings = model.settings
        documents = [relabel(d, settings.only, settings.label_as) for d in model.prepare(documents)]
        classes, columns, style = model.classes, settings.columns, settings.tokenisation
        scheme = model.tagset.scheme
        if len(model.layers) > 1:
            documents = list(map(_innermost, documents))
    documents = [relabel(document, only, label_as) for document in documents]
    added = read_lexicons(lexicons)
    classes = {name: [*classes.get(name, ()), *added.get(name, ())] for name in classes | added}
    text = Describer(Lexicon(classes, style), columns).text(map(tokens_in, documents))
    gold = gold_tags(documents, scheme) if labelled else []
    return "".join(_lines(text, documents, gold))


def _innermost(document: Document) -> Document:
    """With the spans of the first layer."""
    pairs = zip(document.spans, depths(document.spans), strict=True)
    return replace(document, spans=tuple(span for span, depth in pairs if depth == 1))


def _as_for_learning(
    documents: list[Document],
) -> tuple[list[Document], dict[str, list[str]], Sequence[str], str]:
    from rulechunk.learning.examples import closest_tokenisation

    style = closest_tokenisation(documents)
    documents = list(with_tokens(documents, style))
    offered = Counter(name for document in documents for name in tokens_in(document).columns)
    columns = [name for name, count in offered.items() if count == len(documents)]
    return documents, read_lexicons([TIME_LEXICON]), columns, style


def gold_tags(documents: Iterable[Document], scheme: str | None) -> list[Tag]:
    """The tag of every token. Spans that tags cannot express leave theirs outside."""
    chunks: list[Chunk] = []
    size = 0
    for document in documents:
        tokens = tokens_in(document)
        chunks += [(a + size, b + size, label) for a, b, label in align(tokens, document.spans)[0]]
        size += len(tokens.forms)
    tagset = TagSet.of(sorted({label for _, _, label in chunks}), scheme)
    if scheme is None:
        tagset = replace(tagset, tags=(Tag("outside"), *tagset.tags))
    return [tagset.tags[number] for number in tagset.encode(size, chunks)]


def _lines(text: Text, documents: list[Document], gold: list[Tag]) -> Iterator[str]:
    forms = text.spread([form for d in documents for form in tokens_in(d).forms], "")
    names: dict[tuple[str, int], str] = {}
    variants: Counter[str] = Counter()
    yield _HEADING
    for sentence in text.sentences:
        yield "\n"
        for place in sentence:
            spelling = atom(forms[place])
            key = spelling, text.places[place]
            if key not in names:
                variants[spelling] += 1
                number = variants[spelling]
                names[key] = spelling if number == 1 else f"({spelling})/{number}"
            yield f"token({place}, {names[key]}).\n"
    yield "\n"
    facts = [f"{name}({atom(value)})" for name, value in text.facts]
    for (_, lexeme), name in names.items():
        yield f"lexeme({name}, [{', '.join([facts[n - 1] for n in text.lexemes[lexeme - 1]])}]).\n"
    if gold:
        yield "\n"
        terms = {tag: tag.term().text for tag in set(gold)}
        places = (place for sentence in text.sentences for place in sentence)
        yield from (f"gold({at}, {terms[tag]}).\n" for at, tag in zip(places, gold, strict=True))
