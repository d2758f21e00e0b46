"""Text for a person to read: `It opened on [March 3]DATE.`, or `It/PRP opened/VBD`."""

import os
import re
from collections.abc import Iterable
from typing import TextIO

from rulechunk.documents import Document
from rulechunk.render.inline import mark_up, peek

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")
_BOLD, _DIM, _RESET = "\x1b[1;36m", "\x1b[0;2m", "\x1b[0m"


def printable(text: str) -> str:
    """Text with no character that a terminal would obey."""
    return _CONTROL.sub(lambda match: f"\\x{ord(match[0]):02x}", text)


def pretty(document: Document, terminal: bool = False) -> str:
    """A document's text with its spans marked."""
    escape = printable if terminal else str
    coloured = terminal and not os.environ.get("NO_COLOR")
    bold, dim, reset = (_BOLD, _DIM, _RESET) if coloured else ("", "", "")
    opening, closing = ("", f"{dim}/") if document.per_token else (f"{bold}[", f"{bold}]{dim}")
    return mark_up(
        document, escape, lambda _: opening, lambda span: f"{closing}{escape(span.label)}{reset}"
    )


def write(documents: Iterable[Document], stream: TextIO) -> None:
    alone, documents = peek(documents)
    terminal = stream.isatty()
    for document in documents:
        text = pretty(document, terminal)
        if not alone and document.rows is None and "\n" in text:
            stream.write(f"==> {printable(document.id)} <==\n")
        stream.write(text if text.endswith("\n") else f"{text}\n")
