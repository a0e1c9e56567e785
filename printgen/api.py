"""The Python interface. A fault in a kit is a diagnostic in the result, never an exception."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args

from printgen.cache import use_cache_folder
from printgen.formats import FORMATS, list_chunks
from printgen.model.diagnostic import Diagnostic
from printgen.model.sheet import CutMarks, Sides
from printgen.pipeline import compiler
from printgen.pipeline.build import build_kit, check_kit, encode_kit, record_kit
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult, PartResult, ReprintResult
from printgen.source.languages import parse_tag
from printgen.source.paper import parse_card_gap, parse_paper
from printgen.source.validation import InvalidValue

__all__ = [
    "Diagnostic",
    "Kit",
    "KitResult",
    "Options",
    "PartResult",
    "ReprintResult",
    "build",
    "check",
    "export",
    "load",
    "record_printed",
]

_DEFAULTS = Options()


class Kit:
    """A kit in memory, from `load`. `result` is what `check` would give."""

    def __init__(self, made: compiler.CompiledKit) -> None:
        self._made = made
        self.result: KitResult = made.to_result()

    def files(self) -> Iterator[tuple[str, bytes]]:
        """The name and content of each file that `build` would write. Raises `ValueError` if the kit has errors."""
        if not self.result.ok:
            raise ValueError(f"the kit {self.result.name} has errors: see its result.diagnostics")
        return ((file.name, b"".join(list_chunks(file.data))) for file in encode_kit(self._made))


def load(kit: str | Path, options: Options = _DEFAULTS) -> Kit:
    """Read, lay out and check a YAML file, a folder that holds kit.yaml, or a bundled kit. Nothing is written."""
    return Kit(compiler.compile_kit(kit, _validate_options(options)))


def check(kit: str | Path, options: Options = _DEFAULTS) -> KitResult:
    """Run every check that `build` runs, and write nothing."""
    with use_cache_folder(options.cache):
        return check_kit(kit, _validate_options(options))


def build(
    kit: str | Path, options: Options = _DEFAULTS, *, progress: Callable[[float], None] | None = None
) -> KitResult:
    """Check a kit and, if it passes, write its files. `progress` is told the share that is done, from 0 to 1."""
    with use_cache_folder(options.cache):
        return build_kit(kit, _validate_options(options), progress)


def record_printed(kit: str | Path, options: Options = _DEFAULTS) -> KitResult:
    """Record a kit's pieces as printed, beside it. A build with `changed` then writes only what differs."""
    with use_cache_folder(options.cache):
        return record_kit(kit, _validate_options(options))


def export(
    kit: str | Path,
    shop: str | Path,
    options: Options = _DEFAULTS,
    *,
    dpi: int | None = None,
    icc: str | Path | None = None,
    url: str | None = None,
    progress: Callable[[float], None] | None = None,
) -> KitResult:
    """Write a kit the way a print shop or a virtual table wants it. `shop` is a bundled name, or a YAML file."""
    from printgen.pipeline.export import export_kit

    with use_cache_folder(options.cache):
        return export_kit(kit, _validate_options(options), shop, dpi, None if icc is None else Path(icc), url, progress)


def _validate_options(options: Options) -> Options:
    """Check and normalise options. A wrong one is the caller's mistake, not the kit's, so it raises `ValueError`."""
    for name in ("only", "formats", "allow", "cards"):
        if isinstance(getattr(options, name), str | Path):
            raise ValueError(f"Options.{name} takes a tuple, even of one")
    for name, values, choices in (
        ("marks", [options.marks or "lines"], get_args(CutMarks)),
        ("sides", [options.sides], get_args(Sides)),
        ("formats", options.formats, tuple(FORMATS)),
    ):
        for value in values:
            if value not in choices:
                raise ValueError(f"Options.{name} cannot be {value!r}: choose from {', '.join(choices)}")
    for name, parse in (("paper", parse_paper), ("gap", parse_card_gap)):
        try:
            if (given := getattr(options, name)) is not None:
                parse(str(given))
        except InvalidValue as fault:
            raise ValueError(f"Options.{name} {fault}. {fault.hint}".strip()) from None
    options = replace(options, cards=tuple(map(str, options.cards)))
    if (lang := parse_tag(options.lang or "")) is None and options.lang:
        raise ValueError(f"Options.lang cannot be {options.lang!r}: give a language tag, such as en, fr or pt-BR")
    return replace(options, lang=lang, output=Path(options.output), allow=tuple(map(Path, options.allow)))
