import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import rulechunk

SAMPLE = Path(__file__).parents[3] / "facts/sample"
COLUMNS = "at IN O O\nnoon NN B-NP B-TIME\nwe PRP B-NP O\n\n" * 6


@pytest.mark.parametrize(("options", "label"), [([], "TIME"), (["--column", 3], "NP")])
def test_the_label_column_is_chosen_and_remembered(command, tmp_path, options, label):
    (tmp_path / "a.conll").write_text(COLUMNS)
    assert command("learn", "a.conll", "-o", "m.pl", *options).stdout == ""
    assert json.loads(command("evaluate", "m.pl", "a.conll", "--json").stdout)["f1"] == 100
    rows = command("tag", "m.pl", "a.conll", "--format", "conll").stdout.splitlines()
    assert rows[1] == f"noon NN B-NP B-TIME B-{label}"


def test_tagging_standard_input_in_the_c_locale(command):
    result = command("tag", "timex", "--format", "jsonl", input="Zoë left on Friday.", LC_ALL="C")
    (span,) = json.loads(result.stdout)["spans"]
    assert (span["start"], span["end"], span["text"]) == (12, 18, "Friday")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "a.conll: no such file"),
        ("", "a.conll"),
        ("at IN O\nnoon NN NP\nwe PRP B-NP\n", "a.conll:2: "),
    ],
)
def test_a_bad_corpus_is_named_and_the_old_model_stays(command, tmp_path, content, message):
    if content is not None:
        (tmp_path / "a.conll").write_text(content)
    (tmp_path / "m.pl").write_text("old")
    result = command("learn", "a.conll", "-o", "m.pl")
    assert result.returncode == 1
    assert result.stderr.startswith(message) and result.stderr.count("\n") == 1
    assert (tmp_path / "m.pl").read_text() == "old"


def test_the_corpus_is_never_overwritten(command, tmp_path):
    (tmp_path / "a.conll").write_text(COLUMNS)
    assert "would be overwritten" in command("learn", "a.conll", "-o", "./a.conll").stderr
    assert (tmp_path / "a.conll").read_text() == COLUMNS


# The real command, which sends itself Ctrl-C once learning is under way.
INTERRUPTED = """
import os, signal
from rulechunk import cli, progress
with progress.listening(lambda _, done, total: done == 3 and os.kill(os.getpid(), signal.SIGINT)):
    cli.main()
"""


def test_ctrl_c_saves_beside_an_existing_model(tmp_path):
    (tmp_path / "m.pl").write_text("old")
    arguments = [sys.executable, "-c", INTERRUPTED, "learn", SAMPLE / "train", "-o", "m.pl"]
    result = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 128 + signal.SIGINT
    assert "Traceback" not in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m-interrupted-1.pl", "m.pl"]
    assert (tmp_path / "m.pl").read_text() == "old"
    assert rulechunk.load(tmp_path / "m-interrupted-1.pl").size > 0


def test_a_closed_pipe_is_silent():
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "rulechunk", "tag", "timex", SAMPLE / "train"]
    result = subprocess.run(arguments, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert result.stderr == ""


def test_a_file_name_need_not_be_utf8(command, tmp_path):
    name = os.fsdecode(b"a\xf1o.txt")
    try:
        (tmp_path / name).write_text("We left on Friday.")
    except OSError:
        pytest.skip("this file system has only UTF-8 names")
    assert "[Friday]DATE" in command("tag", "timex", name).stdout


@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_stream_is_the_null_device(closed):
    arguments = [sys.executable, "-m", "rulechunk", "tag", "timex"]
    done = subprocess.run(
        arguments, input=b"Friday", capture_output=True, preexec_fn=lambda: os.close(closed)
    )
    assert (done.returncode, done.stderr, b"[Friday]" in done.stdout) == (0, b"", closed == 2)
