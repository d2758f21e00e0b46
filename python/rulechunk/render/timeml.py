"""TimeML: each span is a TIMEX3 whose type is its label. Several documents share a root."""

import re
from collections.abc import Iterable
from itertools import count
from typing import TextIO

from rulechunk.corpora.markup import FORBIDDEN, character_element
from rulechunk.corpora.timeml import UNTYPED
from rulechunk.documents import Document, Span
from rulechunk.render.inline import mark_up, peek

_FORBIDDEN = re.compile(f"[{FORBIDDEN}]")
# A parser would turn a bare CR into LF, and any white space in an attribute into a space.
_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_IN_ATTRIBUTE = _IN_TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})


def _escape(text: str) -> str:
    return _FORBIDDEN.sub(lambda match: character_element(match[0]), text.translate(_IN_TEXT))


def _element(document: Document) -> str:
    numbers = count(1)

    def start_tag(span: Span) -> str:
        label = _FORBIDDEN.sub("\ufffd", span.label).translate(_IN_ATTRIBUTE)
        type_ = "" if label == UNTYPED else f' type="{label}"'
        return f'<TIMEX3 tid="t{next(numbers)}"{type_}>'

    text = mark_up(document, _escape, start_tag, lambda _: "</TIMEX3>")
    return f"<TimeML>\n<DOCID>{_escape(document.id)}</DOCID>\n<TEXT>{text}</TEXT>\n</TimeML>\n"


def write(documents: Iterable[Document], stream: TextIO) -> None:
    alone, documents = peek(documents)
    stream.write('<?xml version="1.0" encoding="UTF-8"?>\n' + ("" if alone else "<corpus>\n"))
    for document in documents:
        stream.write(_element(document))
    stream.write("" if alone else "</corpus>\n")
