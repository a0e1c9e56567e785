"""Chooses each card's front and back layouts, and draws them. Decks, tokens and boxes all draw through this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.compiled_layout import CompiledLayout
from printgen.kinds.common.card_layout.computed_defaults import ComputedDefaults
from printgen.kinds.common.card_layout.formulas.templates import Template
from printgen.kinds.common.card_layout.library import (
    is_file_name,
    list_bundled_layouts,
    load_layout,
    load_theme,
)
from printgen.kinds.common.card_layout.scope import ITEM_FIELDS, LayoutSetup
from printgen.kinds.common.card_layout.specs.layout import Layout
from printgen.kinds.common.card_list.fields import DeckCard, Fields, field_name
from printgen.model.diagnostic import AlreadyReported, LocatedStr, Position, quote_text
from printgen.model.drawing import Drawing
from printgen.model.file_names import is_yaml_name
from printgen.model.geometry import Box, mirror_x
from printgen.model.net import PanelSide
from printgen.model.origin import DrawnElement, PieceOrigin

_NUMBERING = ("card_number", "card_count", "copy_number")


class CardFaces(NamedTuple):
    """A card as it was drawn, and how many are printed like that."""

    card: DeckCard
    front: Drawing
    back: Drawing | None
    copies: int
    origin: PieceOrigin


class CardRenderer:
    """Loads and compiles a part's layouts, records in `setup.usage` which fields they use, and draws cards.

    `layouts` are the part's own, by name. A `theme` takes the place of the layouts called `default`. Those are made
    for a rectangle, so on a card of another shape they keep to the box `within`. `defaults` are the deck's.
    """

    def __init__(
        self,
        sides: Mapping[PanelSide, Layout | None],
        canvas: CardCanvas,
        setup: LayoutSetup,
        at: Position,
        layouts: Mapping[LocatedStr, Layout] | None = None,
        theme: LocatedStr | None = None,
        within: Box | None = None,
        defaults: Mapping[LocatedStr, LocatedStr] | None = None,
    ) -> None:
        self._setup, self._at, render = setup, at, setup.render
        flip = mirror_x(2 * canvas.card.x + canvas.card.w)
        self._canvases = {"front": canvas, "back": replace(canvas, outline=canvas.outline.transform(flip))}
        self._within = {"front": within, "back": within and flip.map_box(within)}
        self._report, self._errors = render.report, render.report.errors_seen
        room = within if theme and within else canvas.card
        about = {
            "kit_title": render.title,
            "kit_color": render.color.hex,
            "kit_icon": render.icon,
            "deck_landscape": "yes" * (room.w > room.h),
            "deck_shaped": "yes" * bool(within),
        }
        self._kit = {name: self._locate(text) for name, text in about.items() if text}
        self._named = {field_name(name): layout for name, layout in (layouts or {}).items()}
        self._theme = load_theme(theme, render.validation) if theme else None
        self._has_own_theme = bool(theme and is_yaml_name(theme))
        self._plans: dict[tuple[object, ...], CompiledLayout | None] = {}
        self._compiled: list[CompiledLayout] = []
        self._sides = {side: self._resolve_layout(layout, side) for side, layout in sides.items() if layout}
        self._computed = ComputedDefaults(defaults or {}, setup)
        # Cards need not supply the kit's fields, nor a layout's private ones, which start with an underscore.
        private = [name for plan in self._compiled for name in plan.defaults if name.startswith("_")]
        self._builtin_fields = {*about, *private}
        usage = setup.usage
        usage.supplied |= {name for name in (*_NUMBERING, "kit_version") if name in usage.used}
        for name in (*about, *private, *usage.supplied):
            for fields in (usage.used, usage.required, usage.conditions):
                fields.pop(name, None)

    def draw_cards(
        self, cards: Sequence[DeckCard], checkpoint: Callable[[], None] = lambda: None
    ) -> Iterator[CardFaces]:
        """Yield the faces of every card, calling `checkpoint` before each, and then check the layouts' fields."""
        for number, card in enumerate(cards, 1):
            checkpoint()
            yield from self.draw_card(card, number, len(cards))
        self.check_fields()

    def draw_card(self, card: DeckCard, number: int, count: int) -> Iterator[CardFaces]:
        """Yield a card's faces: once for all its copies, or once for each if the layout prints `copy_number`."""
        setup = self._setup
        setup.cards.append(card.fields)
        given = {"card_number": number, "card_count": count, "kit_version": setup.render.version}
        for copy in range(1, card.copies + 1):
            given["copy_number"] = copy
            fields = card.fields | self._kit
            for name in given.keys() if setup.usage.open else given.keys() & setup.fields_read:
                if given[name] and name not in setup.usage.found:
                    fields.setdefault(name, LocatedStr.of(str(given[name]), card.at))
            self._computed.fill(card, fields)
            front, back = self._draw_side("front", card, fields), self._draw_side("back", card, fields)
            if front is None and "front" in self._sides:
                message = f"{quote_text(card.name)} names no layout for its front"
                hint = "fill in its field, or give that a value under defaults"
                self._report.error("unknown-layout", message, card.at, hint, cause="front")
            elements = partial(self._list_elements, card, fields)
            origin = PieceOrigin(card.at, number, card.fields, elements)
            numbered = "copy_number" not in setup.usage.found and "copy_number" in setup.fields_read
            yield CardFaces(card, front or (), back, 1 if numbered else card.copies, origin)
            if not numbered:
                return

    def check_fields(self) -> None:
        """Warn of conditions that cannot mean what was intended, and of a version that is printed but not given."""
        usage, defaults = self._setup.usage, {name for plan in self._compiled for name in plan.defaults}
        known = usage.found | self._builtin_fields | defaults | {*_NUMBERING, *ITEM_FIELDS, "kit_version"}
        if self._setup.conditions:
            from printgen.kinds.common.card_layout.formulas.condition_checks import ConditionChecker

            checker = ConditionChecker(usage, known, self._setup.cards, self._report)
            for condition in self._setup.conditions:
                checker.check(condition)
        nodes = (node for plan in self._compiled for node in plan.nodes)
        at = next((node.required["kit_version"] for node in nodes if "kit_version" in node.required), None)
        if at and not self._setup.render.version and "kit_version" not in usage.found | defaults:
            hint = "add version: 1.0 at the top of the kit"
            self._report.warning("unknown-field", "the kit has no version, so {kit_version} is empty", at, hint)

    def _locate(self, text: str) -> LocatedStr:
        return text if isinstance(text, LocatedStr) else LocatedStr.of(text, self._at)

    def _choose_layout(self, side: PanelSide, fields: Fields) -> CompiledLayout | None:
        """Return the layout of one side of a card, or None if it has none."""
        plan = self._sides.get(side)
        if not isinstance(plan, Template):
            return plan
        name = plan.fill(fields)
        return self._find_layout(plan.fill_path(fields) if is_file_name(name) else name, side) if name else None

    def _draw_side(self, side: PanelSide, card: DeckCard, fields: Fields) -> Drawing | None:
        """Draw one side of a card, or return None if the card names no layout for it."""
        plan = self._sides.get(side)
        if isinstance(plan, Template):
            with self._report.capture():
                plan = self._choose_layout(side, fields)
        if not isinstance(plan, CompiledLayout):
            return plan and ()
        drawing = plan.draw(card, fields)
        if not drawing and plan.nodes and self._report.errors_seen == self._errors:
            empty = " or ".join(n for n in plan.fields if n not in fields and n not in self._setup.usage.supplied)
            message = f"{quote_text(card.name)} has nothing on its {side}"
            self._report.warning("blank-card", message, card.at, empty and f"fill in its {empty}", cause=(self, side))
        return drawing

    def _list_elements(self, card: DeckCard, fields: Fields, side: PanelSide) -> list[DrawnElement]:
        with self._report.capture():
            plan = self._choose_layout(side, fields)
            return plan.list_elements(card, fields) if plan else []
        return []

    def _resolve_layout(self, layout: Layout, side: PanelSide) -> CompiledLayout | Template | None:
        """Return a side's compiled layout, or the template that names it if each card chooses its own."""
        if layout.use is None:
            return self._compile_layout(layout, self._canvases[side])
        template, usage = Template(layout.use), self._setup.usage
        if not template.fields:
            return self._find_layout(layout.use, side)
        usage.open = True
        for name in self._named:
            self._find_layout(LocatedStr.of(name, layout.use.at), side)
        required = dict(usage.required)
        for built_in in list_bundled_layouts(side):
            self._find_layout(LocatedStr.of(built_in, layout.use.at), side)
        slots = dict.fromkeys(template.fields, layout.use.at)
        usage.used |= slots
        usage.required = required | slots
        return template

    def _find_layout(self, name: LocatedStr, side: PanelSide) -> CompiledLayout | None:
        """Return the compiled layout of that name, loading it on first use. The back called `none` has none."""
        plain = field_name(name)
        key = (side, name, name.at.source.path.parent) if is_file_name(name) else (side, plain)
        if side == "back" and plain == "none" and plain not in self._named:
            return None
        if key not in self._plans:
            layout = self._named.get(plain)
            if layout is None or layout.use:
                use = layout.use if layout and layout.use else name
                themed = self._theme and field_name(use) == "default" and getattr(self._theme, side)
                try:
                    layout = themed or load_layout(use, side, [*self._named], self._setup.render.validation)
                except AlreadyReported:
                    self._plans[key] = None
                    raise
            canvas = self._canvases[side]
            if plain == "default" and plain not in self._named and (within := self._within[side]):
                canvas = replace(canvas, card=canvas.card if self._theme else within, parent=within)
            required = dict(self._setup.usage.required)
            self._plans[key] = self._compile_layout(
                layout, canvas, name if plain in list_bundled_layouts(side) else None
            )
            if self._theme and plain == "default":
                # A theme shows whichever fields a card has.
                self._setup.usage.required = required
        if (plan := self._plans[key]) is None:
            raise AlreadyReported
        return plan

    def _compile_layout(self, layout: Layout, canvas: CardCanvas, built_in: LocatedStr | None = None) -> CompiledLayout:
        """Compile a layout and record the fields that it uses.

        `built_in` is the name of a bundled layout as the kit wrote it: missing fields are reported at that position.
        """
        usage, conditions = self._setup.usage, len(self._setup.conditions)
        plan = CompiledLayout(layout, canvas, self._setup)
        self._compiled.append(plan)
        added = self._setup.conditions[conditions:]
        for condition in added:
            condition.is_optional = bool(built_in)
        if built_in and not (self._has_own_theme and field_name(built_in) == "default"):
            del self._setup.conditions[conditions:]
        else:
            usage.tested |= {name for condition in added for name in condition.fields}
        for node in plan.nodes:
            usage.used |= {name: at for name, at in node.fields.items() if name not in usage.used}
            if not built_in:
                usage.conditions |= {name: at for name, at in node.fields.items() if name not in plan.defaults}
            for name, at in node.required.items():
                if name not in plan.defaults:
                    usage.required.setdefault(name, built_in.at if built_in else at)
        for template in plan.defaults.values():
            usage.drawn.update(template.fields)
            usage.used |= {name: template.text.at for name in template.fields if name not in usage.used}
        self._setup.fields_read |= {*plan.fields, *(name for each in plan.defaults.values() for name in each.fields)}
        return plan
