"""The propositional task of Poveda and Turmo (2007), section 3.2, in FOIL's format.

Each feature is a relation of one token, such as `l1_word_last`. The target is `tag(Token, Tag)`:
were each tag a target, FOIL would define it as the absence of the other two.
"""

import re
from collections.abc import Iterable, Sequence

from rulechunk import engine
from rulechunk.documents import Document
from rulechunk.learning import features
from rulechunk.learning.training_set import TrainingSet
from rulechunk.lexicons import TIME_LEXICON, read_lexicons
from rulechunk.settings import Settings

# FOIL 6 reads a name into a buffer of 200 bytes.
_LONGEST = 120
_UNSAFE = re.compile(r"[^A-Za-z0-9_]")


def foil_file(documents: Sequence[Document], settings: Settings) -> str:
    """The text of a `.d` file with the features that `learn --learner foil` uses, but for the
    word classes that it counts from the corpus."""
    classes = read_lexicons([TIME_LEXICON])
    with TrainingSet(documents, settings, classes, {}, ()) as data, features.open_table(data):
        conditions = features.table_conditions(data)
        slots = engine.call("text/token_task", "view_slots", data.key)
    tags = _names("_".join(filter(None, tag)) for tag in data.tagset.tags)
    facts = [*map("_".join, data.text.facts), *(f"tag_{tag}" for tag in tags)]
    names = _names(_prefix(slots[view]) + facts[fact - 1] for view, _, (fact,) in conditions)
    places = [place for sentence in data.text.sentences for place in sentence]
    tokens = {place: f"t{number}" for number, place in enumerate(places, 1)}
    lines = [
        "#Token: " + ",\n".join(tokens.values()) + ".",
        "#Tag: " + ", ".join(f"*is_{tag}" for tag in tags) + ".",
        "",
        "tag(Token,Tag) ##",
        *(f"{token},is_{tags[data.gold[place]]}" for place, token in tokens.items()),
        ".",
    ]
    for name, condition in zip(names, conditions, strict=True):
        if cover := data.coverage.cover([condition]).tolist():
            lines += [f"*{name}(Token) #", "\n".join(map(tokens.__getitem__, cover)), "."]
    return "\n".join(lines) + "\n"


def _prefix(slot: int | str) -> str:
    if isinstance(slot, str):
        return f"{slot}_"
    return f"{'l' if slot < 0 else 'r'}{abs(slot)}_" if slot else ""


def _names(texts: Iterable[str]) -> list[str]:
    """Distinct names of ASCII letters and digits. Any other character becomes its code."""
    names: dict[str, None] = {}
    for text in texts:
        name = _UNSAFE.sub(lambda match: f"x{ord(match[0]):02x}", text)[:_LONGEST]
        while name in names:
            name = f"{name}_{len(names)}"
        names[name] = None
    return list(names)
