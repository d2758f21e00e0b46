"""Poveda and Turmo (2007), "Inductive Logic Programming and Its Application to the Temporal
Expression Chunking Problem"."""

import re
import time
from collections.abc import Iterator
from typing import Any

import rulechunk
from rulechunk import Model
from rulechunk.learning.covering import CONSENSUSES

from benchmarks.papers.runs import Run, Runs, figures, measures
from benchmarks.papers.svm import COST, svm_counts
from benchmarks.session import CRFSUITE, RULECHUNK
from benchmarks.tables import Row, Table
from benchmarks.tasks import FACTS, FOIL_PAPER_SIZE, TIMES, WIKIWARS, Task

INTRODUCTION = """\
## Temporal chunking with FOIL

Poveda and Turmo (2007), *Inductive Logic Programming and Its Application to the Temporal
Expression Chunking Problem*.

**The data differ.** The paper used ACE 2005, which is licensed, so its figures are context and
not a like-for-like comparison. WikiWars (documents 1–16 → 17–22) has the same TIMEX2 scheme.
TimeBank + AQUAINT → platinum has TimeML's shorter spans, and only 138 test expressions, so its F1
is uncertain by about 6 points. Our features add a larger time lexicon, shapes and suffixes to the
paper's. Parts of speech and chunks are used only in the rows that say so."""

_DATA = {"TimeML": TIMES, "WikiWars": WIKIWARS}
_PAPER = "ACE 2005 (paper)"
_PAPER_FULL = {"best": (77.58, 52.15, 62.37), "sum": (81.32, 50.28, 62.13)}
_PAPER_REDUCED = {"best": (71.18, 44.55, 54.80), "sum": (72.50, 41.47, 52.76)}
_ONE = {"theories": 1}
_FILTERS = {
    "X=2 (default)": {"filter_x": 2},
    "X=10": {"filter_x": 10},
    "X=10, M=20, N=5": {"filter_x": 10, "filter_m": 20, "filter_n": 5},
}


def daughter(_: Runs) -> Table:
    theory = rulechunk.induce(FACTS / "tasks" / "daughter", learner="foil")
    rows = [
        {"Source": "Paper", "Theory": "`daughter(X, Y) :- female(X), parent(Y, X).`"},
        {"Source": "Ours", "Theory": " ".join(f"`{clause.text}`" for clause in theory.clauses)},
    ]
    return Table("Table 1: daughter/2", rows, "The same FOIL learns this and the chunker.")


def training_time(runs: Runs) -> Table:
    rows = [
        {"System": "FOIL (paper)", "Learning": "over 3.5 weeks for each tag"},
        {"System": "SVM (paper)", "Learning": "about 8 hours"},
    ]
    for name, tool in (("Our FOIL", RULECHUNK), ("CRFsuite", CRFSUITE)):
        cost = runs.session.learning_cost(tool, FOIL_PAPER_SIZE)
        memory = f"{cost.megabytes:.0f} MB"
        rows.append({"System": name, "Learning": f"{cost.seconds:.1f} s", "Peak memory": memory})
    note = (
        "The paper learned from 192,182 tokens on 3.2 GHz Pentium 4 machines. Ours are whole "
        "commands on TimeBank, AQUAINT and WikiWars together, which are about as many tokens."
    )
    return Table("Section 4.1: learning B, I and O", rows, note)


def _by_consensus(runs: Runs, run: Run, task: Task) -> Iterator[tuple[str, dict[str, str]]]:
    for name in CONSENSUSES:
        setting = f"model_setting(decoder, {name})."
        model = Model(re.sub(r"^model_setting\(decoder, .*", setting, run.model.source, flags=re.M))
        yield name, runs.cells(run._replace(model=model), task)


