"""`rulechunk induce`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from rulechunk import induction
from rulechunk.cli import options
from rulechunk.cli.output import check_output


def induce(
    task: Annotated[Path, typer.Argument(help="An Aleph stem or .b file, or a FOIL .d file.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Write the theory, with the background that it needs."),
    ] = None,
    learner: Annotated[
        str | None, typer.Option(help="progol or foil; by default the format's own.")
    ] = None,
    settings: options.Settings = None,
    test: Annotated[
        Path | None, typer.Option(metavar="STEM", help="Test examples in STEM.f and STEM.n.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Learn a logic program from Aleph's or FOIL's files."""
    if output is not None:
        stems = [task, task.with_suffix(""), *([test] if test else ())]
        check_output(str(output), [f"{stem}.{suffix}" for stem in stems for suffix in "bfnd"])
    theory = induction.induce(
        task,
        learner=learner,
        settings=options.setting_values(settings),
        test=test,
        output=output,
    )
    print(json.dumps(theory.as_dict()) if as_json else str(theory).rstrip())
    if theory.stop == "interrupted":
        raise KeyboardInterrupt
