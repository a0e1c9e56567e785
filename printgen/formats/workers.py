"""A parallel `map` over forked worker processes."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")


@dataclass
class _Work:
    function: Callable[[Any], Any]
    items: list[Any]
    running: bool = False
    interrupted: bool = False


# Set in workers only. They inherit it by forking, so only results are ever pickled.
_work: _Work | None = None


def cores() -> int:
    """Return how many workers `map_parallel` may use. Forking is safe only on Linux, and with a single thread."""
    if sys.platform == "linux" and _work is None and threading.active_count() == 1:
        return len(os.sched_getaffinity(0))
    return 1


def in_parallel(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Yield `function` of each item, in order, using every core. Its side effects may be lost."""
    work = _Work(function, list(items))
    count = min(cores(), len(work.items))
    if count < 2:
        yield from map(function, work.items)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _start, (work,))
    try:
        yield from pool.map(_run, range(len(work.items)))
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            if worker.pid:
                os.kill(worker.pid, signal.SIGINT)
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: _Work) -> None:
    global _work
    _work = work

    def interrupt(*_: object) -> None:
        """Interrupt once only, so that the worker can clean up, and never while idle, which prints a traceback."""
        first, work.interrupted = not work.interrupted, True
        if first and work.running:
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)


def _run(index: int) -> Any:
    assert _work
    try:
        _work.running = True
        if _work.interrupted:
            raise KeyboardInterrupt
        return _work.function(_work.items[index])
    finally:
        _work.running = False
