"""`rulechunk learn`: from a corpus to a rule file."""

import logging
import time
from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Option

from rulechunk.cli import options
from rulechunk.cli.output import check_output
from rulechunk.corpora import read_corpus

logger = logging.getLogger(__name__)


def learn(
    corpora: options.Corpora,
    output: Annotated[
        str, Option("--output", "-o", metavar="MODEL.pl", help="The rule file to write.")
    ],
    learner: options.Learner = "weighted",
    examples: options.Examples = "tokens",
    only: options.Only = None,
    label_as: options.LabelAs = None,
    column: options.Column = None,
    columns: options.Columns = None,
    lexicon: options.Lexicons = None,
    background: options.Background = None,
    base: Annotated[
        str | None,
        Option("--from", metavar="MODEL", help="Adapt this weighted model, keeping its rules."),
    ] = None,
    max_rules: options.MaxRules = None,
    time_limit: Annotated[
        float | None, Option(metavar="SECONDS", help="Stop then, with the best model so far.")
    ] = None,
    seed: Annotated[int, Option(help="The same seed gives the same rule file.")] = 0,
    jobs: Annotated[
        int | None, Option(metavar="N", help="Threads for FOIL and Progol. By default 2.")
    ] = None,
    setting: options.Settings = None,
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
            columns=options.column_names(columns),
            lexicons=lexicon or (),
            background=background or (),
            base=base,
            max_rules=max_rules,
            time_limit=time_limit,
            seed=seed,
            jobs=jobs,
            settings=options.setting_values(setting),
            notes=note or (),
        )
    except learning.Interrupted as stop:
        path = _unused(Path(output))
        stop.model.save(path)
        logger.warning("Interrupted. Saved the %d rules so far in %s", stop.model.size, path)
        raise
    model.save(output)
    logger.info("Learned %d rules in %.1f s: %s", model.size, time.monotonic() - started, output)


def _unused(output: Path) -> Path:
    """An unfinished model must not replace a finished one."""
    names = (output.with_stem(f"{output.stem}-interrupted-{number}") for number in count(1))
    return next(path for path in names if not path.exists()) if output.is_file() else output
