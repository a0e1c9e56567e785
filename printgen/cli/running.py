"""Runs the kits named on a command line."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from printgen import api
from printgen.cli.progress import Bar
from printgen.model.diagnostic import Diagnostic, Position, Problem, Source
from printgen.pipeline.building import run_kits
from printgen.pipeline.mishaps import mishap
from printgen.source.files import shown
from printgen.source.kit import find_kit

_Work = Callable[[str | Path, api.Options], api.KitResult]


def built(arguments: Sequence[str], options: api.Options) -> Iterator[api.KitResult]:
    """Build each kit with a progress bar, and yield its result."""
    kits, refused = _distinct(arguments)
    if len(kits) == 1:
        with Bar("Building") as bar:
            result = _safely(partial(api.build, progress=bar.show), kits[0], options)
        yield result
    else:
        yield from _each(api.build, kits, options, "Building")
    yield from refused


def checked(arguments: Sequence[str], options: api.Options) -> Iterator[api.KitResult]:
    """Check each kit with a progress bar, and yield its result."""
    kits, refused = _distinct(arguments)
    yield from _each(api.check, kits, options, "Checking")
    yield from refused


def _each(work: _Work, kits: list[str], options: api.Options, label: str) -> Iterator[api.KitResult]:
    with Bar(label) as bar:
        for count, result in enumerate(run_kits(partial(_safely, work), kits, options), 1):
            bar.clear()
            yield result
            bar.show(count / len(kits))


def _safely(work: _Work, kit: str | Path, options: api.Options) -> api.KitResult:
    """Run one kit. An exception becomes an internal error in its result, so that the other kits still run."""
    try:
        return work(kit, options)
    except Exception as error:
        fault = replace(mishap(error), at=Position(Source(str(kit), Path(kit))))
        return api.KitResult(Path(kit).stem, diagnostics=(fault,))


def _distinct(arguments: Sequence[str]) -> tuple[list[str], list[api.KitResult]]:
    """Return each kit once, and an error result for any whose output would overwrite an earlier one's."""
    kits, refused = [], []
    files: set[str] = set()
    names: dict[str, Path] = {}
    for argument in arguments:
        # A kit that cannot be found is reported later, when it is run.
        with suppress(Problem):
            name, path = find_kit(argument)
            if (real := os.path.realpath(path)) in files:
                continue
            files.add(real)
            if (first := names.setdefault(name.casefold(), path)) != path:
                refused.append(_refusal(name, path, first))
                continue
        kits.append(argument)
    return kits, refused


def _refusal(name: str, path: Path, first: Path) -> api.KitResult:
    message = f"this kit and {shown(first)} are both named {name}, so one would be written over the other"
    hint = "rename one, or build this one by itself with another -o folder"
    fault = Diagnostic("error", "duplicate-kit", message, Position(Source(shown(path), path)), hint)
    return api.KitResult(name, diagnostics=(fault,))
