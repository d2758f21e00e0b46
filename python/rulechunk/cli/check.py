"""`rulechunk check`: find mistakes in corpora, rule files and lexicons."""

import logging
import re
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from rulechunk import corpora
from rulechunk.checking import check_corpora
from rulechunk.cli import options
from rulechunk.errors import RulechunkError
from rulechunk.mistakes import check_lexicon, check_model
from rulechunk.render.findings import mistakes_json, mistakes_text, report_json, report_text
from rulechunk.resources import BUNDLED_MODELS

_MODEL, _LEXICON, _CORPUS = "model", "lexicon", "corpus"
_KIND_OF_SUFFIX = {".pl": _MODEL, ".lexicon": _LEXICON, ".lex": _LEXICON}
_OPENINGS = {
    _MODEL: rb":- encoding\(|rulechunk_format\(",
    _LEXICON: rb"\[[^\W\d]\w*\]\s*\n",
}


def check(
    paths: Annotated[
        list[str],
        Argument(
            metavar="CORPUS|MODEL|LEXICON...",
            help="Files or folders. Give training and test data to find text that they share. "
            "--input-format model or lexicon names a file of those that is not recognised.",
        ),
    ],
    input_format: options.InputFormat = None,
    column: options.Column = None,
    encoding: options.Encoding = None,
    fail: Annotated[
        bool, Option("--fail", help="Exit with 1 for a doubt about a corpus too.")
    ] = False,
    json: options.Json = False,
) -> None:
    """Report what looks wrong in corpora, or the mistakes in rule files and lexicons."""
    kinds = {path: _kind(path, input_format) for path in paths}
    if _CORPUS not in kinds.values():
        lexicons = [path for path in paths if kinds[path] == _LEXICON]
        results = [
            check_lexicon(path, set(lexicons) - {path}) if kind == _LEXICON else check_model(path)
            for path, kind in kinds.items()
        ]
        typer.echo(mistakes_json(results) if json else mistakes_text(results))
        raise typer.Exit(int(any(result.mistakes for result in results)))
    if others := [path for path in paths if kinds[path] != _CORPUS]:
        raise RulechunkError(f"{others[0]} is a {kinds[others[0]]}; check it apart from corpora")
    # The report lists in full what reading would warn of.
    logging.getLogger(corpora.NOTES_LOGGER).disabled = True
    report = check_corpora(
        {
            path: corpora.read_corpus(path, format=input_format, column=column, encoding=encoding)
            for path in paths
        }
    )
    typer.echo(report_json(report) if json else report_text(report))
    if not all(summary.labels for summary in report.corpora) or (fail and report.findings):
        raise typer.Exit(1)


def _kind(name: str, format: str | None) -> str:
    if format is not None:
        return format if format in (_MODEL, _LEXICON) else _CORPUS
    path = Path(name)
    if name in BUNDLED_MODELS and not path.exists():
        return _MODEL
    if path.suffix.lower() in _KIND_OF_SUFFIX and not path.is_dir():
        return _KIND_OF_SUFFIX[path.suffix.lower()]
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(1 << 12).removeprefix(b"\xef\xbb\xbf")
        for kind, opening in _OPENINGS.items():
            if re.match(rb"(?:\s|[#%%][^\n]*\n)*(?:%s)" % opening, head):
                return kind
    return _CORPUS
