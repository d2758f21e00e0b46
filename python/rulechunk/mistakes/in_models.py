"""Mistakes in a rule file. Prolog checks its clauses, and Python the words that they ask for."""

from collections import Counter
from functools import cache

from rulechunk import engine
from rulechunk.files import StrPath, read_text
from rulechunk.lexicons import is_corpus_class
from rulechunk.mistakes.in_lexicons import entry_mistakes
from rulechunk.mistakes.naming import WARNING, Findings, findings, nearest, unknown
from rulechunk.model import load
from rulechunk.patterns import is_pattern
from rulechunk.resources import BUNDLED_MODELS, RULES
from rulechunk.settings import Settings
from rulechunk.tokenise import tokenise
from rulechunk.words import normalise, shape, word_facts

_FLAGS = {
    value
    for form in ("NATO", "12", "a-b", ".")
    for name, value in word_facts(form)
    if name == "flag"
}
_COLUMN_OF = {"pos": "pos", "pos_group": "pos", "chunk": "chunk"}
_LONGEST_AFFIX = 4


def check_model(model: StrPath) -> Findings:
    """Check a rule file, or a bundled model, without running anything in it."""
    name = str(model)
    text = read_text(RULES / f"{name}.pl" if name in BUNDLED_MODELS else model)
    report = engine.call("text/workbench/mistakes", "model_mistakes", name, text)
    mistakes = [(line, kind, cause) for line, kind, cause in report["mistakes"]]
    if "tests" not in report:
        return findings(name, "not a whole model", mistakes)
    classes = {class_name: None for _, class_name, _ in report["classes"]}
    for line, class_name, entries in report["classes"]:
        # Words that were counted from a corpus are as they are.
        if not is_corpus_class(class_name):
            causes = entry_mistakes(map(str, entries), classes)
            mistakes += [(line, *cause) for cause in causes]
    with_patterns = {
        class_name
        for _, class_name, entries in report["classes"]
        if any(is_pattern(str(entry), classes) for entry in entries)
    }
    valid = {*classes} | {f"{own}_{end}" for own in with_patterns for end in ("first", "last")}
    uses = Counter((predicate, value) for _, _, predicate, value in report["tests"])
    layers = [_Values(Settings.from_pairs(own), valid, uses) for own in report["settings"]]
    for line, layer, predicate, value in report["tests"]:
        if doubt := layers[layer - 1].doubt(predicate, value):
            mistakes.append((line, WARNING, doubt))
    return findings(name, f"{report['size']:,} rules", mistakes)


class _Values:
    """Knows which values each predicate can have in one model."""

    def __init__(self, settings: Settings, classes: set[str], uses: Counter[tuple[str, str]]):
        self.settings, self.classes, self.uses = settings, classes, uses

    def doubt(self, predicate: str, value: str) -> str | None:
        if predicate in ("class", "flag"):
            valid = self.classes if predicate == "class" else _FLAGS
            return None if value in valid else unknown(predicate, value, valid)
        if predicate in _COLUMN_OF or predicate == "column":
            return self._column(predicate, value)
        if cause := self._spelling(predicate, value):
            return f"the {predicate} {value!r} never matches: {cause}"
        return None

    def _spelling(self, predicate: str, value: str) -> str | None:
        if predicate == "shape":
            meant = shape(value.replace("d", "0"))
            return None if meant == value else f"did you mean {meant!r}?"
        if predicate in ("word", "prefix", "suffix") and value != value.lower():
            return f"it is compared in lower case, so write {value.lower()!r}"
        if predicate in ("prefix", "suffix") and len(value) > _LONGEST_AFFIX:
            return f"it has {_LONGEST_AFFIX} letters at most"
        if predicate not in ("word", "form"):
            return None
        if predicate == "form" and normalise(value) != value:
            return f"tokens are normalised, so write {normalise(value)!r}"
        if predicate == "word" and normalise(value).lower() != value:
            return f"tokens are normalised, so write {normalise(value).lower()!r}"
        if not value.isalpha() and self._is_split(value):
            return "text has it as several tokens; join them with next/2, or list it in a class"
        return None

    def _is_split(self, value: str) -> bool:
        """A corpus may bring its own tokens, so only what the style always splits counts."""
        fine = self.settings.tokenisation == "fine" and not self.settings.columns
        if " " in value.strip() or (fine and "-" in value.strip("-")):
            return len(tokenise(value, self.settings.tokenisation).forms) > 1
        return False

    def _column(self, predicate: str, value: str) -> str | None:
        column = _COLUMN_OF.get(predicate) or value.partition("=")[0]
        if column not in self.settings.columns:
            has = ", ".join(self.settings.columns) or "none"
            return f"the model has no column {column!r}, so this never matches; it has {has}"
        # Whatever two rules ask for is taken to be in the corpus.
        if self.uses[predicate, value] > 1:
            return None
        common = {own for (name, own), n in self.uses.items() if name == predicate and n > 1}
        if column in self.settings.predictable_columns:
            valid = common | _bundled_values(predicate)
            return None if value in valid else unknown(f"{predicate} value", value, valid)
        close = nearest(value, common, 1.0)
        return close and unknown(f"{predicate} value", value, [close])


@cache
def _bundled_values(predicate: str) -> frozenset[str]:
    labels = load(_COLUMN_OF[predicate]).labels
    if predicate == "chunk":
        return frozenset({"O", *(f"{role}-{label}" for role in "BI" for label in labels)})
    return frozenset(label[:2] if predicate == "pos_group" else label for label in labels)
