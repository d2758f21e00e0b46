import re
import subprocess

from rulechunk.engine.installation import find_prolog
from rulechunk.resources import PROLOG

SAMPLE = PROLOG.parent / "facts/sample"


def examples(output):
    return re.findall(r"^\?- (.*\.) +% ", output, re.MULTILINE)


def test_printed_examples_work(sample_model, command, tmp_path):
    sample_model.save(tmp_path / "model.pl")
    (tmp_path / "tmp").mkdir()
    arguments = "consult", "model.pl", SAMPLE / "test/app.tml"
    queries = examples(command(*arguments).stdout)
    assert len(queries) == 10
    result = command(*arguments, input="\n".join(queries), TMPDIR=str(tmp_path / "tmp"))
    assert (result.returncode, result.stderr) == (0, "")
    assert "false." not in result.stdout
    assert re.search(r"\d+  Friday +(last|inside)\('DATE'\)", result.stdout)
    assert "Covered: " in result.stdout
    assert not list((tmp_path / "tmp").iterdir())


def test_reload_obeys_an_edit_to_the_lexicon(small, command):
    queries = """tag("Año payday").
    read_file_to_string('small.pl', _S, []), open('small.pl', write, _O),
        format(_O, "~w~nword_class(weekday, [payday]).", [_S]), close(_O).
    reload.
    sentence("Año payday", _-T), tagged(T, Tag), spelling(4, First).
    """
    output = command("consult", "small.pl", input=queries, LC_ALL="C").stdout
    assert re.search(r"payday +outside", output)
    assert "Tag = single('DATE'),\nFirst = 'Año'" in output


def test_model_is_not_consulted(source, command, tmp_path):
    (tmp_path / "bad.pl").write_text(source + ":- open(touched, write, _).\n")
    assert command("consult", "bad.pl").returncode == 1
    assert not (tmp_path / "touched").exists()


def test_bare_prolog_does_all_but_raw_text(small, command, tmp_path):
    (tmp_path / "gold.txt").write_text("Due O\npayday B-DATE\nor O\nFriday B-DATE\n")
    command("facts", "gold.txt", "--model", "small.pl", "-o", "facts.pl")
    toplevel = [find_prolog().program, "-q", "-g", "start", PROLOG / "text/toplevel.pl", "--"]

    def ask(queries):
        options = {"cwd": tmp_path, "input": queries, "capture_output": True, "text": True}
        return subprocess.run([*toplevel, "small.pl", "facts.pl"], **options)

    result = ask("\n".join(["why_not(5, _).", *examples(ask("").stdout)]))
    assert result.stderr == ""
    assert 'fails: class("payday", weekday)' in result.stdout
    assert "Decisive: small.pl:9." in result.stdout
    assert re.search(r"payday +outside +gold: single\('DATE'\)", result.stdout)
    assert "raw text needs Python" in ask('tag("Friday").').stderr
