"""Exact-span F1 on the test sets. Both tools' `tag` output goes through one scorer."""

from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean

import pycrfsuite
from rulechunk import scoring
from rulechunk.documents import relabel

from benchmarks.session import CRFSUITE, RULECHUNK, TOOLS, Session, Tool
from benchmarks.tables import Table, verdict
from benchmarks.tasks import ACCURACY, FACTS, NP, SPANISH, TIMES, TYPED_TIMES, Task

_INTERVALS = "Brackets hold 95% bootstrap intervals."
_SEEDS = range(1, 5)


@dataclass(frozen=True, slots=True)
class Score:
    """Percentages, with the interval of F1."""

    precision: float
    recall: float
    f1: float
    low: float
    high: float

    @classmethod
    def of(cls, scores: scoring.Scores) -> "Score":
        return cls(scores.precision, scores.recall, scores.f1, *scores.intervals["f1"])

    def __str__(self) -> str:
        return f"{self.f1:.2f} ({self.low:.1f}–{self.high:.1f})"


def score_learned(session: Session, tool: Tool, task: Task) -> Score:
    return Score.of(session.score(tool, session.model(tool, task), task))


def count_rules(model: Path) -> int:
    lines = model.read_text(encoding="utf-8").split("\n")
    return sum(line.startswith("learned(") for line in lines)


def _count_weights(model: Path) -> int:
    tagger = pycrfsuite.Tagger()
    tagger.open(str(model))
    return len(tagger.info().state_features)


def accuracy(session: Session) -> Table:
    rows = []
    for task in session.selected(ACCURACY):
        ours, peer = (score_learned(session, tool, task) for tool in TOOLS)
        rules = count_rules(session.model(RULECHUNK, task))
        weights = _count_weights(session.model(CRFSUITE, task))
        figures = {"rulechunk": ours, "rules": rules, "CRFsuite": peer, "weights": weights}
        session.record(f"accuracy/{task.name}", figures)
        required = verdict(ours.f1, task.required)
        if task.most_rules is not None and rules > task.most_rules:
            required += f", but **over {task.most_rules:,} rules**"
        rows.append(
            {
                "Task": task.title,
                "Precision": f"{ours.precision:.2f}",
                "Recall": f"{ours.recall:.2f}",
                "F1": str(ours),
                "Rules": f"{rules:,}",
                "CRFsuite F1": str(peer),
                "Weights": f"{weights:,}",
                "Required F1": required,
            }
        )
    return Table("Accuracy", rows, _INTERVALS)


def seeds(session: Session) -> Table:
    rows = []
    for task in session.selected([NP, TIMES, SPANISH]):
        others = (task.variant(f"{task.name}-seed-{n}", "", None, f"--seed={n}") for n in _SEEDS)
        f1s = [score_learned(session, RULECHUNK, each).f1 for each in (task, *others)]
        session.record(f"seeds/{task.name}", f1s)
        figures = {"Lowest": min(f1s), "Mean": mean(f1s), "Highest": max(f1s)}
        rows.append({"Task": task.title, **{name: f"{f1:.2f}" for name, f1 in figures.items()}})
    return Table("Other seeds", rows, f"F1 with `--seed` 0, the default, to {_SEEDS[-1]}.")


def predicted_pos(session: Session) -> Table:
    rows = []
    for name, model in (("learned", session.model(RULECHUNK, NP)), ("bundled", "np")):
        given, predicted = (
            Score.of(session.score(RULECHUNK, model, NP, with_pos)) for with_pos in (True, False)
        )
        session.record(f"pos/{name}", {"given": given, "predicted": predicted})
        rows.append({"Model": name, "Corpus POS": str(given), "Predicted POS": str(predicted)})
    note = f"Given the words alone, the bundled `pos` model supplies the tags. {_INTERVALS}"
    return Table("Base NP F1 with predicted parts of speech", rows, note)


def genres(session: Session) -> Table:
    held_out = FACTS / "timex-heldout"
    tests: dict[str, str | Path] = {
        "platinum": TYPED_TIMES.test,
        **{file.stem: file for file in sorted(held_out.glob("*.tml"))},
        "all model-labelled": held_out,
    }
    models: dict[Tool, str | Path] = {
        RULECHUNK: "timex",
        CRFSUITE: session.model(CRFSUITE, TYPED_TIMES),
    }
    rows = []
    for genre, test in tests.items():
        row = {"Text": genre}
        for tool, model in models.items():
            typed = session.score(tool, model, replace(TYPED_TIMES, test=test))
            sides = (typed.gold, typed.predicted)
            extents = scoring.score(*([relabel(d, (), "TIMEX") for d in side] for side in sides))
            counts = extents.exact
            figures = {"extents": Score.of(extents), "typed": Score.of(typed), **counts._asdict()}
            session.record(f"genres/{genre}/{tool.name}", figures)
            row["Expressions"] = str(counts.gold)
            if counts.gold:
                row[f"{tool.name} F1"] = str(figures["extents"])
                row[f"{tool.name} with types"] = f"{typed.f1:.2f}"
            else:
                row[f"{tool.name} F1"] = f"false alarms: {counts.predicted}"
        rows.append(row)
    note = (
        "Every row but platinum is model-labelled text from `facts/timex-heldout`. CRFsuite "
        f"learned from TimeBank, AQUAINT and `facts/timex`. {_INTERVALS}"
    )
    return Table("The bundled `timex` model by genre", rows, note)
