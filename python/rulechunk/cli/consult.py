"""`rulechunk consult`: the SWI-Prolog toplevel, with a model and facts loaded."""

import locale
import os
import sys
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

from typer import Argument

from rulechunk.cli import options
from rulechunk.cli.inputs import read_any
from rulechunk.engine.installation import find_prolog
from rulechunk.engine.terms import compound
from rulechunk.errors import RulechunkError
from rulechunk.fact_files import facts_text
from rulechunk.files import STANDARD_INPUT
from rulechunk.model import load
from rulechunk.resources import BUNDLED_MODELS, PROLOG, RULES


def consult(
    model: options.ModelName,
    corpora: Annotated[
        list[str] | None,
        Argument(metavar="[CORPUS]...", help="Corpora or plain text, to load as facts."),
    ] = None,
    column: options.Column = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Open the SWI-Prolog toplevel with a model's rules and a corpus's facts."""
    corpora = corpora or []
    if STANDARD_INPUT in corpora:
        raise RulechunkError("the toplevel reads queries from standard input, so name a file")
    tagger = load(model)
    column = column or tagger.settings.label_column
    facts = facts_text(read_any(corpora, input_format, column, encoding), tagger)
    path = RULES / f"{model}.pl" if model in BUNDLED_MODELS else Path(model).absolute()
    given = {"column": column, "input-format": input_format, "encoding": encoding}
    again = [f"--{name}={value}" for name, value in given.items() if value and corpora]
    again += [str(Path(corpus).absolute()) for corpus in corpora]
    python = [sys.executable, "-P", "-m", "rulechunk"]
    session = compound("session", model, str(path), tagger.source, python, again)
    _become_prolog(f"{session.text}.\n{facts}")


def _become_prolog(session: str) -> None:
    """The session goes in a file with no name, which vanishes however Prolog ends."""
    program = find_prolog().program
    environment = dict(os.environ)
    # In an ASCII locale Prolog can name no file, and read no typing, beyond ASCII.
    if locale.getencoding() in ("ANSI_X3.4-1968", "US-ASCII"):
        environment["LC_ALL"] = "C.UTF-8"
    with TemporaryFile() as file:
        file.write(session.encode())
        file.seek(0)
        os.set_inheritable(file.fileno(), True)
        goal = f"toplevel_workbench:resume({file.fileno()})"
        sys.stdout.flush()
        toplevel = str(PROLOG / "text" / "toplevel.pl")
        os.execve(program, [program, "-q", "-g", goal, toplevel], environment)
