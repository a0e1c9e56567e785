"""The hidden folder in which files wait until they are whole, so that none is ever seen half written."""

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = ".printgen-"
# Marks a folder as ours. Its run keeps it locked, and the system unlocks it if that run is killed.
_LOCK = "printgen.lock"


@contextmanager
def open_staging_folder(folder: Path) -> Iterator[Path]:
    """Create a temporary folder inside `folder`, and remove it afterwards. Those of killed runs are removed first."""
    from filelock import lock_descriptor

    for lock in list(folder.glob(f"{_PREFIX}*/{_LOCK}")):
        if lock.is_file() and not lock.parent.is_symlink() and _is_abandoned(lock):
            _remove_folder(lock.parent)
    stage = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=folder))
    try:
        with (stage / _LOCK).open("wb") as held:
            # Some network drives have no locks.
            with suppress(OSError):
                if lock_descriptor(held.fileno(), blocking=False):
                    # Other runs leave an empty lock file alone, so the folder is safe before it is locked.
                    os.write(held.fileno(), b"held")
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
    """Remove a staging folder, its lock last: if this run is killed meanwhile, the next still knows it for ours."""
    with suppress(OSError):
        for path in [path for path in stage.iterdir() if path.name != _LOCK]:
            path.unlink()
    shutil.rmtree(stage, ignore_errors=True)


def _is_abandoned(lock: Path) -> bool:
    """Return whether the run that took this lock has died."""
    from filelock import lock_descriptor

    try:
        with lock.open("rb") as file:
            return lock.stat().st_size > 0 and lock_descriptor(file.fileno(), blocking=False)
    except OSError:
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
