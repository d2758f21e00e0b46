"""`rulechunk check`: find mistakes in corpora."""

import logging
from typing import Annotated

import typer
from typer import Argument, Option

from rulechunk import corpora
from rulechunk.checking import check_corpora
from rulechunk.render.findings import report_json, report_text


def check(
    paths: Annotated[
        list[str],
        Argument(
            metavar="CORPUS...",
            help="Files or folders. Give training and test data to find text that they share.",
        ),
    ],
    input_format: Annotated[
        str | None, Option(metavar="FORMAT", help=f"One of {', '.join(corpora.FORMATS)}.")
    ] = None,
    column: Annotated[int | None, Option(metavar="N", help="The label column, from 1.")] = None,
    encoding: Annotated[str | None, Option(help="The files' encoding, if not recognised.")] = None,
    fail: Annotated[bool, Option("--fail", help="Exit with 1 if anything is found.")] = False,
    json: Annotated[bool, Option("--json", help="Print JSON, with every finding.")] = False,
) -> None:
    """Count what corpora hold, and report what looks wrong in them."""
    # The report lists in full what reading would warn of.
    logging.getLogger(corpora.NOTES_LOGGER).disabled = True
    report = check_corpora(
        {
            path: corpora.read_corpus(path, format=input_format, column=column, encoding=encoding)
            for path in paths
        }
    )
    typer.echo(report_json(report) if json else report_text(report))
    if not all(summary.labels for summary in report.corpora) or (fail and report.findings):
        raise typer.Exit(1)
