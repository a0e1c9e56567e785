"""Draws one element of a layout for one card."""

import zlib
from dataclasses import replace
from typing import Generic, TypeVar, get_args

from printgen.draw.icons import icon
from printgen.draw.patterns import pattern
from printgen.draw.studio import Studio
from printgen.draw.text import Paragraph, Style, fits, shortfall
from printgen.kinds.deck.blank import BLEED, Blank
from printgen.kinds.deck.elements import (
    EllipseElement,
    IconElement,
    ImageElement,
    PolygonElement,
    RectElement,
    TextElement,
    Turnable,
)
from printgen.kinds.deck.fields import PICTURES, Card, Fields, Template
from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.diagnostic import Diagnostic, Located, Problem, quoted, suggest
from printgen.model.drawing import Drawing, Path, group, shared
from printgen.model.geometry import Box, turn
from printgen.model.outline import Outline, ellipse, polygon, polyline, rect
from printgen.source.bundled import CONTENT
from printgen.source.colors import parse_color
from printgen.source.spec import Invalid

_TEMPLATES = ("text", "icon", "image", "color", "fill", "stroke", "pattern_color", "texture", "seed")
# Past this many, one element's faults have one cause, and are counted.
_NAMED = 10
Shape = RectElement | EllipseElement | PolygonElement
E = TypeVar("E", bound=Turnable)


class Brush(Generic[E]):
    """It remembers its drawing for each set of values. None stands for text that does not fit."""

    def __init__(self, element: E, blank: Blank, studio: Studio) -> None:
        self._element, self._blank, self._studio = element, blank, studio
        values = element.__dict__
        self._templates = {key: Template(text) for key in _TEMPLATES if (text := values.get(key))}
        self.fields = self.required = {name: each.text.at for each in self._templates.values() for name in each.fields}
        self._drawn: dict[tuple[str | None, ...], Drawing | None] = {}
        self._faults: dict[str, int] = {}

    def fits(self, card: Card, fields: Fields) -> bool:
        return True

    def draw(self, card: Card, fields: Fields) -> Drawing:
        return self._attempt(card, fields) or ()

    def _paint(self, card: Card, fields: Fields) -> Drawing | None:
        raise NotImplementedError

    def _attempt(self, card: Card, fields: Fields) -> Drawing | None:
        values = tuple(map(fields.get, self.fields))
        if values in self._drawn:
            return self._drawn[values]
        try:
            drawing = self._paint(card, fields)
        except Problem as problem:
            drawing = ()
            self._tell(problem.diagnostic, card, fields)
        self._drawn[values] = drawing
        return drawing

    def _tell(self, fault: Diagnostic, card: Card, fields: Fields) -> None:
        # Files that are missing for the same reason, such as a folder that is not there, share their hint.
        cause = fault.hint if fault.code == "missing-file" else fault.message
        field = next((name for name in self.fields if name in fields and fields[name].at == fault.at), None)
        if field and self._faults.setdefault(cause, len(self._faults) + 1) >= _NAMED:
            cause = field
            fault = replace(fault, hint=f"if this is not meant as the {field}, add columns: {{{field}: null}}")
        if isinstance(self._element, ImageElement) or fault.code in ("missing-file", "bad-image"):
            fault = replace(fault, message=f"{quoted(card.name)}: {fault.message}")
        self._studio.report.add(replace(fault, at=fault.at or card.at), cause)

    def _upright(self, area: Box | str) -> Box:
        """The box that covers `area` once it is turned."""
        box = self._blank.box(area)
        return Box.centered(box.center, box.h, box.w) if self._element.rotate % 180 == 90 else box

    def _turned(self, drawing: Drawing, box: Box) -> Drawing:
        return (group(drawing, turn(self._element.rotate, box.center)),) if self._element.rotate else drawing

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


class _Text(Brush[TextElement]):
    def __init__(self, element: TextElement, blank: Blank, studio: Studio) -> None:
        super().__init__(element, blank, studio)
        self._box = self._upright(element.box)
        self._style = Style(
            blank.type_size(element.size),
            element.font or "text",
            bold=element.bold,
            italic=element.italic,
            align=element.align,
            valign=element.valign,
            leading=element.leading,
            min_size=element.min_size,
        )
        self._overflowed: set[str] = set()

    def fits(self, card: Card, fields: Fields) -> bool:
        return self._attempt(card, fields) is not None

    def draw(self, card: Card, fields: Fields) -> Drawing:
        if (drawing := self._attempt(card, fields)) is None:
            self._overflow(card, fields)
        return drawing or ()

    def _paragraph(self, text: Located, card: Card, fields: Fields) -> Paragraph:
        color = self._color("color", card, fields)
        return self._studio.type.shrink(text, self._box, replace(self._style, color=color) if color else self._style)

    def _paint(self, card: Card, fields: Fields) -> Drawing | None:
        if (text := self._value("text", fields)) is None:
            return ()
        paragraph = self._paragraph(text, card, fields)
        return self._turned(paragraph.draw(self._box), self._box) if fits(paragraph, self._box) else None

    def _overflow(self, card: Card, fields: Fields) -> None:
        template = self._templates["text"]
        if (text := template.fill(fields)) in self._overflowed:
            return
        self._overflowed.add(text)
        what = " and ".join(name for name in template.fields if name in fields) or "text"
        message = f"the {what} of {quoted(card.name)} {shortfall(self._paragraph(text, card, fields), self._box)}"
        box_at = self._element.at("box")
        hint = f"shorten it, enlarge the box ({box_at}), or lower min_size"
        if box_at and box_at.source.path.is_relative_to(CONTENT / "layouts"):
            hint = "shorten it, use a larger card, or write a front: layout of your own"
        cause = self if len(self._overflowed) >= _NAMED else None
        self._studio.report.error("text-overflow", message, text.at, hint, cause)


