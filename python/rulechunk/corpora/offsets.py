"""Standoff offsets, which tools count in different units. The stated text shows which."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from unicodedata import combining

from rulechunk.corpora.source import same_words

Extent = tuple[int, int]
Stated = tuple[int, int, str | None]

_UNITS: tuple[Callable[[str], int], ...] = (
    lambda _: 1,
    lambda character: len(character.encode("utf-8", "replace")),
    lambda character: 1 + (character > "\uffff"),  # UTF-16, as JavaScript and Java count
    lambda character: not combining(character),  # accents since split from their letters
)


def in_characters(
    text: str, spans: Sequence[Stated], same: Callable[[str, str], bool] = same_words
) -> list[Extent]:
    """Each span's extent, counted in whichever way makes the most spans match their stated text."""
    best: list[Extent] = []
    fewest = len(spans) + 1
    for extents in _readings(text, [(start, end) for start, end, _ in spans]):
        wrong = sum(
            stated is not None and not same(stated, text[start:end])
            for (start, end), (_, _, stated) in zip(extents, spans, strict=True)
        )
        if wrong < fewest:
            best, fewest = extents, wrong
        if not wrong:
            break
    return best


def _readings(text: str, extents: list[Extent]) -> Iterator[list[Extent]]:
    yield extents
    # A text may have gained or lost its carriage returns since it was annotated.
    line_ends = [{}, {"\r": 0} if "\r" in text else {"\n": 2}]
    for unit in _UNITS[:1] if text.isascii() else _UNITS:
        for changed in line_ends:
            widths = {character: unit(character) for character in set(text)} | changed
            before = list(accumulate(map(widths.__getitem__, text), initial=0))
            moved = [(bisect_right(before, a) - 1, bisect_right(before, b) - 1) for a, b in extents]
            yield [(start, end - text.endswith("\r", start, end)) for start, end in moved]