def against_svm(runs: Runs) -> Table:
    rows: list[Row] = [
        {"Data": _PAPER, "Classifier": f"FOIL ({name})", **figures(*scores)}
        for name, scores in _PAPER_FULL.items()
    ]
    rows.append({"Data": _PAPER, "Classifier": "SVM", **figures(80.05, 73.71, 76.75)})
    for data, task in _DATA.items():
        single = runs.learn(task, "foil", settings=_ONE | _FILTERS["X=2 (default)"])
        ours = {
            f"FOIL, one theory ({name})": cells for name, cells in _by_consensus(runs, single, task)
        }
        variants: dict[str, tuple[str, Any]] = {
            "FOIL, defaults": ("foil", None),
            "FOIL with POS and chunks": ("foil", ["pos", "chunk"]),
            "Progol": ("progol", None),
            "Weighted rules": ("weighted", None),
        }
        for name, (learner, columns) in variants.items():
            ours[name] = runs.cells(runs.learn(task, learner, columns=columns), task)
        started = time.monotonic()
        counts = svm_counts(runs.corpus(*task.train), runs.corpus(task.test), "TIMEX")
        ours["SVM"] = measures(counts) | {"Learning": f"{time.monotonic() - started:.1f} s"}
        rows += [{"Data": data, "Classifier": name, **cells} for name, cells in ours.items()]
    note = (
        f"Our SVM is scikit-learn's `LinearSVC` (C = {COST}), one against all, on exactly the "
        "conditions that FOIL may test, and decoded from left to right in the same way. Its time "
        "includes tagging. One theory is the paper's set-up; the default is three. POS and chunk "
        "tags are predicted by the bundled models."
    )
    return Table("Table 2: FOIL against an SVM", rows, note)


def reduction(runs: Runs) -> Table:
    paper = {
        "none": ("159,175", "188,551 / 188,997 / 6,800", _PAPER_FULL, "over 3.5 weeks a tag"),
        "X=10, M=20, N=5": ("20,105", "66,351 / 35,768 / 5,629", _PAPER_REDUCED, "about 3 days"),
    }
    rows = [
        _reduction_row(_PAPER, name, width, negatives, {k: figures(*v) for k, v in scores.items()})
        | {"Learning": seconds}
        for name, (width, negatives, scores, seconds) in paper.items()
    ]
    for data, task in _DATA.items():
        runs_ = {k: runs.learn(task, "foil", settings=_ONE | v) for k, v in _FILTERS.items()}
        # The log has the predicates kept, then (tag, kept, total) for O, B and I.
        _, outside, *chunk = (record.args for record in runs_["X=10, M=20, N=5"].log)
        for name, run in runs_.items():
            item = 1 if "filter_m" in _FILTERS[name] else 2
            negatives = " / ".join(f"{counts[item]:,}" for counts in (*chunk, outside))
            scores = dict(_by_consensus(runs, run, task))
            row = _reduction_row(data, name, f"{run.log[0].args[0]:,}", negatives, scores)
            rows.append(row | {"Learning": f"{run.seconds:.1f} s"})
    note = (
        "One theory, with `--set filter_x=X --set filter_m=M --set filter_n=N`. Times include the "
        "filtering. A bitset is as long with few negatives as with many, so dropping them saves no "
        "time here. Confidences are counted on all tokens."
    )
    return Table("Table 3: reducing the model", rows, note)


def _reduction_row(
    data: str, filters: str, width: str, negatives: str, scores: dict[str, dict[str, str]]
) -> dict[str, str]:
    row = {"Data": data, "Filters": filters, "Predicates": width, "Negatives B / I / O": negatives}
    for name, cells in scores.items():
        row[f"P / R / F1 ({name})"] = " / ".join(cells[k] for k in ("Precision", "Recall", "F1"))
    return row


def fragments(runs: Runs) -> Table:
    rows = []
    for data, task in _DATA.items():
        for learner in ("foil", "weighted"):
            for name, examples in (("tokens", None), ("fragments", "fragments")):
                cells = runs.cells(runs.learn(task, learner, examples=examples), task)
                rows.append({"Data": data, "Learner": learner, "Examples": name, **cells})
    note = "The paper dropped this model as too slow. Ours is `learn --examples fragments`."
    return Table("Section 3.2: the relational model of fragments", rows, note)


PARTS = (daughter, training_time, against_svm, reduction, fragments)
