"""Finding the one SWI-Prolog that is used for everything."""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from rulechunk.errors import RulechunkError

_OLDEST = (9, 0, 4)
_ADVICE = (
    f"rulechunk needs SWI-Prolog {'.'.join(map(str, _OLDEST))} or later; install it with "
    "`apt install swi-prolog-nox`, `brew install swi-prolog` or "
    "`conda install -c conda-forge swi-prolog`"
)


@dataclass(frozen=True, slots=True)
class Installation:
    program: str
    version: tuple[int, int, int]
    home: str
    library: str


def find_prolog() -> Installation:
    """The first `swipl` on PATH, or else the one beside Python, as it describes itself."""
    program = shutil.which("swipl") or shutil.which("swipl", path=Path(sys.executable).parent)
    if program is None:
        raise RulechunkError(f"found no swipl on PATH; {_ADVICE}")
    dump = subprocess.run(
        [program, "--dump-runtime-variables"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    variables = dict(re.findall(r'^(\w+)="(.*)";$', dump.stdout, re.MULTILINE))
    if "PLVERSION" not in variables:
        raise RulechunkError(f"{program} does not run as SWI-Prolog; {_ADVICE}")
    number = int(variables["PLVERSION"])
    version = (number // 10000, number // 100 % 100, number % 100)
    if version < _OLDEST:
        raise RulechunkError(f"{program} is version {'.'.join(map(str, version))}; {_ADVICE}")
    library = variables.get("PLLIBSWIPL", "")
    if not Path(library).is_file():
        raise RulechunkError(f"{program} has no shared library to embed; {_ADVICE}")
    return Installation(program, version, variables["PLBASE"], library)
