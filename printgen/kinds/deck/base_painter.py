"""The base class of element painters: it fills templates, caches drawings and reports each error once."""

from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

from printgen.art.context import RenderContext
from printgen.kinds.deck.canvas import CardCanvas
from printgen.kinds.deck.elements import ImageElement, RotatableElement
from printgen.kinds.deck.fields import DeckCard, Fields, Template
from printgen.model.color import GREY, Color
from printgen.model.diagnostic import Diagnostic, KitError, LocatedStr, quote_text
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Box, rotate
from printgen.source.colors import parse_color
from printgen.source.validation import InvalidValue

_TEMPLATE_KEYS = ("text", "icon", "image", "color", "fill", "stroke", "pattern_color", "texture", "seed")
# After this many different errors in one element, the rest are grouped and only counted.
MAX_LISTED_ERRORS = 10
E = TypeVar("E", bound=RotatableElement)


class ElementPainter(Generic[E]):
    """Draws one layout element for any card, caching the drawing for each set of field values."""

    def __init__(self, element: E, canvas: CardCanvas, render: RenderContext) -> None:
        self._element, self._canvas, self._render = element, canvas, render
        values = element.__dict__
        self._templates = {key: Template(text) for key in _TEMPLATE_KEYS if (text := values.get(key))}
        self.fields = self.required = {name: each.text.at for each in self._templates.values() for name in each.fields}
        self._drawn: dict[tuple[str | None, ...], Drawing | None] = {}
        self._faults: dict[str, int] = {}

    def fits(self, card: DeckCard, fields: Fields) -> bool:
        """Return whether the element's content fits its box. Only text can fail to."""
        return True

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        return self._paint_cached(card, fields) or ()

    def _paint(self, card: DeckCard, fields: Fields) -> Drawing | None:
        """Draw the element, or return None if its text does not fit."""
        raise NotImplementedError

    def _paint_cached(self, card: DeckCard, fields: Fields) -> Drawing | None:
        """Return the cached drawing for these fields, painting it and reporting any error the first time."""
        values = tuple(map(fields.get, self.fields))
        if values in self._drawn:
            return self._drawn[values]
        try:
            drawing = self._paint(card, fields)
        except KitError as problem:
            drawing = ()
            self._report_error(problem.diagnostic, card, fields)
        self._drawn[values] = drawing
        return drawing

    def _report_error(self, fault: Diagnostic, card: DeckCard, fields: Fields) -> None:
        """Report an error in this element, grouped with others of the same cause."""
        # Files that are missing for the same reason, such as a folder that is not there, share their hint.
        cause = fault.hint if fault.code == "missing-file" else fault.message
        field = next((name for name in self.fields if name in fields and fields[name].at == fault.at), None)
        if field and self._faults.setdefault(cause, len(self._faults) + 1) >= MAX_LISTED_ERRORS:
            cause = field
            fault = replace(fault, hint=f"if this is not meant as the {field}, add columns: {{{field}: null}}")
        if isinstance(self._element, ImageElement) or fault.code in ("missing-file", "bad-image"):
            fault = replace(fault, message=f"{quote_text(card.name)}: {fault.message}")
        self._render.report.add(replace(fault, at=fault.at or card.at), cause)

    def _unrotate_box(self, area: Box | str) -> Box:
        """Return the box that will cover `area` after the element's rotation."""
        box = self._canvas.resolve_box(area)
        return Box.centered(box.center, box.h, box.w) if self._element.rotate % 180 == 90 else box

    def _rotate_drawing(self, drawing: Drawing, box: Box) -> Drawing:
        return (group(drawing, rotate(self._element.rotate, box.center)),) if self._element.rotate else drawing

    def _resolve_value(self, key: str, fields: Fields) -> LocatedStr | None:
        """Return the element's `key` with the card's fields filled in, or None if it is blank."""
        value = self._templates[key].fill(fields) if key in self._templates else None
        return value if value and not value.isspace() else None

    def _resolve_color(self, key: str, card: DeckCard, fields: Fields) -> Color | None:
        """Return the colour that the element's `key` has on this card, reporting a bad or missing one."""
        if key not in self._templates:
            return None
        template = self._templates[key]
        try:
            if all(name in fields for name in template.fields):
                return None if (text := template.fill(fields)).lower() == "none" else parse_color(text)
        except InvalidValue:
            self._report_error(_diagnose_color(key, template, fields), card, fields)
        for name in template.fields:
            if name not in fields:
                hint = f"fill it in, set it under by or defaults, or add when: {name} at {template.text.at}"
                message = f"{quote_text(card.name)} has no {name}, which the layout uses as a colour"
                self._render.report.error("missing-field", message, card.at, hint, cause=name)
        # A placeholder colour lets the rest of the card be checked, without a second message about its contrast.
        with suppress(InvalidValue):
            return parse_color(template.fill(dict.fromkeys(template.fields, LocatedStr.of("grey", card.at))))
        return GREY


def _diagnose_color(key: str, template: Template, fields: Fields) -> Diagnostic:
    """Return the error for an invalid colour.

    It points at the card's own field if that is the bad value, so that many uses of the field give one message.
    """
    for name, value in (*((name, fields[name]) for name in template.fields), (key, template.fill(fields))):
        try:
            parse_color(value)
        except InvalidValue as fault:
            return Diagnostic("error", fault.code, f"{name} {fault}", value.at, fault.hint)
    raise AssertionError
