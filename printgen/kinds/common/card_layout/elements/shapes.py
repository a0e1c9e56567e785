"""The shapes of a layout: rectangles, ellipses, polygons and paths."""

import zlib
from typing import Any, ClassVar, Literal, get_args

from printgen.art.patterns import PatternName, draw_pattern
from printgen.kinds.common.card_layout.canvas import CardCanvas
from printgen.kinds.common.card_layout.elements.base import ElementPainter
from printgen.kinds.common.card_layout.elements.outlines import inset_outline, make_cornered_rect, parse_path
from printgen.kinds.common.card_layout.scope import CardScope
from printgen.kinds.common.card_layout.specs.areas import AUTO, ElementArea, RelativePoint
from printgen.kinds.common.card_layout.specs.base_element import AREA_HELP, BaseElement
from printgen.model.color import INK, WHITE, luminance
from printgen.model.diagnostic import KitError, quote_text
from printgen.model.drawing import Drawing, PathItem, group, make_shared_group
from printgen.model.geometry import Box, Size
from printgen.model.layers import intersect_boxes
from printgen.model.outline import Outline, ellipse, polygon, polyline
from printgen.model.paint import Paint, average_paint
from printgen.source.field_types import Choice, Dimensions, Gap, Length, Name, hyphenate_name
from printgen.source.paint import PaintValue
from printgen.source.synonyms import suggest_word
from printgen.source.validation import REQUIRED, key


class ShapeElement(BaseElement):
    fill: PaintValue | None = key(None, "The colour or the gradient inside.")
    stroke: PaintValue | None = key(None, "The colour of the outline. Ink, if there is no fill either.")
    width: Length = key(0.3, "The thickness of the outline.")
    texture: Name | None = key(None, "A floor or wall texture, such as flagstones, in the colour of the fill if any.")
    seed: Name | None = key(None, "Any number or word: another gives the texture other stones.")
    pattern: Choice[PatternName] | None = key(None, "An ornament drawn over the fill.")
    pattern_color: Name | None = key(None, "The ornament's colour. A little off the fill if left out.")
    pattern_size: Length = key(6, "The length after which the ornament repeats.")


class RectElement(ShapeElement):
    """A rectangle."""

    AREA_KEY: ClassVar[str] = "rect"
    rect: ElementArea = key(REQUIRED, AREA_HELP)
    radius: Gap = key(0, "Rounds the corners.")
    corners: Choice[Literal["round", "cut", "scooped"]] = key("round", "What `radius` does to them.")


class EllipseElement(ShapeElement):
    """An ellipse or a circle."""

    AREA_KEY: ClassVar[str] = "ellipse"
    ellipse: ElementArea = key(REQUIRED, "The box around it: " + AREA_HELP)


class PolygonElement(ShapeElement):
    """A shape with straight sides. With two corners, it is a line."""

    polygon: list[RelativePoint] = key(
        REQUIRED, "Its corners in order, each [x, y], which may be shares.", min_length=2
    )
    box: ElementArea = key(AUTO, "The box that its corners are measured in. Its parent if left out.")


class PathElement(ShapeElement):
    """Any shape."""

    path: Name = key(REQUIRED, "SVG path data, such as M0 0 Q5 8 10 0 Z, or `card` for the card's own outline.")
    box: ElementArea = key(AUTO, "The box that it is measured in. Its parent if left out.")
    size: Dimensions | None = key(None, "The box that the path was drawn for. It is stretched to `box`.")


