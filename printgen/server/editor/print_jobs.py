"""Makes a PDF or a shop's files in another process, so that editing goes on meanwhile."""

import multiprocessing
import secrets
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from printgen.formats.pdf import encode_print_pdf
from printgen.model.diagnostic import Diagnostic
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.export import export_kit
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult
from printgen.server.file_watcher import FileStamps, read_stamps
from printgen.server.messages import describe_diagnostics
from printgen.text.markup import strip_markup

# The share of a PDF's work that is done at each of its stages.
_STARTED, _COMPILED = 0.15, 0.6


@dataclass
class JobOutcome:
    """What a job made: a file to download, unless it failed or there is nothing to print."""

    diagnostics: list[dict[str, Any]]
    name: str = ""
    data: bytes = b""
    sheets: int = 0
    pages: int = 0
    notes: str = ""
    stamps: FileStamps = field(default_factory=dict)


class PrintJob:
    """One run, for the PDF or for a `shop`. It starts at once."""

    def __init__(self, kit: Path, options: Options, shop: str | None) -> None:
        self.id, self.progress = secrets.token_hex(6), 0.0
        self.outcome: JobOutcome | None = None
        self.done = threading.Event()
        # Not forked: this process has threads.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_run_job, args=(theirs, kit, options, shop))
        self._process.start()
        theirs.close()
        threading.Thread(target=self._listen, args=(ours,), daemon=True).start()

    @property
    def is_stale(self) -> bool:
        """Whether one of the files that it read has changed since."""
        return self.outcome is not None and read_stamps(self.outcome.stamps) != self.outcome.stamps

    def cancel(self) -> None:
        self._process.terminate()

    def _listen(self, pipe: Any) -> None:
        with suppress(EOFError, OSError), pipe:
            while not isinstance(received := pipe.recv(), JobOutcome):
                self.progress = received
            self.outcome = received
        self.done.set()
        self._process.join()


def _run_job(pipe: Connection, kit: Path, options: Options, shop: str | None) -> None:
    # The editor ends its jobs itself, and each then clears away its unfinished files.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    before = read_stamps(path for path in kit.parent.iterdir() if path.is_file())
    try:
        result, outcome = _export(pipe, kit, options, shop) if shop else _make_pdf(pipe, kit, options)
        faults: tuple[Diagnostic, ...] = result.diagnostics
        outcome.stamps = {path: before.get(path, stamp) for path, stamp in read_stamps(result.inputs).items()}
    except Exception as error:
        faults, outcome = (describe_internal_error(error),), JobOutcome([])
    outcome.diagnostics = describe_diagnostics(faults, kit.parent)
    pipe.send(outcome)


def _make_pdf(pipe: Connection, path: Path, options: Options) -> tuple[KitResult, JobOutcome]:
    """Make print.pdf or, if the options ask for a reprint, that. Nothing is written."""
    pipe.send(_STARTED)
    kit = compile_kit(path, options)
    reprint = kit.selected or kit.changed
    guide, sheets, notes = ((), reprint.sheets, reprint.text or "") if reprint else (kit.guide, kit.printed_sheets, "")
    if not (kit.to_result().ok and sheets and kit.render and kit.settings):
        return kit.to_result(), JobOutcome([], notes=notes)
    pipe.send(_COMPILED)
    data = encode_print_pdf(sheets, strip_markup(kit.render.title), kit.render.language, kit.settings, guide)
    name = f"{kit.name}-{reprint.name}" if reprint else kit.name
    pages = sum(1 + (sheet.back is not None) for sheet in (*guide, *sheets))
    return kit.to_result(), JobOutcome([], f"{name}.pdf", data, len(sheets), pages, notes)


def _export(pipe: Connection, kit: Path, options: Options, shop: str) -> tuple[KitResult, JobOutcome]:
    """Export into the kit's own output folder, and zip what was written."""
    result = export_kit(kit, options, shop, progress=pipe.send)
    if not result.written:
        return result, JobOutcome([])
    with ZipFile(data := BytesIO(), "w") as archive:
        for path in result.written:
            archive.write(path, path.relative_to(options.output / result.name))
    return result, JobOutcome([], f"{result.name}-{shop}.zip", data.getvalue())
