"""`rulechunk facts`: a corpus as ground facts."""

import sys
from typing import Annotated

from typer import Option

from rulechunk.cli import options
from rulechunk.cli.inputs import read_any
from rulechunk.cli.output import check_output
from rulechunk.corpora import require_labels
from rulechunk.errors import RulechunkError
from rulechunk.fact_files import facts_text
from rulechunk.files import write_atomically
from rulechunk.model import load

_FORMATS = ("prolog", "aleph", "foil")


def facts(
    corpora: options.Corpora,
    output: Annotated[
        str | None,
        Option("--output", "-o", metavar="FACTS.pl", help="By default, standard output."),
    ] = None,
    model: Annotated[
        str | None,
        Option(
            "--model",
            metavar="MODEL",
            help="Use this model's tokenisation, lexicon, columns and tag scheme.",
        ),
    ] = None,
    lexicon: options.Lexicons = None,
    format: Annotated[
        str, Option(help="prolog, or a learning task for the original aleph or foil.")
    ] = "prolog",
    only: options.Only = None,
    label_as: options.LabelAs = None,
    column: options.Column = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Write a corpus, or plain text, as ground Prolog facts."""
    if format not in _FORMATS:
        raise RulechunkError(f"unknown format {format!r}; choose from {', '.join(_FORMATS)}")
    if format != "prolog" and (model or lexicon or output is None):
        raise RulechunkError(f"--format {format} needs -o, and takes no --model or --lexicon")
    if output is not None:
        check_output(output, [*corpora, *(lexicon or ()), *([model] if model else ())])
    tagger = None if model is None else load(model)
    column = column or (tagger.settings.label_column if tagger else None)
    documents = read_any(corpora, input_format, column, encoding)
    require_labels(documents, only or ())
    if format != "prolog" and output is not None:
        from rulechunk.task_export import write_task

        write_task(documents, format, output, only=only or (), label_as=label_as)
        return
    text = facts_text(documents, tagger, lexicons=lexicon or (), only=only or (), label_as=label_as)
    if output is None:
        sys.stdout.write(text)
    else:
        write_atomically(output, text)
