"""Word classes that a corpus gives without its labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rulechunk.documents import Document
from rulechunk.lexicons import BY_POS, LOWER_CASE
from rulechunk.model import tokens_in
from rulechunk.words import normalise

# A part of speech that a word has less often than this is taken for a tagging error.
_LEAST_SHARE = 0.1


def corpus_classes(documents: Sequence[Document], columns: Sequence[str]) -> dict[str, list[str]]:
    """`usually_lower_case`, and with a POS column classes such as `seen_as_NN_VB`.

    They let a rule doubt what the text says of one token: its capital letter, or its POS tag.
    """
    classes = {LOWER_CASE: _usually_lower_case(documents)}
    if "pos" in columns:
        classes |= _by_parts_of_speech(documents)
    return {name: sorted(words) for name, words in sorted(classes.items()) if words}


def _usually_lower_case(documents: Sequence[Document]) -> list[str]:
    forms: Counter[str] = Counter()
    for tokens in map(tokens_in, documents):
        forms.update(tokens.forms)
        forms.subtract(tokens.forms[start] for start in [0, *tokens.sentence_ends][:-1])
    lead: Counter[str] = Counter()
    for form, count in forms.items():
        if count and form.isalpha():
            lead[normalise(form).lower()] += count if form.islower() else -count
    # Words seen once stay out, so that rules learn what to do with a word that is new.
    return [word for word, count in lead.items() if count > 1]


def _by_parts_of_speech(documents: Sequence[Document]) -> dict[str, list[str]]:
    pairs: Counter[tuple[str, str]] = Counter()
    for tokens in map(tokens_in, documents):
        pairs.update(zip(tokens.forms, tokens.columns["pos"], strict=True))
    words: dict[str, dict[str, int]] = defaultdict(dict)
    for (form, pos), count in pairs.items():
        if form.isalpha():
            tags = words[normalise(form).lower()]
            tags[pos] = tags.get(pos, 0) + count
    classes = defaultdict(list)
    for word, tags in words.items():
        # A word seen once would only repeat its own tag, which new text could not count on.
        if (total := sum(tags.values())) > 1:
            usual = sorted(pos for pos, count in tags.items() if count >= _LEAST_SHARE * total)
            classes[BY_POS + "_".join(usual)].append(word)
    return classes
