"""The only code that calls Prolog.

Prolog runs on one thread of its own, so any thread may call, and the main thread stays free
to notice Ctrl-C. Two pipes work while a call runs: one carries interrupts in, the other
progress out. `prolog/bridge.pl` is the other half.
"""

import json
import logging
import os
import queue
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any

from rulechunk import progress
from rulechunk.engine.bridges import Exchange, open_bridge
from rulechunk.engine.terms import term
from rulechunk.errors import InputError, RulechunkError
from rulechunk.resources import PROLOG

logger = logging.getLogger(__name__)


class Call:
    """A goal that Prolog is running, or will run when earlier ones end."""

    def __init__(self, engine: "_Engine", request: str) -> None:
        self.engine, self.request = engine, request
        self.reply: Future[str] = Future()

    def result(self, *, partial: bool = False) -> Any:
        """Wait for the goal's reply.

        Ctrl-C throws `interrupted` inside the goal and is raised here once it has stopped.
        With `partial`, a goal that catches that and still replies has its reply returned.
        """
        try:
            wait([self.reply])
        except KeyboardInterrupt:
            if self.reply.cancel():
                raise
            # Repeated, because an interrupt that arrives before the goal starts is ignored.
            while not self.reply.done():
                os.write(self.engine.interrupts, b"!")
                wait([self.reply], timeout=0.2)
            if not partial:
                raise
        reply = json.loads(self.reply.result(), strict=False)
        for warning in reply["warnings"]:
            logger.warning("%s", warning)
        match reply:
            case {"value": value}:
                return value
            case {"file": file, "line": line, "error": cause}:
                raise InputError(file, line or None, cause)
            case {"error": cause}:
                raise RulechunkError(cause)
        raise KeyboardInterrupt


def start(module: str, predicate: str, *args: object) -> Call:
    """Begin `module:predicate(Args..., Reply)` and return at once.

    `module` is a path below `prolog/`, such as `ilp/induce`, and is loaded on first use.
    Arguments are written by `terms.term`. In the reply, atoms and strings become str, dicts
    dict, `@(true)`, `@(false)` and `@(null)` constants, `K-V` a list of two, and any other
    compound a list of its name and arguments. An exception becomes a `RulechunkError` with
    its Prolog message, or an `InputError` if its context is `file(File, Line, _, _)`.
    """
    request = term([module, predicate, args])
    with _lock:
        if not _engines:
            _engines.append(_Engine())
    pending = Call(_engines[0], request)
    pending.engine.calls.put(pending)
    return pending


@contextmanager
def loading(module: str) -> Iterator[None]:
    """Start Prolog and load `module` while the caller does other work. A failure is left for the
    first real call to report."""
    pending = start(module, "=", "loaded")
    try:
        yield
    finally:
        # Python must not exit while Prolog is starting.
        wait([pending.reply])


def call(module: str, predicate: str, *args: object, partial: bool = False) -> Any:
    """`start` a goal and wait for its `result`."""
    return start(module, predicate, *args).result(partial=partial)


class _Engine:
    def __init__(self) -> None:
        self.calls: queue.SimpleQueue[Call] = queue.SimpleQueue()
        self._interrupted, self.interrupts = os.pipe()
        self._notices, self._notify = os.pipe()
        # Prolog reads and writes nested terms on the C stack.
        usual = threading.stack_size(64 << 20)
        threading.Thread(target=self._serve, name="prolog", daemon=True).start()
        threading.stack_size(usual)
        threading.Thread(target=self._relay, name="prolog-notices", daemon=True).start()

    def _connect(self) -> Exchange:
        exchange = open_bridge(PROLOG / "bridge.pl")
        exchange("connect", term([self._interrupted, self._notify]))
        return exchange

    def _serve(self) -> None:
        exchange = None
        while True:
            pending = self.calls.get()
            if pending.reply.set_running_or_notify_cancel():
                try:
                    with _busy:
                        exchange = exchange or self._connect()
                        reply = exchange("serve", pending.request)
                    pending.reply.set_result(reply)
                except Exception as error:
                    pending.reply.set_exception(error)

    def _relay(self) -> None:
        with os.fdopen(self._notices, encoding="utf-8") as lines:
            for line in lines:
                progress.report(*json.loads(line, strict=False))


_lock = threading.Lock()
_engines: list[_Engine] = []
_busy = threading.Lock()

# A forked child has Prolog's memory but none of its threads. A fork waits for the running goal,
# whose locks nobody in the child would release.
for _held in (_lock, _busy):
    os.register_at_fork(
        before=_held.acquire, after_in_parent=_held.release, after_in_child=_held.release
    )
os.register_at_fork(after_in_child=_engines.clear)
