"""Run the benchmarks, print their tables as Markdown, and save the raw figures as JSON."""

import argparse
import logging
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from rulechunk.errors import RulechunkError

from benchmarks import accuracy, adaptation, calibration, curve, interfaces, scale, speed, tasks
from benchmarks.session import Session, machine
from benchmarks.tables import Table
from benchmarks.timing import BenchmarkError

PARTS: dict[str, Callable[[Session], Table]] = {
    "accuracy": accuracy.accuracy,
    "seeds": accuracy.seeds,
    "pos": accuracy.predicted_pos,
    "genres": accuracy.genres,
    "calibration": calibration.calibration,
    "curve": curve.curve,
    "adapt": adaptation.adaptation,
    "learn": speed.learn,
    "tag": speed.tag,
    "startup": speed.startup,
    "interfaces": interfaces.interfaces,
    "scale": scale.scale,
}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    add("--corpora", type=Path, required=True, help="the folder of public corpora")
    add("--runs", type=int, default=3, help="runs of each timed command (default: %(default)s)")
    add(
        "--task",
        action="append",
        default=[],
        choices=tasks.NAMES,
        help="keep only these rows of accuracy, seeds, calibration, learn and tag",
    )
    add("--spacy", type=Path, metavar="PYTHON", help="a Python with spaCy and en_core_web_sm")
    add("--induce", metavar="'ARGS'", help="also run benchmarks/induce.py with these arguments")
    add("--output", type=Path, default=Path("build/bench"), help="default: %(default)s")
    add(
        "--plot",
        type=Path,
        default=Path("docs/img/np-f1-by-rules.png"),
        help="default: %(default)s",
    )
    options = parser.parse_args()
    for part in options.parts:
        if part not in PARTS:
            parser.error(f"unknown part {part!r}; choose from {', '.join(PARTS)}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if not options.corpora.is_dir():
        parser.error(f"{options.corpora}: no such folder")
    if options.spacy and not options.spacy.is_file():
        parser.error(f"{options.spacy}: no such file; --spacy names a Python interpreter")
    return options


def main() -> int:
    """A part that fails is reported, and the others still run."""
    options = _options()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("benchmarks").setLevel(logging.INFO)
    options.output.mkdir(parents=True, exist_ok=True)
    session = Session(
        corpora=options.corpora.resolve(),
        folder=options.output,
        plot=options.plot,
        runs=options.runs,
        tasks=options.task,
        spacy=options.spacy,
    )
    session.record("machine", machine())
    print(machine(), flush=True)
    status = 0
    for name in options.parts or PARTS:
        try:
            print(f"\n{PARTS[name](session)}", flush=True)
        except (BenchmarkError, RulechunkError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            status = 1
    if options.induce is not None:
        print(flush=True)
        command = [sys.executable, "-m", "benchmarks.induce", *shlex.split(options.induce)]
        status = subprocess.run(command).returncode or status
    return status


if __name__ == "__main__":
    sys.exit(main())
