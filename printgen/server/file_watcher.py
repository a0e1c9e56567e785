"""Compiles a kit again whenever one of its files is saved."""

import gc
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from printgen.kinds import EditorHooks
from printgen.model.diagnostic import Diagnostic
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult
from printgen.server.drawing_lock import DrawingLock
from printgen.server.snapshot import PreviewSnapshot
from printgen.source.kit import find_kit

_POLL_SECONDS = 0.05
# The whole kit is compiled only once the editor has saved nothing for this long.
_QUIET_SECONDS = 0.5
# Collecting all the garbage can stop every thread for a third of a second, so it waits for a pause this long.
_IDLE_SECONDS = 8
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


class _Superseded(BaseException):
    """Abandons a compile whose files have changed. It is no `Exception`, so that no stage takes it for a fault."""


class Watcher:
    """Watches a kit's files, and publishes a new `state` before and after each compile. It idles until given a kit."""

    def __init__(self, options: Options, on_result: Callable[[KitResult], None]) -> None:
        self.options, self._on_result = options, on_result
        self.path: Path | None = None
        self.drawing_lock = DrawingLock()
        self.state = WatcherState("", False, KitResult(""), None)
        self._stamps: FileStamps = {}
        self._changed = threading.Condition()
        # When the next compile is due, whatever the stamps say.
        self._due: float | None = None

    def open_kit(self, kit: str | Path) -> None:
        name, self.path = find_kit(kit)
        with self._changed:
            self._due = time.monotonic()
            self._publish_state(True, KitResult(name), None)

    def note_save(self, quiet: float = _QUIET_SECONDS) -> None:
        """Tell the watcher that the editor has changed a file. It compiles if `quiet` seconds pass with no other."""
        with self._changed:
            self._due = time.monotonic() + quiet
            self._publish_state(True, self.state.result, self.state.build)

    def expect_save(self) -> None:
        """Abandon any compile that is under way, since the editor is about to make it out of date."""
        with self._changed:
            if self.state.busy:
                self._due = max(self._due or 0, time.monotonic() + _QUIET_SECONDS)

    def run(self, stop: threading.Event) -> None:
        """Recompile on every change, until `stop` is set.

        Polling works alike on every system, on network drives and with editors that save by renaming.
        """
        gc.set_threshold(500_000, 3, 3)
        seen, collected_at = self._stamps, 0.0
        while not stop.is_set():
            before, seen = seen, read_stamps(self._stamps)
            # A file that changed since the last look may still be half written.
            is_saved = seen != self._stamps and seen == before
            is_due = is_saved if (due := self._due) is None else due <= time.monotonic()
            if is_due:
                self.recompile()
            elif collected_at < self.drawing_lock.released_at < time.monotonic() - _IDLE_SECONDS:
                # Garbage may hold the rasteriser's objects.
                with self.drawing_lock.hold():
                    gc.collect()
                collected_at = time.monotonic()
            time.sleep(_POLL_SECONDS)

    def recompile(self) -> None:
        """Compile the kit, publish the result, and note which files to watch."""
        assert self.path
        with self._changed:
            self._due = None
            self._publish_state(True, self.state.result, self.state.build)
        try:
            with self.drawing_lock.hold():
                # The garbage of the last edits is collected now, before there is enough to delay a later one.
                gc.collect(0)
                started, known = time.time_ns(), read_stamps(self._stamps)
                result, build = self._compile_snapshot(self.path)
        except _Superseded:
            return
        # Stamps are from before the files were read, so that a save in the middle of a build is not missed.
        fresh = read_stamps((result.inputs | {self.path}) - known.keys())
        fresh |= {path: None for path, stamp in fresh.items() if stamp and stamp[0] >= started}
        kept = {path: stamp for path, stamp in known.items() if not build or path in result.inputs}
        with self._changed:
            self._stamps = kept | fresh
            self._publish_state(self._due is not None, result, build or self.state.build)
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

    def wait_until_current(self) -> WatcherState:
        """Return the state once it is that of the files as they are now."""
        with self._changed:
            while self.state.busy or read_stamps(self._stamps) != self._stamps:
                self._changed.wait(_POLL_SECONDS)
            return self.state

    def _compile_snapshot(self, path: Path) -> tuple[KitResult, PreviewSnapshot | None]:
        try:
            kit = compile_kit(path, self.options, editor=EditorHooks(checkpoint=self._pause_for_editor))
            self._pause_for_editor()
            result = kit.to_result()
            return result, PreviewSnapshot(kit) if result.ok else None
        except Exception as error:
            # The next save may avoid the bug, so the preview carries on.
            return KitResult(self.state.result.name, diagnostics=(describe_internal_error(error),)), None

    def _pause_for_editor(self) -> None:
        if self._due is None:
            self.drawing_lock.give_way()
        if self._due is not None:
            raise _Superseded

    def _publish_state(self, busy: bool, result: KitResult, build: PreviewSnapshot | None) -> None:
        with self._changed:
            self.state = WatcherState(secrets.token_hex(6), busy, result, build)
            self._changed.notify_all()


def read_stamps(paths: Iterable[Path]) -> FileStamps:
    stamps: FileStamps = {}
    for path in paths:
        try:
            found = os.stat(path)
            stamps[path] = found.st_mtime_ns, found.st_size, found.st_ino
        except (OSError, ValueError):
            stamps[path] = None
    return stamps
