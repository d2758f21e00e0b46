"""What is true of a single word. Each fact is a predicate's name and its value."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import repeat

Fact = tuple[str, str]

# Typographers' and the Penn Treebank's spellings of the same marks.
_MARKS = str.maketrans({"’": "'", "‘": "`", "“": '"', "”": '"', "—": "--", "–": "-", "‐": "-"})
_TREEBANK = {
    "``": '"',
    "''": '"',
    "-LRB-": "(",
    "-RRB-": ")",
    "-LCB-": "{",
    "-RCB-": "}",
    "-LSB-": "[",
    "-RSB-": "]",
}
_LONGEST = 100
_SUFFIX, _PREFIX = repeat("suffix"), repeat("prefix")
_ASCII_SHAPES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "x" * 26 + "X" * 26 + "d" * 10
)
_RUNS = re.compile(r"(?<=dddd)d+|(?<=x)x+|(?<=XX)X+")
_LETTERS = re.compile(r"[^\W\d_]+")
_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")


def normalise(token: str) -> str:
    """One spelling for the ways that a token may be typed, cut at 100 characters."""
    token = token[:_LONGEST]
    if not token.isascii():
        token = unicodedata.normalize("NFKC", token).translate(_MARKS)
    return _TREEBANK.get(token) or token.replace("\\/", "/")


def shape(form: str) -> str:
    """`Xx` for Friday, `XX` for NATO, `ddddx` for 1990s, `d:dd` for 9:30."""
    if form.isascii():
        if form.isalpha() and form[1:].islower():
            return "x" if form[0].islower() else "Xx"
        return _RUNS.sub("", form.translate(_ASCII_SHAPES))
    return _RUNS.sub("", "".join(map(_character_shape, form)))


def _character_shape(char: str) -> str:
    kind = unicodedata.category(char)
    return (
        "X" if kind in ("Lu", "Lt") else "x" if kind[0] in "LM" else "d" if kind == "Nd" else char
    )


def word_facts(form: str) -> list[Fact]:
    """The facts about a normalised token."""
    word = form.lower()
    facts = [("form", form), ("word", word), ("shape", shape(form))]
    if not form.isalpha():
        facts += [
            (name, rest)
            for name, letters in (("letterless", _LETTERS), ("symbols", _LETTERS_AND_DIGITS))
            if (rest := letters.sub("", form))
        ]
    if not (form.isalpha() and form.islower()):
        facts += [("flag", flag) for flag in _flags(form)]
    affixes = max(0, len(word) - 1)
    facts += zip(_SUFFIX, (word[-1:], word[-2:], word[-3:], word[-4:])[:affixes], strict=False)
    facts += zip(_PREFIX, (word[:1], word[:2], word[:3], word[:4])[:affixes], strict=False)
    return facts


def _flags(form: str) -> Iterator[str]:
    if form[:1].isupper():
        yield "initial_cap"
    if form.isalpha():
        if form.isupper():
            yield from ("all_caps", "all_caps_or_dots")
        return
    undotted = form.replace(".", "")
    if undotted.isalpha() and undotted.isupper():
        yield "all_caps_or_dots"
    if form.isdecimal():
        yield "all_digits"
    if undotted.isdecimal():
        yield "all_digits_or_dots"
    if any(map(str.isdecimal, form)):
        yield "has_digit"
    if "-" in form[1:-1]:
        yield "hyphenated"
    if not any(map(str.isalnum, form)):
        yield "punctuation"


def column_facts(column: str, value: str) -> list[Fact]:
    """The facts that a corpus column gives a token."""
    if column == "pos":
        return [("pos", value), ("pos_group", value[:2])]
    if column == "chunk":
        return [("chunk", value)]
    return [("column", f"{column}={value}")]
