"""The command line. Each command is a function in the module of the same name."""

import gc
import logging
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from rulechunk import progress
from rulechunk.cli.progress_bar import ProgressBar
from rulechunk.errors import RulechunkError

COMMANDS = (
    "learn",
    "tag",
    "evaluate",
    "score",
    "crossvalidate",
    "explain",
    "rules",
    "consult",
    "facts",
    "check",
    "induce",
    "doctor",
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"rulechunk {version('rulechunk')}")
        raise typer.Exit


def _overview(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Learn a text chunker as Prolog rules that people can read, query and edit."""


def application(arguments: list[str]) -> typer.Typer:
    """The commands. Only the one that `arguments` name is imported, to start quickly."""
    app = typer.Typer(callback=_overview, no_args_is_help=True, pretty_exceptions_enable=False)
    for name in [name for name in COMMANDS if [name] == arguments[:1]] or COMMANDS:
        app.command()(getattr(import_module(f"{__name__}.{name}"), name))
    return app


def main() -> None:
    # A command makes millions of small objects and next to no cycles.
    gc.set_threshold(200_000, 20, 20)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rulechunk").setLevel(logging.INFO)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    # pyswip reads sys.argv as it is imported, and fails on bytes that are not UTF-8.
    arguments, sys.argv[1:] = sys.argv[1:], []
    try:
        with ProgressBar() as bar, progress.listening(bar.show):
            try:
                application(arguments)(arguments, prog_name="rulechunk")
            finally:
                sys.stdout.flush()
    except (RulechunkError, OSError) as error:
        if not isinstance(error, BrokenPipeError):
            print(error, file=sys.stderr)
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
