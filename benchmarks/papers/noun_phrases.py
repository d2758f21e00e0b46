"""Konstantopoulos, "NP Chunking using ILP"."""

import time
from collections.abc import Sequence
from pathlib import Path

import rulechunk
from rulechunk import engine
from rulechunk.grammar import grammar
from rulechunk.resources import RULES
from rulechunk.task_export import write_task
from rulechunk.task_export.aleph import OWN_POS

from benchmarks.papers.runs import Runs, measures
from benchmarks.tables import Table
from benchmarks.tasks import NP, Task

INTRODUCTION = """\
## NP chunking with Progol

Konstantopoulos, *NP Chunking using ILP*.

**The data differ.** The paper used Ramshaw and Marcus's base NPs, learned from 922 words that it
does not identify, and tested on 94,373. We use the NP chunks of CoNLL-2000, also Wall Street
Journal text: the first words of its training set, and all 47,377 of its test set. Its parts of
speech come from a tagger, where the paper's are the Treebank's."""

_SIZES = ((922, False), (922, True), (5000, False), (5000, True), (20000, True))


def relation(runs: Runs) -> Table:
    folder = runs.session.folder
    whole, test = folder / "np-train", folder / "np-test"
    write_task(runs.corpus(*NP.train), "aleph", whole, only=NP.only)
    write_task(runs.corpus(NP.test), "aleph", test, only=NP.only)
    rows = [
        _relation_row("Baseline (paper)", (76500, 90133), 94373),
        _relation_row("Theory, 922 words (paper)", (86040, 90065), 94373) | {"Clauses": "59"},
    ]
    for size, own_pos in _SIZES:
        stem, file = _first_examples(whole, size, own_pos), folder / "np-theory.pl"
        started = time.monotonic()
        theory = rulechunk.induce(stem, output=file)
        seconds = time.monotonic() - started
        scores = engine.call("text/tag_relation", "relation_scores", str(file), str(test))
        words = scores["positives"]
        if (size, own_pos) == _SIZES[0]:
            rows.append(_relation_row("Baseline", scores["baseline"], words))
        name = f"Theory, {size:,} words{', own POS' if own_pos else ''}"
        none, one, several = (f"{100 * count / words:.1f}%" for count in scores["tags"])
        rows.append(
            _relation_row(name, scores["theory"], words)
            | {"Clauses": str(len(theory.clauses)), "One tag": one, "Several": several}
            | {"None": none, "Learning": f"{seconds:.1f} s"}
        )
    note = (
        "The theory is a relation, tried with the right tags to the left. The last columns show "
        "how many tags it gives a word. *Own POS* adds a test of the word's own part of speech, "
        "which the paper's background reaches only through `naive/2`."
    )
    return Table("Table 1: the tag/4 relation", rows, note)


def _relation_row(name: str, counts: Sequence[int], words: int) -> dict[str, str]:
    predicted, rejected = (f"{100 * count / words:.1f}%" for count in counts)
    return {"Relation": name, "Positives predicted": predicted, "Negatives rejected": rejected}


def _first_examples(whole: Path, size: int, own_pos: bool) -> Path:
    stem = whole.with_name("np-part")
    for end in (".b", ".f", ".n"):
        text = whole.with_suffix(end).read_text(encoding="utf-8")
        if end != ".b":
            text = "\n".join([*text.split("\n")[:size], ""])
        elif own_pos:
            text = text.replace(OWN_POS, OWN_POS.removeprefix("% "))
        stem.with_suffix(end).write_text(text, encoding="utf-8")
    return stem


def function(runs: Runs) -> Table:
    rows = [
        {"Learner": learner, **runs.cells(runs.learn(NP, learner), NP)}
        for learner in ("progol", "foil", "weighted")
    ]
    note = (
        "The paper hoped for a function in place of a relation. `rulechunk learn --only NP` gives "
        "one, from all 211,727 words. The scores are of exact chunks."
    )
    return Table("Section 4: one tag for each word", rows, note)


def bias(runs: Runs) -> Table:
    rows = [
        {"Learner": learner, "Constraints": name, **runs.cells(run, NP)}
        for learner in ("progol", "weighted")
        for name, files in (("none", []), ("`rules/np-bias.pl`", [RULES / "np-bias.pl"]))
        for run in [runs.learn(NP, learner, background=files)]
    ]
    note = "Constraints on chunks, given with `--background`, bind both learning and decoding."
    return Table("Section 5: linguistic bias", rows, note)


def readable(runs: Runs) -> Table:
    model, rows = runs.learn(NP, "weighted").model, []
    for size in (10, 50):
        result = grammar(model, runs.corpus(*NP.train), productions=size)
        derived = {"Productions": str(size), "Chunks derived": f"{result.coverage:.1f}%"}
        rows.append(derived | measures(result.agreement))
    note = (
        f"The {model.size:,} weighted rules as a [DCG](grammar.md). The figures compare it with "
        "the model, on sentences that the grammar was not built from."
    )
    return Table("Section 5: a readable grammar", rows, note)


def nested(runs: Runs) -> Table:
    files = sorted(runs.session.corpus("treebank").glob("wsj_*.mrg"))
    train = tuple(file for file in files if file.stem < "wsj_0160")
    task = Task("nested", "Nested NPs", train, "", only=("NP",))
    run = runs.learn(task, "weighted")
    scores = rulechunk.evaluate(run.model, runs.corpus(*files[len(train) :]))
    depths = {**scores.exact_by_depth, "all": scores.exact}
    rows = [
        {"Depth": str(depth), "NPs": f"{counts.gold:,}", **measures(counts)}
        for depth, counts in depths.items()
    ]
    note = (
        f"{len(run.model.layers)} layers of weighted rules, {run.model.size:,} in all, learned in "
        f"{run.seconds:.1f} s from the Penn Treebank sample's wsj_0001–0159 and tested on the rest."
    )
    return Table("Section 5: nested NPs by layers", rows, note)


PARTS = (relation, function, bias, readable, nested)
