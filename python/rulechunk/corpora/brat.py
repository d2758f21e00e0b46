"""brat's standoff format: a text in `NAME.txt` and its spans in `NAME.ann`."""

import re
from collections.abc import Iterator

from rulechunk.corpora.offsets import Stated, in_characters
from rulechunk.corpora.source import Source, SpanCollector, brief
from rulechunk.documents import Document

_EXTENT = r"[0-9]{1,12}\s+[0-9]{1,12}"
_TEXT_BOUND = re.compile(rf"T\S*\s+(\S+)\s+({_EXTENT}(?:\s*;\s*{_EXTENT})*)(?:\s+(.*))?")
# Relations, events, attributes, normalisations, notes and equivalences mark no text.
_OTHER = re.compile(r"(?:[REAMN]\S*\d|#\S*|\*)(?:\s|$)")


def read(source: Source) -> Iterator[Document]:
    text, annotations = source.text(), source.annotations("NAME.ann beside NAME.txt")
    collector = SpanCollector(annotations or source, text)
    places: list[tuple[int, str]] = []
    spans: list[Stated] = []
    for number, line in annotations.lines() if annotations else ():
        if match := _TEXT_BOUND.fullmatch(line):
            offsets = [int(offset) for offset in re.findall("[0-9]+", match[2])]
            places.append((number, match[1]))
            spans.append((min(offsets[::2]), max(offsets[1::2]), match[3]))
        elif not _OTHER.match(line):
            raise collector.source.error(
                number, f"expected a line such as 'T1 DATE 11 17 Friday', found {brief(line)}"
            )
    # brat breaks a span at each line's end, and then its fragments have only spaces between them.
    # One with words between its fragments is read whole, and is noted as not matching its text.
    for (number, label), extent, span in zip(
        places, in_characters(text, spans), spans, strict=True
    ):
        collector.add(number, *extent, label, span[2])
    yield collector.document(source.id)
