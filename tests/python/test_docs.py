"""The examples in the README and docs/ run, and the references name everything."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import rulechunk
import typer
from rulechunk import render
from rulechunk.cli.application import COMMANDS, application

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

# Lines that install, or need the public corpora or another tool's files. CI runs the make targets.
NOT_RUN = re.compile(
    r"\b(make|git|pip|apt|apt-get|brew|conda|cd) |activate|-m benchmarks|corpora/|wikiwars"
)
TREE = "(S (NP (NP (DT the) (NN cat)) (PP (IN in) (NP (DT a) (NN hat)))) (VP (VBD sat)))\n"


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    return [(language, code) for language, code in found if language in languages]


def shell_script(page):
    """A page's commands, in order. In a session, the queries after a command are its input."""
    lines = []
    for language, code in blocks(page, "", "sh", "bash", "console"):
        if code.startswith("$ "):
            for step in re.split(r"^\$ ", code.replace("\\\n", ""), flags=re.M)[1:]:
                command, *rest = step.splitlines()
                # The empty line accepts the first answer.
                queries = [line[3:] + "\n" for line in rest if line.startswith("?- ")]
                lines += [f"{command} <<'END'", *queries, "END"] if queries else [command]
        elif language or code.startswith("rulechunk "):
            lines += code.replace("\\\n", "").splitlines()
    return "\n".join(line for line in lines if not NOT_RUN.search(line.partition("#")[0]))


@pytest.fixture(scope="session")
def readers_files(tmp_path_factory, sample):
    """A checkout's data, and the files that the examples suppose their reader to have."""
    folder = tmp_path_factory.mktemp("reader")
    for name in ("facts", "rules", "prolog"):
        shutil.copytree(ROOT / name, folder / name)
    (folder / "trees").mkdir()
    (folder / "trees/a.mrg").write_text(TREE * 5)

    def write(documents, format, *names):
        for name in names:
            with (folder / name).open("w", encoding="utf-8") as stream:
                render.write(documents, format, stream)

    times = list(rulechunk.load("timex").pipe(sample[1]))
    write(times, "jsonl", "new.jsonl", "old.jsonl", "few-examples.jsonl")
    write(times, "conll", "output.conll")
    (folder / "tagged.conll").write_text("last B-DATE O\nweek I-DATE B-DATE\n")
    rows = []
    for document in rulechunk.load("np").pipe(document.text for document in sample[1][:3]):
        tokens = document.tokens
        for index, (form, start) in enumerate(zip(tokens.forms, tokens.starts, strict=True)):
            spans = [span for span in document.spans if span.start <= start < span.end]
            tag = "O" if not spans else "B-NP" if spans[0].start == start else "I-NP"
            gap = "\n" * (index + 1 in tokens.sentence_ends)
            rows.append(f"{form} {tokens.columns['pos'][index]} {tag}\n{gap}")
    for name in ("train.txt", "test.txt"):
        (folder / name).write_text("".join(rows), "utf-8")
    return folder


@pytest.fixture
def run(readers_files, tmp_path, page):
    folder = shutil.copytree(readers_files, tmp_path / "reader")
    for name in set(re.findall(r'[ "](train|test)/', page.read_text("utf-8"))):
        shutil.copytree(ROOT / "facts/sample" / name, folder / name)
    (folder / ".venv").symlink_to(sys.prefix)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(*command):
        result = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | {"PATH": path},
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=170,
        )
        assert result.returncode == 0 and "ERROR" not in result.stderr, result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize("page", list(filter(shell_script, PAGES)), ids=lambda page: page.name)
def test_shell_examples(page, run):
    output = run("bash", "-exc", shell_script(page))
    for promised in re.findall(r"command prints `(.+?)`", page.read_text("utf-8")):
        assert promised in output


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples(page, run):
    codes = [code for _, code in blocks(page, "python")]
    codes = [code for code in codes if "import spacy" not in code or find_spec("spacy")]
    run(sys.executable, "-c", "\n".join(["import rulechunk", *codes]))


def test_the_cli_reference_names_every_command_and_option():
    shared, *sections = re.split(r"^## (?=[a-z])", (ROOT / "docs/cli.md").read_text(), flags=re.M)
    sections = dict(section.split("\n", 1) for section in sections)
    assert set(sections) == set(COMMANDS)
    program = typer.main.get_command(application([]))
    for name, command in {"": program, **program.commands}.items():
        named = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", shared + sections.get(name, "")))
        options = {
            option
            for parameter in command.params
            for option in (*parameter.opts, *parameter.secondary_opts)
            if option.startswith("-")
        }
        assert options - named == set(), name


def test_the_rule_in_the_readme_is_one_that_was_learned():
    [(_, rule)] = blocks(ROOT / "README.md", "prolog")
    assert rule in rulechunk.load("timex").source


def test_the_python_reference_names_every_export():
    named = re.findall(r"`(\w+)", (ROOT / "docs/python.md").read_text("utf-8"))
    assert set(rulechunk.__all__) - set(named) == set()
