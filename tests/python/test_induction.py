import os
import random
import re
import subprocess
from pathlib import Path

import pytest
import rulechunk

TASKS = Path(__file__).parents[2] / "facts" / "tasks"


def test_theory_has_clauses_counts_and_test_scores():
    theory = rulechunk.induce(TASKS / "trains", test=TASKS / "trains-test")
    (clause,) = theory.clauses
    assert clause.text == "eastbound(A) :- has_car(A, B), short(B), not(open_top(B))."
    assert (clause.positives, clause.negatives) == (theory.train.tp, 0)
    assert (theory.learner, theory.stop, theory.test.accuracy) == ("progol", "complete", 100)
    assert clause.text in str(theory)


@pytest.mark.parametrize(
    ("task", "goal"),
    [
        ("last.b", "last([x, y, z], z), \\+ last([x, y], x)"),
        ("family.d", "ancestor(ada, ivy), \\+ ancestor(ivy, ada)"),
        ("trains.b", "eastbound(t2), \\+ eastbound(t1)"),
    ],
)
def test_bare_prolog_runs_the_theory(tmp_path, task, goal):
    output = tmp_path / "it's a theory.pl"
    rulechunk.induce(TASKS / task, output=output)
    command = [
        "swipl",
        "--on-warning=status",
        "--on-error=status",
        "-g",
        goal,
        "-t",
        "halt",
        output,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_files_as_people_save_them(tmp_path, encoding, newline):
    files = {
        "b": ":- modeh(1, p(+t)).\n:- modeb(1, in(+t, #m)).\nin(a, año). in(b, año). in(c, día).",
        "f": "% Positives\np(a).\np(b).",
        "n": "p(c).",
        "d": "#T: *año, día.\n\np(T)\naño\n.",
    }
    for suffix, text in files.items():
        (tmp_path / f"task.{suffix}").write_text(text, encoding=encoding, newline=newline)
    assert rulechunk.induce(tmp_path / "task.b").clauses[0].text == "p(A) :- in(A, año)."
    assert rulechunk.induce(tmp_path / "task.d").clauses[0].text == "p(año)."


def test_bytes_that_are_not_utf8_matter_only_outside_comments(tmp_path):
    background = ":- modeh(1, p(+t)). :- modeb(1, q(+t)). % Zoë's\nq(a). q(b).\n"
    (tmp_path / "task.f").write_text("p(a). p(b).")
    (tmp_path / "task.n").write_text("p(c).")
    (tmp_path / "task.b").write_text(background, encoding="windows-1252")
    assert rulechunk.induce(tmp_path / "task").clauses[0].text == "p(A) :- q(A)."
    for name, text in [
        ("task.b", background + "q('año')."),
        ("task.b", background + "q(año)."),
        ("task.d", "T: a,\nb,\naño."),
    ]:
        (tmp_path / name).write_text(text, encoding="windows-1252")
        with pytest.raises(rulechunk.InputError, match=rf"{name}:3: .*not valid UTF-8"):
            rulechunk.induce(tmp_path / name)


def test_a_failed_run_leaves_the_output(tmp_path):
    (tmp_path / "task.b").write_text(":- modeh(1, p(+t)).\np(a")
    output = tmp_path / "theory.pl"
    output.write_text("old")
    with pytest.raises(rulechunk.InputError) as caught:
        rulechunk.induce(tmp_path / "task", output=output)
    assert (Path(caught.value.file).name, caught.value.line) == ("task.b", 2)
    assert output.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("task.d", "T: a.\n*,(T,T)\na,a\n.\n", "rename the relation"),
        ("task.n", "p(b).\np().", "must be a ground fact"),
    ],
)
def test_what_prolog_cannot_call_is_refused_with_its_line(tmp_path, name, text, cause):
    files = {"task.b": ":- modeh(1, p(+t)).", "task.f": "p(a).", name: text}
    for file, content in files.items():
        (tmp_path / file).write_text(content)
    with pytest.raises(rulechunk.InputError, match=f"{name}:2: .*{cause}"):
        rulechunk.induce(tmp_path / name)


PIECES = [*"_X0*#+-.,;()\n:\\?^é!", "[]", "-1", "1.5", '"s"', "f()", "_{}", ":-", "continuous"]


@pytest.mark.parametrize("name", ["last.b", "last.f", "daughter.b", "daughter.n", "family.d"])
def test_damaged_tasks_give_a_theory_or_name_the_file(tmp_path, name):
    """FUZZ_ROUNDS=2000 makes this a long run."""
    for file in TASKS.glob(f"{Path(name).stem}.*"):
        (tmp_path / file.name).write_text(file.read_text())
    pieces = re.findall(r"\w+|\s+|.", re.sub(r"%.*", "", (TASKS / name).read_text()))
    chance = random.Random(name)
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", "40"))):
        damaged = list(pieces)
        damaged[chance.randrange(len(pieces))] = chance.choice(chance.choice([PIECES, pieces]))
        (tmp_path / name).write_text("".join(damaged), "utf-8")
        try:
            theory = rulechunk.induce(tmp_path / name, learner=chance.choice(["foil", "progol"]))
        except rulechunk.InputError as error:
            assert Path(error.file).parent == tmp_path
        else:
            assert all(clause.text in str(theory) for clause in theory.clauses)