class _Icon(Brush[IconElement]):
    def _paint(self, card: Card, fields: Fields) -> Drawing:
        if (name := self._value("icon", fields)) is None:
            return ()
        box, width = self._blank.box(self._element.box), self._element.width * self._blank.zoom
        if name.lower().endswith(PICTURES):
            return self._turned(self._studio.pictures.place(self._templates["icon"].path(fields), box, "contain"), box)
        color, stroke = self._color("color", card, fields) or INK, self._color("stroke", card, fields)
        return self._turned((icon(name, box, color, stroke, width),), box)


class _Image(Brush[ImageElement]):
    def _paint(self, card: Card, fields: Fields) -> Drawing:
        element, blank = self._element, self._blank
        if self._value("image", fields) is None:
            return ()
        name = self._templates["image"].path(fields)
        whole, box = blank.box("card"), blank.box(element.box)
        bleeds = element.box == "bleed" or (whole.contains(box) and box.contains(whole) and not element.radius)
        box = self._upright("card" if bleeds else element.box)
        drawing = self._studio.pictures.place(name, box, element.fit, BLEED * bleeds)
        if element.radius:
            drawing = (group(drawing, clip=rect(box, element.radius * blank.zoom)),)
        return self._turned(drawing, box)


class _Shape(Brush[Shape]):
    def _outline(self) -> Outline:
        element, blank = self._element, self._blank
        if isinstance(element, RectElement):
            return rect(blank.box(element.rect), element.radius * blank.zoom)
        if isinstance(element, EllipseElement):
            return ellipse(blank.undistorted(element.ellipse))
        corners = blank.place.each(element.polygon)
        return polygon(corners) if len(corners) > 2 else polyline(corners)

    def _paint(self, card: Card, fields: Fields) -> Drawing:
        element, outline, width = self._element, self._outline(), self._element.width * self._blank.zoom
        fill, stroke = self._color("fill", card, fields), self._color("stroke", card, fields)
        if not (element.pattern or element.texture):
            plain = Path(outline, fill, stroke if element.fill or element.stroke else INK, width)
            return self._turned((plain,), outline.bounds)
        drawing = self._texture(outline, fill, fields) or ((Path(outline, fill),) if fill else ())
        if element.pattern:
            ground = fill or WHITE
            near = ground.darker(0.06) if luminance(ground) > 0.4 else ground.lighter(0.13)
            color = self._color("pattern_color", card, fields) or near
            drawing += pattern(element.pattern, outline, color, element.pattern_size * self._blank.zoom)
        return self._turned(drawing + ((Path(outline, None, stroke, width),) if stroke else ()), outline.bounds)

    def _texture(self, outline: Outline, tint: Color | None, fields: Fields) -> Drawing:
        if (typed := self._value("texture", fields)) is None:
            return ()
        from printgen.draw.textures import TextureName, texture

        names: dict[str, TextureName] = {name: name for name in get_args(TextureName)}
        if (name := names.get(typed.strip().lower())) is None:
            raise Problem("bad-value", f"there is no texture {quoted(typed)}", typed.at, suggest(typed, names))
        seed = zlib.crc32((self._value("seed", fields) or "").strip().encode())
        # Only what can be seen is drawn, however large the shape is.
        box, seen = outline.bounds, self._blank.box("bleed")
        left, top = max(box.x, seen.x), max(box.y, seen.y)
        box = Box(left, top, min(box.right, seen.right) - left, min(box.bottom, seen.bottom) - top)
        return (shared([group(texture(name, box, seed, tint), clip=outline)]),) if min(box.w, box.h) > 0 else ()


def brush(element: Shape | TextElement | IconElement | ImageElement, blank: Blank, studio: Studio) -> "AnyBrush":
    if isinstance(element, TextElement):
        return _Text(element, blank, studio)
    if isinstance(element, IconElement):
        return _Icon(element, blank, studio)
    return _Image(element, blank, studio) if isinstance(element, ImageElement) else _Shape(element, blank, studio)


AnyBrush = _Text | _Icon | _Image | _Shape
