"""Tokens as ground facts.

Tokens are numbered along one line, with empty places around each sentence so that no offset
reaches another. Tokens of which the same facts hold share a *lexeme*.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count, pairwise, repeat
from typing import TypeVar

from rulechunk.documents import Tokens
from rulechunk.engine.terms import Source, atom, compound, integers
from rulechunk.lexicons import Lexicon
from rulechunk.words import Fact, column_facts, normalise, word_facts

GAP = 3
"""Empty places between sentences. `reach/1` in prolog/text/background.pl agrees."""

EMPTY: Fact = ("place", "empty")

_Key = tuple[str | tuple[str, ...], ...]
"""A token's form, its phrase classes, then its columns."""

_Value = TypeVar("_Value")
_REMEMBERED = 200_000


@dataclass(frozen=True, slots=True)
class Text:
    """Sentences laid out for Prolog. Facts, lexemes and places count from 1."""

    facts: list[Fact]
    lexemes: list[tuple[int, ...]]
    """The facts of each lexeme. The first lexeme is the empty place's, with the first fact."""
    places: list[int]
    """The lexeme at each place, after an unused item 0."""
    sentences: list[range]
    """The places of each sentence."""

    def term(self) -> Source:
        facts = ",".join([f"{name}({atom(value)})" for name, value in self.facts])
        lexemes = repr(list(map(list, self.lexemes)))
        return compound("text", Source(f"[{facts}]"), Source(lexemes), integers(self.places[1:]))

    def spread(self, values: Sequence[_Value], empty: _Value) -> list[_Value]:
        """A value for each token as a value for each place."""
        return _spread(values, self.sentences, empty)


class Describer:
    """Finds the facts of tokens. With `wanted`, it leaves out those that no rule asks about."""

    def __init__(
        self,
        lexicon: Lexicon,
        columns: Sequence[str],
        wanted: Callable[[Fact], bool] | None = None,
    ) -> None:
        self._lexicon, self._columns, self._wanted = lexicon, columns, wanted
        self._known: dict[_Key, tuple[Fact, ...]] = {}

    def text(self, documents: Iterable[Tokens]) -> Text:
        forms: list[str] = []
        columns: list[list[str]] = [[] for _ in self._columns]
        ends = [0]
        for tokens in documents:
            ends += [len(forms) + end for end in tokens.sentence_ends]
            forms += tokens.forms
            for values, name in zip(columns, self._columns, strict=True):
                values += tokens.columns[name]
        sentences = [
            range(start + GAP * number + 1, end + GAP * number + 1)
            for number, (start, end) in enumerate(pairwise(ends), 1)
        ]
        phrases = self._lexicon.phrase_classes(forms, ends)
        keys = list(zip(forms, map(phrases.get, count(), repeat(())), *columns, strict=False))

        fact_numbers: dict[Fact, int] = defaultdict(count(1).__next__)
        lexeme_numbers: dict[tuple[Fact, ...], int] = defaultdict(count(2).__next__)
        numbers = {key: lexeme_numbers[self._facts(key)] for key in dict.fromkeys(keys)}
        lexemes = [
            tuple(map(fact_numbers.__getitem__, facts)) for facts in [(EMPTY,), *lexeme_numbers]
        ]
        places = _spread(list(map(numbers.__getitem__, keys)), sentences, 1)
        return Text(list(fact_numbers), lexemes, places, sentences)

    def _facts(self, key: _Key) -> tuple[Fact, ...]:
        facts = self._known.get(key)
        if facts is None:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            facts = self._known[key] = tuple(filter(self._wanted, self._all_facts(key)))
        return facts

    def _all_facts(self, key: _Key) -> list[Fact]:
        token, phrase_classes, *values = key
        form = normalise(str(token))
        facts = word_facts(form)
        classes = self._lexicon.classes(form.lower())
        facts += [("class", name) for name in dict.fromkeys([*classes, *phrase_classes])]
        for column, value in zip(self._columns, values, strict=True):
            facts += column_facts(column, str(value))
        return facts


def _spread(values: Sequence[_Value], sentences: list[range], empty: _Value) -> list[_Value]:
    spread = [empty] * ((sentences[-1].stop if sentences else 1) + GAP)
    for number, places in enumerate(sentences, 1):
        first = places.start - GAP * number - 1
        spread[places.start : places.stop] = values[first : first + len(places)]
    return spread
