"""`rulechunk explain`: why a model tags a text as it does."""

from typing import Annotated

import typer
from typer import Argument, Option

from rulechunk import explaining
from rulechunk.cli import options
from rulechunk.corpora import read_corpus
from rulechunk.documents import Document
from rulechunk.errors import RulechunkError
from rulechunk.files import STANDARD_INPUT
from rulechunk.model import load
from rulechunk.render.explanations import explanation_json


def explain(
    model: options.ModelName,
    files: Annotated[
        list[str] | None,
        Argument(metavar="[FILE]...", help="Plain text or any corpus; by default standard input."),
    ] = None,
    text: Annotated[str | None, Option(help="Explain this instead of files.")] = None,
    expect: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="Say why this is not found as a span. Repeatable."),
    ] = None,
    label: Annotated[
        str | None, Option(help="The label that is expected, or O for no span at all.")
    ] = None,
    word: Annotated[
        list[str] | None, Option(metavar="TEXT", help="Explain only these tokens. Repeatable.")
    ] = None,
    error: Annotated[
        list[int] | None,
        Option(metavar="N", min=1, help="Explain this error of `evaluate --errors`. Repeatable."),
    ] = None,
    top: Annotated[int, Option(metavar="N", min=1, help="Rules to show on each side.")] = 3,
    everything: Annotated[
        bool, Option("--all", help="Show every rule that fired, and each token's facts.")
    ] = False,
    column: options.Column = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    json: options.Json = False,
) -> None:
    """Show the rules behind each tag, or why an expected span is not found."""
    if text is not None and files:
        raise RulechunkError("give files or --text, not both")
    if label is not None and not expect:
        raise RulechunkError("--label says what --expect should be; give that too")
    if error and (text is not None or expect or word):
        raise RulechunkError("--error takes a corpus, and no --text, --expect or --word")
    tagger = load(model)
    shown = None if everything else top
    paths = files or [STANDARD_INPUT]
    if error:
        column = column or tagger.settings.label_column
        corpus = read_corpus(*paths, format=input_format, column=column, encoding=encoding)
        results = explaining.explain_errors(tagger, corpus, error, top=shown)
    else:
        if text is None:
            corpus = read_corpus(*paths, format=input_format, encoding=encoding, labelled=False)
        else:
            corpus = [Document("text", text)]
        expected = [(span, label) for span in expect or ()]
        results = explaining.explain_sentences(tagger, corpus, expected, word or (), shown)
    for number, result in enumerate(results):
        if json:
            typer.echo(explanation_json(result))
        else:
            typer.echo(f"\n{result}" if number else str(result), nl=False)
