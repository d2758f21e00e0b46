"""The wall clock, CPU time and peak memory of whole commands.

A child's peak memory starts from its parent's, so each command is started by a small process of
its own: this file, run as a script.
"""

import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """A benchmark cannot be run, or one of its commands failed."""


@dataclass(frozen=True, slots=True)
class Cost:
    """What a command took. `megabytes` is the peak resident size of its largest process."""

    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def measure(command: Command, output: str | Path = os.devnull) -> Cost:
    """Run a command, with its standard output going to the file `output`."""
    words = [str(word) for word in command]
    done = subprocess.run(
        [sys.executable, "-I", "-S", __file__, output, *words],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise BenchmarkError(f"{shlex.join(words)} failed:\n{done.stderr.strip()}")
    return Cost(*json.loads(done.stdout))


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(median, zip(*map(astuple, costs), strict=True)))


def _launch(output: str, *command: str) -> int:
    with Path(output).open("wb") as stream:
        started = time.perf_counter()
        try:
            child = subprocess.Popen(command, stdout=stream)
        except OSError as error:
            sys.exit(str(error))
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    # Linux counts kilobytes, and macOS bytes.
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps([seconds, usage.ru_utime + usage.ru_stime, peak / 1e6]))
    return child.returncode


if __name__ == "__main__":
    sys.exit(_launch(*sys.argv[1:]))
