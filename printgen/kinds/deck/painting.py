"""Draws the elements of a layout for one card."""

from dataclasses import dataclass, replace

from printgen.draw.icons import icon
from printgen.draw.patterns import pattern
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style, fits, shortfall
from printgen.kinds.deck import elements
from printgen.kinds.deck.fields import Card, Fields, Template, field_name
from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.diagnostic import Located, Position, Problem, quoted
from printgen.model.drawing import Drawing, Path, group
from printgen.model.geometry import Box, Size, scale, turn
from printgen.model.outline import ellipse, polygon, polyline, rect
from printgen.source.bundled import CONTENT
from printgen.source.colors import parse_color
from printgen.source.spec import Invalid

# Enough for a shop's bleed on a card that is up to a millimetre off the shop's size.
BLEED = 4.0
_TEMPLATES = ("text", "icon", "image", "color", "fill", "stroke", "pattern_color")
_OVERFLOWS_NAMED = 10


@dataclass(frozen=True)
class Blank:
    """A card of `size`, for a layout that was designed for one of size `designed`."""

    size: Size
    designed: Size
    studio: Studio

    @property
    def stretch(self) -> Size:
        return self.size[0] / self.designed[0], self.size[1] / self.designed[1]

    def box(self, area: Box | str) -> Box:
        if isinstance(area, str):
            return Box(0, 0, *self.size).inset(-BLEED if area == "bleed" else 0)
        return scale(*self.stretch).box(area)

    def type_size(self, size: float) -> float:
        return max(min(size, SMALLEST), round(size * min(self.stretch) * 4) / 4) if min(self.stretch) != 1 else size


