"""The harness measures what it says, and the CRFsuite baseline learns."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

pytest.importorskip("pycrfsuite")
sys.path.append(str(Path(__file__).parents[3]))

from rulechunk import scoring
from rulechunk.documents import Document, Span

from benchmarks.calibration import bins, expected_error, judge
from benchmarks.session import CRFSUITE, Session
from benchmarks.tables import Table, verdict
from benchmarks.tasks import FACTS, NP, TIMES
from benchmarks.timing import BenchmarkError, Cost, measure, median_cost


@pytest.fixture
def session(tmp_path):
    (tmp_path / "conll2000").mkdir()
    for name, repeats in (("train.txt", 20), ("test.txt", 1)):
        rows = "The DT B-NP\ncat NN I-NP\nsat VBD B-VP\n. . O\n\n" * repeats
        (tmp_path / "conll2000" / name).write_text(rows)
    return Session(corpora=tmp_path, folder=tmp_path, plot=tmp_path / "plot.png")


def test_peak_memory_is_the_command_s_own():
    ballast = b"x" * 150_000_000
    small, large = (measure([sys.executable, "-c", f"b'x' * {n}"]) for n in (1, 100_000_000))
    assert small.megabytes < 50
    assert 100 < large.megabytes < len(ballast) / 1e6


def test_a_failed_command_is_reported_not_timed():
    with pytest.raises(BenchmarkError, match="failed:\nbroken"):
        measure([sys.executable, "-c", "raise SystemExit('broken')"])


def test_each_figure_has_its_own_median():
    assert median_cost([Cost(1, 9, 5), Cost(2, 7, 4), Cost(30, 8, 6)]) == Cost(2, 8, 5)


def test_calibration_error_weighs_bins_by_their_spans():
    text = "a b c d"
    found = [Span(2 * i, 2 * i + 1, "X", text[2 * i], c) for i, c in enumerate([1, 0.9, 0.95, 0.2])]
    scores = scoring.score([Document("", text, found[:2])], [Document("", text, found)])
    unsure, sure = bins(judge(scores))
    assert (unsure.low, unsure.count, sure.low, sure.count) == (0.2, 1, 0.9, 3)
    assert expected_error([unsure, sure]) == pytest.approx((0.2 + 3 * (0.95 - 2 / 3)) / 4)


def test_a_table_names_a_missed_target():
    table = Table("T", [{"F1": verdict(86.999, 87)}, {"F1": verdict(87, 87), "Rules": "9"}])
    assert str(table).split("\n")[2:] == [
        "| F1 | Rules |",
        "|---|---|",
        "| 87: **missed** |  |",
        "| 87: met | 9 |",
    ]


def test_taggers_are_never_shown_the_labels(session):
    assert session.unlabelled([NP.test]).read_text().strip() == "The DT\ncat NN\nsat VBD\n. ."
    assert session.unlabelled([NP.test], 1).read_text().split() == ["The", "cat", "sat", "."]


def test_crfsuite_learns_one_label_once_for_every_variant(session):
    model = session.model(CRFSUITE, NP)
    assert session.model(CRFSUITE, NP.variant("other", "", None, "--learner=foil")) == model
    assert len(json.loads((session.folder / "results.json").read_text())["learn/np.crf"]) == 1
    assert session.score(CRFSUITE, model, NP).exact == (1, 1, 1)


def test_crfsuite_finds_times_in_raw_text(session):
    task = replace(TIMES, train=(FACTS / "sample/train",), test=FACTS / "sample/test")
    assert 80 < session.score(CRFSUITE, session.model(CRFSUITE, task), task).f1 < 100


def test_a_missing_corpus_is_named(session):
    with pytest.raises(BenchmarkError, match="must hold timebank"):
        session.model(CRFSUITE, TIMES)
