"""`rulechunk crossvalidate`: how well a learner does on documents that it has not seen."""

import json as json_format
from typing import Annotated

import typer
from typer import Option

from rulechunk.cli import options
from rulechunk.corpora import read_corpus
from rulechunk.evaluation import cross_validate
from rulechunk.render.scores import folds_text, scores_dict, scores_text


def crossvalidate(
    corpora: options.Corpora,
    folds: Annotated[int, Option(metavar="K", min=2, help="How many parts to test in turn.")] = 5,
    learner: options.Learner = "weighted",
    examples: options.Examples = "tokens",
    only: options.Only = None,
    label_as: options.LabelAs = None,
    column: options.Column = None,
    columns: options.Columns = None,
    lexicon: options.Lexicons = None,
    background: options.Background = None,
    max_rules: options.MaxRules = None,
    setting: options.Settings = None,
    seed: Annotated[int, Option(help="Seed of the split and of learning.")] = 0,
    errors: options.Errors = 0,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Score a learner by cross-validation, keeping each document in one fold."""
    result = cross_validate(
        read_corpus(*corpora, format=input_format, column=column, encoding=encoding),
        learner,
        folds=folds,
        seed=seed,
        examples=examples,
        only=only or (),
        label_as=label_as,
        columns=options.column_names(columns),
        lexicons=lexicon or (),
        background=background or (),
        max_rules=max_rules,
        settings=options.setting_values(setting),
    )
    if json:
        figures = scores_dict(result.scores, None, errors)
        figures["folds"] = [fold.exact.as_dict() for fold in result.folds]
        typer.echo(json_format.dumps(figures, indent=2, ensure_ascii=False))
    else:
        typer.echo(f"{folds_text(result.folds)}\n\n{scores_text(result.scores, None, errors)}")
