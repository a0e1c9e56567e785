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
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult
from printgen.server.snapshot import PreviewSnapshot
from printgen.source.kit import find_kit

_POLL_SECONDS = 0.05
# Each file's modification time, size and inode. None if it is missing.
FileStamps = dict[Path, tuple[int, int, int] | None]


@dataclass(frozen=True)
class WatcherState:
    """What the page should show.

    `result` is the latest attempt's, and `build` the latest that had no error. No two states share a `version`.
    """

    version: str
    busy: bool
    result: KitResult
    build: PreviewSnapshot | None


class Watcher:
    """Watches a kit's files, and publishes a new `state` before and after each compile."""

    def __init__(self, kit: str, options: Options, on_result: Callable[[KitResult], None]) -> None:
        name, self._path = find_kit(kit)
        self._options, self._on_result = options, on_result
        self._stamps: FileStamps = {self._path: None}
        self._changed = threading.Condition()
        # Neither the rasteriser nor the caches of fonts and pictures may be used by two threads at once.
        self.drawing = threading.Lock()
        self.state = WatcherState("", True, KitResult(name), None)

    def run(self) -> NoReturn:
        """Recompile on every change, for ever.

        Polling works alike on every system, on network drives and with editors that save by renaming.
        """
        self.recompile()
        seen = self._stamps
        while True:
            time.sleep(_POLL_SECONDS)
            before, seen = seen, _read_stamps(self._stamps)
            # A file that changed since the last look may still be half written.
            if seen != self._stamps and seen == before:
                self.recompile()

    def recompile(self) -> None:
        """Compile the kit, publish the result, and note which files to watch."""
        self._publish_state(True, self.state.result, self.state.build)
        with self.drawing:
            started, known = time.time_ns(), _read_stamps(self._stamps)
            result, build = self._compile_snapshot()
        # Stamps are from before the files were read, so that a save in the middle of a build is not missed.
        fresh = _read_stamps((result.inputs | {self._path}) - known.keys())
        fresh |= {path: None for path, stamp in fresh.items() if stamp and stamp[0] >= started}
        kept = {path: stamp for path, stamp in known.items() if not build or path in result.inputs}
        self._stamps = kept | fresh
        self._publish_state(False, result, build or self.state.build)
        self._on_result(result)

    def add_diagnostic(self, fault: Diagnostic) -> None:
        """Show an error that arose after the build, until the next build."""
        with self._changed:
            busy, result, build = self.state.busy, self.state.result, self.state.build
            if fault not in result.diagnostics:
                self._publish_state(busy, replace(result, diagnostics=(*result.diagnostics, fault)), build)
                self._on_result(self.state.result)

    def wait_for_change(self, version: str, seconds: float) -> WatcherState:
        """Return the state as soon as it is no longer `version`, or after `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: self.state.version != version, seconds)
            return self.state

    def _compile_snapshot(self) -> tuple[KitResult, PreviewSnapshot | None]:
        try:
            kit = compile_kit(self._path, self._options)
            result = kit.to_result()
            return result, PreviewSnapshot(kit) if result.ok else None
        except Exception as error:
            # The next save may avoid the bug, so the preview carries on.
            return KitResult(self.state.result.name, diagnostics=(describe_internal_error(error),)), None

    def _publish_state(self, busy: bool, result: KitResult, build: PreviewSnapshot | None) -> None:
        with self._changed:
            self.state = WatcherState(secrets.token_hex(6), busy, result, build)
            self._changed.notify_all()


def _read_stamps(paths: Iterable[Path]) -> FileStamps:
    stamps: FileStamps = {}
    for path in paths:
        try:
            found = os.stat(path)
            stamps[path] = found.st_mtime_ns, found.st_size, found.st_ino
        except (OSError, ValueError):
            stamps[path] = None
    return stamps
