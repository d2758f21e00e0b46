"""`rulechunk doctor`: check the installation by using it."""

import platform
import sys
from collections.abc import Callable
from importlib.metadata import PackageNotFoundError, version

import typer

from rulechunk.engine.bridges import bridge_name
from rulechunk.engine.installation import find_prolog
from rulechunk.errors import RulechunkError
from rulechunk.model import load
from rulechunk.resources import BUNDLED_MODELS, PROLOG

_EXTRAS = {"janus": "janus-swi", "spacy": "spacy", "dask": "distributed"}


def doctor() -> None:
    """Check that SWI-Prolog, the bridge, the bundled models and learning all work."""
    checks: dict[str, Callable[[], str]] = {
        "rulechunk": lambda: f"{version('rulechunk')} in {PROLOG.parent}",
        "Python": lambda: f"{platform.python_version()} at {sys.executable}",
        "SWI-Prolog": _prolog,
        "bridge": _bridge,
        "models": _models,
        "learning": _learning,
        "extras": _extras,
    }
    for name, check in checks.items():
        try:
            print(f"ok      {name:<11} {check()}", flush=True)
        except (RulechunkError, ImportError, OSError) as error:
            # Each check needs those before it.
            print(f"FAILED  {name:<11} {error}")
            raise typer.Exit(1) from None


def _prolog() -> str:
    prolog = find_prolog()
    return f"{'.'.join(map(str, prolog.version))} at {prolog.program}"


def _bridge() -> str:
    from rulechunk import engine

    text = "año 'it\\s' 日 🕐"
    if engine.call("bridge", "=", text) != text:
        raise RulechunkError("text does not come back from Prolog unchanged")
    name = bridge_name()
    return f"{name} {version(_EXTRAS.get(name, name))}"


def _models() -> str:
    models = [load(name) for name in BUNDLED_MODELS]
    for model in models:
        if not model.tag("The shop opened on March 3, 2011.").spans:
            raise RulechunkError(f"{model.name} finds nothing; reinstall rulechunk")
    return ", ".join(f"{model.name} ({model.size} rules)" for model in models)


def _learning() -> str:
    from rulechunk.learning import learn

    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]
    corpus = [([verb, "on", day], ["O", "O", "B-DAY"]) for verb in ("Go", "Pay") for day in days]
    model = learn(corpus)
    if [span.text for span in model.tag("Rest on Sunday").spans] != ["Sunday"]:
        raise RulechunkError("a model learned from six weekdays misses the seventh")
    return "learned from six weekdays, and found the seventh"


def _extras() -> str:
    return ", ".join(f"{extra} {_installed(package)}" for extra, package in _EXTRAS.items())


def _installed(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"
