"""Lexicon entries that describe phrases by their classes, such as `@month @day_number?`.

Each token is written as one character, the same for tokens that no pattern can tell apart, so
that a regular expression finds the phrases.
"""

import math
import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulechunk.errors import RulechunkError

# These bound how far a match can backtrack, whoever wrote the pattern.
_REPEATS = {"?": "?", "*": "{0,4}", "+": "{1,4}"}
_MOST_ITEMS, _MOST_REPEATED = 12, 3
_WAYS = {"": 1, "?": 2, "{0,4}": 5, "{1,4}": 4}
_MOST_PATTERNS, _MOST_WAYS, _MOST_CHOICES = 1000, 100_000, 20_000


class Item(NamedTuple):
    """One of some words and `@classes`, and how often it may come."""

    choices: frozenset[str]
    repeat: str


def is_pattern(entry: str, classes: Mapping[str, object]) -> bool:
    """Whether an entry names a class, and is more than that name."""
    names = re.findall(r"@([^\s/?*+]+)", entry) if "@" in entry else ()
    return entry[1:] not in classes and any(name in classes for name in names)


def read_pattern(entry: str, classes: Mapping[str, object]) -> list[Item]:
    items = []
    for word in entry.split():
        mark = word[-1] if len(word) > 1 and word[-1] in _REPEATS else ""
        choices = word.removesuffix(mark).split("/")
        for choice in choices:
            if choice.startswith("@") and choice[1:] not in classes:
                raise RulechunkError(f"the pattern {entry!r} names no class {choice[1:]!r}")
        names = frozenset(choice if choice[:1] == "@" else choice.lower() for choice in choices)
        items.append(Item(names, _REPEATS.get(mark, "")))
    if len(items) > _MOST_ITEMS or sum("{" in item.repeat for item in items) > _MOST_REPEATED:
        raise RulechunkError(
            f"the pattern {entry!r} is over the limit of {_MOST_ITEMS} items, "
            f"{_MOST_REPEATED} of them with * or +"
        )
    return items


class Patterns:
    """The patterns of some classes. Within a class, the first pattern that matches wins."""

    def __init__(self, patterns: Mapping[str, Sequence[Sequence[Item]]]) -> None:
        self._patterns = patterns
        items = (item for own in patterns.values() for pattern in own for item in pattern)
        self._asked = frozenset(choice for item in items for choice in item.choices)
        ways = [
            math.prod(_WAYS[item.repeat] for item in pattern)
            for own in patterns.values()
            for pattern in own
        ]
        if len(ways) > _MOST_PATTERNS or sum(ways) > _MOST_WAYS or len(self._asked) > _MOST_CHOICES:
            raise RulechunkError(
                f"the lexicon is over the limit of {_MOST_PATTERNS:,} patterns, with "
                f"{_MOST_CHOICES:,} different choices and {_MOST_WAYS:,} ways to repeat in all"
            )
        self._letters: dict[frozenset[str], str] = {frozenset(): " "}
        self._compiled: tuple[int, dict[str, re.Pattern[str]]] = (0, {})
        self._lock = threading.Lock()

    def letter(self, word: str, classes: Iterable[str]) -> str:
        """The character for a lower-case word that is in these classes."""
        kind = self._asked.intersection([word, *map("@".__add__, classes)])
        with self._lock:
            return self._letters.setdefault(kind, chr(0x100 + len(self._letters)))

    def find(self, letters: str, sentence_ends: Sequence[int]) -> Iterator[tuple[str, int, int]]:
        """The class, first token and end of each phrase in a text written by `letter`."""
        for name, expression in self._expressions().items():
            for start, end in pairwise([0, *sentence_ends]):
                for match in expression.finditer(letters, start, end):
                    if match[0]:
                        yield name, *match.span()

    def _expressions(self) -> dict[str, re.Pattern[str]]:
        with self._lock:
            if self._compiled[0] != len(self._letters):
                expressions = {
                    name: re.compile(f"(?! )(?:{'|'.join(map(self._expression, patterns))})")
                    for name, patterns in self._patterns.items()
                }
                self._compiled = len(self._letters), expressions
            return self._compiled[1]

    def _expression(self, pattern: Sequence[Item]) -> str:
        return "".join(f"[!{self._matching(choices)}]{repeat}" for choices, repeat in pattern)

    def _matching(self, choices: frozenset[str]) -> str:
        return "".join(letter for kind, letter in self._letters.items() if kind & choices)
