"""Parsing XML, and the SGML of older corpora, so that a file can neither fetch nor expand.

The parser never sees a document type. The text is wrapped in an element of ours, where a
declaration is a syntax error, and which also admits a fragment or several documents in a row.
"""

import re
from collections.abc import Callable
from html.entities import name2codepoint
from xml.parsers import expat

from rulechunk.corpora.source import MAX_DEPTH, Source

CHARACTER = "char"
"""`<char code="12"/>` stands for a character that XML cannot hold."""

FORBIDDEN = "\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"

_ROOT = "rulechunk-file"
_SPECIAL = re.compile(
    r"(?P<literal><!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z))"
    r"|(?P<prolog><\?xml\s[^<>]*>|<!DOCTYPE\s[^<>\[]*(?:\[(?:[^\]]*\]|[^\]]*\Z)\s*)?>?)"
    r"|&(?!#\d+;|#x[0-9a-fA-F]+;|(?:amp|lt|gt|quot|apos);)(?:(?P<entity>\w+);)?"
    rf"|(?P<less><(?![^\W\d]|[/!?]))|(?P<control>[{FORBIDDEN}])",
    re.DOTALL,
)


def character_element(character: str) -> str:
    return f'<{CHARACTER} code="{ord(character)}"/>'


def parse(
    source: Source,
    text: str,
    on_start: Callable[[str, dict[str, str], int], None],
    on_end: Callable[[str], None],
    on_text: Callable[[str], None],
) -> None:
    """Call back for each start tag (with its line), end tag and run of text.

    Element names arrive in upper case and attribute names in lower case, without any prefix.
    """
    parser = expat.ParserCreate()
    parser.buffer_text = True
    opened: list[tuple[str, int]] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        opened.append((name, line))
        if len(opened) > MAX_DEPTH:
            raise source.error(line, f"elements nest deeper than the limit of {MAX_DEPTH}")
        code = attributes.get("code", "")
        if name == CHARACTER and re.fullmatch("[0-9]{1,5}", code):
            on_text(chr(int(code)))
        on_start(_local(name), {key.lower(): value for key, value in attributes.items()}, line)

    def end(name: str) -> None:
        opened.pop()
        on_end(_local(name))

    def repair(match: re.Match[str]) -> str:
        if match["prolog"] and (at := match[0].find("<!ENTITY")) >= 0:
            line = text.count("\n", 0, match.start() + at) + 1
            raise source.error(line, "entity declarations are not read; write the text out")
        return _repaired(match)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = on_text
    try:
        parser.Parse(f"<{_ROOT}>{_SPECIAL.sub(repair, text)}</{_ROOT}>", True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause == expat.errors.XML_ERROR_TAG_MISMATCH and len(opened) > 1:
            cause = "<{}> from line {} is not closed".format(*opened[-1])
        raise source.error(error.lineno, f"bad XML: {cause}") from None


def _local(name: str) -> str:
    return name.rpartition(":")[2].upper()


def _repaired(match: re.Match[str]) -> str:
    if match["literal"]:
        return match[0]
    if match["prolog"] and not re.search(r"\]\s*>\Z" if "[" in match[0] else r">\Z", match[0]):
        return match[0]  # cut short, for the parser to refuse
    if match["prolog"]:
        return "<!--{}-->".format("\n" * match[0].count("\n"))
    if match["less"]:
        return "&lt;"
    if match["control"]:
        return character_element(match[0])
    if match["entity"] in name2codepoint:
        return f"&#{name2codepoint[match['entity']]};"
    return f"&amp;{match[0][1:]}"
