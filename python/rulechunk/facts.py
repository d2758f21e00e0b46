"""Tokens as ground facts.

Tokens are numbered along one line, with empty places around each sentence so that no offset
reaches another. Tokens of which the same facts hold share a *lexeme*.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, pairwise
from typing import Any, TypeVar

from rulechunk.documents import Tokens
from rulechunk.engine.terms import Source, atom, compound, integer_lists, integers
from rulechunk.lexicons import Lexicon
from rulechunk.memo import Memo
from rulechunk.words import Fact, column_facts, word_facts

GAP = 3
"""Empty places between sentences. `reach/1` in prolog/text/text.pl agrees."""

EMPTY: Fact = ("place", "empty")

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
        lexemes, places = integer_lists(self.lexemes), integers(self.places[1:])
        return compound("text", Source(f"[{facts}]"), lexemes, places)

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
        self._kinds = _Kinds(lexicon, columns, wanted)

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
        keys: list[Any] = list(zip(forms, *columns, strict=True)) if columns else forms.copy()
        for index, classes in self._lexicon.phrase_classes(forms, ends).items():
            keys[index] = (keys[index], classes)

        kinds = self._kinds
        lexeme_numbers: dict[tuple[int, ...], int] = defaultdict(count(2).__next__)
        numbers = {key: lexeme_numbers[kinds[key]] for key in dict.fromkeys(keys)}
        places = _spread(list(map(numbers.__getitem__, keys)), sentences, 1)
        fact_numbers: dict[int, int] = defaultdict(count(2).__next__)
        lexemes = [tuple(map(fact_numbers.__getitem__, own)) for own in lexeme_numbers]
        facts = map(kinds.facts.__getitem__, fact_numbers)
        if len(kinds) > _REMEMBERED:
            self._kinds = _Kinds(self._lexicon, self._columns, self._wanted)
        return Text([EMPTY, *facts], [(1,), *lexemes], places, sentences)


class _Kinds(dict[Any, tuple[int, ...]]):
    """The facts of each kind of token, by their keys in `facts`, which are quick to compare.

    A kind is a form, or a tuple of it and its columns. In a phrase, it is that and the classes.
    """

    def __init__(
        self, lexicon: Lexicon, columns: Sequence[str], wanted: Callable[[Fact], bool] | None
    ) -> None:
        self._lexicon, self._columns, self._wanted = lexicon, columns, wanted
        self.facts: dict[int, Fact] = {}
        self._keys = Memo(partial(_note, self.facts))

    def __missing__(self, kind: Any) -> tuple[int, ...]:
        in_phrase = isinstance(kind, tuple) and isinstance(kind[-1], tuple)
        own, phrase_classes = kind if in_phrase else (kind, ())
        token, *values = own if self._columns else [own]
        form, classes = self._lexicon.form_and_classes(token)
        facts = word_facts(form)
        facts += [("class", name) for name in dict.fromkeys([*classes, *phrase_classes])]
        for column, value in zip(self._columns, values, strict=True):
            facts += column_facts(column, str(value))
        keys = self[kind] = tuple(map(self._keys.__getitem__, filter(self._wanted, facts)))
        return keys


def _note(facts: dict[int, Fact], fact: Fact) -> int:
    facts[id(fact)] = fact
    return id(fact)


def _spread(values: Sequence[_Value], sentences: list[range], empty: _Value) -> list[_Value]:
    spread = [empty] * ((sentences[-1].stop if sentences else 1) + GAP)
    for number, places in enumerate(sentences, 1):
        first = places.start - GAP * number - 1
        spread[places.start : places.stop] = values[first : first + len(places)]
    return spread
