"""A model's rules, chosen by tag, word or importance."""

from typing import TYPE_CHECKING, Any

from rulechunk import engine
from rulechunk.errors import RulechunkError
from rulechunk.lexicons import is_corpus_class
from rulechunk.model import Model
from rulechunk.tokenise import tokenise
from rulechunk.words import normalise

if TYPE_CHECKING:
    from pandas import DataFrame

REQUESTS = "text/workbench/requests"

_COLUMNS = (
    *("line", "layer", "tag", "confidence", "weight", "right", "covered", "importance"),
    *("prolog", "english", "comment"),
)


def list_rules(
    model: Model, *, tag: str | None = None, word: str | None = None, top: int | None = None
) -> "DataFrame":
    """A row per rule, in the file's order, or with `top` the most important first.

    `tag` is a tag such as `begin(DATE)` or `B-DATE`, a label or a role. `word` keeps the rules
    that name the word or one of its classes. `right` and `covered` count training tokens.
    """
    from pandas import DataFrame

    frame = DataFrame(rule_rows(model, tag=tag, word=word, top=top), columns=list(_COLUMNS))
    return frame.astype({"weight": float, "right": "Int64", "covered": "Int64"})


def rule_rows(model: Model, **choice: Any) -> list[dict[str, Any]]:
    """The rows of `list_rules`, each also with the numbers of its rule's `tags`."""
    return list(engine.call(REQUESTS, "rule_rows", model.key, _options(model, **choice)))


def rules_text(model: Model, *, english: bool = False, **choice: Any) -> str:
    """The rules of `list_rules`, as Prolog or in English, each with its file and line."""
    style = "english" if english else "prolog"
    return str(engine.call(REQUESTS, "rules_text", model.key, _options(model, **choice), style))


def _options(
    model: Model, tag: str | None = None, word: str | None = None, top: int | None = None
) -> dict[str, object]:
    if top is not None and top < 1:
        raise RulechunkError(f"the number of rules must be at least 1, not {top}")
    facts = None if word is None else _word_facts(model, word)
    options = {"tag": tag, "facts": facts, "top": top}
    return {name: value for name, value in options.items() if value is not None}


def _word_facts(model: Model, word: str) -> list[tuple[str, str]]:
    """Classes that were counted from the corpus hold too many words to be about this one."""
    facts = []
    for form in map(normalise, {word, *tokenise(word, model.settings.tokenisation).forms}):
        lower = form.lower()
        facts += [("word", lower), ("class", form)]
        facts += [("form", spelling) for spelling in {form, lower, form.upper(), form.title()}]
        facts += [
            ("class", name) for name in model.lexicon.classes(lower) if not is_corpus_class(name)
        ]
    return facts
