import json
import os
import subprocess

import pytest
from rulechunk import as_documents
from rulechunk.engine.installation import find_prolog
from rulechunk.fact_files import facts_text
from rulechunk.facts import Describer
from rulechunk.resources import PROLOG

ROOT = PROLOG.parent
AWKWARD = ["mañana", "o'clock", "1\\/2", "X", "_", "%", "007", "[]", "true", "-", "-", "mod", ":-"]


def bare_prolog(goal, *files):
    program = [find_prolog().program, "-q", "--on-warning=status", "--on-error=status"]
    arguments = [*program, "-g", goal, "-t", "halt", PROLOG / "text/background.pl", *files]
    environment = os.environ | {"LC_ALL": "C"}
    return subprocess.run(arguments, env=environment, capture_output=True, check=True).stdout


def test_committed_sample_is_current(sample):
    advice = "run: rulechunk facts facts/sample/test -o facts/sample.pl"
    is_current = (ROOT / "facts/sample.pl").read_text("utf-8") == facts_text(sample[1])
    assert is_current, advice


def test_bare_prolog_reads_what_the_describer_gives(small, tmp_path):
    columns = {"tokens": AWKWARD, "tags": ["B-Año", *["O"] * 12], "pos": list("ABCDEFGHIJKLM")}
    documents = as_documents([columns])
    (tmp_path / "facts.pl").write_text(facts_text(documents), "utf-8")
    goal = """forall((token(_, L), lexeme(L, Fs), (L = S/_ -> true ; S = L)),
        (findall(Cs, ((A = S ; member(F, Fs), arg(1, F, A)), atom(A), atom_codes(A, Cs)), All),
         writeln(All))), gold(4, begin(Label)), atom_length(Label, 3)"""
    lines = bare_prolog(goal, tmp_path / "facts.pl").splitlines()
    read = [["".join(map(chr, codes)) for codes in json.loads(line)] for line in lines]
    assert [values[0] for values in read] == AWKWARD
    text = Describer(small.lexicon, ["pos"]).text([documents[0].tokens])
    for values, place in zip(read, text.sentences[0], strict=True):
        facts = [text.facts[number - 1][1] for number in text.lexemes[text.places[place] - 1]]
        assert set(facts) <= set(values[1:])


def test_rules_run_on_a_models_facts_in_bare_prolog(small, command, tmp_path):
    (tmp_path / "gold.txt").write_text("on O\nFriday B-DATE\n")
    assert command("facts", "gold.txt", "--model", "small.pl", "-o", "facts.pl").returncode == 0
    goal = "forall((learned(T, Tag, _, 3.0), gold(T, Tag), form(T, F)), write(F-Tag))"
    assert bare_prolog(goal, tmp_path / "small.pl", tmp_path / "facts.pl") == b"Friday-single(DATE)"


def test_plain_text_has_no_gold_and_lexicons_add_classes(command, tmp_path):
    (tmp_path / "note.txt").write_text("Due payday.")
    (tmp_path / "pay.lexicon").write_text("payday\n")
    output = command("facts", "note.txt", "--lexicon", "pay.lexicon").stdout
    assert "class(pay)" in output
    assert "\ngold(" not in output


@pytest.mark.parametrize("options", [["-o", "gold.txt"], ["--format", "csv"]])
def test_bad_options_harm_nothing(command, tmp_path, options):
    (tmp_path / "gold.txt").write_text("Friday B-DATE\n")
    result = command("facts", "gold.txt", *options)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert (tmp_path / "gold.txt").read_text() == "Friday B-DATE\n"


def test_exports_a_task_for_foil(command, tmp_path):
    (tmp_path / "gold.txt").write_text("on O\nFriday B-DATE\n")
    assert command("facts", "gold.txt", "--format", "foil", "-o", "task.d").returncode == 0
    assert (tmp_path / "task.d").read_text()
