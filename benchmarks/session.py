"""One run of the benchmarks: its settings, the models it has learned and its raw figures."""

import json
import logging
import os
import platform
import sys
import tarfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from rulechunk import render, scoring
from rulechunk.corpora import read_corpus
from rulechunk.documents import Document, relabel
from rulechunk.engine.installation import find_prolog

from benchmarks.tasks import WIKIWARS, Task
from benchmarks.timing import BenchmarkError, Command, Cost, measure, median_cost

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Tool:
    """A program with `learn` and `tag` commands."""

    name: str
    program: tuple[str | Path, ...]


RULECHUNK = Tool("rulechunk", (Path(sys.executable).with_name("rulechunk"),))
CRFSUITE = Tool("CRFsuite", (sys.executable, Path(__file__).with_name("crfsuite.py")))
TOOLS = (RULECHUNK, CRFSUITE)


def machine() -> str:
    return (
        f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores; "
        f"Python {platform.python_version()}, "
        f"SWI-Prolog {'.'.join(map(str, find_prolog().version))}, "
        f"rulechunk {version('rulechunk')}, python-crfsuite {version('python-crfsuite')}."
    )


@dataclass
class Session:
    """Parts share models, so each is learned only as often as its timing needs."""

    corpora: Path
    folder: Path
    plot: Path
    runs: int = 1
    tasks: Sequence[str] = ()
    spacy: Path | None = None
    results: dict[str, object] = field(default_factory=dict)
    _models: dict[tuple[str | Path, ...], Path] = field(default_factory=dict)
    _learning: dict[Path, list[Cost]] = field(default_factory=lambda: defaultdict(list))

    def selected(self, tasks: Iterable[Task]) -> list[Task]:
        return [task for task in tasks if not self.tasks or task.name in self.tasks]

    def corpus(self, name: str | Path) -> Path:
        path = self.corpora / name
        if not path.exists():
            raise BenchmarkError(f"{path}: not found; the corpus folder must hold {name}")
        return path

    @cached_property
    def unseen(self) -> tuple[str, list[Document]]:
        """Documents that no bundled model was learned from, and the name of their source."""
        archive = self.corpora / "silver.tar.xz"
        if not archive.exists():
            return "WikiWars", read_corpus(self.corpus(WIKIWARS.train[0]))
        with TemporaryDirectory() as unpacked, tarfile.open(archive) as files:
            files.extractall(unpacked, filter="data")
            return "TempEval-3 silver", read_corpus(unpacked)

    def text_file(self, name: str, documents: Iterable[Document]) -> Path:
        path = self.folder / name
        path.write_text("".join(f"{d.text}\n\n" for d in documents), encoding="utf-8")
        return path

    def corpus_file(self, name: str, documents: Iterable[Document]) -> Path:
        path = self.folder / name
        with path.open("w", encoding="utf-8") as stream:
            render.write(documents, "jsonl", stream)
        return path

    def record(self, name: str, figures: object) -> None:
        """Save figures at once, so that a later failure loses none."""
        self.results[name] = figures
        text = json.dumps(self.results, indent=1, default=asdict)
        (self.folder / "results.json").write_text(text + "\n", encoding="utf-8")

    def model(self, tool: Tool, task: Task, runs: int = 1) -> Path:
        """The file that `tool` learns for `task`, once it has done so `runs` times."""
        command = (
            *(*tool.program, "learn", *map(self.corpus, task.train)),
            *(f"--only={label}" for label in task.only),
            *([f"--label-as={task.label_as}"] if task.label_as else []),
            *(task.options if tool is RULECHUNK else ()),
        )
        suffix = "pl" if tool is RULECHUNK else "crf"
        model = self._models.setdefault(command, self.folder / f"{task.name}.{suffix}")
        while len(self._learning[model]) < runs:
            logger.info("%s learns %s", tool.name, task.name)
            self._learning[model].append(measure([*command, "-o", model]))
            self.record(f"learn/{model.name}", self._learning[model])
        return model

    def learning_cost(self, tool: Tool, task: Task) -> Cost:
        return median_cost(self._learning[self.model(tool, task)])

    def race(self, name: str, commands: dict[str, Command], runs: int = 0) -> dict[str, Cost]:
        """Each command's median cost. They take turns, so a slow spell hits them alike."""
        costs: dict[str, list[Cost]] = {who: [] for who in commands}
        for _ in range(runs or self.runs):
            for who, command in commands.items():
                logger.info("%s runs %s", who, name)
                costs[who].append(measure(command))
        self.record(name, costs)
        return {who: median_cost(found) for who, found in costs.items()}

    def unlabelled(self, names: Sequence[str | Path], columns: int = 2) -> Path:
        """CoNLL files joined and cut to their first columns, so no tagger can see a label."""
        paths = [self.corpus(name) for name in names]
        cut = self.folder / f"{'-'.join(path.name for path in paths)}-{columns}.conll"
        with cut.open("w", encoding="utf-8") as stream:
            for path in paths:
                for line in [*path.read_text(encoding="utf-8").split("\n"), ""]:
                    print(*line.split()[:-1][:columns], file=stream)
        return cut

    def score(
        self, tool: Tool, model: str | Path, task: Task, with_pos: bool = True
    ) -> scoring.Scores:
        """The task's test set against what the tool's `tag` command makes of it."""
        gold = test = self.corpus(task.test)
        options = []
        if task.in_columns:
            test = self.unlabelled([task.test], 2 if with_pos else 1)
            options = ["--input-format=conll"]
        output = self.folder / "predicted.jsonl"
        logger.info("%s tags %s with %s", tool.name, gold.name, Path(model).name)
        measure([*tool.program, "tag", model, test, *options, "--format=jsonl"], output)
        sides = (
            [relabel(document, task.only, task.label_as) for document in read_corpus(path)]
            for path in (gold, output)
        )
        return scoring.score(*sides, outermost=True)
