"""The arguments and options that several commands share."""

from contextlib import suppress
from typing import Annotated

from typer import Argument, BadParameter, Option

from rulechunk.corpora import FORMATS
from rulechunk.resources import BUNDLED_MODELS

ModelName = Annotated[
    str, Argument(metavar="MODEL", help=f"A rule file, or one of {', '.join(BUNDLED_MODELS)}.")
]
Corpora = Annotated[list[str], Argument(metavar="CORPUS...", help="Files or folders.")]
InputFormat = Annotated[
    str | None, Option(metavar="FORMAT", help=f"If not recognised: {', '.join(FORMATS)}.")
]
Column = Annotated[
    int | None, Option(metavar="N", help="The label column, from 1. By default the last.")
]
Encoding = Annotated[str | None, Option(help="The files' encoding, if not recognised.")]
Only = Annotated[list[str] | None, Option(metavar="LABEL", help="Keep this label. Repeatable.")]
LabelAs = Annotated[str | None, Option(metavar="LABEL", help="Merge all labels into this one.")]
Lexicons = Annotated[list[str] | None, Option(metavar="FILE", help="Add word classes. Repeatable.")]
MinConfidence = Annotated[
    float, Option(metavar="P", min=0, max=1, help="Leave out spans less sure than this.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Errors = Annotated[int, Option(metavar="N", min=0, help="List the first N errors.")]

Learner = Annotated[str, Option(help="weighted, foil or progol.")]
Examples = Annotated[str, Option(help="What a rule is about: tokens, or whole fragments.")]
Columns = Annotated[
    str | None,
    Option(
        metavar="NAMES",
        help="The columns that rules may use, such as pos,chunk or none. These two are "
        "predicted if the corpus lacks them. By default, those that it has.",
    ),
]
Background = Annotated[
    list[str] | None,
    Option(metavar="FILE.pl", help="Add Prolog predicates, with their modes. Repeatable."),
]
MaxRules = Annotated[int | None, Option(metavar="N", help="Keep the model this small.")]
Settings = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="A setting of the learner. Repeatable."),
]


def column_names(columns: str | None) -> list[str] | None:
    """The value of `--columns`."""
    if columns is None:
        return None
    return [name for name in columns.replace(",", " ").split() if name != "none"]


def setting_values(settings: list[str] | None) -> dict[str, str | int | float]:
    """The values of `--set`."""
    return dict(map(_setting, settings or ()))


def _setting(text: str) -> tuple[str, str | int | float]:
    name, equals, value = map(str.strip, text.partition("="))
    if not (name and equals):
        raise BadParameter(f"expected NAME=VALUE, found {text!r}", param_hint="--set")
    for number in (int, float):
        with suppress(ValueError):
            return name, number(value)
    return name, value
