import json
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    (tmp_path / "gold.txt").write_text("last B-DATE\nweek I-DATE\n. O\n")
    (tmp_path / "stray.txt").write_text("last I-DATE\nweek I-DATE\n. O\n")
    (tmp_path / "both.txt").write_text("last JJ B-DATE O\nweek NN I-DATE B-DATE\n. . O O\n")

    def run(*arguments, input=None):
        command = [sys.executable, "-m", "rulechunk", *arguments]
        return subprocess.run(command, cwd=tmp_path, input=input, capture_output=True, text=True)

    return run


def test_output_names_the_mode(run):
    lenient = json.loads(run("score", "gold.txt", "stray.txt", "--json").stdout)
    strict = run("score", "gold.txt", "stray.txt", "--strict", "--against", "gold.txt").stdout
    assert (lenient["f1"], lenient["mode"]) == (100, "conlleval")
    assert "F1 0.00" in strict
    assert "Mode        strict" in strict
    assert "difference -100.00" in strict


def test_formats_may_differ_and_labels_merge(run):
    timeml = "<TimeML><TEXT><TIMEX3>last week</TIMEX3>.</TEXT></TimeML>"
    result = run("score", "gold.txt", "-", "--label-as", "T", "--json", input=timeml)
    assert json.loads(result.stdout)["by_label"]["T"]["correct"] == 1


def test_one_file_holds_both_columns(run):
    output = run("score", "both.txt", "--errors", "5").stdout
    assert "wrong boundary: gold [last week]DATE, predicted [week]DATE" in output


def test_misspelt_label_is_refused(run):
    result = run("score", "gold.txt", "gold.txt", "--only", "date")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "no span has the label 'date'; the labels are: DATE\n"


def test_check_reports_counts_and_findings(run):
    result = run("check", "gold.txt", "stray.txt", "--fail")
    assert result.returncode == 1
    assert "gold.txt: 1 document, 1 sentence, 3 tokens, 1 span" in result.stdout
    assert "Document in two corpora: 1" in result.stdout
    assert run("check", "gold.txt", "--fail").returncode == 0
