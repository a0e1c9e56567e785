"""Compiles a kit's file to checked sheets, in memory."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from printgen import preflight
from printgen.draw.fonts import Fonts
from printgen.draw.icons import icon_outline
from printgen.draw.line_art import LineArt
from printgen.draw.studio import Studio
from printgen.draw.text import Typesetter
from printgen.kinds import Context, Kind, load_kind
from printgen.model.diagnostic import Located, Position, Problem, Reported, Source, quoted, suggest
from printgen.model.file_names import safe_names
from printgen.model.piece import Piece
from printgen.model.sheet import PAPERS, Press, Section, Sheet
from printgen.pipeline.options import Options
from printgen.pipeline.parts import is_part_file, kind_of, makes_cards, outlined
from printgen.pipeline.reporting import KitReport
from printgen.pipeline.result import KitResult, PartResult, judged
from printgen.sheets.compose import make_sheets
from printgen.source import limits
from printgen.source.files import Files, shown
from printgen.source.kit import KitSpec, PartSpec, check_type, check_version, find_kit
from printgen.source.spec import Reading, Rejected, validate
from printgen.source.tree import Entries, Node, read_yaml
from printgen.source.values import LANGUAGES


@dataclass
class Kit:
    """A kit, as far as it could be compiled. `spec`, `studio` and `press` are None only if it could not be read."""

    name: str
    options: Options
    report: KitReport = field(default_factory=KitReport)
    inputs: set[Path] = field(default_factory=set)
    studio: Studio | None = None
    press: Press | None = None
    spec: KitSpec | None = None
    specs: dict[str, PartSpec] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    guide: tuple[Sheet, ...] = ()
    file_names: dict[str, str] = field(default_factory=dict)

    @property
    def sheets(self) -> list[Sheet]:
        """The sheets of print.pdf: the guide's, then each part's."""
        return [*self.guide, *(sheet for section in self.sections for sheet in section.sheets)]

    def result(self, written: tuple[Path, ...] = ()) -> KitResult:
        parts = [
            PartResult(s.name, s.kind, s.part.count, len(s.sheets), _two_sided(s), dict(s.part.facts))
            for s in self.sections
        ]
        diagnostics = judged(self.report, self.options.strict)
        paper = self.press.paper.name if self.press else ""
        return KitResult(self.name, tuple(parts), diagnostics, written, frozenset(self.inputs), paper)


def _two_sided(section: Section) -> bool:
    """Return whether any of a part's sheets has a back or, if it has no sheets, any of its pieces."""
    return any(each.back is not None for each in section.sheets or section.part.pieces)


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Collect garbage rarely in the block. A build keeps most of its many small objects, so collecting is wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(500_000, 50, 50)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@seldom_collecting()
def make_kit(argument: str | Path, options: Options, place: bool = True, cards_only: bool = False) -> Kit:
    """Read a kit, make and check its pieces, and place them on sheets. Errors go in the returned kit's report.

    Without `place`, no sheets are made. `cards_only` skips other parts, unless `options.only` names them.
    """
    kit = Kit(Path(argument).stem, options)
    with kit.report.stopping_a_flood(), kit.report.catching():
        kit.name, path = find_kit(argument)
        files = Files(path.parent, kit.report, options.allow)
        kit.inputs = files.used
        with kit.report.catching(Position(Source(shown(path), path))):
            files.permit(path, path.name, None)
            check_type(path)
            maker = _Maker(kit, read_yaml(path, files), files)
            maker.make_parts(cards_only)
            if place:
                maker.place()
    return kit


