"""Word classes: reading lexicon files, and finding the classes of tokens."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress, count
from operator import itemgetter
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import read_text
from rulechunk.memo import Memo
from rulechunk.patterns import Patterns, is_pattern, read_pattern
from rulechunk.resources import RULES
from rulechunk.tokenise import tokenise
from rulechunk.words import normalise

TIME_LEXICON = RULES / "time.lexicon"

Classes = Mapping[str, Sequence[str]]
"""Each class's entries, as a model stores them: words, phrases, patterns and `@other` classes."""

LOWER_CASE, BY_POS = "usually_lower_case", "seen_as_"
"""A class that is counted from a corpus, and how the names of the others start."""

_REMEMBERED = 100_000
_MOST_INCLUDING, _LONGEST_ENTRY = 100, 1000
_Phrases = dict[str, list[tuple[list[str], set[str]]]]
"""Phrases that open alike, each with its classes, by the mask of their second word."""
HEADING = re.compile(r"\[\s*([^\]]*?)\s*\]")
COMMENT = re.compile(r"\s*#(?:\s|$)")
_DIGIT = re.compile(r"\d")


def is_corpus_class(name: str) -> bool:
    """Whether learning made the class, and no person. `corpus_class/1` in Prolog agrees."""
    return name == LOWER_CASE or name.startswith(BY_POS)


def read_lexicons(paths: Iterable[str | PathLike[str]]) -> dict[str, list[str]]:
    """The classes of all the files. Entries before any `[heading]` take the file's name."""
    classes: dict[str, dict[str, None]] = defaultdict(dict)
    places: dict[str, tuple[str | PathLike[str], int]] = {}
    for path in paths:
        name, found = Path(path).stem, False
        for number, raw in enumerate(read_text(path).splitlines(), 1):
            line = "" if COMMENT.match(raw) else raw.strip()
            if heading := HEADING.fullmatch(line):
                name = heading[1]
                if not name:
                    raise InputError(path, number, "a class needs a name, as in [month]")
                continue
            for entry in filter(None, (" ".join(part.split()) for part in line.split("|"))):
                if len(entry) > _LONGEST_ENTRY:
                    cause = f"an entry is over the limit of {_LONGEST_ENTRY:,} characters"
                    raise InputError(path, number, f"{cause}; put each on its own line")
                classes[name][entry] = None
                places[entry], found = (path, number), True
        if not found:
            raise InputError(path, 1, "the lexicon has no entries")
    for entry, place in places.items():
        try:
            if is_pattern(entry, classes):
                read_pattern(entry, classes)
        except RulechunkError as error:
            raise InputError(*place, str(error)) from None
    return {name: list(entries) for name, entries in classes.items()}


class _Entry(NamedTuple):
    """A token's letter for patterns, the phrases that it may open, and its normalised forms."""

    letter: str
    phrases: _Phrases | None
    word: str
    form: str
    classes: list[str]


class Lexicon:
    """Looks tokens up without regard to case. In an entry, `#` stands for any digit."""

    def __init__(self, classes: Classes, style: str) -> None:
        self._words: dict[str, set[str]] = defaultdict(set)
        self._masks: dict[str, list[tuple[str, set[str]]]] = defaultdict(list)
        self._phrases: dict[str, _Phrases] = defaultdict(dict)
        self._including = _including(classes)
        patterns = defaultdict(list)
        for name, names in self._including.items():
            for entry in classes[name]:
                if is_pattern(entry, classes):
                    patterns[name].append(read_pattern(entry, classes))
                elif not (entry.startswith("@") and entry[1:] in classes):
                    self._add(_entry_words(entry, style), names)
        self._patterns = Patterns(patterns)
        self._lookup = Memo(self._look_up, _REMEMBERED)

    def _add(self, words: list[str], names: set[str]) -> None:
        if len(words) > 1:
            self._phrases[_mask(words[0])].setdefault(_mask(words[1]), []).append((words, names))
        elif words and "#" in words[0]:
            self._masks[_mask(words[0])].append((words[0], names))
        elif words:
            self._words[words[0]] |= names

    def classes(self, word: str) -> list[str]:
        """The classes of one normalised, lower-case word."""
        names = self._words.get(word, set())
        if not word.isalpha():
            for pattern, more in self._masks.get(_mask(word), ()):
                if _matches(pattern, word):
                    names = names | more
        return sorted(names)

    def phrase_classes(
        self, forms: Sequence[str], sentence_ends: Sequence[int]
    ) -> dict[int, tuple[str, ...]]:
        """The classes that tokens have by being part of a phrase, by their index.

        The ends of a pattern's match are also in the classes `NAME_first` and `NAME_last`.
        """
        entries = list(map(self._lookup.__getitem__, forms))
        found: dict[int, set[str]] = defaultdict(set)
        for first in compress(count(), map(itemgetter(1), entries)):
            room = sentence_ends[bisect_right(sentence_ends, first)] - first
            second = _mask(entries[first + 1].word) if room > 1 else ""
            for phrase, names in (entries[first].phrases or {}).get(second, ()):
                stretch = (entry.word for entry in entries[first : first + len(phrase)])
                if len(phrase) <= room and all(map(_matches, phrase, stretch)):
                    for index in range(first, first + len(phrase)):
                        found[index] |= names
        written = "".join(map(itemgetter(0), entries))
        for name, first, end in self._patterns.find(written, sentence_ends):
            for index in range(first, end):
                found[index] |= self._including[name]
            found[first].add(f"{name}_first")
            found[end - 1].add(f"{name}_last")
        return {index: tuple(sorted(names)) for index, names in found.items()}

    def form_and_classes(self, token: str) -> tuple[str, list[str]]:
        """A token's normalised form, and the classes that it has alone."""
        entry = self._lookup[token]
        return entry.form, entry.classes

    def _look_up(self, token: str) -> _Entry:
        form = normalise(token)
        word = form.lower()
        classes = self.classes(word)
        letter = self._patterns.letter(word, classes)
        return _Entry(letter, self._phrases.get(_mask(word)), word, form, classes)


def _including(classes: Classes) -> dict[str, set[str]]:
    """Each class with every class that includes it, however indirectly."""
    parents = defaultdict(set)
    for name, entries in classes.items():
        for entry in entries:
            if entry.startswith("@") and entry[1:] in classes:
                parents[entry[1:]].add(name)
    found = {}
    for name in classes:
        reached, agenda = {name}, [name]
        while agenda:
            new = parents[agenda.pop()] - reached
            reached |= new
            agenda += new
            if len(reached) > _MOST_INCLUDING + 1:
                raise RulechunkError(
                    f"the class {name!r} is over the limit of {_MOST_INCLUDING} that include it"
                )
        found[name] = reached
    return found


def _entry_words(entry: str, style: str) -> list[str]:
    if entry.isalpha():
        return [normalise(entry).lower()]
    # An entry is split as text would be, with a digit standing in for each `#`.
    tokens = tokenise(entry.replace("#", "1"), style)
    return [
        normalise(entry[start : start + len(form)]).lower()
        for form, start in zip(tokens.forms, tokens.starts, strict=True)
    ]


def _mask(word: str) -> str:
    return word if word.isalpha() else _DIGIT.sub("#", word)


def _matches(pattern: str, word: str) -> bool:
    return pattern == word or (
        "#" in pattern
        and len(pattern) == len(word)
        and all(p == w or (p == "#" and w.isdecimal()) for p, w in zip(pattern, word, strict=True))
    )
