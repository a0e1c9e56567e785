"""Chooses each card's front and back layouts, and draws each distinct face once."""

from functools import cache
from pathlib import Path

from printgen.art.context import RenderContext
from printgen.kinds.deck.canvas import CardCanvas
from printgen.kinds.deck.elements import ImageElement, Layout
from printgen.kinds.deck.fields import PICTURE_SUFFIXES, DeckCard, Fields, FieldUsage, Template, field_name
from printgen.kinds.deck.layout_tree import compile_element
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import AlreadyReported, KitError, LocatedStr, quote_text, suggest_name
from printgen.model.drawing import Drawing
from printgen.model.net import PanelSide
from printgen.source.bundled import CONTENT
from printgen.source.validation import validate
from printgen.source.yaml_loader import read_yaml

_LAYOUT_SUFFIXES = (".yaml", ".yml", *PICTURE_SUFFIXES)


class _CompiledLayout:
    """A layout compiled for one deck. It caches its drawing for each set of field values."""

    def __init__(self, layout: Layout, spec: DeckSpec, render: RenderContext) -> None:
        canvas = CardCanvas(spec.card_size).enter_area("card", layout.size)
        self.steps = [compile_element(element, canvas, render) for element in layout.elements]
        self.defaults = {field_name(name): Template(value) for name, value in layout.defaults.items()}
        self.fields = list(dict.fromkeys(name for step in self.steps for name in step.fields))
        self._drawn: dict[tuple[str | None, ...], Drawing] = {}

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        for name, template in self.defaults.items():
            if name not in fields and (value := template.fill(fields)):
                fields = fields | {name: value}
        values = tuple(map(fields.get, self.fields))
        if (drawing := self._drawn.get(values)) is None:
            drawing = self._drawn[values] = tuple([item for step in self.steps for item in step.draw(card, fields)])
        return drawing


