"""The result of a run, and its form as JSON."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from printgen.model.diagnostic import Diagnostic


@dataclass(frozen=True)
class PartResult:
    """What one part makes. `pieces` counts copies, and `facts` holds figures that only its kind has."""

    name: str
    kind: str
    pieces: int
    sheets: int
    two_sided: bool
    facts: Mapping[str, int] = field(default_factory=dict)
    noun: str = "piece"


@dataclass(frozen=True)
class ReprintResult:
    """What changed.pdf or selected.pdf holds. `name` is the file's, without its ending."""

    name: str
    pieces: int
    sheets: int
    two_sided: bool


@dataclass(frozen=True)
class KitResult:
    """The outcome of checking, building or exporting one kit.

    `written` is empty unless the kit was built. `inputs` is every file that it read or looked for.
    `sheets` counts those of print.pdf, without the guide. `reprints` is what --changed and --card came to.
    """

    name: str
    parts: tuple[PartResult, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    written: tuple[Path, ...] = ()
    inputs: frozenset[Path] = frozenset()
    paper: str = ""
    sheets: int = 0
    reprints: tuple[ReprintResult, ...] = ()

    @property
    def ok(self) -> bool:
        return all(diagnostic.severity != "error" for diagnostic in self.diagnostics)


def finalize_diagnostics(diagnostics: Iterable[Diagnostic], strict: bool) -> tuple[Diagnostic, ...]:
    """Sort diagnostics by file and line. With `strict`, warnings become errors."""
    found = [replace(d, severity="error") if strict and d.severity == "warning" else d for d in diagnostics]
    return tuple(sorted(found, key=lambda d: (d.at.source.name, d.at.line, d.at.column) if d.at else ("", 0, 0)))


def make_json_report(results: Iterable[KitResult]) -> dict[str, Any]:
    """Return the report that --json prints."""
    results = list(results)
    return {
        "kits": list(map(_kit_to_json, results)),
        "diagnostics": [_diagnostic_to_json(diagnostic) for kit in results for diagnostic in kit.diagnostics],
    }


def _kit_to_json(kit: KitResult) -> dict[str, Any]:
    parts, files = list(map(_part_to_json, kit.parts)), list(map(str, kit.written))
    reprints = {"reprints": list(map(asdict, kit.reprints))} if kit.reprints else {}
    return {"name": kit.name, "sheets": kit.sheets, "parts": parts, "files": files, **reprints}


def _part_to_json(part: PartResult) -> dict[str, Any]:
    counts = {"pieces": part.pieces, "sheets": part.sheets, "two_sided": part.two_sided}
    return {"name": part.name, "kind": part.kind, **counts, **part.facts}


def _diagnostic_to_json(diagnostic: Diagnostic) -> dict[str, Any]:
    at = diagnostic.at
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "file": at and at.source.name,
        "line": at and at.line,
        "column": at and at.column,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
    }
