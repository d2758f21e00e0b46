"""An explanation as JSON. Its words come from prolog/text/workbench/explanation_text.pl."""

import json
from dataclasses import asdict, fields, is_dataclass
from typing import Any

from rulechunk.explanation import Explanation


def explanation_json(explanation: Explanation) -> str:
    """One line. Offsets are in the whole document."""
    return json.dumps(_record(explanation), ensure_ascii=False)


def _record(explanation: Explanation) -> dict[str, Any]:
    document, start, end = explanation.document, explanation.start, explanation.end
    return {
        "id": document.id,
        "start": start,
        "end": end,
        "text": document.text[start:end],
        "spans": [asdict(span) for span in document.spans if start <= span.start < end],
        "tokens": _plain(explanation.tokens),
        "expected": _plain(explanation.expected),
        "above": list(map(_record, explanation.above)),
    }


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        names = [field.name for field in fields(value) if field.name != "report"]
        return {name: _plain(getattr(value, name)) for name in names}
    if hasattr(value, "_asdict"):
        return {name: _plain(item) for name, item in value._asdict().items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
