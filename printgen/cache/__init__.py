"""Keeps the results of slow work, by a hash of all that they depend on, so that a rebuild can skip it.

A cache never changes a result. It holds plain bytes, and may lose any of them at any time.
"""

import hashlib
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from printgen.cache.folder import FolderCache, locate_cache_folder

MEMORY_BYTES = 128 * 2**20


class Cache(Protocol):
    """Bytes by key. Several threads may use it at once, and neither method ever fails."""

    def get(self, key: bytes) -> bytes | None: ...

    def put(self, key: bytes, data: bytes) -> None: ...


class MemoryCache:
    """A cache of at most `capacity` bytes, which drops what was used longest ago."""

    def __init__(self, capacity: int) -> None:
        self._room, self._capacity = capacity, capacity
        self._entries: dict[bytes, bytes] = {}
        self._lock = threading.Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            if (data := self._entries.pop(key, None)) is not None:
                self._entries[key] = data
            return data

    def put(self, key: bytes, data: bytes) -> None:
        with self._lock:
            if key in self._entries or len(data) >= self._capacity:
                return
            self._entries[key] = data
            self._room -= len(data)
            while self._room < 0:
                self._room += len(self._entries.pop(next(iter(self._entries))))


_MEMORY = MemoryCache(MEMORY_BYTES)
_NO_CACHE = MemoryCache(0)
_current: ContextVar[Cache] = ContextVar("cache")


def get_cache() -> Cache:
    """Return the cache in use. Outside `use_cache_folder`, as in the preview and the editor, it is in memory."""
    return _current.get(_MEMORY)


def is_caching() -> bool:
    """Return whether any cache is in use, and so whether a costly key is worth making."""
    return get_cache() is not _NO_CACHE


@contextmanager
def use_cache_folder(enabled: bool = True) -> Iterator[None]:
    """Use the user's cache folder in the block or, unless `enabled`, no cache at all."""
    token = _current.set(FolderCache(locate_cache_folder()) if enabled else _NO_CACHE)
    try:
        yield
    finally:
        _current.reset(token)


def make_key(purpose: str, *inputs: bytes) -> bytes:
    """Return the key of the work called `purpose` on these inputs."""
    key = hashlib.sha256(purpose.encode())
    for each in inputs:
        key.update(b"\0%d:" % len(each))
        key.update(each)
    return key.digest()


def hash_file(data: bytes) -> bytes:
    return make_key("file", data)


def fetch_or_make(key: bytes, make: Callable[[], bytes]) -> bytes:
    """Return what the cache holds under `key`, making and storing it if it holds nothing."""
    cache = get_cache()
    if (data := cache.get(key)) is None:
        cache.put(key, data := make())
    return data
