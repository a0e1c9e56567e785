"""A painter for each type of layout element: text, icon, image and shape."""

import zlib
from dataclasses import replace
from typing import get_args

from printgen.art.context import RenderContext
from printgen.art.patterns import draw_pattern
from printgen.assets.icons import draw_icon, list_icon_names
from printgen.kinds.deck.base_painter import MAX_LISTED_ERRORS, ElementPainter
from printgen.kinds.deck.canvas import BLEED, CardCanvas
from printgen.kinds.deck.elements import (
    EllipseElement,
    IconElement,
    ImageElement,
    PolygonElement,
    RectElement,
    TextElement,
)
from printgen.kinds.deck.fields import PICTURE_SUFFIXES, DeckCard, Fields
from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.model.drawing import Drawing, PathItem, group, make_shared_group
from printgen.model.geometry import Box
from printgen.model.outline import Outline, ellipse, polygon, polyline, rect
from printgen.source.bundled import CONTENT
from printgen.source.field_types import hyphenate_name
from printgen.source.synonyms import suggest_word
from printgen.text.typesetter import Paragraph, TextStyle, describe_overflow, fits_in_box

AnyShapeElement = RectElement | EllipseElement | PolygonElement


class _TextPainter(ElementPainter[TextElement]):
    def __init__(self, element: TextElement, canvas: CardCanvas, render: RenderContext) -> None:
        super().__init__(element, canvas, render)
        self._box = self._unrotate_box(element.box)
        self._style = TextStyle(
            canvas.scale_type_size(element.size),
            element.font or "text",
            bold=element.bold,
            italic=element.italic,
            align=element.align,
            valign=element.valign,
            leading=element.leading,
            min_size=element.min_size,
        )
        self._overflowed: set[str] = set()

    def fits(self, card: DeckCard, fields: Fields) -> bool:
        return self._paint_cached(card, fields) is not None

    def draw(self, card: DeckCard, fields: Fields) -> Drawing:
        if (drawing := self._paint_cached(card, fields)) is None:
            self._report_overflow(card, fields)
        return drawing or ()

    def _fit_paragraph(self, text: LocatedStr, card: DeckCard, fields: Fields) -> Paragraph:
        color = self._resolve_color("color", card, fields)
        return self._render.typesetter.shrink(
            text, self._box, replace(self._style, color=color) if color else self._style
        )

    def _paint(self, card: DeckCard, fields: Fields) -> Drawing | None:
        if (text := self._resolve_value("text", fields)) is None:
            return ()
        paragraph = self._fit_paragraph(text, card, fields)
        return self._rotate_drawing(paragraph.draw(self._box), self._box) if fits_in_box(paragraph, self._box) else None

    def _report_overflow(self, card: DeckCard, fields: Fields) -> None:
        """Report text that does not fit its box, once for each distinct text."""
        template = self._templates["text"]
        if (text := template.fill(fields)) in self._overflowed:
            return
        self._overflowed.add(text)
        what = " and ".join(name for name in template.fields if name in fields) or "text"
        overflow = describe_overflow(self._fit_paragraph(text, card, fields), self._box)
        message = f"the {what} of {quote_text(card.name)} {overflow}"
        box_at = self._element.at("box")
        hint = f"shorten it, enlarge the box ({box_at}), or lower min_size"
        if box_at and box_at.source.path.is_relative_to(CONTENT / "layouts"):
            hint = "shorten it, use a larger card, or write a front: layout of your own"
        cause = self if len(self._overflowed) >= MAX_LISTED_ERRORS else None
        self._render.report.error("text-overflow", message, text.at, hint, cause)


class _IconPainter(ElementPainter[IconElement]):
    def _paint(self, card: DeckCard, fields: Fields) -> Drawing:
        if (name := self._resolve_value("icon", fields)) is None:
            return ()
        box, width = self._canvas.resolve_box(self._element.box), self._element.width * self._canvas.zoom
        if name.lower().endswith(PICTURE_SUFFIXES):
            return self._rotate_drawing(
                self._render.images.place(self._templates["icon"].fill_path(fields), box, "contain"), box
            )
        if len(self._faults) >= MAX_LISTED_ERRORS and name.strip(": ").lower() not in list_icon_names():
            # Further errors are only counted, so skip the slow search for similar names.
            raise KitError("unknown-icon", f"there is no icon {quote_text(name)}", name.at)
        color, stroke = self._resolve_color("color", card, fields) or INK, self._resolve_color("stroke", card, fields)
        return self._rotate_drawing((draw_icon(name, box, color, stroke, width),), box)


