import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

TASKS = Path(__file__).parents[3] / "facts" / "tasks"
COMMAND = [sys.executable, "-m", "rulechunk", "induce"]


def run(*arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, text=True)


def write_task(folder, background):
    (folder / "task.b").write_text(background)
    (folder / "task.f").write_text("p(a). p(b). p(c).")
    (folder / "task.n").write_text("p(d).")
    return folder / "task"


def test_json_is_all_that_reaches_standard_output(tmp_path):
    background = ":- modeh(1, p(+t)). :- modeb(1, q(+t)). q(X) :- writeln(noise), X \\== d."
    done = run(write_task(tmp_path, background), "--json", "--learner=foil", "--set", "minacc=0.5")
    result = json.loads(done.stdout)
    assert result["clauses"] == ["p(A) :- q(A)."]
    assert [result[count] for count in ("tp", "fp", "fn", "tn")] == [3, 0, 0, 1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent: not a task"),
        ([TASKS / "trains", "--set", "colour=red"], "the settings are backups, clauselength"),
        ([TASKS / "trains", "--set", "time_limit=0"], "a number above 0"),
        ([TASKS / "trains", "--set", "noise"], "NAME=VALUE"),
        ([TASKS / "trains", "--learner", "golem"], "the learners are foil, progol"),
    ],
)
def test_bad_input_is_refused_in_words(arguments, message):
    done = run(*arguments)
    assert done.returncode != 0
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_interrupt_prints_the_clauses_so_far_and_keeps_the_output(tmp_path):
    background = """:- modeh(1, p(+t)). :- modeb(1, q(+t)). :- modeb(1, spin(+t, -t)).
        q(a). q(b).
        spin(c, _) :- writeln(spinning), repeat, fail."""
    output = tmp_path / "theory.pl"
    output.write_text("old")
    task = write_task(tmp_path, background)
    command = [*COMMAND, task, "-o", output, "--set", f"inferences={10**12}"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        assert process.stderr.readline() == "spinning\n"
        process.send_signal(signal.SIGINT)
        printed, _ = process.communicate(timeout=20)
    assert process.returncode == 130
    assert "p(A) :- q(A)." in printed
    assert output.read_text() == "old"


@pytest.mark.parametrize("given", ["task", "task.b"])
def test_the_task_is_never_overwritten(tmp_path, given):
    write_task(tmp_path, ":- modeh(1, p(+t)).")
    done = run(tmp_path / given, "-o", tmp_path / "task.f")
    assert (done.returncode, "would be overwritten" in done.stderr) == (1, True)
    assert (tmp_path / "task.f").read_text().startswith("p(a).")


def test_foil_says_that_it_does_not_obey_hooks(tmp_path):
    background = ":- modeh(1, p(+t)). :- modeb(1, q(+t)). q(a). q(b). q(c). prune(x). false :- x."
    done = run(write_task(tmp_path, background), "--learner=foil", "--json")
    assert sorted(json.loads(done.stdout)["warnings"]) == [
        f"foil does not obey {hook}; progol does" for hook in ("false/0", "prune/1")
    ]
