"""Learning, tagging and start-up times of whole commands."""

from pathlib import Path

from rulechunk.corpora import iter_corpus
from rulechunk.documents import tokens_of

from benchmarks.session import CRFSUITE, RULECHUNK, TOOLS, Session, Tool
from benchmarks.tables import Row, Table, verdict
from benchmarks.tasks import CHUNKS, FOIL_PAPER_SIZE, NP, PROGOL_NP, TIMES
from benchmarks.timing import Command, Cost

SENTENCE = "It opened on March 3, 2011."
_LARGE = 2_500_000
_LOAD_SPACY = "import sys, spacy; print(spacy.load('en_core_web_sm')(sys.argv[1]).ents)"


def _row(job: str, ours: Cost, peer: Cost | None, required: float, tokens: int = 0) -> Row:
    def cell(cost: Cost) -> str:
        rate = f", {round(tokens / cost.seconds, -2):,.0f} tokens/s" if tokens else ""
        return f"{cost}{rate}"

    if peer is None:
        return {"Job": job, "rulechunk": cell(ours), "Peer": "skipped"}
    ratio = peer.seconds / ours.seconds
    return {
        "Job": job,
        "rulechunk": cell(ours),
        "Peer": cell(peer),
        "Speed-up": f"{ratio:.2f}×",
        "Required": verdict(ratio, required, "×"),
    }


def _note(session: Session, peer: str) -> str:
    runs = "one run" if session.runs == 1 else f"the median of {session.runs} runs"
    return f"The peer is {peer}. Wall clock and peak memory of the whole command, {runs}."


def learn(session: Session) -> Table:
    rows = []
    required = {NP: 2, CHUNKS: 2, TIMES: 2, FOIL_PAPER_SIZE: 1, PROGOL_NP: 0.5}
    for task in session.selected(required):
        for run in range(1, session.runs + 1):
            for tool in TOOLS:
                session.model(tool, task, run)
        ours, peer = (session.learning_cost(tool, task) for tool in TOOLS)
        rows.append(_row(task.title, ours, peer, required[task]))
    return Table("Learning", rows, _note(session, "CRFsuite"))


def tag(session: Session) -> Table:
    rows = []
    for task in session.selected([TIMES, NP]):
        bundled = "timex" if task is TIMES else "np"
        models: dict[str, tuple[Tool, str | Path]] = {
            **{tool.name: (tool, session.model(tool, task)) for tool in TOOLS},
            bundled: (RULECHUNK, bundled),
        }
        if task is TIMES:
            source, text = _raw_text(session)
            job, options = f"Times in raw text ({source})", ["--format=jsonl"]
        else:
            text = session.unlabelled([*NP.train, NP.test])
            job, options = "NPs given POS (CoNLL-2000)", ["--input-format=conll", "--format=conll"]
        count = _count_tokens(text, "conll" if task.in_columns else "text")
        for copies in (1, max(1, round(_LARGE / count))):
            tokens = count * copies
            costs = session.race(
                f"tag/{task.name}/{tokens}",
                {
                    who: [*tool.program, "tag", model, *[text] * copies, *options]
                    for who, (tool, model) in models.items()
                },
            )
            peer, name = costs[CRFSUITE.name], job if copies == 1 else f"{copies} copies of that"
            rows.append(_row(f"{name}, {tokens:,} tokens", costs[RULECHUNK.name], peer, 2, tokens))
            rows.append(_row(f"With the bundled `{bundled}`", costs[bundled], peer, 2, tokens))
    return Table("Tagging", rows, _note(session, "CRFsuite"))


def _count_tokens(path: Path, format: str) -> int:
    documents = iter_corpus(path, format=format, labelled=False)
    return sum(len(tokens_of(d).forms) for d in documents)


def _raw_text(session: Session) -> tuple[str, Path]:
    """A text file that no model was trained on, and the name of its source."""
    name, documents = session.unseen
    return name, session.text_file("raw.txt", documents)


def startup(session: Session) -> Table:
    commands: dict[str, Command] = {
        RULECHUNK.name: [*RULECHUNK.program, "tag", "timex", "--text", SENTENCE]
    }
    if session.spacy:
        commands["spaCy"] = [session.spacy, "-c", _LOAD_SPACY, SENTENCE]
    costs = session.race("startup", commands)
    job = "Start and tag one sentence with `timex`"
    row = _row(job, costs[RULECHUNK.name], costs.get("spaCy"), 2)
    return Table("Start-up", [row], _note(session, "spaCy's `en_core_web_sm`, given by `--spacy`"))
