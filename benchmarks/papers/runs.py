"""Learning and scoring within this process, each model once."""

import logging
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import rulechunk
from rulechunk import Document, Model, Scores

from benchmarks.session import Session
from benchmarks.tasks import Task

logger = logging.getLogger(__name__)


class Run(NamedTuple):
    """`seconds` is the wall clock of `learn`, and `log` has what the covering learner logged."""

    model: Model
    seconds: float
    log: list[logging.LogRecord]


class _Records(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@dataclass
class Runs:
    session: Session
    _corpora: dict[tuple[str | Path, ...], list[Document]] = field(default_factory=dict)
    _runs: dict[str, Run] = field(default_factory=dict)

    def corpus(self, *names: str | Path) -> list[Document]:
        if names not in self._corpora:
            self._corpora[names] = rulechunk.read_corpus(*map(self.session.corpus, names))
        return self._corpora[names]

    def learn(self, task: Task, learner: str, **options: Any) -> Run:
        options = {name: value for name, value in options.items() if value}
        name = f"{learner} on {task.name} with {options}"
        if name not in self._runs:
            logger.info("Learning %s", name)
            corpus = self.corpus(*task.train)
            source, records = logging.getLogger("rulechunk.learning.covering"), _Records()
            source.setLevel(logging.INFO)
            source.addHandler(records)
            started = time.monotonic()
            try:
                model = rulechunk.learn(
                    corpus, learner, only=task.only, label_as=task.label_as, **options
                )
            finally:
                source.removeHandler(records)
            self._runs[name] = Run(model, time.monotonic() - started, records.records)
        return self._runs[name]

    def score(self, model: Model, task: Task) -> Scores:
        return rulechunk.evaluate(model, self.corpus(task.test))

    def cells(self, run: Run, task: Task) -> dict[str, str]:
        cost = {"Rules": f"{run.model.size:,}", "Learning": f"{run.seconds:.1f} s"}
        return measures(self.score(run.model, task)) | cost


def measures(scores: Any) -> dict[str, str]:
    """The cells for anything with a `precision`, a `recall` and an `f1`."""
    return figures(scores.precision, scores.recall, scores.f1)


def figures(precision: float, recall: float, f1: float) -> dict[str, str]:
    return {"Precision": f"{precision:.2f}", "Recall": f"{recall:.2f}", "F1": f"{f1:.2f}"}
