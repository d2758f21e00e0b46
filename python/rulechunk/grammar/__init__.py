"""What a model accepts, restated as a short DCG that runs in bare SWI-Prolog.

Votes have no exact grammar. So the model tags some text, the commonest patterns among its spans
become productions, and the grammar is run on other sentences to measure how well they agree.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise
from typing import Any

from rulechunk import engine
from rulechunk.corpora import as_documents, read_corpus
from rulechunk.documents import Document
from rulechunk.engine.terms import Source, atom, compound
from rulechunk.errors import RulechunkError
from rulechunk.grammar.symbols import Alphabet, PartsOfSpeech, Sentence, WordClasses
from rulechunk.model import Model, tokens_in
from rulechunk.resources import SAMPLES
from rulechunk.schemes import Chunk
from rulechunk.scoring.scores import Counts

PRODUCTIONS = 50
_MOST_SENTENCES = 4000
_FEWEST_TO_SPLIT = 40
_EXAMPLE = re.compile(r'"((?:[^"\\]|\\.)*)"')

_PARSER = """\
% One or more of Symbol.
some(Symbol) --> call(Symbol), ( some(Symbol) | [] ).

% From left to right, the longest phrase wins, then the earliest production. Each span is
% span(Label, First, End): tokens count from 0, and End is excluded.
spans(Tokens, Spans) :- spans(Tokens, 0, Spans).

spans([], _, []).
spans([Token|Tokens], First, Spans) :-
    findall(Size-Label,
            ( phrase(span(Label), [Token|Tokens], Rest), taken([Token|Tokens], Rest, Size) ),
            Phrases),
    (   sort(1, @>=, Phrases, [Size-Label|_])
    ->  Spans = [span(Label, First, End)|More]
    ;   Size = 1,
        Spans = More
    ),
    End is First + Size,
    length(Taken, Size),
    append(Taken, Rest, [Token|Tokens]),
    spans(Rest, End, More).

taken(Tokens, Rest, Size) :- length(Tokens, All), length(Rest, Left), Size is All - Left."""


@dataclass(frozen=True, slots=True)
class Production:
    """`body` has Prolog nonterminals. `frequency` counts the model's spans of this pattern."""

    label: str
    body: tuple[str, ...]
    frequency: int
    example: str


@dataclass(frozen=True, slots=True)
class Grammar:
    """`str(grammar)` is the Prolog text, with the figures in its heading.

    `coverage` is the percentage of the model's spans that some production derives. `agreement`
    scores the spans that the grammar finds by itself, taking the model's as right.
    """

    productions: tuple[Production, ...]
    coverage: float
    agreement: Counts
    source: str

    def __str__(self) -> str:
        return self.source


def grammar(model: Model, corpus: Any = None, *, productions: int = PRODUCTIONS) -> Grammar:
    """A DCG of at most `productions` productions for the spans that `model` finds in `corpus`.

    `corpus` is anything that `as_documents` takes, and needs no labels. Without one, the
    project's sample text is used, or else the examples in the rule file. For
    `rulechunk rules MODEL --grammar [CORPUS...]`, print the result.
    """
    if model.per_token:
        raise RulechunkError(f"{model.name} labels each token, so it has no phrases for a grammar")
    if productions < 1:
        raise RulechunkError(f"a grammar needs at least 1 production, not {productions}")
    origin, sentences = _tagged_text(model, corpus)
    built = [sentence for number, sentence in enumerate(sentences) if number % 4 != 3]
    tested = sentences[3::4]
    if len(sentences) < _FEWEST_TO_SPLIT or not all(map(_has_spans, (built, tested))):
        built = tested = sentences
    has_tags = "pos" in model.settings.columns
    alphabet: Alphabet = PartsOfSpeech() if has_tags else WordClasses(model.classes, built)
    chosen = _choose(_patterns(built, alphabet)[: 4 * productions], built, alphabet, productions)

    clauses = _clauses(chosen, alphabet)
    found, accepted = _run(clauses, tested, alphabet)
    wanted = sum(len(sentence.chunks) for sentence in tested)
    right = sum(len(set(own) & set(s.chunks)) for own, s in zip(found, tested, strict=True))
    agreement = Counts(right, wanted, sum(map(len, found)))
    coverage = 100 * accepted / wanted
    shown = min((s for s in built if s.chunks), key=lambda s: abs(len(s.forms) - 6))
    heading = [
        f"What {model.name!r} accepts, as {len(chosen)} productions from {len(built):,} "
        f"sentences of {origin}.",
        f"On {'the same' if tested is built else f'{len(tested):,} other'} sentences, where the "
        f"model finds {wanted:,} spans:",
        f"  the productions derive {coverage:.1f}% of them;",
        f"  run alone, the grammar agrees with the model at precision {agreement.precision:.1f}, "
        f"recall {agreement.recall:.1f}, F1 {agreement.f1:.1f}.",
        "",
        f"?- spans([{', '.join(alphabet.tokens(shown)[:12])}], Spans).",
    ]
    comments = "".join(f"% {line}".rstrip() + "\n" for line in heading)
    return Grammar(tuple(chosen), coverage, agreement, f"{comments}\n{clauses}")


