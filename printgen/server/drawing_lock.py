"""Lets one thread at a time compile or draw, since the rasteriser and the caches of fonts and pictures need that."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class DrawingLock:
    """A lock whose holder can step aside for whoever is waiting."""

    def __init__(self) -> None:
        self._turn = threading.Condition()
        self._is_held = False
        self._waiting = 0
        self.released_at = 0.0

    @contextmanager
    def hold(self) -> Iterator[None]:
        self.acquire()
        try:
            yield
        finally:
            with self._turn:
                self._is_held, self.released_at = False, time.monotonic()
                self._turn.notify_all()

    def acquire(self) -> None:
        with self._turn:
            self._waiting += 1
            self._turn.wait_for(lambda: not self._is_held)
            self._waiting -= 1
            self._is_held = True

    def give_way(self) -> None:
        """Let every waiting thread have the lock, then take it back. Only its holder may call this."""
        if self._waiting:
            with self._turn:
                self._is_held = False
                self._turn.notify_all()
                self._turn.wait_for(lambda: not self._is_held and not self._waiting)
                self._is_held = True
