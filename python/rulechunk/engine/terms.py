"""Python values as Prolog terms. Text always becomes a quoted atom, so it is never code."""

import math
import re
from dataclasses import dataclass

# Quotes, backslashes and controls would end or change a quoted atom.
_SPECIAL = re.compile("['\\\\\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_PLAIN = re.compile("[a-z][a-zA-Z0-9_]*")


@dataclass(frozen=True, slots=True)
class Source:
    """A term that is already written out."""

    text: str


def compound(name: str, *args: object) -> Source:
    """The term `name(args...)`."""
    return Source(f"{atom(name)}({','.join(map(term, args))})")


def atom(text: str) -> str:
    """`text` as an atom. Prolog has no lone surrogates, so each becomes U+FFFD."""
    if _PLAIN.fullmatch(text):
        return text
    return f"'{_SPECIAL.sub(_escape, text)}'"


def _escape(match: re.Match[str]) -> str:
    char = match[0]
    if char in "'\\":
        return "\\" + char
    return "\ufffd" if char >= "\ud800" else f"\\x{ord(char):x}\\"


def integers(values: list[int]) -> Source:
    """A long list of integers, written without a look at each."""
    return Source(repr(values))


def term(value: object) -> str:
    """A str as an atom, a sequence as a list, a dict as a list of `key(value)` options."""
    match value:
        case Source(text):
            return text
        case str():
            return atom(value)
        case bool():
            return "true" if value else "false"
        case int():
            return str(value)
        case float() if math.isfinite(value):
            return f"{value:.17e}"
        case float():
            return "nan" if math.isnan(value) else "inf" if value > 0 else "-inf"
        case list() | tuple():
            return f"[{','.join(map(term, value))}]"
        case dict():
            return term([compound(key, item) for key, item in value.items()])
    raise TypeError(f"{type(value).__name__} has no Prolog form")
