"""Documents with their spans highlighted, as a page of their own or in a notebook."""

import html
from collections.abc import Iterable
from dataclasses import replace
from typing import TextIO
from zlib import crc32

from rulechunk.documents import Document, Span
from rulechunk.render.inline import mark_up

# Labels are drawn by the style sheet, so that copying or searching the page meets only the text.
STYLE = """\
.rulechunk { white-space: pre-wrap; overflow-wrap: anywhere; line-height: 2; }
.rulechunk mark { color: inherit; background: hsl(var(--hue) 80% 55% / 0.28);
  padding: 0.15em 0.3em; border-radius: 0.3em; }
.rulechunk mark::after { content: attr(data-label); margin-left: 0.4em;
  font-size: 0.7em; font-weight: 600; opacity: 0.8; }
"""

_HEAD = f"""\
<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tagged text</title>
<style>
:root {{ color-scheme: light dark; font-family: system-ui, sans-serif; }}
body {{ max-width: 55rem; margin: 2rem auto; padding: 0 1rem; }}
h2 {{ font-size: 0.9rem; opacity: 0.6; margin: 2rem 0 0.5rem; }}
{STYLE}</style>
</head>
<body>
"""

_NOTEBOOK_CHARACTERS = 20_000


def _escape(text: str) -> str:
    return html.escape(text).replace("\r", "&#13;")


def _start_tag(span: Span) -> str:
    hue = crc32(span.label.encode(errors="replace")) % 360
    title = "" if span.confidence is None else f' title="confidence {span.confidence:.2f}"'
    return f'<mark data-label="{_escape(span.label)}" style="--hue:{hue}"{title}>'


def highlighted(document: Document) -> str:
    """A document as one element, to be shown with `STYLE`."""
    text = mark_up(document, _escape, _start_tag, lambda _: "</mark>")
    return f'<div class="rulechunk tex2jax_ignore mathjax_ignore" dir="auto">{text}</div>'


def notebook_html(document: Document) -> str:
    """The beginning of a document, with its style."""
    limit, more = _NOTEBOOK_CHARACTERS, ""
    if len(document.text) > limit:
        more = f"<p><i>and {len(document.text) - limit:,} more characters</i></p>"
        spans = tuple(span for span in document.spans if span.end <= limit)
        document = replace(document, text=document.text[:limit], spans=spans)
    return f"<style>{STYLE}</style>{highlighted(document)}{more}"


def write(documents: Iterable[Document], stream: TextIO) -> None:
    stream.write(_HEAD)
    for document in documents:
        stream.write(f"<h2>{_escape(document.id)}</h2>\n{highlighted(document)}\n")
    stream.write("</body>\n</html>\n")
