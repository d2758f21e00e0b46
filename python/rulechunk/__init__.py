"""Learn a text chunker as Prolog rules that people can read, query and edit."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulechunk.documents import Document as Document
    from rulechunk.documents import Span as Span
    from rulechunk.documents import Tokens as Tokens
    from rulechunk.errors import InputError as InputError
    from rulechunk.errors import RulechunkError as RulechunkError

# Each name's module is imported on first use, so that tagging never waits for SciPy or pandas.
_EXPORTS = {
    "Document": "documents",
    "InputError": "errors",
    "RulechunkError": "errors",
    "Span": "documents",
    "Tokens": "documents",
}

__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_EXPORTS})
