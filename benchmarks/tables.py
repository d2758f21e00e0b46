"""Results as Markdown tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Row = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Table:
    """Each row maps a heading to its cell."""

    title: str
    rows: Sequence[Row]
    note: str = ""

    def __str__(self) -> str:
        headings = list(dict.fromkeys(heading for row in self.rows for heading in row))
        cells = [[row.get(heading, "") for heading in headings] for row in self.rows]
        lines = [f"| {' | '.join(line)} |" for line in [headings, *cells]]
        lines.insert(1, "|---" * len(headings) + "|")
        body = "\n".join(lines) if self.rows else "Nothing was selected."
        return "\n\n".join(filter(None, [f"## {self.title}", body, self.note]))


def verdict(value: float, required: float | None, unit: str = "") -> str:
    if required is None:
        return ""
    return f"{required:g}{unit}: {'met' if value >= required else '**missed**'}"
