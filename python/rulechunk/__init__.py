"""Learn a text chunker as Prolog rules that people can read, query and edit."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulechunk.corpora import as_documents as as_documents
    from rulechunk.corpora import iter_corpus as iter_corpus
    from rulechunk.corpora import read_corpus as read_corpus
    from rulechunk.documents import Document as Document
    from rulechunk.documents import Span as Span
    from rulechunk.documents import Tokens as Tokens
    from rulechunk.errors import InputError as InputError
    from rulechunk.errors import RulechunkError as RulechunkError
    from rulechunk.evaluation import cross_validate as cross_validate
    from rulechunk.evaluation import evaluate as evaluate
    from rulechunk.explaining import explain as explain
    from rulechunk.explanation import Explanation as Explanation
    from rulechunk.frames import spans_frame as spans_frame
    from rulechunk.induction import Theory as Theory
    from rulechunk.induction import induce as induce
    from rulechunk.learning import Interrupted as Interrupted
    from rulechunk.learning import learn as learn
    from rulechunk.mistakes import check_lexicon as check_lexicon
    from rulechunk.mistakes import check_model as check_model
    from rulechunk.model import Model as Model
    from rulechunk.model import load as load
    from rulechunk.report import write_report as write_report
    from rulechunk.rule_listing import list_rules as list_rules
    from rulechunk.scoring import Scores as Scores
    from rulechunk.scoring import compare as compare
    from rulechunk.scoring import score as score
    from rulechunk.scoring import split_folds as split_folds

# Each name's module is imported on first use, so that tagging never waits for SciPy or pandas.
_EXPORTS = {
    "Document": "documents",
    "InputError": "errors",
    "RulechunkError": "errors",
    "Span": "documents",
    "Tokens": "documents",
    "as_documents": "corpora",
    "iter_corpus": "corpora",
    "read_corpus": "corpora",
    "evaluate": "evaluation",
    "cross_validate": "evaluation",
    "write_report": "report",
    "check_lexicon": "mistakes",
    "check_model": "mistakes",
    "Explanation": "explanation",
    "explain": "explaining",
    "list_rules": "rule_listing",
    "spans_frame": "frames",
    "Interrupted": "learning",
    "learn": "learning",
    "Model": "model",
    "load": "model",
    "Theory": "induction",
    "induce": "induction",
    "Scores": "scoring",
    "compare": "scoring",
    "score": "scoring",
    "split_folds": "scoring",
}

__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_EXPORTS})
