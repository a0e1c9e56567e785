"""Tells that a file has not changed without reading it, so that a rebuild need not hash every photograph again."""

import os
import sys
import time
from pathlib import Path

# Some disks keep times to two seconds: a file that changed more recently could change again and keep its stamp.
_SETTLING_SECONDS = 2.5


def stamp_file(path: Path) -> bytes | None:
    """Return bytes that any later change to the file will alter, or None if there are none to be trusted.

    They hold the time of the last change, which, unlike a file's date, no program can set. Windows does not give it.
    """
    try:
        status = os.stat(path)
    except OSError:
        return None
    if sys.platform == "win32" or time.time() - status.st_ctime < _SETTLING_SECONDS:
        return None
    facts = status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return os.fsencode(path) + repr(facts).encode()