class Step:
    """One element, ready to draw. It remembers its drawing for each set of values."""

    def __init__(self, element: elements.Element, blank: Blank) -> None:
        self._element, self._blank, self._studio = element, blank, blank.studio
        self._when, self._unless = ([field_name(name) for name in names] for names in (element.when, element.unless))
        self._templates = {key: Template(text) for key in _TEMPLATES if (text := getattr(element, key, None))}
        self._steps = [Step(each, blank) for each in getattr(element, "group", ())]
        self._drawn: dict[tuple[str | None, ...], Drawing] = {}
        self._overflows = 0
        slots = {name: each.text.at for each in self._templates.values() for name in each.fields}
        self._slots = list(slots)
        self.fields: dict[str, Position] = slots | {field_name(n): n.at for n in (*element.when, *element.unless)}
        required = dict(slots)
        for step in self._steps:
            self.fields |= step.fields
            required |= step.required
        self.required: dict[str, Position] = {name: at for name, at in required.items() if name not in self._when}
        if isinstance(element, elements.TextElement):
            self._style = _style(element, blank)
            box = blank.box(element.box)
            self._text_box = Box.centered(box.center, box.h, box.w) if element.rotate % 180 == 90 else box

    def draw(self, card: Card, fields: Fields) -> Drawing:
        if not all(map(fields.__contains__, self._when)) or any(map(fields.__contains__, self._unless)):
            return ()
        if self._steps:
            return tuple([item for step in self._steps for item in step.draw(card, fields)])
        values = tuple(map(fields.get, self._slots))
        if values not in self._drawn:
            self._drawn[values] = ()
            with self._studio.report.catching(card.at):
                self._drawn[values] = self._paint(card, fields)
        return self._drawn[values]

    def _paint(self, card: Card, fields: Fields) -> Drawing:
        element, blank = self._element, self._blank
        if isinstance(element, elements.GroupElement):
            return ()
        if isinstance(element, elements.TextElement):
            box, drawing = self._text_box, self._text(card, fields)
        elif isinstance(element, elements.IconElement):
            box, name = blank.box(element.box), self._value("icon", fields)
            color, stroke = self._color("color", card, fields) or INK, self._color("stroke", card, fields)
            drawing = (icon(name, box, color, stroke, element.width),) if name else ()
        elif isinstance(element, elements.ImageElement):
            box, drawing = blank.box(element.box), self._image(element, card, fields)
        else:
            box, drawing = self._shape(element, card, fields)
        return (group(drawing, turn(element.rotate, box.center)),) if element.rotate else drawing

    def _value(self, key: str, fields: Fields) -> Located | None:
        value = self._templates[key].fill(fields) if key in self._templates else None
        return value if value and not value.isspace() else None

    def _color(self, key: str, card: Card, fields: Fields) -> Color | None:
        if key not in self._templates:
            return None
        template = self._templates[key]
        for name in template.fields:
            if name not in fields:
                hint = f"fill it in, set it under by or defaults, or add when: {name} at {template.text.at}"
                message = f"{quoted(card.name)} has no {name}, which the layout uses as a colour"
                self._studio.report.error("missing-field", message, card.at, hint, cause=name)
                return None
        text = template.fill(fields)
        try:
            return None if text.lower() == "none" else parse_color(text)
        except Invalid:
            # Blame the card's own value if that is the fault, so that its many uses give one message.
            for name, value in (*((name, fields[name]) for name in template.fields), (key, text)):
                try:
                    parse_color(value)
                except Invalid as fault:
                    raise Problem(fault.code, f"{name} {fault}", value.at, fault.hint) from fault
            raise

    def _text(self, card: Card, fields: Fields) -> Drawing:
        if (text := self._value("text", fields)) is None:
            return ()
        color = self._color("color", card, fields)
        style = replace(self._style, color=color) if color else self._style
        paragraph = self._studio.type.shrink(text, self._text_box, style)
        if fits(paragraph, self._text_box):
            return paragraph.draw(self._text_box)
        self._overflows += 1
        what = " and ".join(name for name in self._templates["text"].fields if name in fields) or "text"
        message = f"the {what} of {quoted(card.name)} {shortfall(paragraph, self._text_box)}"
        box_at = self._element.at("box")
        hint = f"shorten it, enlarge the box ({box_at}), or lower min_size"
        if box_at and box_at.source.path.is_relative_to(CONTENT / "layouts"):
            hint = "shorten it, use a larger card, or write a front: layout of your own"
        cause = self if self._overflows >= _OVERFLOWS_NAMED else None
        self._studio.report.error("text-overflow", message, text.at, hint, cause)
        return ()

    def _image(self, element: elements.ImageElement, card: Card, fields: Fields) -> Drawing:
        if (name := self._value("image", fields)) is None:
            return ()
        bleeds = element.box == "bleed"
        box = self._blank.box("card" if bleeds else element.box)
        try:
            drawing = self._studio.pictures.place(name, box, element.fit, BLEED * bleeds)
        except Problem as problem:
            fault = problem.diagnostic
            self._studio.report.add(replace(fault, message=f"{quoted(card.name)}: {fault.message}"), fault.message)
            return ()
        return (group(drawing, clip=rect(box, element.radius)),) if element.radius else drawing

    def _shape(
        self,
        element: elements.RectElement | elements.EllipseElement | elements.PolygonElement,
        card: Card,
        fields: Fields,
    ) -> tuple[Box, Drawing]:
        blank = self._blank
        if isinstance(element, elements.RectElement):
            outline = rect(blank.box(element.rect), element.radius)
        elif isinstance(element, elements.EllipseElement):
            _, _, w, h = box = blank.box(element.ellipse)
            # A circle stays one on a stretched layout.
            across, down = (min(blank.stretch) / factor for factor in blank.stretch)
            outline = ellipse(
                box if isinstance(element.ellipse, str) else Box.centered(box.center, w * across, h * down)
            )
        else:
            corners = scale(*blank.stretch).each(element.polygon)
            outline = polygon(corners) if len(corners) > 2 else polyline(corners)
        fill, stroke = self._color("fill", card, fields), self._color("stroke", card, fields)
        if not (element.fill or element.stroke or element.pattern):
            stroke = INK
        if not element.pattern:
            return outline.bounds, (Path(outline, fill, stroke, element.width),)
        ground = fill or WHITE
        near = ground.darker(0.06) if luminance(ground) > 0.4 else ground.lighter(0.13)
        color = self._color("pattern_color", card, fields) or near
        ornament = pattern(element.pattern, outline, color, element.pattern_size)
        under = (Path(outline, fill),) if fill else ()
        return outline.bounds, under + ornament + ((Path(outline, None, stroke, element.width),) if stroke else ())


def _style(element: elements.TextElement, blank: Blank) -> Style:
    return Style(
        blank.type_size(element.size),
        element.font or "text",
        bold=element.bold,
        italic=element.italic,
        align=element.align,
        valign=element.valign,
        leading=element.leading,
        min_size=element.min_size and min(element.min_size, blank.type_size(element.min_size)),
    )
