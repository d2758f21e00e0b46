"""Time expressions marked inline: TimeML's TIMEX3 and the older TIMEX2.

Each TEXT element is a document. A file without one is a document whole, less its header.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rulechunk.corpora import markup
from rulechunk.corpora.source import Source, SpanCollector
from rulechunk.documents import Document

UNTYPED = "TIMEX"
"""The label of an expression that has no type, as none has in TIMEX2."""

_EXPRESSIONS = ("TIMEX3", "TIMEX2")
_IDS = ("DOCID", "DOCNO")
_HEADER = (*_IDS, "DCT", "DATETIME", "DATE_TIME", "DOCTYPE", "EXTRAINFO")


@dataclass(slots=True)
class _Expression:
    line: int
    label: str
    start: int
    end: int = 0


@dataclass(slots=True)
class _Body:
    id: str | None = None
    pieces: list[str] = field(default_factory=list)
    length: int = 0
    expressions: list[_Expression] = field(default_factory=list)


class _Handler:
    def __init__(self) -> None:
        self.texts: list[_Body] = []
        self.outside = _Body()
        self.id: str | None = None
        self.elements: set[str] = set()
        # For each open element: the body that takes its text, and the expression that it marks.
        self.open: list[tuple[_Body, _Expression | None]] = [(self.outside, None)]

    def start(self, name: str, attributes: dict[str, str], line: int) -> None:
        body, expression = self.open[-1][0], None
        if name == "TEXT" and body is self.outside:
            body = _Body(self.id)
            self.id = None
            self.texts.append(body)
        elif name in _HEADER and body is self.outside:
            body = _Body()
        elif name in _EXPRESSIONS:
            label = attributes.get("type", "").strip() or UNTYPED
            expression = _Expression(line, label, body.length)
            body.expressions.append(expression)
            self.elements.add(name)
        self.open.append((body, expression))

    def end(self, name: str) -> None:
        body, expression = self.open.pop()
        if expression:
            expression.end = body.length
        elif name in _IDS and self.open[-1][0] is self.outside:
            self.id = "".join(body.pieces).strip()

    def text(self, text: str) -> None:
        body = self.open[-1][0]
        body.pieces.append(text)
        body.length += len(text)


def read(source: Source) -> Iterator[Document]:
    handler = _Handler()
    markup.parse(source, source.text(), handler.start, handler.end, handler.text)
    handler.outside.id = handler.id
    for number, body in enumerate(handler.texts or [handler.outside], 1):
        collector = SpanCollector(source, "".join(body.pieces))
        for found in body.expressions:
            collector.add(found.line, found.start, found.end, found.label)
        if source.labelled and source.id.endswith(".sgm") and not handler.elements:
            collector.note("no annotations", None, "no TIMEX2 element, and no .apf.xml beside it")
        document = collector.document(body.id or source.part_id(number))
        yield replace(document, outermost_only="TIMEX2" in handler.elements)
