"""Each command, Python call and toplevel query, on a sentence and on two sizes of text."""

import sys
from pathlib import Path

from rulechunk.documents import Document, Span, tokens_of

from benchmarks.session import RULECHUNK, Session
from benchmarks.tables import Table
from benchmarks.tasks import NP, TIMES, Task
from benchmarks.timing import Command

_SENTENCE = Document("one", "It opened on Friday.", (Span(13, 19, "DATE", "Friday"),))
_LAYERS = Task("layers", "", ("treebank",), "treebank", only=("NP",))
_PYTHON = """
import re, sys, rulechunk
model = rulechunk.load("timex")
texts = re.split(r"(?<=[a-z]\\.)\\s+", open(sys.argv[1], encoding="utf-8").read())
for document in {}:
    document.spans
"""
_QUERIES = {
    "`consult`, and halt": "true.",
    "`consult`, `tag(1)` and `why(6)`": "tag(1), why(6).",
    "`consult`, and `tagged/2` of every token": "forall(tagged(_, _), true).",
}


def _commands(session: Session, text: Path, corpus: Path) -> dict[str, Command]:
    def run(*arguments: str | Path) -> Command:
        return [*RULECHUNK.program, *arguments]

    def learned(task: Task) -> Path:
        return session.model(RULECHUNK, task)

    def python(documents: str) -> Command:
        return [sys.executable, "-c", _PYTHON.format(documents), text]

    def consult(query: str) -> Command:
        return ["sh", "-c", 'echo "$0" | "$@"', query, *run("consult", "timex", corpus)]

    foil = TIMES.variant("foil-times", "", None, "--learner=foil")
    fragments = TIMES.variant("fragments", "", None, "--learner=foil", "--examples=fragments")
    report = session.folder / "report.html"
    return {
        "`tag timex`": run("tag", "timex", text),
        "`tag timex --jobs 2`": run("tag", "timex", text, "--jobs=2"),
        "`tag np`, with predicted POS": run("tag", "np", text),
        "`tag chunk`, with predicted POS": run("tag", "chunk", text),
        "`tag` times with FOIL's rules": run("tag", learned(foil), text),
        "`tag` NPs with FOIL's rules": run(
            "tag", learned(NP.variant("foil-np", "", None, "--learner=foil")), text
        ),
        "`tag` times as fragments": run("tag", learned(fragments), text),
        "`tag` NPs in layers": run("tag", learned(_LAYERS), text),
        "`model.pipe(sentences)`": python("model.pipe(texts)"),
        "`model.tag(sentence)` in a loop": python("map(model.tag, texts)"),
        "`evaluate`": run("evaluate", "timex", corpus),
        "`evaluate --report`": run("evaluate", "timex", corpus, "--report", report),
        "`score`": run("score", corpus, corpus),
        "`check`": run("check", corpus),
        "`explain --word Friday`": run("explain", "timex", text, "--word=Friday"),
        "`facts`": run("facts", corpus, "--model=timex"),
        **{name: consult(query) for name, query in _QUERIES.items()},
    }


def interfaces(session: Session) -> Table:
    source, documents = session.unseen
    rows: dict[str, dict[str, str]] = {}
    for part in ([_SENTENCE], documents[::100], documents[::10]):
        tokens = sum(len(tokens_of(document).forms) for document in part)
        text, corpus = session.text_file("part.txt", part), session.corpus_file("part.jsonl", part)
        costs = session.race(f"interfaces/{tokens}", _commands(session, text, corpus), runs=1)
        for job, cost in costs.items():
            rows.setdefault(job, {"Job": job})[f"{tokens:,} tokens"] = str(cost)
    note = f"Whole commands on text from {source}, one run each. `timex` is the model unless named."
    return Table("Interfaces", list(rows.values()), note)
