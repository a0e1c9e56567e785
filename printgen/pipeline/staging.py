"""The hidden folder in which a run's files wait until all are made."""

import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_PREFIX = ".printgen-"
# Marks a folder as ours. It is held for as long as its run lives.
_LOCK = "printgen.lock"


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A new folder inside `folder`. Those that killed runs left there are removed first."""
    for lock in list(folder.glob(f"{_PREFIX}*/{_LOCK}")):
        if lock.is_file() and not lock.parent.is_symlink() and _abandoned(lock):
            shutil.rmtree(lock.parent, ignore_errors=True)
    stage = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=folder))
    try:
        with (stage / _LOCK).open("wb") as held:
            # Some network drives have no locks.
            with suppress(OSError):
                _hold(held)
                # Written last: until then, another run could find it free.
                os.write(held.fileno(), b"held")
            yield stage
    finally:
        with uninterrupted():
            shutil.rmtree(stage, ignore_errors=True)


def _hold(file: IO[bytes]) -> None:
    """Raises `OSError` if another run holds it."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _abandoned(lock: Path) -> bool:
    try:
        with lock.open("rb") as file:
            if not lock.stat().st_size:
                return False
            _hold(file)
    except OSError:
        return False
    return True


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C, a closed terminal and a polite kill are ignored in the block, which is brief and must be completed."""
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