def _has_spans(sentences: Iterable[Sentence]) -> bool:
    return any(sentence.chunks for sentence in sentences)


def _tagged_text(model: Model, corpus: Any) -> tuple[str, list[Sentence]]:
    for origin, documents in _texts(model, corpus):
        sentences = list(islice(_sentences(model, documents), _MOST_SENTENCES))
        if _has_spans(sentences):
            return origin, sentences
    raise RulechunkError(f"{model.name} finds no span in the text; name a corpus in which it does")


def _texts(model: Model, corpus: Any) -> Iterator[tuple[str, list[Document]]]:
    if corpus is not None:
        yield "the corpus", as_documents(corpus, labelled=False)
        return
    if set(model.settings.columns) - set(model.settings.predictable_columns):
        raise RulechunkError(f"{model.name} needs columns that plain text lacks; name a corpus")
    yield "the sample text", read_corpus(*SAMPLES)
    comments = [line for line in model.source.split("\n") if " in training: " in line]
    examples = dict.fromkeys(text for line in comments for text in _EXAMPLE.findall(line))
    texts = [re.sub(r"\\(.)|[][]", r"\1", text) for text in examples]
    yield "the rules' examples", [Document("example", text) for text in texts]


def _sentences(model: Model, documents: Iterable[Document]) -> Iterator[Sentence]:
    for document, chunks, _ in model.chunks(model.prepare(documents)):
        tokens, number = tokens_in(document), 0
        for start, stop in pairwise([0, *tokens.sentence_ends]):
            own = []
            while number < len(chunks) and chunks[number][0] < stop:
                first, end, label = chunks[number]
                own.append((first - start, end - start, label))
                number += 1
            yield Sentence(tokens.forms[start:stop], tokens.columns.get("pos", ())[start:stop], own)


def _patterns(sentences: Iterable[Sentence], alphabet: Alphabet) -> list[Production]:
    """The spans' patterns, commonest first. A symbol may repeat where it often does."""
    examples: dict[tuple[str, tuple[str, ...]], Counter[str]] = defaultdict(Counter)
    repeats: Counter[tuple[object, int]] = Counter()
    for sentence in sentences:
        symbols = alphabet.symbols(sentence)
        for first, end, label in sentence.chunks:
            runs = [(symbol, len(list(run))) for symbol, run in groupby(symbols[first:end])]
            key = label, tuple(symbol for symbol, _ in runs)
            examples[key][" ".join(sentence.forms[first:end])] += 1
            repeats.update((key, place) for place, (_, size) in enumerate(runs) if size > 1)
    found = []
    for key, texts in examples.items():
        body = tuple(
            f"some({symbol})" if repeats[key, place] * 50 > texts.total() else symbol
            for place, symbol in enumerate(key[1])
        )
        found.append(Production(key[0], body, texts.total(), texts.most_common(1)[0][0]))
    return sorted(found, key=lambda production: -production.frequency)


def _choose(
    candidates: list[Production], sentences: list[Sentence], alphabet: Alphabet, size: int
) -> list[Production]:
    """The best productions in a trial run, where a hit is worth two false alarms."""
    numbered = [replace(each, label=str(number)) for number, each in enumerate(candidates)]
    found, _ = _run(_clauses(numbered, alphabet), sentences, alphabet)
    lead = [0] * len(candidates)
    for chunks, sentence in zip(found, sentences, strict=True):
        for first, end, number in chunks:
            is_right = (first, end, candidates[int(number)].label) in sentence.chunks
            lead[int(number)] += 2 if is_right else -1
    best = sorted(range(len(lead)), key=lambda number: -lead[number])[:size]
    return [candidates[number] for number in sorted(best) if lead[number] > 0] or candidates[:1]


def _clauses(productions: Sequence[Production], alphabet: Alphabet) -> str:
    rules = [
        f"% {each.frequency:,} × {each.example!r}\n"
        f"span({atom(each.label)}) --> {', '.join(each.body)}."
        for each in productions
    ]
    used = [
        symbol[5:-1] if symbol.startswith("some(") else symbol
        for each in productions
        for symbol in each.body
    ]
    parts = [":- encoding(utf8).", "", *rules, "", *alphabet.definitions(used), "", _PARSER, ""]
    return "\n".join(parts)


def _run(
    clauses: str, sentences: Sequence[Sentence], alphabet: Alphabet
) -> tuple[list[list[Chunk]], int]:
    """The grammar's chunks in each sentence, and how many of the model's it derives."""
    tokens = [list(map(Source, alphabet.tokens(sentence))) for sentence in sentences]
    spans = [
        compound("-", label, own[first:end])
        for own, sentence in zip(tokens, sentences, strict=True)
        for first, end, label in sentence.chunks
    ]
    reply = engine.call("text/grammar", "run_grammar", clauses, tokens, spans)
    found = [[(first, end, label) for _, label, first, end in own] for own in reply["found"]]
    return found, reply["accepted"]
