"""The hidden folder in which files wait until they are whole, so that none is ever seen half written."""

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from locket import LockError, lock_file

_PREFIX = ".printgen-"
# Its run keeps this file locked, and the system unlocks it if that run is killed.
_LOCK = "printgen.lock"
# Marks a folder as ours. It is made once the lock is held, and other runs leave a folder without it alone.
_MARK = "printgen.staging"


@contextmanager
def open_staging_folder(folder: Path) -> Iterator[Path]:
    """Create a temporary folder inside `folder`, and remove it afterwards. Those of killed runs are removed first."""
    for mark in list(folder.glob(f"{_PREFIX}*/{_MARK}")):
        if not mark.parent.is_symlink() and _is_abandoned(mark.parent):
            _remove_folder(mark.parent)
    stage = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=folder))
    try:
        with ExitStack() as held:
            # Some network drives have no locks.
            with suppress(OSError, LockError):
                held.enter_context(lock_file(stage / _LOCK, timeout=0))
                (stage / _MARK).touch()
            yield stage
    finally:
        with ignore_signals():
            _remove_folder(stage)


def replace_file(path: Path, data: bytes) -> None:
    """Write a file in one step, making its folder if need be. A failure or a kill leaves the old one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_staging_folder(path.parent) as stage:
        (stage / "new").write_bytes(data)
        os.replace(stage / "new", path)


def _remove_folder(stage: Path) -> None:
    """Remove a staging folder, its lock and mark last: if this run is killed, the next still knows it for ours."""
    with suppress(OSError):
        for path in [path for path in stage.iterdir() if path.name not in (_LOCK, _MARK)]:
            path.unlink()
    shutil.rmtree(stage, ignore_errors=True)


def _is_abandoned(stage: Path) -> bool:
    """Return whether the run that made a staging folder has died."""
    lock = stage / _LOCK
    with suppress(OSError, LockError):
        # Locking empties a file, so anything but a plain, empty one is left alone.
        if lock.is_file() and not lock.is_symlink() and lock.stat().st_size == 0:
            with lock_file(lock, timeout=0):
                return True
    return False


@contextmanager
def ignore_signals() -> Iterator[None]:
    """Ignore SIGINT, SIGTERM and SIGHUP in the block, which must be brief."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
