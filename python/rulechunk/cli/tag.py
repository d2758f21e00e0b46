"""`rulechunk tag`: find spans in text."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack
from typing import Annotated

from typer import Argument, Option

from rulechunk import render
from rulechunk.cli import options
from rulechunk.corpora import iter_corpus
from rulechunk.documents import Document
from rulechunk.errors import RulechunkError
from rulechunk.files import STANDARD_INPUT
from rulechunk.model import load


def tag(
    model: options.ModelName,
    files: Annotated[
        list[str] | None,
        Argument(metavar="[FILE]...", help="Plain text or any corpus; by default standard input."),
    ] = None,
    text: Annotated[str | None, Option(help="Tag this instead of files.")] = None,
    format: Annotated[
        str,
        Option(
            help=f"One of {', '.join(render.FORMATS)}.", autocompletion=lambda: list(render.FORMATS)
        ),
    ] = "pretty",
    jobs: Annotated[int, Option(metavar="N", min=1, help="Tag in this many processes.")] = 1,
    min_confidence: options.MinConfidence = 0.0,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
) -> None:
    """Find spans in text."""
    if text is not None and files:
        raise RulechunkError("give files or --text, not both")
    tagger = load(model)
    documents: Iterable[Document]
    if text is None:
        paths = files or [STANDARD_INPUT]
        documents = iter_corpus(*paths, format=input_format, encoding=encoding, labelled=False)
    else:
        documents = [Document("text", text)]
    with ExitStack() as stack:
        executor = None
        if jobs > 1:
            from rulechunk.cli.processes import Processes

            executor = stack.enter_context(Processes(jobs))
        tagged = tagger.pipe(
            documents, min_confidence=min_confidence, executor=executor, look_ahead=2 * jobs
        )
        render.write(tagged, format, sys.stdout, per_token=tagger.per_token)
