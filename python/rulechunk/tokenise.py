"""Splitting raw text into tokens and sentences, with exact offsets.

`fine` splits at hyphens and slashes, where time expressions often end. `treebank` keeps such
words whole, as the Penn Treebank and the CoNLL corpora do.
"""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, islice, pairwise

import regex

from rulechunk.documents import Tokens

STYLES = ("fine", "treebank")

_ABBREVIATIONS = (
    "jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri "
    "mr mrs messrs dr prof sr jr st mt gen gov sen rep rev lt col sgt capt adm maj "
    "inc corp co cos ltd bros vs approx ave blvd calif conn fla mich"
)
# Also ordinary words, so their full stop belongs to them only inside a date.
_DOUBTFUL = "mar wed sat sun no ca"
# After an abbreviation's stop, only words like these show that a sentence has begun.
_OPENERS = regex.compile(
    "The|This|That|These|Those|There|He|She|It|We|They|You|His|Her|Its|Our|Their"
    "|But|And|So|If|When|While|In|On|At|For|After|Before|However|Please"
)
_CLITIC = r"(?i:n['’]t|['’](?:s|re|ve|ll|d|m))\b"

_WORD = rf"\w(?:(?!(?i:n['’]t)\b)\w|(?!{_CLITIC})['’&](?=\p{{L}})|(?<=\d)[.,:](?=\d))*+"
_COMPOUND = {"fine": _WORD, "treebank": rf"{_WORD}(?:[-/]{_WORD})*+"}


@cache
def _token(style: str) -> regex.Pattern[str]:
    kinds = [
        r"[A-Za-z]++(?=\s|,)",  # most words, at once
        r"(?:https?://|www\.)[^\s<>\"]{0,2000}[\w/]",
        r"\w[\w.+-]{0,63}+@\w[\w-]{0,63}+(?:\.\w++)++",
        r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/]\d\d?[-/]\d\d(?:\d\d)?)"
        r"(?:T\d\d:\d\d(?::\d\d(?:\.\d++)?)?(?:Z|[-+]\d\d:?\d\d)?)?(?![\w/]|-\d)",
        r"\d\d?(?:[:.]\d\d)?[aApP]\.[mM]\b\.?",
        r"\p{L}(?:\.\p{L})++\b\.?",
        rf"(?=\w{{2,6}}\.)(?i:(?:{_ABBREVIATIONS.replace(' ', '|')})\."
        rf"|(?:{_DOUBTFUL.replace(' ', '|')})\.(?=,|\s\d))",
        r"(?:(?:Ms|[A-HJ-Z])\.(?=\s\p{Lu})|c\.(?=\s\d))",
        _CLITIC,
        r"(?<!\w)['’]\d\d(?:s\b|\b(?!['’]))",
        r"\d{3}0['’]s\b",
        _COMPOUND[style],
        r"\.{2,}|-{2,}|``|''|[^\s\x1c-\x1f\u200b\ufeff]\p{M}*+",
    ]
    return regex.compile(f"({'|'.join(kinds)})")


# A stop that white space follows, or an empty line. A single line break only wraps text.
_BREAK = regex.compile(r"([.!?।؟])(?:[\"'’”)\]]|\s''){0,3}+(?=\s)|\n[^\S\n]*+\n")
PARAGRAPH_END = regex.compile(r"\n[^\S\n]*+\n")
"""The text on each side of this has the same tokens and sentences alone."""
# More tokens than this without a stop are a log or a list, in which a line is a sentence.
_LONGEST_PROSE = 10_000
_LINE_BREAK = regex.compile(r"[\r\n]")
# No token looks past this white space, so the text on each side can be split alone.
_CUT = regex.compile(r"(?<!\.)\s")
_BLOCK = 1 << 18


def tokenise(text: str, style: str) -> Tokens:
    """The tokens and sentences of `text`. Only white space lies between tokens."""
    forms, starts = _split(text, style, 0) if len(text) <= _BLOCK else _split_long(text, style)
    ends = {len(forms)}
    for match in _BREAK.finditer(text):
        end = bisect_left(starts, match.end())
        if not match[1]:
            ends.add(end)
        elif end < len(forms):
            stands_alone = forms[bisect_left(starts, match.end(1)) - 1] == match[1]
            quoted = len(match[0]) > 1
            goes_on = quoted and forms[end].islower()
            if (stands_alone and not goes_on) or _OPENERS.fullmatch(forms[end]):
                ends.add(end)
    for first, end in pairwise(sorted({0, *ends})):
        if end - first > _LONGEST_PROSE:
            breaks = _LINE_BREAK.finditer(text, starts[first], starts[end - 1])
            ends.update(bisect_left(starts, match.end()) for match in breaks)
    return Tokens(forms, starts, sorted(ends - {0}))


def _split(text: str, style: str, offset: int) -> tuple[list[str], list[int]]:
    pieces = _token(style).split(text)
    bounds = accumulate(map(len, pieces), initial=offset)
    return pieces[1::2], list(islice(bounds, 1, len(pieces), 2))


def _split_long(text: str, style: str) -> tuple[list[str], Sequence[int]]:
    """A block at a time, with equal forms shared, so that a token costs 12 bytes and not 100."""
    forms: list[str] = []
    starts = array("I" if len(text) < 1 << 32 else "Q")
    shared: dict[str, str] = {}
    start = 0
    while start < len(text):
        cut = _CUT.search(text, start + _BLOCK)
        end = cut.end() if cut else len(text)
        own_forms, own_starts = _split(text[start:end], style, start)
        forms += map(shared.setdefault, own_forms, own_forms)
        starts.extend(own_starts)
        start = end
    return forms, starts
