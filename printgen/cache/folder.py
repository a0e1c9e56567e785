"""The cache on disk: a file for each entry, shared by every kit and by builds that run at once.

An entry appears whole, by a rename, and starts with a checksum, so no lock is needed and damage is only a miss.
"""

import hashlib
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from zlib_ng.zlib_ng import crc32

from printgen import __version__

FOLDER_BYTES = 2**30
# Each of these subfolders keeps to its share of the cap, so a small rebuild has few files to look through.
_SHARDS = 16
# No entry may take more than a quarter of that share.
ENTRY_BYTES = FOLDER_BYTES // _SHARDS // 4
_DISK_BLOCK = 4096
# An entry's date is that of its last use, give or take this much.
_RECENT_SECONDS = 60
# Only files of these names are ever removed: the user may point the cache at a folder that holds others.
_OWN_NAME = re.compile(r"[0-9a-f]{40}\.entry(\.[0-9a-f]{16})?")


def locate_cache_folder() -> Path:
    """Return the cache's folder, whether or not it exists."""
    if folder := os.environ.get("PRINTGEN_CACHE_DIR"):
        return Path(folder)
    import platformdirs

    return platformdirs.user_cache_path("printgen", appauthor=False)


class FolderCache:
    """A cache of at most `capacity` bytes in `folder`, which drops what was used longest ago."""

    def __init__(self, folder: Path, capacity: int = FOLDER_BYTES) -> None:
        self._folder, self._share = os.fspath(folder), capacity // _SHARDS
        # A subfolder is trimmed to leave this much free, and trimmed again before more than that is written.
        self._headroom = self._share // 4
        self._free: dict[str, int] = {}

    def get(self, key: bytes) -> bytes | None:
        path = self._locate_entry(key)
        try:
            if not 4 <= (status := os.stat(path)).st_size <= self._headroom:
                return None
            with open(path, "rb", buffering=0) as file:
                checksum, data = file.read(4), file.read(status.st_size - 4)
        except OSError:
            return None
        if checksum != _compute_checksum(key, data):
            return None
        if time.time() - status.st_mtime > _RECENT_SECONDS:
            with suppress(OSError):
                os.utime(path)
        return data

    def put(self, key: bytes, data: bytes) -> None:
        if (size := len(data) + _DISK_BLOCK) > self._headroom:
            return
        path = self._locate_entry(key)
        shard, draft = os.path.dirname(path), f"{path}.{os.urandom(8).hex()}"
        try:
            if self._free.get(shard, 0) < size:
                os.makedirs(self._folder, 0o700, exist_ok=True)
                os.makedirs(shard, 0o700, exist_ok=True)
                _trim_folder(shard, self._share - self._headroom)
                self._free[shard] = self._headroom
            self._free[shard] -= size
            with open(draft, "xb") as file:
                file.writelines((_compute_checksum(key, data), data))
            os.replace(draft, path)
        except OSError:
            with suppress(OSError):
                os.unlink(draft)

    def _locate_entry(self, key: bytes) -> str:
        name = hashlib.sha256(_identify_program() + key).hexdigest()[:40]
        return f"{self._folder}{os.sep}{name[0]}{os.sep}{name}.entry"


def _compute_checksum(key: bytes, data: bytes) -> bytes:
    return crc32(data, crc32(_identify_program() + key)).to_bytes(4)


def _trim_folder(folder: str, most: int) -> None:
    """Remove the oldest entries, and drafts that killed builds left, until the rest take at most `most` bytes."""
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if _OWN_NAME.fullmatch(entry.name):
                    status = entry.stat(follow_symlinks=False)
                    found.append((status.st_mtime_ns, status.st_size + _DISK_BLOCK, entry.path))
    for _, size, path in sorted(found, reverse=True):
        if (most := most - size) < 0:
            with suppress(OSError):
                os.unlink(path)


@cache
def _identify_program() -> bytes:
    """Return a hash of printgen's version, its code, Python and the installed libraries' versions."""
    facts = [__version__, sys.version, *describe_files(Path(__file__).parent.parent)]
    for folder in sys.path:
        # These names hold each library's version. Reading the metadata would take as long as a small rebuild.
        with suppress(OSError):
            facts += [name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info"))]
    return hashlib.sha256(repr(sorted(facts)).encode()).digest()


def describe_files(folder: str | Path) -> Iterator[str]:
    """Yield the size and time of each of printgen's own files in a folder. Python itself tells a change by these."""
    waiting = [os.fspath(folder)]
    while waiting:
        with os.scandir(waiting.pop()) as entries:
            for entry in entries:
                if not entry.is_dir():
                    status = entry.stat()
                    yield f"{entry.name} {status.st_size} {status.st_mtime_ns}"
                elif not entry.name.startswith("_"):
                    waiting.append(entry.path)
