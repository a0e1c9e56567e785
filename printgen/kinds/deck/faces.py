"""Picks each card's layouts, and draws each distinct face once."""

from pathlib import Path

from printgen.draw.studio import Studio
from printgen.kinds.deck.elements import Layout
from printgen.kinds.deck.fields import Card, Fields, Template, Wanted, field_name
from printgen.kinds.deck.painting import Blank, Step
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import Located, Problem, quoted, suggest
from printgen.model.drawing import Drawing
from printgen.model.net import Side
from printgen.source.bundled import CONTENT
from printgen.source.spec import validate
from printgen.source.tree import read_yaml


class _Plan:
    """A layout, compiled once for a deck."""

    def __init__(self, layout: Layout, spec: DeckSpec, studio: Studio) -> None:
        blank = Blank(spec.size, layout.size or spec.size, studio)
        self.steps = [Step(element, blank) for element in layout.elements]
        self.defaults = {field_name(name): Template(value) for name, value in layout.defaults.items()}
        self.fields = list(dict.fromkeys(name for step in self.steps for name in step.fields))
        self._drawn: dict[tuple[str | None, ...], Drawing] = {}

    def draw(self, card: Card, fields: Fields) -> Drawing:
        for name, template in self.defaults.items():
            if name not in fields and (value := template.fill(fields)):
                fields = fields | {name: value}
        values = tuple(map(fields.get, self.fields))
        if values not in self._drawn:
            self._drawn[values] = tuple([item for step in self.steps for item in step.draw(card, fields)])
        return self._drawn[values]


class Faces:
    def __init__(self, spec: DeckSpec, studio: Studio) -> None:
        self._spec, self._studio = spec, studio
        at = spec.at()
        assert at
        about = {"kit_title": studio.title, "kit_color": studio.color.hex, "kit_icon": studio.icon}
        self._kit = {
            name: text if isinstance(text, Located) else Located.of(text, at) for name, text in about.items() if text
        }
        self.wanted = Wanted()
        self._named = {field_name(name): layout for name, layout in spec.layouts.items()}
        self._plans: dict[tuple[Side, str], _Plan] = {}
        self._front = self._choice(spec.front or Layout.model_construct(use=Located.of("default", at)), "front")
        self._back = spec.back and self._choice(spec.back, "back")
        for name in about:
            self.wanted.used.pop(name, None)
            self.wanted.required.pop(name, None)

    def front(self, card: Card) -> Drawing:
        face = self._draw(self._front, "front", card)
        if face is None:
            message = f"{quoted(card.name)} names no layout for its front"
            self._studio.report.error("unknown-layout", message, card.at, "fill in its field", cause="front")
        return face or ()

    def back(self, card: Card) -> Drawing | None:
        return self._draw(self._back, "back", card) if self._back else None

    def _draw(self, choice: _Plan | Template, side: Side, card: Card) -> Drawing | None:
        fields = card.fields | self._kit
        if isinstance(choice, _Plan):
            return choice.draw(card, fields)
        with self._studio.report.catching():
            return self._find(name, side).draw(card, fields) if (name := choice.fill(fields)) else None
        return ()

    def _choice(self, layout: Layout, side: Side) -> _Plan | Template:
        if layout.use is None:
            return self._compile(layout)
        template = Template(layout.use)
        if not template.fields:
            return self._find(layout.use, side)
        for name in template.fields:
            self.wanted.used[name] = self.wanted.required[name] = layout.use.at
        for candidate in (*self._spec.layouts, Located.of("default", layout.use.at)):
            self._find(candidate, side)
        return template

    def _find(self, name: Located, side: Side) -> _Plan:
        key = side, field_name(name)
        if key not in self._plans:
            layout = self._named.get(key[1])
            if layout is None or layout.use:
                layout = self._load(layout.use if layout and layout.use else name, side)
            self._plans[key] = self._compile(layout)
        return self._plans[key]

    def _load(self, name: Located, side: Side) -> Layout:
        files = self._studio.reading.files
        bundled: dict[str, Path] = {path.stem: path for path in sorted(CONTENT.glob(f"layouts/{side}/*.yaml"))}
        path = files.find(name) if name.lower().endswith((".yaml", ".yml")) else bundled.get(field_name(name))
        if path is None:
            hint = suggest(name, [*self._spec.layouts, *bundled])
            raise Problem("unknown-layout", f"there is no layout {quoted(name)} for a {side}", name.at, hint)
        layout = validate(Layout, read_yaml(path, files, name.at), self._studio.reading, "a layout")
        if layout.use is not None:
            raise Problem("unknown-layout", f"{name} holds no elements", layout.at(), "list them, each after a dash")
        return layout

    def _compile(self, layout: Layout) -> _Plan:
        plan = _Plan(layout, self._spec, self._studio)
        for step in plan.steps:
            self.wanted.used = step.fields | self.wanted.used
            self.wanted.required |= {name: at for name, at in step.required.items() if name not in plan.defaults}
        for template in plan.defaults.values():
            self.wanted.used = dict.fromkeys(template.fields, template.text.at) | self.wanted.used
        return plan
