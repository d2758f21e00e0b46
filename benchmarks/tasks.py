"""The corpora, what is learned from each, and the F1 that the project requires."""

from dataclasses import dataclass, replace
from pathlib import Path

FACTS = Path(__file__).resolve().parents[1] / "facts"


@dataclass(frozen=True, slots=True)
class Task:
    """Paths are relative to the corpus folder. `options` are for rulechunk's learner alone."""

    name: str
    title: str
    train: tuple[str | Path, ...]
    test: str | Path
    required: float | None = None
    only: tuple[str, ...] = ()
    label_as: str | None = None
    options: tuple[str, ...] = ()
    most_rules: int | None = None

    @property
    def in_columns(self) -> bool:
        return str(self.test).startswith("conll")

    def variant(self, name: str, title: str, required: float | None, *options: str) -> "Task":
        """The same data, learned with other options."""
        return replace(
            self, name=name, title=title, required=required, options=options, most_rules=None
        )


CHUNKS = Task(
    "chunks", "All chunks, CoNLL-2000", ("conll2000/train.txt",), "conll2000/test.txt", 94
)
NP = Task(
    "np", "Base NPs, CoNLL-2000", CHUNKS.train, CHUNKS.test, 94.6, only=("NP",), most_rules=8000
)
TIMES = Task(
    "times",
    "Times, TimeBank + AQUAINT → platinum",
    ("timebank", "aquaint"),
    "platinum",
    87,
    label_as="TIMEX",
)
WIKIWARS = Task(
    "wikiwars", "Times, WikiWars", ("wikiwars/train",), "wikiwars/test", 90, label_as="TIMEX"
)
SPANISH = Task(
    "spanish",
    "Spanish names, CoNLL-2002",
    ("conll2002-es/esp.train",),
    "conll2002-es/esp.testb",
    79,
)


def np_within(rules: int, required: float | None = None) -> Task:
    task = NP.variant(f"np-{rules}", f"Base NPs, {rules} rules", required, f"--max-rules={rules}")
    return replace(task, most_rules=rules)


PROGOL_NP = NP.variant("progol-np", "Progol, base NPs", 91, "--learner=progol")

ACCURACY = (
    NP,
    np_within(300, 91.5),
    CHUNKS,
    TIMES,
    WIKIWARS,
    SPANISH,
    TIMES.variant("foil-times", "FOIL, times → platinum", 65, "--learner=foil"),
    NP.variant("foil-np", "FOIL, base NPs", 91, "--learner=foil"),
    PROGOL_NP,
)

# As many tokens as the temporal paper learned from. The conventions differ, so it is only timed.
FOIL_PAPER_SIZE = replace(
    TIMES.variant("foil-195k", "FOIL, TimeBank + AQUAINT + WikiWars", None, "--learner=foil"),
    train=TIMES.train + WIKIWARS.train,
)

# What CRFsuite learns from, to stand beside the bundled `timex` model.
TYPED_TIMES = Task("timex", "Typed times", (*TIMES.train, FACTS / "timex"), TIMES.test)

NAMES = tuple(task.name for task in (*ACCURACY, FOIL_PAPER_SIZE))
