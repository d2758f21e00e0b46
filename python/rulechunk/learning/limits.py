"""What bounds a run of any learner."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass

from rulechunk.errors import RulechunkError


@dataclass(frozen=True, slots=True)
class Limits:
    max_rules: int | None
    deadline: float
    seed: int
    settings: Mapping[str, object]
    """Options of the learner itself, which checks them."""

    @classmethod
    def start(
        cls, max_rules: int | None, seconds: float | None, seed: int, settings: Mapping[str, object]
    ) -> "Limits":
        if max_rules is not None and max_rules < 1:
            raise RulechunkError(f"the most rules must be at least 1, not {max_rules}")
        if seconds is not None and not seconds > 0:
            raise RulechunkError(f"the time limit must be above 0 seconds, not {seconds:g}")
        if seed < 0:
            raise RulechunkError(f"the seed must be 0 or more, not {seed}")
        return cls(max_rules, time.monotonic() + (seconds or math.inf), seed, settings)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()
