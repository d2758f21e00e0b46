"""`rulechunk evaluate`: a model against gold spans."""

from typing import Annotated

import typer
from typer import Option

from rulechunk import evaluation
from rulechunk.cli import options
from rulechunk.corpora import read_corpus
from rulechunk.model import load
from rulechunk.render.scores import scores_json, scores_text


def evaluate(
    model: options.ModelName,
    corpora: options.Corpora,
    only: options.Only = None,
    label_as: options.LabelAs = None,
    errors: Annotated[int, Option(metavar="N", min=0, help="List the first N errors.")] = 0,
    min_confidence: options.MinConfidence = 0.0,
    column: options.Column = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Score a model on a corpus."""
    tagger = load(model)
    column = column or tagger.settings.label_column
    corpus = read_corpus(*corpora, format=input_format, column=column, encoding=encoding)
    scores = evaluation.evaluate(
        tagger, corpus, only=only or (), label_as=label_as, min_confidence=min_confidence
    )
    typer.echo((scores_json if json else scores_text)(scores, None, errors))
