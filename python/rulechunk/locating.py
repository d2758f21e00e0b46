"""Finding the tokens that a person means by a piece of text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from rulechunk.documents import Document, Span, Tokens, tokens_of
from rulechunk.errors import RulechunkError


def token_end(tokens: Tokens, index: int) -> int:
    return tokens.starts[index] + len(tokens.forms[index])


def touched_tokens(tokens: Tokens, start: int, end: int) -> range:
    """The tokens that have any of the characters `start` to `end`."""
    first = bisect_right(tokens.starts, start) - 1
    if first < 0 or token_end(tokens, first) <= start:
        first += 1
    return range(first, bisect_left(tokens.starts, end))


def span_tokens(document: Document, span: Span) -> range:
    """The tokens of a span, which must not cut into one."""
    tokens = tokens_of(document)
    touched = touched_tokens(tokens, span.start, span.end)
    if not _fits(tokens, touched, span.start, span.end):
        forms = ", ".join(repr(tokens.forms[index]) for index in touched)
        raise RulechunkError(f"no rule can find {span.text!r}: the tokens there are {forms}")
    return touched


def find_text(documents: Sequence[Document], text: str) -> list[tuple[int, range]]:
    """The document and tokens wherever text stands as it is spelt, or failing that in any case.

    Spaces do not matter, since a corpus of tokens has them where its source had none.
    """
    pattern = r"\s*".join(map(re.escape, "".join(text.split())))
    part: tuple[Document, Span] | None = None
    for flags in (re.NOFLAG, re.IGNORECASE) if pattern else ():
        found = []
        for number, document in enumerate(documents):
            tokens = tokens_of(document)
            for match in re.finditer(pattern, document.text, flags):
                touched = touched_tokens(tokens, *match.span())
                if _fits(tokens, touched, *match.span()) and _spaced_alike(match[0], text):
                    found.append((number, touched))
                part = part or (document, Span(*match.span(), "", text))
        if found:
            return found
    if part:
        span_tokens(*part)
    raise RulechunkError(f"{text!r} is not in the text")


def _spaced_alike(found: str, text: str) -> bool:
    """Spaces between letters do matter: "a long" is not "along"."""
    return len(re.findall(r"\w+", found)) == len(re.findall(r"\w+", text))


def _fits(tokens: Tokens, touched: range, start: int, end: int) -> bool:
    return bool(touched) and (
        tokens.starts[touched[0]] >= start and token_end(tokens, touched[-1]) <= end
    )
