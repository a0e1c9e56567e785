"""From a kit's file to checked sheets. Nothing is written."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from printgen import preflight
from printgen.draw.fonts import Fonts
from printgen.draw.icons import icon_outline
from printgen.draw.line_art import LineArt
from printgen.draw.studio import Studio
from printgen.draw.text import Typesetter
from printgen.kinds import KINDS, Context, load_kind
from printgen.model.diagnostic import Located, Position, Problem, Report, Reported, Source, quoted, suggest
from printgen.model.file_names import safe_names
from printgen.model.piece import Piece
from printgen.model.sheet import PAPERS, Press, Section, Sheet
from printgen.pipeline.options import Options
from printgen.pipeline.result import KitResult, PartResult, judged
from printgen.sheets.compose import make_sheets
from printgen.source.files import Files, shown
from printgen.source.kit import KitSpec, PartSpec, check_version, find_kit
from printgen.source.spec import Reading, validate
from printgen.source.tree import Entries, Node, Scalar, read_yaml
from printgen.source.values import LANGUAGES


@dataclass
class Kit:
    """A kit, as far as it could be made. `spec`, `studio` and `press` are None only if it could not be read."""

    name: str
    options: Options
    report: Report = field(default_factory=Report)
    inputs: set[Path] = field(default_factory=set)
    studio: Studio | None = None
    press: Press | None = None
    spec: KitSpec | None = None
    specs: dict[str, PartSpec] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)
    guide: tuple[Sheet, ...] = ()
    file_names: dict[str, str] = field(default_factory=dict)

    def result(self, written: tuple[Path, ...] = ()) -> KitResult:
        parts = [
            PartResult(s.name, s.kind, s.part.count, len(s.sheets), _two_sided(s), dict(s.part.facts))
            for s in self.sections
        ]
        diagnostics = judged(self.report, self.options.strict)
        paper = self.press.paper.name if self.press else ""
        return KitResult(self.name, tuple(parts), diagnostics, written, frozenset(self.inputs), paper)


def _two_sided(section: Section) -> bool:
    return any(sheet.back is not None for sheet in section.sheets)


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """A build makes a great many small objects and keeps most, so that looking for garbage is largely wasted."""
    thresholds = gc.get_threshold()
    gc.set_threshold(500_000, 50, 50)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@seldom_collecting()
def make_kit(argument: str | Path, options: Options, place: bool = True) -> Kit:
    """Without `place`, pieces are made and checked but put on no sheet, which is all that a shop needs."""
    kit = Kit(Path(argument).stem, options)
    with kit.report.catching():
        kit.name, path = find_kit(argument)
        files = Files(path.parent, kit.report, options.allow)
        kit.inputs = files.used
        with kit.report.catching(Position(Source(shown(path), path))):
            files.permit(path, path.name, None)
            _Maker(kit, read_yaml(path, files), files).run(place)
    return kit


class _Maker:
    def __init__(self, kit: Kit, root: Node, files: Files) -> None:
        self.kit, self.report, options = kit, kit.report, kit.options
        if not isinstance(root, Entries):
            raise Problem("bad-value", "this file is not a kit", root.at, "a kit has a line parts: with parts below it")
        typed = {name.strip().lower(): value for name, value in root.items()}
        language = str(typed.get("language", "")).strip().lower()
        self.reading = Reading(files, options.lang or (language if language in LANGUAGES else "en"))
        check_version(typed.get("printgen"))
        self.spec = kit.spec = self._header(root)
        icon = None
        with self.report.catching():
            icon = self.spec.icon if self.spec.icon and icon_outline(self.spec.icon) else None
        type = Typesetter(Fonts(self.spec.fonts, files), self.reading.language, self.report)
        title = self.spec.title or Located.of(kit.name, root.at)
        self.studio = kit.studio = Studio(
            title, self.spec.color, icon, self.reading, type, options.ink_saver, options.dpi
        )
        paper = PAPERS[options.paper or self.spec.paper]
        self.press = kit.press = Press(
            paper, options.sides, options.back_offset, options.registration_marks, options.landscape_offset
        )
        kit.file_names = dict(zip(self.spec.parts, safe_names(self.spec.parts, ["print"]), strict=True))
        self.line_art = LineArt()
        self.made: dict[str, Section | None] = {}
        self.making: list[str] = []

    def _header(self, root: Entries) -> KitSpec:
        with self.report.catching():
            return validate(KitSpec, root, self.reading, "the kit")
        # The parts are still worth checking, so that one run finds every mistake.
        rest = Entries({name: value for name, value in root.items() if name.strip().lower() in ("parts", "fonts")})
        rest.at = root.at
        return validate(KitSpec, rest, self.reading, "the kit")

    def run(self, place: bool) -> None:
        only = self.kit.options.only
        for name in only:
            if name not in self.spec.parts:
                message = f"--only {name}: {self.kit.name} has no such part"
                self.report.error("unknown-part", message, self.spec.at("parts"), suggest(name, self.spec.parts))
        for name in self.spec.parts:
            if not only or name in only:
                with self.report.catching(name.at):
                    section = self.section(name)
                    preflight.check_pieces(section.part, self.report)
                    if place:
                        sheets = make_sheets(section.part, section.title, self.press, self.studio)
                        section = replace(section, sheets=sheets)
                        preflight.check_sheets(sheets, self.report)
                    self.kit.sections.append(section)
        if place and not only and not self.report.errors_seen:
            from printgen.guide import make_guide

            self.kit.guide = make_guide(self.spec, self.kit.sections, self.studio, self.press)

    def section(self, name: Located) -> Section:
        if name not in self.spec.parts:
            raise Problem("unknown-part", f"there is no part {quoted(name)}", name.at, suggest(name, self.spec.parts))
        if name in self.making:
            raise Problem("unknown-part", f"the part {name} depends on itself", name.at)
        if name not in self.made:
            self.made[name] = None
            self.making.append(name)
            try:
                self.made[name] = self._make(name, self.spec.parts[name])
            finally:
                self.making.pop()
        if (section := self.made[name]) is None:
            raise Reported
        return section

    def _make(self, name: Located, node: Node) -> Section:
        if isinstance(node, Scalar) and node.lower().endswith((".yaml", ".yml")):
            node = read_yaml(self.reading.files.find(node), self.reading.files, node.at)
        kind_name = _kind_of(name, node)
        kind = load_kind(kind_name)
        spec = self.kit.specs[name] = validate(kind.SPEC, node, self.reading, name)
        title = spec.title or name
        part = kind.make(spec, Context(name, title, self.studio, self.press, lambda other: self.section(other).part))
        if not part.count:
            raise Problem("empty-part", f"the part {name} has nothing to print", node.at, "check its copies")
        if spec.advice:
            part = replace(part, advice=(*part.advice, spec.advice))
        if self.studio.ink_saver:
            part = replace(part, pieces=self._inked(part.pieces), extras=self._inked(part.extras))
        return Section(str(name), kind_name, title, part, ())

    def _inked(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        draw = self.line_art.drawing
        return tuple(replace(each, front=draw(each.front), back=each.back and draw(each.back)) for each in pieces)


def _kind_of(name: Located, node: Node) -> str:
    if not isinstance(node, Entries):
        hint = "indent kind: and its other keys below it, or give a YAML file's name"
        raise Problem("bad-value", f"the part {name} must be a group of keys", node.at, hint)
    kind = next((value for key, value in node.items() if key.strip().lower() == "kind"), None)
    if not isinstance(kind, Scalar) or not kind:
        raise Problem("missing-key", f"the part {name} has no kind", node.at, f"add kind: {' or '.join(KINDS)}")
    if (typed := kind.strip().lower()) not in KINDS:
        raise Problem("bad-value", f"there is no kind {quoted(kind)}", kind.at, suggest(kind, KINDS))
    return typed
