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


@dataclass(eq=False, repr=False)
class _PoolTask:
    function: Callable[[Any], Any]
    items: list[Any]
    running: bool = False
    interrupted: bool = False


# Set in workers only. They inherit it by forking, so only results are ever pickled.
_pool_task: _PoolTask | None = None


def count_workers() -> int:
    """Return how many workers `map_parallel` may use. Forking is safe only on Linux, and with a single thread."""
    if sys.platform == "linux" and _pool_task is None and threading.active_count() == 1:
        return len(os.sched_getaffinity(0))
    return 1


def map_parallel(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Yield `function` of each item, in order, using every core. Its side effects may be lost."""
    work = _PoolTask(function, list(items))
    count = min(count_workers(), len(work.items))
    if count < 2:
        yield from map(function, work.items)
        return
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"), _init_worker, (work,))
    try:
        yield from pool.map(_run_item, range(len(work.items)))
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            if worker.pid:
                os.kill(worker.pid, signal.SIGINT)
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _init_worker(work: _PoolTask) -> None:
    global _pool_task
    _pool_task = work

    def handle_sigint(*_: object) -> None:
        """Interrupt once only, so that the worker can clean up, and never while idle, which prints a traceback."""
        first, work.interrupted = not work.interrupted, True
        if first and work.running:
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, handle_sigint)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker if its parent is killed. It would otherwise wait for ever, with the staging folder locked."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_item(index: int) -> Any:
    assert _pool_task
    try:
        _pool_task.running = True
        if _pool_task.interrupted:
            raise KeyboardInterrupt
        return _pool_task.function(_pool_task.items[index])
    finally:
        _pool_task.running = False
