"""`rulechunk evaluate`: a model against gold spans."""

import logging
import shlex
from functools import partial
from typing import Annotated

import typer
from typer import Option

from rulechunk import evaluation
from rulechunk.cli import options
from rulechunk.cli.output import check_output
from rulechunk.corpora import read_corpus
from rulechunk.model import load
from rulechunk.render.scores import scores_json, scores_text
from rulechunk.scoring import compare

logger = logging.getLogger(__name__)


def evaluate(
    model: options.ModelName,
    corpora: options.Corpora,
    only: options.Only = None,
    label_as: options.LabelAs = None,
    errors: options.Errors = 0,
    against: Annotated[
        str | None,
        Option(
            metavar="MODEL",
            help="Another model, such as this one before an edit: test the difference, and list "
            "the spans that changed.",
        ),
    ] = None,
    report: Annotated[
        str | None,
        Option(metavar="FILE.html", help="Write a page of scores, tagged text and rules."),
    ] = None,
    min_confidence: options.MinConfidence = 0.0,
    column: options.Column = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Score a model on a corpus."""
    if report is not None:
        check_output(report, [model, *corpora, *([against] if against else ())])
    tagger = load(model)
    other = None if against is None else load(against)
    column = column or tagger.settings.label_column
    corpus = read_corpus(*corpora, format=input_format, column=column, encoding=encoding)
    score = partial(
        evaluation.evaluate, only=only or (), label_as=label_as, min_confidence=min_confidence
    )
    scores = score(tagger, corpus)
    comparison = None if other is None else compare(scores, score(other, corpus))
    if report is not None:
        from rulechunk.report import write_report

        write_report(tagger, corpus, report, scores)
    typer.echo((scores_json if json else scores_text)(scores, comparison, errors))
    if errors and scores.error_list and not (json or only or label_as or min_confidence):
        given = {"column": column, "input-format": input_format, "encoding": encoding}
        reading = [f"--{name}={value}" for name, value in given.items() if value]
        command = shlex.join(["rulechunk", "explain", model, *corpora, *reading, "--error", "1"])
        logger.info("\nTo see the cause of one: %s", command)
