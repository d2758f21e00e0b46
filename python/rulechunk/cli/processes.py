"""Worker processes that end with the command, however it ends."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Literal, TypeVar

from rulechunk.errors import RulechunkError

T = TypeVar("T")


class Processes(ProcessPoolExecutor):
    """Ctrl-C is the parent's to handle: it drops the waiting jobs, and lets running ones end."""

    def __init__(self, jobs: int) -> None:
        super().__init__(jobs, multiprocessing.get_context("spawn"), _follow_parent)

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # Workers start here and inherit the mask, so Ctrl-C cannot reach them even as they start.
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(function, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)

    def __exit__(self, _: object, error: BaseException | None, __: object) -> Literal[False]:
        self.shutdown(cancel_futures=True)
        if isinstance(error, BrokenProcessPool):
            raise RulechunkError("a worker was killed, perhaps for memory; try fewer --jobs")
        return False


def _follow_parent() -> None:
    """A parent that is killed cannot shut its workers down."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
