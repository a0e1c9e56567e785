"""Compiles a kit again whenever one of its files is saved."""

import os
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from printgen.model.diagnostic import Diagnostic
from printgen.pipeline.making import make_kit
from printgen.pipeline.mishaps import mishap
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult
from printgen.serve.showing import Build
from printgen.source.kit import find_kit

_POLL_SECONDS = 0.05
# Each file's modification time, size and inode. None if it is missing.
Stamps = dict[Path, tuple[int, int, int] | None]


@dataclass(frozen=True)
class State:
    """What the page should show.

    `result` is the latest attempt's, and `build` the latest that had no error. No two states share a `version`.
    """

    version: str
    busy: bool
    result: KitResult
    build: Build | None


class Watcher:
    """Watches a kit's files, and publishes a new `state` before and after each compile."""

    def __init__(self, kit: str, options: Options, on_result: Callable[[KitResult], None]) -> None:
        name, self._path = find_kit(kit)
        self._options, self._on_result = options, on_result
        self._stamps: Stamps = {self._path: None}
        self._changed = threading.Condition()
        # Neither the rasteriser nor the caches of fonts and pictures may be used by two threads at once.
        self.drawing = threading.Lock()
        self.state = State("", True, KitResult(name), None)

    def run(self) -> NoReturn:
        """Recompile on every change, for ever.

        Polling works alike on every system, on network drives and with editors that save by renaming.
        """
        self.remake()
        seen = self._stamps
        while True:
            time.sleep(_POLL_SECONDS)
            before, seen = seen, _stamped(self._stamps)
            # A file that changed since the last look may still be half written.
            if seen != self._stamps and seen == before:
                self.remake()

    def remake(self) -> None:
        """Compile the kit, publish the result, and note which files to watch."""
        self._publish(True, self.state.result, self.state.build)
        with self.drawing:
            started, known = time.time_ns(), _stamped(self._stamps)
            result, build = self._make()
        # Stamps are from before the files were read, so that a save in the middle of a build is not missed.
        fresh = _stamped((result.inputs | {self._path}) - known.keys())
        fresh |= {path: None for path, stamp in fresh.items() if stamp and stamp[0] >= started}
        kept = {path: stamp for path, stamp in known.items() if not build or path in result.inputs}
        self._stamps = kept | fresh
        self._publish(False, result, build or self.state.build)
        self._on_result(result)

    def add(self, fault: Diagnostic) -> None:
        """Show an error that arose after the build, until the next build."""
        with self._changed:
            busy, result, build = self.state.busy, self.state.result, self.state.build
            if fault not in result.diagnostics:
                self._publish(busy, replace(result, diagnostics=(*result.diagnostics, fault)), build)
                self._on_result(self.state.result)

    def after(self, version: str, seconds: float) -> State:
        """Return the state as soon as it is no longer `version`, or after `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: self.state.version != version, seconds)
            return self.state

    def _make(self) -> tuple[KitResult, Build | None]:
        try:
            kit = make_kit(self._path, self._options)
            result = kit.result()
            return result, Build(kit) if result.ok else None
        except Exception as error:
            # The next save may avoid the bug, so the preview carries on.
            return KitResult(self.state.result.name, diagnostics=(mishap(error),)), None

    def _publish(self, busy: bool, result: KitResult, build: Build | None) -> None:
        with self._changed:
            self.state = State(secrets.token_hex(6), busy, result, build)
            self._changed.notify_all()


def _stamped(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        try:
            found = os.stat(path)
            stamps[path] = found.st_mtime_ns, found.st_size, found.st_ino
        except (OSError, ValueError):
            stamps[path] = None
    return stamps
