"""`rulechunk rules`: list a model's rules."""

import logging
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from rulechunk.cli import options
from rulechunk.errors import InputError, RulechunkError
from rulechunk.model import load
from rulechunk.render.pretty import printable
from rulechunk.rule_listing import rules_text

logger = logging.getLogger(__name__)


def rules(
    model: options.ModelName,
    corpora: Annotated[
        list[str] | None,
        Argument(metavar="[CORPUS]...", help="With --grammar, the text to draw it from."),
    ] = None,
    top: Annotated[
        int | None, Option(metavar="N", min=1, help="Only the N most important, in that order.")
    ] = None,
    tag: Annotated[
        str | None, Option(help="Only for this tag or label, as in B-DATE, begin(DATE) or DATE.")
    ] = None,
    word: Annotated[
        str | None, Option(help="Only those that name this word, or a class that it is in.")
    ] = None,
    english: Annotated[bool, Option("--english", help="Say each rule in plain English.")] = False,
    grammar: Annotated[
        bool,
        Option("--grammar", help="Instead, restate the model as a DCG of --top productions."),
    ] = False,
    copy: Annotated[
        str | None,
        Option(metavar="FILE.pl", help="Instead, copy the whole model to a new file, to edit."),
    ] = None,
) -> None:
    """List a model's rules, by tag, word or importance."""
    if corpora and not grammar:
        raise RulechunkError(f"only --grammar takes a corpus, so {corpora[0]} would not be used")
    if (grammar or copy) and (tag or word or english or (copy and (top or grammar))):
        raise RulechunkError("--grammar and --copy are of the whole model, and take no filter")
    loaded = load(model)
    if grammar:
        from rulechunk.corpora import read_corpus
        from rulechunk.grammar import PRODUCTIONS
        from rulechunk.grammar import grammar as restate

        corpus = read_corpus(*corpora, labelled=False) if corpora else None
        typer.echo(
            printable(str(restate(loaded, corpus, productions=top or PRODUCTIONS))), nl=False
        )
    elif copy is not None:
        if Path(copy).exists():
            raise InputError(copy, None, "already exists; name a new file")
        loaded.save(copy)
        logger.info("Copied %d rules to %s", loaded.size, copy)
    elif text := rules_text(loaded, english=english, tag=tag, word=word, top=top):
        typer.echo(printable(text), nl=False)
    else:
        logger.info("No rule matches.")
