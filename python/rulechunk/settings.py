"""What a model remembers about how it was learned, and needs in order to tag."""

from dataclasses import dataclass, fields
from typing import Any

from rulechunk.engine.terms import Source, compound


@dataclass(frozen=True, slots=True)
class Settings:
    """The `model_setting/2` facts of a rule file, which docs/rule-file.md describes."""

    learner: str
    decoder: str
    tokenisation: str
    columns: tuple[str, ...] = ()
    predictable_columns: tuple[str, ...] = ()
    label_column: int | None = None
    only: tuple[str, ...] = ()
    label_as: str | None = None
    calibration: tuple[float, ...] = ()
    examples: str = "tokens"
    lengths: tuple[int, ...] = ()

    @classmethod
    def from_pairs(cls, pairs: list[list[Any]]) -> "Settings":
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value for name, value in pairs
        }
        return cls(**values)

    def terms(self) -> list[Source]:
        """`Name-Value` for each setting that differs from its default."""
        return [
            compound("-", field.name, value)
            for field in fields(self)
            if (value := getattr(self, field.name)) != field.default
        ]
