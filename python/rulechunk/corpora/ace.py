"""ACE's standoff format: a text in `NAME.sgm` and its TIMEX2 mentions in `NAME.apf.xml`.

Offsets count through the whole `.sgm` without its tags, entities as they are written, and END is
included. As with inline TIMEX2, the document is the TEXT element alone.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from rulechunk.corpora import markup
from rulechunk.corpora.offsets import in_characters
from rulechunk.corpora.source import Source, SpanCollector, same_words
from rulechunk.corpora.timeml import UNTYPED
from rulechunk.documents import Document

_TAG = re.compile(r"<[/!?]?[A-Za-z][^<>]*>")
_TEXT_TAG = re.compile(r"<TEXT(?:\s[^<>]*)?>|(</TEXT\s*>)", re.IGNORECASE)
_DOCID = re.compile(r"<DOC(?:ID|NO)>([^<]*)<", re.IGNORECASE)
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'"}
_ENTITY = re.compile("|".join(_ENTITIES), re.IGNORECASE)


@dataclass(slots=True)
class _Mention:
    line: int
    start: int
    end: int
    text: str = ""


def read(source: Source) -> Iterator[Document]:
    sgml, annotations = source.text(), source.annotations("NAME.apf.xml beside NAME.sgm")
    untagged = _TAG.sub("", sgml)
    first, last = _body(sgml)
    text, shifted = _unescaped(untagged[first:last])
    collector = SpanCollector(annotations or source, text)
    mentions = _mentions(annotations) if annotations else []
    stated = [(mention.start, mention.end, mention.text) for mention in mentions]
    extents = in_characters(untagged, stated, lambda a, b: same_words(_plain(a), _plain(b)))
    for mention, (start, end) in zip(mentions, extents, strict=True):
        in_header_or_trailer = end <= first or last <= start < end <= len(untagged)
        if not in_header_or_trailer:
            extent = shifted(start - first), shifted(end - first)
            collector.add(mention.line, *extent, UNTYPED, _plain(mention.text))
    id = match[1].strip() if (match := _DOCID.search(sgml)) else ""
    yield replace(collector.document(id or source.id), outermost_only=True)


def _body(sgml: str) -> tuple[int, int]:
    """Where the TEXT element lies once tags are removed."""
    tags = list(_TEXT_TAG.finditer(sgml))
    first = next((tag.start() for tag in tags if not tag[1]), 0)
    last = next((tag.start() for tag in reversed(tags) if tag[1]), len(sgml))
    return len(_TAG.sub("", sgml[:first])), len(_TAG.sub("", sgml[:last]))


def _plain(text: str) -> str:
    return _ENTITY.sub(lambda match: _ENTITIES.get(match[0].lower(), match[0]), text)


def _unescaped(written: str) -> tuple[str, Callable[[int], int]]:
    """Text with its entities replaced, and a function that moves offsets to suit."""
    ends, saved = [], [0]
    for match in _ENTITY.finditer(written):
        ends.append(match.end())
        saved.append(saved[-1] + len(match[0]) - len(_plain(match[0])))
    return _plain(written), lambda offset: offset - saved[bisect_right(ends, offset)]


def _mentions(source: Source) -> list[_Mention]:
    mentions: list[_Mention] = []
    path: list[str] = []

    def in_mention() -> bool:
        return path[-3:] == ["TIMEX2_MENTION", "EXTENT", "CHARSEQ"]

    def start(name: str, attributes: dict[str, str], line: int) -> None:
        path.append(name)
        if in_mention():
            offsets = [attributes.get(key, "").strip() for key in ("start", "end")]
            if not all(re.fullmatch("[0-9]{1,12}", offset) for offset in offsets):
                raise source.error(line, "a charseq needs whole numbers as START and END")
            mentions.append(_Mention(line, int(offsets[0]), int(offsets[1]) + 1))

    def end(_: str) -> None:
        path.pop()

    def text(piece: str) -> None:
        if in_mention():
            mentions[-1].text += piece

    markup.parse(source, source.text(), start, end, text)
    return mentions
