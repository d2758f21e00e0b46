"""Worker processes that end with the command, however it ends."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from rulechunk.errors import RulechunkError

T = TypeVar("T")


class Processes(ProcessPoolExecutor):
    """Ctrl-C is the parent's to handle: it drops the waiting jobs, and stops the running ones.

    Workers are not killed, since one that dies while sending a result would hang the pool.
    """

    def __init__(self, jobs: int) -> None:
        super().__init__(jobs, multiprocessing.get_context("spawn"), _start_worker)

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # Workers start here and inherit the mask, so Ctrl-C waits until they can handle it.
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(_run, function, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)

    def __exit__(self, _: object, error: BaseException | None, __: object) -> Literal[False]:
        if error is not None:
            for worker in multiprocessing.active_children():
                if worker.pid:
                    os.kill(worker.pid, signal.SIGINT)
        self.shutdown(cancel_futures=True)
        if isinstance(error, BrokenProcessPool):
            raise RulechunkError("a worker was killed, perhaps for memory; try fewer --jobs")
        return False


@dataclass(slots=True)
class _Worker:
    busy: bool = False
    stopped: bool = False

    def interrupt(self, *_: object) -> None:
        again, self.stopped = self.stopped, True
        if self.busy and not again:
            raise KeyboardInterrupt


_worker = _Worker()


def _run(function: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
    try:
        _worker.busy = True
        if _worker.stopped:
            raise KeyboardInterrupt
        return function(*args, **kwargs)
    finally:
        _worker.busy = False


def _start_worker() -> None:
    _follow_parent()
    signal.signal(signal.SIGINT, _worker.interrupt)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _follow_parent() -> None:
    """A parent that is killed cannot shut its workers down."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
