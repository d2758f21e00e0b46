"""What the names in a table's header mean."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

# In order of preference.
_WORDS = ("word", "words", "token", "tokens", "form", "text")
_LABELS = (
    *("predicted", "label", "labels", "ner", "ner_tag", "ner_tags", "ne", "bio", "iob", "entity"),
    *("gold", "tag", "tags", "chunk", "chunk_tag", "chunk_tags", "pos", "pos_tag", "pos_tags"),
)
_FEATURES = {"pos": ("pos", "pos_tag", "pos_tags"), "chunk": ("chunk", "chunk_tag", "chunk_tags")}
_SENTENCES = ("sentence", "sentence_id", "sentence_idx", "sentence_no", "sent", "sent_id")
_DOCUMENTS = ("document", "document_id", "doc", "doc_id")


class Headings(NamedTuple):
    """The index of each column that a header names."""

    word: int
    label: int | None
    features: dict[str, int]
    sentence: int | None
    document: int | None


def read_headings(cells: Iterable[object]) -> Headings | None:
    """What a header says, if it names a column of words."""
    names = ["_".join(re.findall(r"[^\W_]+", str(cell).lower())) for cell in cells]

    def find(wanted: Sequence[str]) -> int | None:
        return next((names.index(name) for name in wanted if name in names), None)

    if (word := find(_WORDS)) is None:
        return None
    features = {name: at for name, known in _FEATURES.items() if (at := find(known)) is not None}
    label = find(_LABELS)
    if label in features.values():
        label = len(names) - 1  # as in `word pos chunk time`
    return Headings(word, label, features, find(_SENTENCES), find(_DOCUMENTS))


def header_of(cells: Sequence[str]) -> Headings | None:
    """The headings of a first row that may as well be data: it must name words and labels.

    POS is a Penn tag too, so the row `word POS` counts only if both are in one case.
    """
    headings = read_headings(cells)
    if headings is None or headings.label is None or any(len(cell) > 40 for cell in cells):
        return None
    is_data = cells[headings.word].islower() and cells[headings.label] == "POS"
    return None if is_data and len(cells) == 2 else headings
