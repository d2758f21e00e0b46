"""`rulechunk induce` beside Aleph and FOIL 6.4, as whole commands."""

import argparse
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulechunk.engine.terms import atom

from benchmarks.session import RULECHUNK
from benchmarks.tables import Row, Table, verdict
from benchmarks.timing import BenchmarkError, Command, Cost, measure, median_cost


@dataclass(frozen=True, slots=True)
class Task:
    """`path` is below the task folder, and `required` is the speed-up to reach."""

    path: str
    required: float | None = None
    settings: tuple[tuple[str, int], ...] = ()

    @property
    def name(self) -> str:
        return Path(self.path).stem


_NOISY = (("minpos", 2), ("noise", 5))
TASKS = (
    Task("aleph/np/np5000.b", 15),
    Task("aleph/np/np20000.b", 50),
    Task("aleph/mutagenesis/mutagenesis.b", 2, _NOISY),
    Task("aleph/amine/amine.b", 4, _NOISY),
    Task("foil/timebank20000-begin.d", 5),
    Task("foil/crx.d"),
    Task("foil/member.d"),
    Task("foil/ackermann.d"),
    Task("foil/qs44.d"),
)


def _ours(task: Task, file: Path) -> Command:
    settings = [f"--set={name}={value}" for name, value in task.settings]
    return [*RULECHUNK.program, "induce", file, "--json", *settings]


def _peer(task: Task, file: Path, options: argparse.Namespace) -> Command | None:
    if file.suffix == ".d":
        # FOIL reads its standard input. Its default limit is too low for the largest task.
        script = 'exec "$0" -v0 -m1000000 < "$1"'
        return ["sh", "-c", script, options.foil.resolve(), file] if options.foil else None
    if not options.aleph:
        return None
    goals = [
        f"consult({atom(str(options.aleph.resolve()))})",
        f"working_directory(_, {atom(str(file.parent))})",
        f"read_all({atom(file.stem)})",
        *(f"set({name}, {value})" for name, value in task.settings),
        "induce",
    ]
    return ["swipl", "-g", ", ".join(goals), "-t", "halt"]


def _our_result(output: str) -> str:
    result = json.loads(output)
    text = f"{result['accuracy']:.1f}% in training"
    if test := result["test"]:
        trials = sum(test[count] for count in ("tp", "fp", "fn", "tn"))
        text += f", {test['fp'] + test['fn']} test errors in {trials}"
    return text


def _peer_result(output: str) -> str:
    if found := re.search(r"Accuracy = ([\d.]+)", output):
        return f"{100 * float(found[1]):.1f}% in training"
    if found := re.search(r"Summary: (\d+) errors? in (\d+)", output):
        return f"{found[1]} test errors in {found[2]}"
    return ""


def _run(command: Command, runs: int) -> tuple[Cost, str]:
    with TemporaryDirectory() as folder:
        output = Path(folder, "output")
        cost = median_cost([measure(command, output) for _ in range(runs)])
        return cost, output.read_text(encoding="utf-8", errors="replace")


def _cell(cost: Cost, result: str) -> str:
    return "; ".join(filter(None, [f"{cost.seconds:.2f} s, {cost.megabytes:,.0f} MB", result]))


def _row(task: Task, options: argparse.Namespace) -> Row:
    file = (options.tasks / task.path).resolve()
    if not file.is_file():
        return {"Task": task.name, "rulechunk": "skipped: no such task"}
    print(f"running {task.name}", file=sys.stderr)
    ours, output = _run(_ours(task, file), options.runs)
    row = {"Task": task.name, "rulechunk": _cell(ours, _our_result(output)), "Peer": "skipped"}
    if command := _peer(task, file, options):
        peer, output = _run(command, options.peer_runs)
        ratio = peer.seconds / ours.seconds
        row["Peer"] = _cell(peer, _peer_result(output))
        row["Speed-up"] = f"{ratio:.3g}×"
        row["Required"] = verdict(ratio, task.required, "×")
    return row


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.induce", description=__doc__)
    add = parser.add_argument
    add("--tasks", type=Path, required=True, help="the folder that holds aleph/ and foil/")
    add("--aleph", type=Path, metavar="FILE.pl", help="Aleph 5 for SWI-Prolog")
    add("--foil", type=Path, metavar="PROGRAM", help="the FOIL 6.4 program")
    add("--task", action="append", choices=[task.name for task in TASKS], help="default: all")
    add("--runs", type=int, default=3, help="runs of rulechunk (default: %(default)s)")
    add("--peer-runs", type=int, default=1, help="runs of a peer (default: %(default)s)")
    options = parser.parse_args()
    if not options.tasks.is_dir():
        parser.error(f"{options.tasks}: no such folder")
    if min(options.runs, options.peer_runs) < 1:
        parser.error("--runs and --peer-runs must be at least 1")
    for peer in ("aleph", "foil"):
        if (path := getattr(options, peer)) and not path.is_file():
            print(f"{path}: no such file, so that peer is skipped", file=sys.stderr)
            setattr(options, peer, None)
    return options


def main() -> int:
    options = _options()
    try:
        rows = [_row(task, options) for task in TASKS if task.name in (options.task or [task.name])]
    except BenchmarkError as error:
        print(error, file=sys.stderr)
        return 1
    note = (
        "The peer is Aleph for .b files and FOIL 6.4 for .d files. Wall clock and peak memory of "
        f"the whole command: the median of {options.runs} runs, and of {options.peer_runs} for "
        "the peer."
    )
    print(Table("Induce", rows, note))
    return 0


if __name__ == "__main__":
    sys.exit(main())
