"""A kit in memory: its parts, its sheets and what was found wrong with it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from printgen.art.context import RenderContext
from printgen.assets.symbols import SymbolLibrary
from printgen.kinds import EditorHooks
from printgen.model.file_names import make_safe_names
from printgen.model.records import record
from printgen.model.sheet import ImposedPart, PrintSettings, Sheet
from printgen.pipeline.error_filter import KitReport
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult, PartResult, ReprintResult, finalize_diagnostics
from printgen.source.kit import KitSpec, PartSpec

if TYPE_CHECKING:
    from printgen.pipeline.part_cache import PartCache

_OWN_FILES = ("shared", "changed", "selected")


@record
class Reprint:
    """Some of a kit's pieces on sheets of their own. `name` is the stem of its files, and `pieces` counts copies."""

    name: str
    sheets: tuple[Sheet, ...]
    pieces: int
    text: str = ""

    def to_result(self) -> ReprintResult:
        two_sided = any(sheet.back is not None for sheet in self.sheets)
        return ReprintResult(self.name, self.pieces, len(self.sheets), two_sided)


@dataclass(eq=False, repr=False)
class CompiledKit:
    """A kit, as far as it could be compiled. `spec`, `render` and `settings` are None only if it could not be read.

    `printed_sheets` follow the guide in print.pdf. `changed` and `selected` are made for --changed and --card.
    Whatever draws a part's maps or previews later must do so within `use_symbols(symbols)`.
    """

    name: str
    options: Options
    editor: EditorHooks
    report: KitReport = field(default_factory=KitReport)
    inputs: set[Path] = field(default_factory=set)
    symbols: SymbolLibrary = field(default_factory=SymbolLibrary)
    render: RenderContext | None = None
    settings: PrintSettings | None = None
    spec: KitSpec | None = None
    specs: dict[str, PartSpec] = field(default_factory=dict)
    imposed_parts: list[ImposedPart] = field(default_factory=list)
    guide: tuple[Sheet, ...] = ()
    painted: bool = True
    reuses_parts: bool = False
    file_names: dict[str, str] = field(default_factory=dict)
    path: Path | None = None
    printed_sheets: tuple[Sheet, ...] = ()
    changed: Reprint | None = None
    selected: Reprint | None = None
    part_cache: "PartCache | None" = None

    @property
    def own_names(self) -> dict[str, str]:
        """The stems of the kit's own files. A part that has one of these names keeps it."""
        return dict(zip(_OWN_FILES, make_safe_names(_OWN_FILES, self.file_names.values()), strict=True))

    @property
    def is_separate(self) -> bool:
        return self.options.separate or bool(self.spec and self.spec.separate)

    @property
    def shared_sheets(self) -> tuple[Sheet, ...]:
        return tuple(sheet for sheet in self.printed_sheets if sheet.shared_name)

    def to_result(self, written: tuple[Path, ...] = ()) -> KitResult:
        parts = [
            PartResult(s.name, s.kind, s.part.count, len(s.sheets), _is_two_sided(s), dict(s.part.facts), s.part.noun)
            for s in self.imposed_parts
        ]
        diagnostics = finalize_diagnostics(self.report, self.options.strict)
        paper = self.settings.paper.name if self.settings else ""
        reprints = tuple(each.to_result() for each in (self.changed, self.selected) if each)
        inputs, sheets = frozenset(self.inputs), len(self.printed_sheets)
        return KitResult(self.name, tuple(parts), diagnostics, written, inputs, paper, sheets, reprints)


def _is_two_sided(imposed: ImposedPart) -> bool:
    """Return whether any of a part's sheets has a back or, if it has no sheets, any of its pieces."""
    return any(each.back is not None for each in imposed.sheets or imposed.part.pieces)
