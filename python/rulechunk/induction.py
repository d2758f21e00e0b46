"""Learning a theory from a task in Aleph's or FOIL's file format."""

import logging
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from rulechunk import engine
from rulechunk.files import StrPath, write_atomically

logger = logging.getLogger(__name__)

Setting = str | int | float | bool


@dataclass(frozen=True, slots=True)
class Clause:
    """A learned clause in Prolog syntax, with the training examples that it covers."""

    text: str
    positives: int
    negatives: int


@dataclass(frozen=True, slots=True)
class Confusion:
    """How many positive and negative examples a theory proves, and how many it does not."""

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def accuracy(self) -> float:
        """The examples classified rightly, from 0 to 100."""
        return 100 * (self.tp + self.tn) / (self.tp + self.fp + self.fn + self.tn)


@dataclass(frozen=True, slots=True)
class Theory:
    """What `induce` learned. `str(theory)` has the clauses and the confusion matrices.

    `stop` is `complete`, `max_clauses`, `time_limit` or `interrupted`.
    """

    learner: str
    clauses: tuple[Clause, ...]
    train: Confusion
    test: Confusion | None
    stop: str
    warnings: tuple[str, ...]
    report: str = field(repr=False)

    def __str__(self) -> str:
        return self.report

    def as_dict(self) -> dict[str, Any]:
        """The theory as JSON values. The top-level counts are those on the training examples."""
        return {
            "learner": self.learner,
            "clauses": [clause.text for clause in self.clauses],
            "counts": [[clause.positives, clause.negatives] for clause in self.clauses],
            **_scores(self.train),
            "test": _scores(self.test) if self.test else None,
            "stop": self.stop,
            "warnings": list(self.warnings),
        }


def _scores(confusion: Confusion) -> dict[str, float]:
    return {**asdict(confusion), "accuracy": confusion.accuracy}


def induce(
    task: StrPath,
    *,
    learner: str | None = None,
    settings: Mapping[str, Setting] | None = None,
    test: StrPath | None = None,
    output: StrPath | None = None,
) -> Theory:
    """Learn from an Aleph stem or `.b` file, or a FOIL `.d` file.

    `learner` is `progol` or `foil`, by default the format's own. `settings` override the
    file's. `test` is the stem of `.f` and `.n` files of test examples. `output` is a file for
    the theory and the background that it needs.

    Ctrl-C during the search returns the clauses so far, and leaves `output` as it was.
    """
    options: dict[str, Setting] = {**(settings or {}), "program": output is not None}
    if learner is not None:
        options["learner"] = learner
    if test is not None:
        options["test"] = os.fspath(test)
    reply = engine.call("ilp/induce", "induce_reply", os.fspath(task), options, partial=True)
    theory = Theory(
        learner=reply["learner"],
        clauses=tuple(Clause(*rule) for rule in reply["rules"]),
        train=Confusion(*reply["train"][1:]),
        test=None if reply["test"] == "none" else Confusion(*reply["test"][1:]),
        stop=reply["stop"],
        warnings=tuple(reply["warnings"]),
        report=reply["report"],
    )
    for warning in theory.warnings:
        logger.warning("%s", warning)
    if output is not None and theory.stop != "interrupted":
        write_atomically(output, reply["program"])
    return theory