class ShapePainter(ElementPainter[RectElement | EllipseElement | PolygonElement | PathElement]):
    TURNS_IN_BOX: ClassVar[bool] = False

    def _measure(self, scope: CardScope, canvas: CardCanvas, offered: float, given: tuple[Any, Any]) -> Size:
        element = self.element
        if isinstance(element, RectElement):
            return 0, 0
        if isinstance(element, EllipseElement):
            side = given[0] or given[1] or 0
            return side, side
        if isinstance(element, PolygonElement):
            right, bottom = (max(0, *(point[axis].mm for point in element.polygon)) for axis in (0, 1))
        elif element.size or self._is_card_outline():
            right, bottom = element.size or (0, 0)
        else:
            bounds = parse_path(element.path).bounds
            right, bottom = bounds.right, bounds.bottom
        return right * canvas.zoom, bottom * canvas.zoom

    def _is_card_outline(self) -> bool:
        return isinstance(self.element, PathElement) and self.element.path.strip().lower() == "card"

    def _locate(self, scope: CardScope, canvas: CardCanvas, slot: Box | None) -> Box:
        element, box = self.element, super()._locate(scope, canvas, slot)
        if isinstance(element, EllipseElement) and isinstance(element.ellipse, Box) and slot is None:
            # A circle stays one when its layout is stretched.
            zoom = canvas.zoom
            return Box.centered(box.center, box.w * zoom / canvas.place.a, box.h * zoom / canvas.place.d)
        if self._follows_its_points(slot is not None) and (outline := self._build_outline(canvas, box)):
            return outline.bounds
        return box

    def _follows_its_points(self, slotted: bool) -> bool:
        """Return whether the shape has no box of its own, so that its box is the one round its points."""
        return isinstance(self.element, PolygonElement | PathElement) and self._area == AUTO and not slotted

    def _build_outline(self, canvas: CardCanvas, box: Box) -> Outline:
        element = self.element
        if isinstance(element, RectElement):
            return make_cornered_rect(box, element.radius * canvas.zoom, element.corners)
        if isinstance(element, EllipseElement):
            return ellipse(box)
        if isinstance(element, PolygonElement):
            corners = [canvas.enter_box(box).resolve_point(*point) for point in element.polygon]
            return polygon(corners) if len(corners) > 2 else polyline(corners)
        if self._is_card_outline():
            return inset_outline(canvas.outline, element.margin.top * canvas.zoom)
        return parse_path(element.path).transform(canvas.enter_box(box, element.size).place)

    def _paint(self, scope: CardScope, canvas: CardCanvas, box: Box, slotted: bool) -> Drawing:
        element, width = self.element, self.element.width * canvas.zoom
        frame = canvas.inset_box(canvas.parent, element.margin) if self._follows_its_points(slotted) else box
        if not (outline := self._build_outline(canvas, frame)):
            return ()
        fill, stroke = (self._values.get_paint(key, scope, box) for key in ("fill", "stroke"))
        if not (element.pattern or element.texture):
            stroke = stroke if element.fill or element.stroke else INK
            return (PathItem(outline, fill, stroke, width, round=isinstance(element, PathElement)),)
        drawing = self._draw_texture(outline, fill, scope, canvas) or ((PathItem(outline, fill),) if fill else ())
        if element.pattern:
            ground = average_paint(fill) if fill else WHITE
            near = ground.darken(0.06) if luminance(ground) > 0.4 else ground.lighten(0.13)
            color: Any = self._values.get_paint("pattern_color", scope, box) or near
            drawing += draw_pattern(element.pattern, outline, color, element.pattern_size * canvas.zoom)
        return drawing + ((PathItem(outline, None, stroke, width),) if stroke else ())

    def _draw_texture(self, outline: Outline, fill: Paint | None, scope: CardScope, canvas: CardCanvas) -> Drawing:
        if (typed := self._values.get_text("texture", scope.fields)) is None:
            return ()
        from printgen.art.textures import TextureName, draw_texture

        names: dict[str, TextureName] = {name: name for name in get_args(TextureName)}
        if (name := names.get(hyphenate_name(typed))) is None:
            raise KitError(
                "bad-value", f"there is no texture {quote_text(typed)}", typed.at, suggest_word(typed, names)
            )
        seed = zlib.crc32((self._values.get_text("seed", scope.fields) or "").strip().encode())
        # Only what can be seen is drawn, however large the shape is.
        box = intersect_boxes(outline.bounds, canvas.bleed)
        if box is None or min(box.w, box.h) <= 0:
            return ()
        tint = average_paint(fill) if fill else None
        return (make_shared_group([group(draw_texture(name, box, seed, tint), clip=outline)]),)


ELEMENTS = {
    "rect": (RectElement, ShapePainter),
    "ellipse": (EllipseElement, ShapePainter),
    "polygon": (PolygonElement, ShapePainter),
    "path": (PathElement, ShapePainter),
}
