"""`rulechunk learn`: from a corpus to a rule file."""

import logging
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Option

from rulechunk.cli import options
from rulechunk.cli.output import check_output
from rulechunk.corpora import read_corpus
from rulechunk.errors import RulechunkError

logger = logging.getLogger(__name__)


def learn(
    corpora: options.Corpora,
    output: Annotated[
        str, Option("--output", "-o", metavar="MODEL.pl", help="The rule file to write.")
    ],
    learner: Annotated[str, Option(help="weighted, foil or progol.")] = "weighted",
    examples: Annotated[
        str, Option(help="What a rule is about: tokens, or whole fragments.")
    ] = "tokens",
    only: options.Only = None,
    label_as: options.LabelAs = None,
    column: options.Column = None,
    columns: Annotated[
        str | None,
        Option(
            metavar="NAMES",
            help="The columns that rules may use, such as pos,chunk or none. These two are "
            "predicted if the corpus lacks them. By default, those that it has.",
        ),
    ] = None,
    lexicon: options.Lexicons = None,
    background: Annotated[
        list[str] | None,
        Option(metavar="FILE.pl", help="Add Prolog predicates, with their modes. Repeatable."),
    ] = None,
    base: Annotated[
        str | None,
        Option("--from", metavar="MODEL", help="Adapt this weighted model, keeping its rules."),
    ] = None,
    max_rules: Annotated[int | None, Option(metavar="N", help="Keep the model this small.")] = None,
    time_limit: Annotated[
        float | None, Option(metavar="SECONDS", help="Stop then, with the best model so far.")
    ] = None,
    seed: Annotated[int, Option(help="The same seed gives the same rule file.")] = 0,
    jobs: Annotated[
        int | None, Option(metavar="N", help="Threads for FOIL and Progol. By default 2.")
    ] = None,
    setting: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="An option of the learner. Repeatable."),
    ] = None,
    note: Annotated[
        list[str] | None, Option(metavar="TEXT", help="A line for the rule file's heading.")
    ] = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Learn rules that find the spans marked in a corpus."""
    from rulechunk import learning

    started = time.monotonic()
    check_output(output, [*corpora, *(lexicon or ()), *(background or ())])
    corpus = read_corpus(*corpora, format=input_format, column=column, encoding=encoding)
    try:
        model = learning.learn(
            corpus,
            learner,
            examples=examples,
            only=only or (),
            label_as=label_as,
            columns=None if columns is None else _names(columns),
            lexicons=lexicon or (),
            background=background or (),
            base=base,
            max_rules=max_rules,
            time_limit=time_limit,
            seed=seed,
            jobs=jobs,
            settings=dict(map(_setting, setting or ())),
            notes=note or (),
        )
    except learning.Interrupted as stop:
        path = _unused(Path(output))
        stop.model.save(path)
        logger.warning("Interrupted. Saved the %d rules so far in %s", stop.model.size, path)
        raise
    model.save(output)
    logger.info("Learned %d rules in %.1f s: %s", model.size, time.monotonic() - started, output)


def _names(columns: str) -> list[str]:
    return [name for name in columns.replace(",", " ").split() if name != "none"]


def _setting(text: str) -> tuple[str, object]:
    name, equals, value = map(str.strip, text.partition("="))
    if not equals:
        raise RulechunkError(f"--set takes NAME=VALUE, not {text!r}")
    for number in (int, float):
        with suppress(ValueError):
            return name, number(value)
    return name, value


def _unused(output: Path) -> Path:
    """An unfinished model must not replace a finished one."""
    names = (output.with_stem(f"{output.stem}-interrupted-{number}") for number in count(1))
    return next(path for path in names if not path.exists()) if output.is_file() else output
