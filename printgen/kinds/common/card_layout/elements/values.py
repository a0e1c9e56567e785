"""Works out an element's texts and colours for one card, and reports each fault once."""

from contextlib import suppress
from dataclasses import replace

from printgen.kinds.common.card_layout.formulas.templates import Template
from printgen.kinds.common.card_layout.scope import CardScope, LayoutSetup
from printgen.kinds.common.card_layout.specs.base_element import BaseElement
from printgen.kinds.common.card_list.fields import Fields
from printgen.model.color import GREY
from printgen.model.diagnostic import Diagnostic, LocatedStr, quote_text
from printgen.model.drawing import Shadow
from printgen.model.geometry import Box
from printgen.model.paint import Paint, SolidPaint
from printgen.source.paint import list_color_texts, parse_solid, resolve_paint, resolve_shadow
from printgen.source.validation import InvalidValue

_TEXT_KEYS = ("text", "icon", "image", "texture", "seed")
_COLOR_KEYS = ("color", "fill", "stroke", "outline", "stripe", "pattern_color", "shadow")
# After this many different errors in one element, the rest are grouped and only counted.
MAX_LISTED_ERRORS = 10


class ElementValues:
    """The templates of one element. `fields` are those that they read, and `file_fields` those that may name a file."""

    def __init__(self, element: BaseElement, setup: LayoutSetup) -> None:
        self._typed = typed = element.__dict__
        self._report = setup.render.report
        self.templates = {
            key: setup.make_template(text, key == "text") for key in _TEXT_KEYS if (text := typed.get(key))
        }
        self._colors = {
            text: setup.make_template(text) for key in _COLOR_KEYS for text in list_color_texts(typed.get(key))
        }
        every = (*self.templates.values(), *self._colors.values())
        self.fields = {name: each.text.at for each in every for name in each.fields}
        self.file_fields = [
            name for key in ("icon", "image") if key in self.templates for name in self.templates[key].fields
        ]
        self.faults: dict[str, int] = {}

    def get_text(self, key: str, fields: Fields) -> LocatedStr | None:
        """Return the element's `key` with the card's fields filled in, or None if it is blank."""
        value = self.templates[key].fill(fields) if key in self.templates else None
        return value if value and not value.isspace() else None

    def get_paint(self, key: str, scope: CardScope, box: Box) -> Paint | None:
        """Return the paint that `key` gives to `box` on this card, reporting a bad or missing colour."""
        value = self._typed.get(key)
        return resolve_paint(value, box, lambda text: self._read_color(key, text, scope)) if value else None

    def get_shadow(self, scope: CardScope, zoom: float) -> Shadow | None:
        return resolve_shadow(self._typed["shadow"], zoom, lambda text: self._read_color("shadow", text, scope))

    def report_error(self, fault: Diagnostic, scope: CardScope) -> None:
        """Report an error in this element, grouped with others of the same cause."""
        card, fields, cause = scope.card, scope.fields, fault.message
        field = next((name for name in self.fields if name in fields and fields[name].at == fault.at), None)
        if self.faults.setdefault(cause, len(self.faults) + 1) >= MAX_LISTED_ERRORS:
            cause = field or fault.code
            if field and fault.code != "missing-file":
                fault = replace(fault, hint=f"if this is not meant as the {field}, add columns: {{{field}: null}}")
        if "image" in self.templates or fault.code in ("missing-file", "bad-image", "bad-expression"):
            fault = replace(fault, message=f"{quote_text(card.name)}: {fault.message}")
        self._report.add(replace(fault, at=fault.at or card.at), cause)

    def _read_color(self, key: str, typed: LocatedStr, scope: CardScope) -> SolidPaint | None:
        template, fields, card = self._colors[typed], scope.fields, scope.card
        missing = [name for name in template.printed_fields if name not in fields]
        try:
            if not missing:
                return None if (text := template.fill(fields)).strip().lower() in ("none", "") else parse_solid(text)
        except InvalidValue:
            self.report_error(_diagnose_color(key, template, fields), scope)
        for name in missing:
            hint = f"fill it in, set it under by or defaults, or add when: {name} at {template.text.at}"
            message = f"{quote_text(card.name)} has no {name}, which the layout uses as a colour"
            self._report.error("missing-field", message, card.at, hint, cause=name)
        # A placeholder colour lets the rest of the card be checked, without a second message about its contrast.
        with suppress(InvalidValue):
            greys = dict.fromkeys(template.printed_fields, LocatedStr.of("grey", card.at))
            return parse_solid(template.fill(fields | greys))
        return GREY


def _diagnose_color(key: str, template: Template, fields: Fields) -> Diagnostic:
    """Return the error for an invalid colour.

    It points at the card's own field if that is the bad value, so that many uses of the field give one message.
    """
    for name, value in (*((name, fields[name]) for name in template.printed_fields), (key, template.fill(fields))):
        try:
            parse_solid(value)
        except InvalidValue as fault:
            return Diagnostic("error", fault.code, f"{name} {fault}", value.at, fault.hint)
    raise AssertionError
