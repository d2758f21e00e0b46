"""The learning curve from the bundled `timex` model to WikiWars."""

import random
from collections.abc import Iterator
from statistics import mean

import rulechunk
from rulechunk import Document, Model, Span
from rulechunk.documents import outermost, tokens_of

from benchmarks.session import Session
from benchmarks.tables import Table
from benchmarks.tasks import WIKIWARS

SIZES = (10, 50, 200)
DRAWS = 3


def _sentences(document: Document) -> Iterator[Document]:
    tokens, spans = tokens_of(document), outermost(document.spans)
    for first, end in zip([0, *tokens.sentence_ends], tokens.sentence_ends, strict=False):
        start, stop = tokens.starts[first], tokens.starts[end - 1] + len(tokens.forms[end - 1])
        own = (span for span in spans if start <= span.start and span.end <= stop)
        moved = tuple(Span(s.start - start, s.end - start, s.label, s.text) for s in own)
        yield Document(f"{document.id}:{first}", document.text[start:stop], moved)


def adaptation(session: Session) -> Table:
    train = rulechunk.read_corpus(session.corpus(WIKIWARS.train[0]))
    test = rulechunk.read_corpus(session.corpus(WIKIWARS.test))
    pool = [sentence for document in train for sentence in _sentences(document)]
    draws = [random.Random(seed).sample(pool, min(len(pool), SIZES[-1])) for seed in range(DRAWS)]

    def f1(model: Model) -> float:
        return rulechunk.evaluate(model, test, label_as="TIMEX").f1

    def learned(examples: list[Document], base: str | None) -> float:
        if not any(example.spans for example in examples):
            return f1(rulechunk.load(base)) if base else 0.0
        return f1(rulechunk.learn(examples, base=base))

    rows = [{"Sentences": "0", "From `timex`": f"{f1(rulechunk.load('timex')):.1f}"}]
    for size in SIZES:
        row = {"Sentences": str(size)}
        for title, base in (("From `timex`", "timex"), ("From nothing", None)):
            row[title] = f"{mean(learned(draw[:size], base) for draw in draws):.1f}"
        rows.append(row)
    session.record("adaptation", rows)
    note = f"F1 on the WikiWars test set, the mean of {DRAWS} random draws of training sentences."
    return Table("Adapting `timex` to WikiWars", rows, note)
