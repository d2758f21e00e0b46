"""`rulechunk score`: any tool's output against gold spans."""

from typing import Annotated

import typer
from typer import Argument, Option

from rulechunk import scoring
from rulechunk.cli import options
from rulechunk.corpora import read_corpus, require_labels
from rulechunk.documents import Document, relabel
from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import STANDARD_INPUT
from rulechunk.render.scores import scores_json, scores_text


def score(
    gold: Annotated[str, Argument(help="A corpus file or folder with the right spans.")],
    predicted: Annotated[
        str | None,
        Argument(
            help="The same text as a tool tagged it, in any format; - is standard input. "
            "If absent, GOLD's last two columns are the gold and predicted tags."
        ),
    ] = None,
    against: Annotated[
        str | None, Option(metavar="FILE", help="Another tool's output, for a paired test.")
    ] = None,
    only: options.Only = None,
    label_as: options.LabelAs = None,
    strict: Annotated[
        bool, Option("--strict", help="Ignore ill-formed chunks, which conlleval repairs.")
    ] = False,
    outermost: Annotated[
        bool | None,
        Option(
            "--outermost/--nested",
            help="Whether spans within others are left out. By default only TIMEX2's are.",
            show_default=False,
        ),
    ] = None,
    errors: options.Errors = 0,
    column: options.Column = None,
    predicted_column: Annotated[
        int | None, Option(metavar="N", help="PREDICTED's label column.")
    ] = None,
    input_format: options.InputFormat = None,
    predicted_format: Annotated[
        str | None, Option(metavar="FORMAT", help="PREDICTED's format, if not recognised.")
    ] = None,
    encoding: options.Encoding = None,
    seed: Annotated[int, Option(help="Seed of the intervals and the paired test.")] = 0,
    json: options.Json = False,
) -> None:
    """Score any tool's output against gold spans. --column and --input-format are GOLD's."""

    def read(path: str, format: str | None, column: int | None) -> list[Document]:
        return read_corpus(path, format=format, column=column, encoding=encoding, strict=strict)

    def scores_of(documents: list[Document]) -> scoring.Scores:
        sides = ([relabel(d, only or (), label_as) for d in side] for side in (truth, documents))
        mode = "strict" if strict else "conlleval"
        return scoring.score(*sides, outermost=outermost, mode=mode, seed=seed)

    if [gold, predicted or gold, against].count(STANDARD_INPUT) > 1:
        raise RulechunkError("standard input can be only one of two files: GOLD or PREDICTED")
    if predicted is None:
        found = read(gold, input_format, predicted_column)
        column = column or _column_before_label(gold, found)
    else:
        found = read(predicted, predicted_format, predicted_column)
    truth = read(gold, input_format, column)
    require_labels([*truth, *found], only or ())
    scores, comparison = scores_of(found), None
    if against is not None:
        other = scores_of(read(against, predicted_format, predicted_column))
        comparison = scoring.compare(scores, other)
    typer.echo((scores_json if json else scores_text)(scores, comparison, errors))


def _column_before_label(path: str, documents: list[Document]) -> int:
    rows = documents[0].rows
    tokens = documents[0].tokens
    if rows is None or tokens is None or not tokens.columns:
        raise InputError(path, None, "has no two columns of tags; name the PREDICTED file too")
    return rows.label_column - 1
