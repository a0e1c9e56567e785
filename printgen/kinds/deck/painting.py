"""A painter for each type of layout element: text, icon, image and shape."""

import zlib
from dataclasses import replace
from typing import get_args

from printgen.draw.icons import icon, icon_names
from printgen.draw.patterns import pattern
from printgen.draw.studio import Studio
from printgen.draw.text import Paragraph, Style, fits, shortfall
from printgen.kinds.deck.blank import BLEED, Blank
from printgen.kinds.deck.brush import NAMED, Brush
from printgen.kinds.deck.elements import (
    EllipseElement,
    IconElement,
    ImageElement,
    PolygonElement,
    RectElement,
    TextElement,
)
from printgen.kinds.deck.fields import PICTURES, Card, Fields
from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.diagnostic import Located, Problem, quoted
from printgen.model.drawing import Drawing, Path, group, shared
from printgen.model.geometry import Box
from printgen.model.outline import Outline, ellipse, polygon, polyline, rect
from printgen.source.bundled import CONTENT
from printgen.source.synonyms import did_you_mean
from printgen.source.values import hyphenated

Shape = RectElement | EllipseElement | PolygonElement


class _Text(Brush[TextElement]):
    def __init__(self, element: TextElement, canvas: Blank, studio: Studio) -> None:
        super().__init__(element, canvas, studio)
        self._box = self._upright(element.box)
        self._style = Style(
            canvas.type_size(element.size),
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
        """Report text that does not fit its box, once for each distinct text."""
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
        cause = self if len(self._overflowed) >= NAMED else None
        self._studio.report.error("text-overflow", message, text.at, hint, cause)


class _Icon(Brush[IconElement]):
    def _paint(self, card: Card, fields: Fields) -> Drawing:
        if (name := self._value("icon", fields)) is None:
            return ()
        box, width = self._canvas.box(self._element.box), self._element.width * self._canvas.zoom
        if name.lower().endswith(PICTURES):
            return self._turned(self._studio.pictures.place(self._templates["icon"].path(fields), box, "contain"), box)
        if len(self._faults) >= NAMED and name.strip(": ").lower() not in icon_names():
            # Further errors are only counted, so skip the slow search for similar names.
            raise Problem("unknown-icon", f"there is no icon {quoted(name)}", name.at)
        color, stroke = self._color("color", card, fields) or INK, self._color("stroke", card, fields)
        return self._turned((icon(name, box, color, stroke, width),), box)


class _Image(Brush[ImageElement]):
    def _paint(self, card: Card, fields: Fields) -> Drawing:
        element, canvas = self._element, self._canvas
        if self._value("image", fields) is None:
            return ()
        name = self._templates["image"].path(fields)
        whole, box = canvas.box("card"), canvas.box(element.box)
        bleeds = element.box == "bleed" or (whole.contains(box) and box.contains(whole) and not element.radius)
        box = self._upright("card" if bleeds else element.box)
        drawing = self._studio.pictures.place(name, box, element.fit, BLEED * bleeds)
        if (
            bleeds
            and abs(box.w / box.h - 1) > 0.1
            and abs(self._studio.pictures.aspect(name) * box.w / box.h - 1) < 0.035
        ):
            message = f"{name} has the shape of the card turned on its side, and will not fill it as it was meant to"
            hint = "turn the picture, or the deck with landscape"
            self._studio.report.warning("turned-image", message, name.at, hint, cause=self)
        if element.radius:
            drawing = (group(drawing, clip=rect(box, element.radius * canvas.zoom)),)
        return self._turned(drawing, box)


class _Shape(Brush[Shape]):
    def _outline(self) -> Outline:
        element, canvas = self._element, self._canvas
        if isinstance(element, RectElement):
            return rect(canvas.box(element.rect), element.radius * canvas.zoom)
        if isinstance(element, EllipseElement):
            return ellipse(canvas.undistorted(element.ellipse))
        corners = canvas.place.each(element.polygon)
        return polygon(corners) if len(corners) > 2 else polyline(corners)

    def _paint(self, card: Card, fields: Fields) -> Drawing:
        element, outline, width = self._element, self._outline(), self._element.width * self._canvas.zoom
        fill, stroke = self._color("fill", card, fields), self._color("stroke", card, fields)
        if not (element.pattern or element.texture):
            plain = Path(outline, fill, stroke if element.fill or element.stroke else INK, width)
            return self._turned((plain,), outline.bounds)
        drawing = self._texture(outline, fill, fields) or ((Path(outline, fill),) if fill else ())
        if element.pattern:
            ground = fill or WHITE
            near = ground.darker(0.06) if luminance(ground) > 0.4 else ground.lighter(0.13)
            color = self._color("pattern_color", card, fields) or near
            drawing += pattern(element.pattern, outline, color, element.pattern_size * self._canvas.zoom)
        return self._turned(drawing + ((Path(outline, None, stroke, width),) if stroke else ()), outline.bounds)

    def _texture(self, outline: Outline, tint: Color | None, fields: Fields) -> Drawing:
        if (typed := self._value("texture", fields)) is None:
            return ()
        from printgen.draw.textures import TextureName, texture

        names: dict[str, TextureName] = {name: name for name in get_args(TextureName)}
        if (name := names.get(hyphenated(typed))) is None:
            raise Problem("bad-value", f"there is no texture {quoted(typed)}", typed.at, did_you_mean(typed, names))
        seed = zlib.crc32((self._value("seed", fields) or "").strip().encode())
        # Only what can be seen is drawn, however large the shape is.
        box, seen = outline.bounds, self._canvas.box("bleed")
        left, top = max(box.x, seen.x), max(box.y, seen.y)
        box = Box(left, top, min(box.right, seen.right) - left, min(box.bottom, seen.bottom) - top)
        return (shared([group(texture(name, box, seed, tint), clip=outline)]),) if min(box.w, box.h) > 0 else ()


def brush(element: Shape | TextElement | IconElement | ImageElement, canvas: Blank, studio: Studio) -> "AnyBrush":
    """Return the painter for an element."""
    if isinstance(element, TextElement):
        return _Text(element, canvas, studio)
    if isinstance(element, IconElement):
        return _Icon(element, canvas, studio)
    return _Image(element, canvas, studio) if isinstance(element, ImageElement) else _Shape(element, canvas, studio)


AnyBrush = _Text | _Icon | _Image | _Shape
