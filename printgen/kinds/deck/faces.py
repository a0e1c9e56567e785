"""Chooses each card's front and back layouts, and draws each distinct face once."""

from functools import cache
from pathlib import Path

from printgen.draw.studio import Studio
from printgen.kinds.deck.blank import Blank
from printgen.kinds.deck.elements import ImageElement, Layout
from printgen.kinds.deck.fields import PICTURES, Card, Fields, Template, Wanted, field_name
from printgen.kinds.deck.spec import DeckSpec
from printgen.kinds.deck.steps import compiled
from printgen.model.diagnostic import Located, Problem, Reported, quoted, suggest
from printgen.model.drawing import Drawing
from printgen.model.net import Side
from printgen.source.bundled import CONTENT
from printgen.source.spec import validate
from printgen.source.tree import read_yaml

_FILES = (".yaml", ".yml", *PICTURES)


class _Plan:
    """A layout compiled for one deck. It caches its drawing for each set of field values."""

    def __init__(self, layout: Layout, spec: DeckSpec, studio: Studio) -> None:
        canvas = Blank(spec.card_size).within("card", layout.size)
        self.steps = [compiled(element, canvas, studio) for element in layout.elements]
        self.defaults = {field_name(name): Template(value) for name, value in layout.defaults.items()}
        self.fields = list(dict.fromkeys(name for step in self.steps for name in step.fields))
        self._drawn: dict[tuple[str | None, ...], Drawing] = {}

    def draw(self, card: Card, fields: Fields) -> Drawing:
        for name, template in self.defaults.items():
            if name not in fields and (value := template.fill(fields)):
                fields = fields | {name: value}
        values = tuple(map(fields.get, self.fields))
        if (drawing := self._drawn.get(values)) is None:
            drawing = self._drawn[values] = tuple([item for step in self.steps for item in step.draw(card, fields)])
        return drawing


class Faces:
    """Loads and compiles a deck's layouts, records which fields they use, and draws the faces of cards."""

    def __init__(self, spec: DeckSpec, studio: Studio) -> None:
        self._spec, self._studio = spec, studio
        at = spec.at()
        assert at
        about = {
            "kit_title": studio.title,
            "kit_color": studio.color.hex,
            "kit_icon": studio.icon,
            "deck_landscape": "yes" * (spec.card_size[0] > spec.card_size[1]),
        }
        self._kit = {
            name: text if isinstance(text, Located) else Located.of(text, at) for name, text in about.items() if text
        }
        self.wanted = Wanted()
        self._errors = studio.report.errors_seen
        self._named = {field_name(name): layout for name, layout in spec.layouts.items()}
        self._plans: dict[tuple[Side, str], _Plan | None] = {}
        self._front = self._choice(spec.front or Layout.model_construct(use=Located.of("default", at)), "front")
        self._back = spec.back and self._choice(spec.back, "back")
        # Cards need not supply the kit's fields, nor a layout's private ones, which start with an underscore.
        for name in (*about, *(name for name in self.wanted.used if name.startswith("_") and self._is_own(name))):
            self.wanted.used.pop(name, None)
            self.wanted.required.pop(name, None)
            self.wanted.conditions.pop(name, None)

    def _is_own(self, name: str) -> bool:
        """Return whether one of the layouts has its own default for this field."""
        plans = (self._front, self._back, *self._plans.values())
        return any(isinstance(plan, _Plan) and name in plan.defaults for plan in plans)

    def front(self, card: Card) -> Drawing:
        face = self._draw(self._front, "front", card)
        if face is None:
            message = f"{quoted(card.name)} names no layout for its front"
            hint = "fill in its field, or give that a value under defaults"
            self._studio.report.error("unknown-layout", message, card.at, hint, cause="front")
        return face or ()

    def back(self, card: Card) -> Drawing | None:
        return self._draw(self._back, "back", card) if self._back else None

    def _draw(self, plan: _Plan | Template, side: Side, card: Card) -> Drawing | None:
        """Draw one side of a card, or return None if the card names no layout for it."""
        fields, report = card.fields | self._kit, self._studio.report
        if isinstance(plan, Template):
            with report.catching():
                if not (name := plan.fill(fields)):
                    return None
                plan = self._find(plan.path(fields) if name.lower().endswith(_FILES) else name, side)
            if isinstance(plan, Template):
                return ()
        drawing = plan.draw(card, fields)
        if not drawing and plan.steps and report.errors_seen == self._errors:
            empty = " or ".join(name for name in plan.fields if name not in fields)
            message = f"{quoted(card.name)} has nothing on its {side}"
            report.warning("blank-card", message, card.at, empty and f"fill in its {empty}", cause=(self, side))
        return drawing

    def _choice(self, layout: Layout, side: Side) -> _Plan | Template:
        """Return a side's compiled layout, or the template that names it if each card chooses its own."""
        if layout.use is None:
            return self._compile(layout)
        template = Template(layout.use)
        if not template.fields:
            return self._find(layout.use, side)
        self.wanted.open = True
        for name in self._spec.layouts:
            self._find(name, side)
        required = dict(self.wanted.required)
        for built_in in _bundled(side):
            self._find(Located.of(built_in, layout.use.at), side)
        slots = dict.fromkeys(template.fields, layout.use.at)
        self.wanted.used |= slots
        self.wanted.required = required | slots
        return template

    def _find(self, name: Located, side: Side) -> _Plan:
        """Return the compiled layout of that name, loading it on first use."""
        key = side, name if name.lower().endswith(_FILES) else field_name(name)
        if key not in self._plans:
            layout = self._named.get(key[1])
            try:
                if layout is None or layout.use:
                    layout = self._load(layout.use if layout and layout.use else name, side)
            except Reported:
                self._plans[key] = None
                raise
            self._plans[key] = self._compile(layout, name if name.lower() in _bundled(side) else None)
        if (plan := self._plans[key]) is None:
            raise Reported
        return plan

    def _load(self, name: Located, side: Side) -> Layout:
        """Load a layout from a YAML file, a picture file or the bundled layouts."""
        files, bundled = self._studio.reading.files, _bundled(side)
        if name.lower().endswith(PICTURES):
            file = Located.of(name.replace("{", "{{").replace("}", "}}"), name.at)
            return Layout.model_construct(elements=[ImageElement.model_construct(image=file, box="bleed")])
        path = files.find(name) if name.lower().endswith(_FILES) else bundled.get(field_name(name))
        if path is None:
            hint = suggest(name, [*self._spec.layouts, *bundled])
            raise Problem("unknown-layout", f"there is no layout {quoted(name)} for a {side}", name.at, hint)
        layout = validate(Layout, read_yaml(path, files, name.at), self._studio.reading, "a layout")
        if layout.use is not None:
            raise Problem("unknown-layout", f"{name} holds no elements", layout.at(), "list them, each after a dash")
        return layout

    def _compile(self, layout: Layout, built_in: Located | None = None) -> _Plan:
        """Compile a layout and record the fields that it uses.

        `built_in` is the name of a bundled layout as the kit wrote it: missing fields are reported at that position.
        """
        plan, wanted = _Plan(layout, self._spec, self._studio), self.wanted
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
def _bundled(side: Side) -> dict[str, Path]:
    """Return the files of the bundled layouts for a side, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob(f"layouts/{side}/*.yaml"))}
