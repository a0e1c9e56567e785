"""Makes the parts of a kit: validates each one's keys, calls its kind, and applies its painting and the ink saver."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial

from printgen.art.context import RenderContext
from printgen.kinds import Kind, PartContext, load_kind
from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, quote_text, suggest_name
from printgen.model.drawing import Drawing
from printgen.model.piece import Part, Piece
from printgen.model.sheet import ImposedPart, PrintSettings
from printgen.pipeline.compiled_kit import CompiledKit
from printgen.pipeline.part_discovery import is_part_file, read_kind
from printgen.source.kit import KitSpec, PartSpec
from printgen.source.paintable_spec import PaintableSpec
from printgen.source.validation import SpecRejected, ValidationContext, validate
from printgen.source.yaml.loader import read_yaml
from printgen.source.yaml.nodes import Node


class PartMaker:
    """Makes each part of one kit once, when it is first asked for."""

    def __init__(
        self,
        kit: CompiledKit,
        spec: KitSpec,
        render: RenderContext,
        settings: PrintSettings,
        validation: ValidationContext,
    ) -> None:
        self.kit, self.report, self.spec = kit, kit.report, spec
        self.render, self.settings, self.validation = render, settings, validation
        # Cached, since an export reads a part's file once for its kind and again to make it.
        self.read_node = cache(self._read_node)
        self._declared_names = {name: name for name in spec.parts}
        self.made: dict[str, ImposedPart | None] = {}
        self.making: list[str] = []

    def resolve_part(self, name: LocatedStr) -> ImposedPart:
        """Return a part, making it on first use. One part may ask for another, so cycles are refused."""
        if name not in self.spec.parts:
            raise KitError(
                "unknown-part", f"there is no part {quote_text(name)}", name.at, suggest_name(name, self.spec.parts)
            )
        if name in self.making:
            raise KitError("unknown-part", f"the part {name} depends on itself", name.at)
        if name not in self.made:
            # Messages point to where the part is declared, and not to where another names it.
            name = self._declared_names[name]
            self.made[name] = None
            self.making.append(name)
            try:
                # Report all of this part's errors, even if those of the part that asked for it are suppressed.
                with self.report.suppress_follow_on_errors(set()):
                    self.made[name] = self._fetch_or_make_part(name, self.read_node(name))
            finally:
                self.making.pop()
        if (imposed := self.made[name]) is None:
            raise AlreadyReported
        return imposed

    def _read_node(self, name: LocatedStr) -> Node:
        node = self.spec.parts[name]
        return (
            read_yaml(self.validation.files.find(node), self.validation.files, node.at) if is_part_file(node) else node
        )

    def _fetch_or_make_part(self, name: LocatedStr, node: Node) -> ImposedPart:
        # A part's messages must not depend on which parts were made before it, since those may come from the cache.
        self.render.typesetter.forget_words()
        make, cached = partial(self._make_part, name, node), self.kit.part_cache
        try:
            return cached.fetch_or_make(name, node, make) if cached else make()
        finally:
            self.render.typesetter.forget_words()

    def _get_sibling(self, name: LocatedStr) -> Part:
        self.validation.files.spoil_journal()
        return self.resolve_part(name).part

    def _make_part(self, name: LocatedStr, node: Node) -> ImposedPart:
        kind_name = read_kind(name, node)
        kind = load_kind(kind_name)
        try:
            spec = self.kit.specs[name] = validate(kind.SPEC, node, self.validation, name)
        except SpecRejected as rejected:
            self._check_valid_keys(name, kind, node, rejected)
            raise
        part = kind.make(spec, self._make_context(name, spec))
        if not part.count:
            raise KitError("empty-part", f"the part {name} has nothing to print", node.at, "check its copies")
        if isinstance(spec, PaintableSpec) and spec.paint and self.kit.painted:
            from printgen.pipeline.painting import apply_painting

            part = apply_painting(part, spec.paint, spec.title or name, self.settings, self.render)
        if spec.advice:
            part = replace(part, advice=(*part.advice, spec.advice))
        if self.render.ink_saver:
            part = replace(part, pieces=self._apply_ink_saver(part.pieces), extras=self._apply_ink_saver(part.extras))
        return ImposedPart(str(name), kind_name, spec.title or name, part, ())

    def _make_context(self, name: LocatedStr, spec: PartSpec) -> PartContext:
        # A part that another asks for is needed whole.
        editor = replace(self.kit.editor, focus=None) if len(self.making) > 1 else self.kit.editor
        own = spec.paper_thickness if isinstance(spec, PaintableSpec) else None
        thickness = self.spec.paper_thickness if own is None else own
        return PartContext(
            name,
            spec.title or name,
            self.render,
            self.settings,
            self._get_sibling,
            editor,
            paper_thickness=thickness,
        )

    def _check_valid_keys(self, name: LocatedStr, kind: Kind, node: Node, rejected: SpecRejected) -> None:
        """Make the part without its invalid values, so that they do not hide a misspelt icon or a missing file."""
        doubtful: set[str] = set()
        # Leaving a key out may leave its group incomplete, so the next round drops the group too.
        for _ in range(4):
            if (rest := rejected.remove_faults(node)) is None:
                return
            node, doubtful = rest[0], doubtful | rest[1]
            with self.report.suppress_follow_on_errors(doubtful), self.report.capture(name.at):
                try:
                    spec = validate(kind.SPEC, node, self.validation, name)
                except SpecRejected as again:
                    rejected = again
                    continue
                kind.make(spec, self._make_context(name, spec))
            return

    @cached_property
    def _save_ink(self) -> Callable[[Drawing], Drawing]:
        from printgen.art.ink_saver import InkSaver

        return InkSaver().convert

    def _apply_ink_saver(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        draw = self._save_ink
        return tuple(replace(each, front=draw(each.front), back=each.back and draw(each.back)) for each in pieces)
