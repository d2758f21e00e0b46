"""`rulechunk induce`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from rulechunk import induction


def induce(
    task: Annotated[Path, typer.Argument(help="An Aleph stem or .b file, or a FOIL .d file.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write the theory, with the background that it needs."),
    ] = None,
    learner: Annotated[
        str | None, typer.Option(help="progol or foil; by default the format's own.")
    ] = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Override a setting, such as noise=5."),
    ] = None,
    test: Annotated[
        Path | None, typer.Option(metavar="STEM", help="Test examples in STEM.f and STEM.n.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Learn a logic program from Aleph's or FOIL's files."""
    theory = induction.induce(
        task,
        learner=learner,
        settings=dict(map(_setting, settings or [])),
        test=test,
        output=output,
    )
    print(json.dumps(theory.as_dict()) if as_json else str(theory).rstrip())
    if theory.stop == "interrupted":
        raise KeyboardInterrupt


def _setting(text: str) -> tuple[str, induction.Setting]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not (name and equals):
        raise typer.BadParameter(f"expected NAME=VALUE, found {text!r}", param_hint="--set")
    for number in (int, float):
        with suppress(ValueError):
            return name, number(value)
    return name, value
