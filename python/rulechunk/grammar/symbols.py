"""The terminals of a grammar: a symbol for each token, and the Prolog that defines it."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from rulechunk.engine.terms import atom
from rulechunk.lexicons import is_corpus_class
from rulechunk.schemes import Chunk


class Sentence(NamedTuple):
    """`tags` has parts of speech if the model uses them. `chunks` are the model's."""

    forms: Sequence[str]
    tags: Sequence[str]
    chunks: list[Chunk]


class Alphabet(Protocol):
    def symbols(self, sentence: Sentence) -> list[str]:
        """A nonterminal for each token, as Prolog text."""

    def tokens(self, sentence: Sentence) -> list[str]:
        """Each token as the grammar takes it, as Prolog text."""

    def definitions(self, used: Iterable[str]) -> list[str]:
        """The clauses that the symbols need."""


_PENN_GROUPS = {
    "noun": ("NN", "NNS", "NNP", "NNPS"),
    "adjective": ("JJ", "JJR", "JJS"),
    "determiner": ("DT", "PRP$"),
    "numeral": ("CD",),
    "participle": ("VBG", "VBN"),
    "verb": ("VB", "VBD", "VBP", "VBZ"),
    "adverb": ("RB", "RBR", "RBS"),
}


class PartsOfSpeech:
    """Tokens are `Word/Tag`. Related Penn Treebank tags share a symbol."""

    _groups: Mapping[str, str] = {tag: name for name, tags in _PENN_GROUPS.items() for tag in tags}

    def symbols(self, sentence: Sentence) -> list[str]:
        return [self._groups.get(tag) or f"pos({atom(tag)})" for tag in sentence.tags]

    def tokens(self, sentence: Sentence) -> list[str]:
        pairs = zip(sentence.forms, sentence.tags, strict=True)
        return [f"{_quoted(form)}/{_quoted(tag)}" for form, tag in pairs]

    def definitions(self, used: Iterable[str]) -> list[str]:
        groups = [
            f"{name} --> {' | '.join(f'pos({atom(tag)})' for tag in _PENN_GROUPS[name])}."
            for name in sorted(set(used) & set(_PENN_GROUPS))
        ]
        return [*groups, "pos(Tag) --> [_/Tag]."]


_DIGIT = re.compile("[0-9]")
_SMALL_NUMBER = re.compile("[0-9]{1,3}")
_WORD_DEFINITIONS = """\
count --> class(number_word) | digits('9') | digits('99') | digits('999').
class(Class) --> word(Word), { words(Class, Words), memberchk(Word, Words) }.
word(Word) --> [Token], { downcase_atom(Token, Word) }.
capitalised --> [Token], { sub_atom(Token, 0, 1, _, First), \\+ downcase_atom(First, First) }.

% In a Pattern, 9 stands for any digit.
digits(Pattern) -->
    word(Word),
    { atom_codes(Pattern, Wanted), atom_codes(Word, Codes), maplist(fits, Wanted, Codes) }.

fits(Wanted, Code) :- ( Wanted == 0'9 -> between(0'0, 0'9, Code) ; Code == Wanted )."""


class WordClasses:
    """Tokens are words. A word stands for the class of it that is most often within a span."""

    def __init__(self, classes: Mapping[str, Sequence[str]], sentences: Iterable[Sentence]) -> None:
        # The classes that come from counting a corpus are too long to read.
        self._words = {
            name: sorted({entry.lower() for entry in entries if not re.search(r"[\s#@]", entry)})
            for name, entries in classes.items()
            if not is_corpus_class(name)
        }
        seen: Counter[str] = Counter()
        within: Counter[str] = Counter()
        for forms, _, chunks in sentences:
            seen.update(map(str.lower, forms))
            within.update(form.lower() for first, end, _ in chunks for form in forms[first:end])
        purity = {
            name: sum(map(within.__getitem__, words)) / (1 + sum(map(seen.__getitem__, words)))
            for name, words in self._words.items()
        }
        self._class = {
            word: name
            for name in sorted(purity, key=lambda name: (purity[name], name))
            if purity[name] > 0.25
            for word in self._words[name]
        }

    def symbols(self, sentence: Sentence) -> list[str]:
        return [self._symbol(form, place) for place, form in enumerate(sentence.forms)]

    def _symbol(self, form: str, place: int) -> str:
        word = form.lower()
        if _SMALL_NUMBER.fullmatch(word) or word in self._words.get("number_word", ()):
            return "count"
        if word in self._class:
            return f"class({atom(self._class[word])})"
        if _DIGIT.search(word):
            return f"digits({atom(_DIGIT.sub('9', word))})"
        return "capitalised" if place and form[:1].isupper() else f"word({atom(word)})"

    def tokens(self, sentence: Sentence) -> list[str]:
        return list(map(atom, sentence.forms))

    def definitions(self, used: Iterable[str]) -> list[str]:
        symbols = {*used, "class(number_word)"}
        lists = [
            "\n    ".join(_wrapped(f"words({atom(name)},", _listed(words)))
            for name, words in sorted(self._words.items())
            if f"class({atom(name)})" in symbols
        ]
        return [_WORD_DEFINITIONS, "", ":- dynamic words/2.", *lists]


def _quoted(text: str) -> str:
    """Without quotes, a word such as `table` would be read as an operator."""
    written = atom(text)
    return written if written.startswith("'") else f"'{written}'"


def _listed(words: Sequence[str]) -> str:
    return f"[{', '.join(map(atom, words))}])."


def _wrapped(head: str, rest: str) -> list[str]:
    return textwrap.wrap(f"{head} {rest}", 96, break_long_words=False, break_on_hyphens=False)
