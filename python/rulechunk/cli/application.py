"""The commands as one Typer application."""

from importlib import import_module
from typing import Annotated

import typer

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
        app.command()(getattr(import_module(f"{__package__}.{name}"), name))
    return app
