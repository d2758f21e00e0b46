"""The arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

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