class _Maker:
    """Runs the stages for one kit, and fills in its `CompiledKit`."""

    def __init__(self, kit: Kit, typed: Node, files: Files) -> None:
        self.kit, self.report, options = kit, kit.report, kit.options
        check_version(typed)
        root = outlined(typed, self.report)
        language = str(root.value_of("language")).strip().lower()
        self.reading = Reading(files, options.lang or (language if language in LANGUAGES else "en"))
        self.spec = kit.spec = self._header(root)
        icon = None
        with self.report.catching():
            icon = self.spec.icon if self.spec.icon and icon_outline(self.spec.icon) else None
        typesetter = Typesetter(Fonts(self.spec.fonts, files), self.reading.language, self.report)
        title = self.spec.title or Located.of(kit.name, root.at)
        self.studio = kit.studio = Studio(
            title, self.spec.color, icon, self.reading, typesetter, options.ink_saver, options.dpi
        )
        paper = PAPERS[options.paper or self.spec.paper]
        self.press = kit.press = Press(
            paper, options.sides, options.back_offset, options.registration_marks, options.landscape_offset
        )
        kit.file_names = dict(zip(self.spec.parts, safe_names(self.spec.parts, ["print"]), strict=True))
        self.line_art = LineArt()
        # Cached, since an export reads a part's file once for its kind and again to make it.
        self._node = cache(self._read_node)
        self.made: dict[str, Section | None] = {}
        self.making: list[str] = []

    def _header(self, root: Entries) -> KitSpec:
        """Validate the kit's top-level keys. If some are wrong, carry on with only its parts and fonts."""
        with self.report.catching():
            return validate(KitSpec, root, self.reading, "the kit")
        # The parts are still worth checking, so that one run finds every mistake.
        rest = {name: value for name, value in root.items() if name.strip().lower() in ("parts", "fonts")}
        return validate(KitSpec, Entries.of(rest, root.at), self.reading, "the kit")

    def make_parts(self, cards_only: bool) -> None:
        """Make and check the pieces of each selected part."""
        only = self.kit.options.only
        for name in only:
            if name not in self.spec.parts:
                message = f"--only {name}: {self.kit.name} has no such part"
                self.report.error("unknown-part", message, self.spec.at("parts"), suggest(name, self.spec.parts))
        pieces = 0
        for name in self.spec.parts:
            with self.report.catching(name.at):
                if name in only if only else not cards_only or makes_cards(name, self._node(name)):
                    section = self.section(name)
                    pieces += sum(piece.copies for piece in section.part.pieces)
                    preflight.check_pieces(section.part, self.report)
                    self.kit.sections.append(section)
            hint = "check its copies, or build a few parts at a time with --only"
            limits.enforce(pieces, limits.KIT_PIECES, f"with {name}, this kit", "pieces", name.at, hint)

    def place(self) -> None:
        """Place each part on sheets and check them, then make the guide."""
        sections, self.kit.sections = self.kit.sections, []
        places = {str(name): name.at for name in self.spec.parts}
        for section in sections:
            with self.report.catching(places[section.name]):
                sheets = make_sheets(section.part, section.title, self.press, self.studio)
                preflight.check_sheets(sheets, self.report)
                self.kit.sections.append(replace(section, sheets=sheets))
        if not self.kit.options.only and not self.report.errors_seen:
            from printgen.guide import make_guide

            self.kit.guide = make_guide(self.spec, self.kit.sections, self.studio, self.press)

    def section(self, name: Located) -> Section:
        """Return a part, making it on first use. One part may ask for another, so cycles are refused."""
        if name not in self.spec.parts:
            raise Problem("unknown-part", f"there is no part {quoted(name)}", name.at, suggest(name, self.spec.parts))
        if name in self.making:
            raise Problem("unknown-part", f"the part {name} depends on itself", name.at)
        if name not in self.made:
            self.made[name] = None
            self.making.append(name)
            try:
                # Report all of this part's errors, even if those of the part that asked for it are suppressed.
                with self.report.doubting(set()):
                    self.made[name] = self._make(name, self._node(name))
            finally:
                self.making.pop()
        if (section := self.made[name]) is None:
            raise Reported
        return section

    def _read_node(self, name: Located) -> Node:
        node = self.spec.parts[name]
        return read_yaml(self.reading.files.find(node), self.reading.files, node.at) if is_part_file(node) else node

    def _make(self, name: Located, node: Node) -> Section:
        kind_name = kind_of(name, node)
        kind = load_kind(kind_name)
        try:
            spec = self.kit.specs[name] = validate(kind.SPEC, node, self.reading, name)
        except Rejected as rejected:
            self._check_the_rest(name, kind, node, rejected)
            raise
        part = kind.make(spec, self._context(name, spec))
        if not part.count:
            raise Problem("empty-part", f"the part {name} has nothing to print", node.at, "check its copies")
        if spec.advice:
            part = replace(part, advice=(*part.advice, spec.advice))
        if self.studio.ink_saver:
            part = replace(part, pieces=self._inked(part.pieces), extras=self._inked(part.extras))
        return Section(str(name), kind_name, spec.title or name, part, ())

    def _context(self, name: Located, spec: PartSpec) -> Context:
        return Context(name, spec.title or name, self.studio, self.press, lambda other: self.section(other).part)

    def _check_the_rest(self, name: Located, kind: Kind, node: Node, rejected: Rejected) -> None:
        """Make the part without its invalid values, so that they do not hide a misspelt icon or a missing file."""
        doubtful: set[str] = set()
        # Leaving a key out may leave its group incomplete, so the next round drops the group too.
        for _ in range(4):
            if (rest := rejected.rest(node)) is None:
                return
            node, doubtful = rest[0], doubtful | rest[1]
            with self.report.doubting(doubtful), self.report.catching(name.at):
                try:
                    spec = validate(kind.SPEC, node, self.reading, name)
                except Rejected as again:
                    rejected = again
                    continue
                kind.make(spec, self._context(name, spec))
            return

    def _inked(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        draw = self.line_art.drawing
        return tuple(replace(each, front=draw(each.front), back=each.back and draw(each.back)) for each in pieces)
