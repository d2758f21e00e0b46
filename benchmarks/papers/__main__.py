"""Measure each table of both papers, and write them as one Markdown page."""

import argparse
import logging
import sys
from pathlib import Path

from rulechunk.errors import RulechunkError
from rulechunk.files import write_atomically

from benchmarks.papers import noun_phrases, temporal
from benchmarks.papers.runs import Runs
from benchmarks.session import Session, machine
from benchmarks.timing import BenchmarkError

_HEADING = """\
# The two papers, reproduced

`make reproduce CORPORA=FOLDER` measures every figure that is not marked as a paper's, and writes
this page. [learners.md](learners.md) describes the methods. Times are wall clock, from one run on
{machine}"""


def main() -> int:
    """With `--part`, the tables are only printed, so that the page is always whole."""
    papers = (temporal, noun_phrases)
    names = [part.__name__ for paper in papers for part in paper.PARTS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.papers", description=__doc__)
    add = parser.add_argument
    add("--corpora", type=Path, required=True, help="the folder of public corpora")
    add("--part", action="append", choices=names, help="print only this table; repeatable")
    add("--page", type=Path, default=Path("docs/papers.md"), help="default: %(default)s")
    add("--output", type=Path, default=Path("build/papers"), help="default: %(default)s")
    options = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("benchmarks").setLevel(logging.INFO)
    logging.getLogger("rulechunk").setLevel(logging.ERROR)
    options.output.mkdir(parents=True, exist_ok=True)
    runs = Runs(Session(options.corpora.resolve(), options.output, options.output / "plot.png"))
    sections = [_HEADING.format(machine=machine())]
    try:
        for paper in papers:
            sections.append(paper.INTRODUCTION)
            for part in paper.PARTS:
                if not options.part or part.__name__ in options.part:
                    sections.append(f"#{part(runs)}")
                    print(sections[-1], end="\n\n", flush=True)
        if not options.part:
            write_atomically(options.page, "\n\n".join(sections) + "\n")
    except (BenchmarkError, RulechunkError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
