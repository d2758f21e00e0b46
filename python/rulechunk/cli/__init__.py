"""The command line. Each command is a function in the module of the same name."""

import gc
import os
import sys

# What a command needs of Prolog, which loads it while Python imports the command.
_PROLOG_MODULES = dict.fromkeys(("tag", "evaluate", "explain", "rules", "learn"), "text/models") | {
    "induce": "ilp/induce"
}


def main() -> None:
    # A command makes millions of small objects and next to no cycles.
    gc.set_threshold(1_000_000)
    try:
        _run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def _run() -> None:
    # Imported here, so that Ctrl-C during start-up is as quiet as any other.
    import logging
    from contextlib import nullcontext

    from rulechunk import engine, progress
    from rulechunk.cli.progress_bar import ProgressBar
    from rulechunk.errors import RulechunkError

    _prepare_streams()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("rulechunk").setLevel(logging.INFO)
    # pyswip reads sys.argv as it is imported, and fails on bytes that are not UTF-8.
    arguments, sys.argv[1:] = sys.argv[1:], []
    module = _PROLOG_MODULES.get(arguments[0]) if arguments else None
    prolog = engine.loading(module) if module else nullcontext()
    try:
        with prolog, ProgressBar() as bar, progress.listening(bar.show):
            from rulechunk.cli.application import application

            try:
                application(arguments)(arguments, prog_name="rulechunk")
            finally:
                sys.stdout.flush()
    except (RulechunkError, OSError) as error:
        if not isinstance(error, BrokenPipeError):
            print(error, file=sys.stderr)
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(1) from None


def _prepare_streams() -> None:
    """Output is UTF-8, and a stream that the caller closed is the null device."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