class _ImagePainter(ElementPainter[ImageElement]):
    def _paint(self, card: DeckCard, fields: Fields) -> Drawing:
        element, canvas = self._element, self._canvas
        if self._resolve_value("image", fields) is None:
            return ()
        name = self._templates["image"].fill_path(fields)
        whole, box = canvas.resolve_box("card"), canvas.resolve_box(element.box)
        bleeds = element.box == "bleed" or (whole.contains(box) and box.contains(whole) and not element.radius)
        box = self._unrotate_box("card" if bleeds else element.box)
        drawing = self._render.images.place(name, box, element.fit, BLEED * bleeds)
        if (
            bleeds
            and abs(box.w / box.h - 1) > 0.1
            and abs(self._render.images.get_aspect(name) * box.w / box.h - 1) < 0.035
        ):
            message = f"{name} has the shape of the card turned on its side, and will not fill it as it was meant to"
            hint = "turn the picture, or the deck with landscape"
            self._render.report.warning("turned-image", message, name.at, hint, cause=self)
        if element.radius:
            drawing = (group(drawing, clip=rect(box, element.radius * canvas.zoom)),)
        return self._rotate_drawing(drawing, box)


class _ShapePainter(ElementPainter[AnyShapeElement]):
    def _build_outline(self) -> Outline:
        element, canvas = self._element, self._canvas
        if isinstance(element, RectElement):
            return rect(canvas.resolve_box(element.rect), element.radius * canvas.zoom)
        if isinstance(element, EllipseElement):
            return ellipse(canvas.resolve_undistorted_box(element.ellipse))
        corners = canvas.place.map_points(element.polygon)
        return polygon(corners) if len(corners) > 2 else polyline(corners)

    def _paint(self, card: DeckCard, fields: Fields) -> Drawing:
        element, outline, width = self._element, self._build_outline(), self._element.width * self._canvas.zoom
        fill, stroke = self._resolve_color("fill", card, fields), self._resolve_color("stroke", card, fields)
        if not (element.pattern or element.texture):
            plain = PathItem(outline, fill, stroke if element.fill or element.stroke else INK, width)
            return self._rotate_drawing((plain,), outline.bounds)
        drawing = self._draw_texture(outline, fill, fields) or ((PathItem(outline, fill),) if fill else ())
        if element.pattern:
            ground = fill or WHITE
            near = ground.darken(0.06) if luminance(ground) > 0.4 else ground.lighten(0.13)
            color = self._resolve_color("pattern_color", card, fields) or near
            drawing += draw_pattern(element.pattern, outline, color, element.pattern_size * self._canvas.zoom)
        return self._rotate_drawing(
            drawing + ((PathItem(outline, None, stroke, width),) if stroke else ()), outline.bounds
        )

    def _draw_texture(self, outline: Outline, tint: Color | None, fields: Fields) -> Drawing:
        if (typed := self._resolve_value("texture", fields)) is None:
            return ()
        from printgen.art.textures import TextureName, draw_texture

        names: dict[str, TextureName] = {name: name for name in get_args(TextureName)}
        if (name := names.get(hyphenate_name(typed))) is None:
            raise KitError(
                "bad-value", f"there is no texture {quote_text(typed)}", typed.at, suggest_word(typed, names)
            )
        seed = zlib.crc32((self._resolve_value("seed", fields) or "").strip().encode())
        # Only what can be seen is drawn, however large the shape is.
        box, seen = outline.bounds, self._canvas.resolve_box("bleed")
        left, top = max(box.x, seen.x), max(box.y, seen.y)
        box = Box(left, top, min(box.right, seen.right) - left, min(box.bottom, seen.bottom) - top)
        return (
            (make_shared_group([group(draw_texture(name, box, seed, tint), clip=outline)]),)
            if min(box.w, box.h) > 0
            else ()
        )


def make_element_painter(
    element: AnyShapeElement | TextElement | IconElement | ImageElement, canvas: CardCanvas, render: RenderContext
) -> "AnyElementPainter":
    """Return the painter for an element."""
    if isinstance(element, TextElement):
        return _TextPainter(element, canvas, render)
    if isinstance(element, IconElement):
        return _IconPainter(element, canvas, render)
    return (
        _ImagePainter(element, canvas, render)
        if isinstance(element, ImageElement)
        else _ShapePainter(element, canvas, render)
    )


AnyElementPainter = _TextPainter | _IconPainter | _ImagePainter | _ShapePainter
