"""A corpus as a learning task in Aleph's or FOIL's own file format."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rulechunk.corpora import as_documents
from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import StrPath, write_atomically
from rulechunk.learning.examples import prepare_examples
from rulechunk.task_export.aleph import aleph_files
from rulechunk.task_export.foil import foil_file

logger = logging.getLogger(__name__)


def write_task(
    documents: Any,
    format: str,
    path: StrPath,
    only: Sequence[str] = (),
    label_as: str | None = None,
) -> list[Path]:
    """Write a corpus for `rulechunk induce` or the original program, and return the files.

    `aleph` is the NP paper's `tag/4` task. `path` is a stem or a `.b` file, and gets a `.f` and
    a `.n` file beside it. `foil` is the temporal paper's propositional task, in the one file.
    """
    if format not in ("aleph", "foil"):
        raise RulechunkError(f"unknown task format {format!r}; choose from aleph, foil")
    corpus = as_documents(documents)
    columns = ["pos"] if format == "aleph" else None
    ready, settings = prepare_examples(corpus, "foil", only, label_as, columns)
    target = Path(path)
    if format == "foil":
        texts = {target: foil_file(ready, settings)}
    else:
        stem = target.stem if target.suffix in (".b", ".f", ".n") else target.name
        texts = {target.with_name(stem + end): text for end, text in aleph_files(ready).items()}
    sources = {Path(document.source).resolve() for document in corpus if document.source}
    for file in texts:
        if file.resolve() in sources:
            raise InputError(file, None, "is part of the corpus; name another output")
    for file, text in texts.items():
        write_atomically(file, text)
    logger.info("Wrote %s", ", ".join(map(str, texts)))
    return list(texts)
