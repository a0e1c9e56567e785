"""Runs the kits named on a command line."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from printgen import api
from printgen.cli.progress import ProgressBar
from printgen.cli.signals import interrupted
from printgen.formats.parallel import map_parallel
from printgen.model.diagnostic import Diagnostic, KitError, Position, Source
from printgen.pipeline.compiler import list_kit_languages
from printgen.pipeline.internal_errors import describe_internal_error
from printgen.source.file_access import display_path
from printgen.source.kit import find_kit
from printgen.source.languages import ALL_LANGUAGES

_KitAction = Callable[[str | Path, api.Options], api.KitResult]
_Job = tuple[str, api.Options]


def build_kits(arguments: Sequence[str], options: api.Options) -> Iterator[api.KitResult]:
    """Build each kit with a progress bar, and yield its result."""
    kits, refused = _deduplicate_kits(arguments)
    jobs = list_jobs(kits, options)
    if len(jobs) == 1:
        with ProgressBar("Building") as bar:
            result = run_safely(partial(api.build, progress=bar.show), *jobs[0])
        yield result
    else:
        yield from _run_with_progress(api.build, jobs, "Building")
    yield from refused


def check_kits(arguments: Sequence[str], options: api.Options) -> Iterator[api.KitResult]:
    """Check each kit with a progress bar, and yield its result."""
    kits, refused = _deduplicate_kits(arguments)
    yield from _run_with_progress(api.check, list_jobs(kits, options), "Checking")
    yield from refused


def list_jobs(kits: Sequence[str], options: api.Options) -> list[_Job]:
    """Return each kit with its options: once, or with --lang all, once for each of its languages."""
    if options.lang != ALL_LANGUAGES:
        return [(kit, options) for kit in kits]
    jobs = []
    for kit in kits:
        versions = [replace(options, lang=tag, lang_folder=True) for tag in list_kit_languages(kit, options)]
        # A kit that cannot be read is run once, for its errors.
        jobs += [(kit, each) for each in versions or [replace(options, lang=None)]]
    return jobs


def _run_with_progress(work: _KitAction, jobs: list[_Job], label: str) -> Iterator[api.KitResult]:
    def run(job: _Job) -> api.KitResult:
        result = run_safely(work, *job)
        if len(jobs) > 1:
            # Garbage is otherwise seldom collected, and a finished kit is a great deal of it.
            gc.collect()
        return result

    with ProgressBar(label) as bar:
        for count, result in enumerate(map_parallel(run, jobs), 1):
            bar.clear()
            yield result
            bar.show(count / len(jobs))


def run_safely(work: _KitAction, kit: str | Path, options: api.Options) -> api.KitResult:
    """Run one kit. An exception becomes an internal error in its result, so that the other kits still run."""
    try:
        return work(kit, options)
    except Exception as error:
        if interrupted.is_set():
            raise
        fault = replace(describe_internal_error(error), at=Position(Source(str(kit), Path(kit))))
        return api.KitResult(Path(kit).stem, diagnostics=(fault,))


def _deduplicate_kits(arguments: Sequence[str]) -> tuple[list[str], list[api.KitResult]]:
    """Return each kit once, and an error result for any whose output would overwrite an earlier one's."""
    kits, refused = [], []
    files: set[str] = set()
    names: dict[str, Path] = {}
    for argument in arguments:
        # A kit that cannot be found is reported later, when it is run.
        with suppress(KitError):
            name, path = find_kit(argument)
            if (real := os.path.realpath(path)) in files:
                continue
            files.add(real)
            if (first := names.setdefault(name.casefold(), path)) != path:
                refused.append(_reject_duplicate(name, path, first))
                continue
        kits.append(argument)
    return kits, refused


def _reject_duplicate(name: str, path: Path, first: Path) -> api.KitResult:
    message = f"this kit and {display_path(first)} are both named {name}, so one would be written over the other"
    hint = "rename one, or build this one by itself with another -o folder"
    fault = Diagnostic("error", "duplicate-kit", message, Position(Source(display_path(path), path)), hint)
    return api.KitResult(name, diagnostics=(fault,))