class CardRenderer:
    """Loads and compiles a deck's layouts, records which fields they use, and draws the faces of cards."""

    def __init__(self, spec: DeckSpec, render: RenderContext) -> None:
        self._spec, self._render = spec, render
        at = spec.at()
        assert at
        about = {
            "kit_title": render.title,
            "kit_color": render.color.hex,
            "kit_icon": render.icon,
            "deck_landscape": "yes" * (spec.card_size[0] > spec.card_size[1]),
        }
        self._kit = {
            name: text if isinstance(text, LocatedStr) else LocatedStr.of(text, at)
            for name, text in about.items()
            if text
        }
        self.wanted = FieldUsage()
        self._errors = render.report.errors_seen
        self._named = {field_name(name): layout for name, layout in spec.layouts.items()}
        self._plans: dict[tuple[PanelSide, str], _CompiledLayout | None] = {}
        self._front = self._resolve_layout(
            spec.front or Layout.model_construct(use=LocatedStr.of("default", at)), "front"
        )
        self._back = spec.back and self._resolve_layout(spec.back, "back")
        # Cards need not supply the kit's fields, nor a layout's private ones, which start with an underscore.
        for name in (
            *about,
            *(name for name in self.wanted.used if name.startswith("_") and self._has_layout_default(name)),
        ):
            self.wanted.used.pop(name, None)
            self.wanted.required.pop(name, None)
            self.wanted.conditions.pop(name, None)

    def _has_layout_default(self, name: str) -> bool:
        """Return whether one of the layouts has its own default for this field."""
        plans = (self._front, self._back, *self._plans.values())
        return any(isinstance(plan, _CompiledLayout) and name in plan.defaults for plan in plans)

    def draw_front(self, card: DeckCard) -> Drawing:
        face = self._draw_side(self._front, "front", card)
        if face is None:
            message = f"{quote_text(card.name)} names no layout for its front"
            hint = "fill in its field, or give that a value under defaults"
            self._render.report.error("unknown-layout", message, card.at, hint, cause="front")
        return face or ()

    def draw_back(self, card: DeckCard) -> Drawing | None:
        return self._draw_side(self._back, "back", card) if self._back else None

    def _draw_side(self, plan: _CompiledLayout | Template, side: PanelSide, card: DeckCard) -> Drawing | None:
        """Draw one side of a card, or return None if the card names no layout for it."""
        fields, report = card.fields | self._kit, self._render.report
        if isinstance(plan, Template):
            with report.capture():
                if not (name := plan.fill(fields)):
                    return None
                plan = self._find_layout(
                    plan.fill_path(fields) if name.lower().endswith(_LAYOUT_SUFFIXES) else name, side
                )
            if isinstance(plan, Template):
                return ()
        drawing = plan.draw(card, fields)
        if not drawing and plan.steps and report.errors_seen == self._errors:
            empty = " or ".join(name for name in plan.fields if name not in fields)
            message = f"{quote_text(card.name)} has nothing on its {side}"
            report.warning("blank-card", message, card.at, empty and f"fill in its {empty}", cause=(self, side))
        return drawing

    def _resolve_layout(self, layout: Layout, side: PanelSide) -> _CompiledLayout | Template:
        """Return a side's compiled layout, or the template that names it if each card chooses its own."""
        if layout.use is None:
            return self._compile_layout(layout)
        template = Template(layout.use)
        if not template.fields:
            return self._find_layout(layout.use, side)
        self.wanted.open = True
        for name in self._spec.layouts:
            self._find_layout(name, side)
        required = dict(self.wanted.required)
        for built_in in _list_bundled_layouts(side):
            self._find_layout(LocatedStr.of(built_in, layout.use.at), side)
        slots = dict.fromkeys(template.fields, layout.use.at)
        self.wanted.used |= slots
        self.wanted.required = required | slots
        return template

    def _find_layout(self, name: LocatedStr, side: PanelSide) -> _CompiledLayout:
        """Return the compiled layout of that name, loading it on first use."""
        key = side, name if name.lower().endswith(_LAYOUT_SUFFIXES) else field_name(name)
        if key not in self._plans:
            layout = self._named.get(key[1])
            try:
                if layout is None or layout.use:
                    layout = self._load_layout(layout.use if layout and layout.use else name, side)
            except AlreadyReported:
                self._plans[key] = None
                raise
            self._plans[key] = self._compile_layout(
                layout, name if name.lower() in _list_bundled_layouts(side) else None
            )
        if (plan := self._plans[key]) is None:
            raise AlreadyReported
        return plan

    def _load_layout(self, name: LocatedStr, side: PanelSide) -> Layout:
        """Load a layout from a YAML file, a picture file or the bundled layouts."""
        files, bundled = self._render.validation.files, _list_bundled_layouts(side)
        if name.lower().endswith(PICTURE_SUFFIXES):
            file = LocatedStr.of(name.replace("{", "{{").replace("}", "}}"), name.at)
            return Layout.model_construct(elements=[ImageElement.model_construct(image=file, box="bleed")])
        path = files.find(name) if name.lower().endswith(_LAYOUT_SUFFIXES) else bundled.get(field_name(name))
        if path is None:
            hint = suggest_name(name, [*self._spec.layouts, *bundled])
            raise KitError("unknown-layout", f"there is no layout {quote_text(name)} for a {side}", name.at, hint)
        layout = validate(Layout, read_yaml(path, files, name.at), self._render.validation, "a layout")
        if layout.use is not None:
            raise KitError("unknown-layout", f"{name} holds no elements", layout.at(), "list them, each after a dash")
        return layout

    def _compile_layout(self, layout: Layout, built_in: LocatedStr | None = None) -> _CompiledLayout:
        """Compile a layout and record the fields that it uses.

        `built_in` is the name of a bundled layout as the kit wrote it: missing fields are reported at that position.
        """
        plan, wanted = _CompiledLayout(layout, self._spec, self._render), self.wanted
        for step in plan.steps:
            wanted.used |= {name: at for name, at in step.fields.items() if name not in wanted.used}
            if not built_in:
                wanted.conditions |= {name: at for name, at in step.fields.items() if name not in plan.defaults}
            for name, at in step.required.items():
                if name not in plan.defaults:
                    wanted.required.setdefault(name, built_in.at if built_in else at)
        for template in plan.defaults.values():
            wanted.used |= {name: template.text.at for name in template.fields if name not in wanted.used}
        return plan


@cache
def _list_bundled_layouts(side: PanelSide) -> dict[str, Path]:
    """Return the files of the bundled layouts for a side, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob(f"layouts/{side}/*.yaml"))}
