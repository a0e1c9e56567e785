"""Finds colour that meets a card's edge but does not carry on through the bleed."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from printgen.model.color import WHITE, Color
from printgen.model.drawing import Image, ImageData, PathItem, measure_scale
from printgen.model.geometry import TOLERANCE, Box, Point, interpolate
from printgen.model.layers import Layer, intersect_boxes
from printgen.model.outline import Outline, rect
from printgen.model.paint import Gradient, is_opaque, sample_paint
from printgen.shops.print_shops.order import Order

SIDES = ("left", "top", "right", "bottom")
# Colour that comes this close to the edge is meant to touch it.
_TOUCHING = 0.3
# Less than this along the edge is the tip of an ornament.
_RUN = 2.0
# A pixel at 300 dpi, and a little more.
_SLACK = 0.1


class BleedShortfall(NamedTuple):
    """The side on which colour stops short of the bleed, and by how many millimetres."""

    side: str
    gap: float


def measure_gaps(inner: Box, outer: Box) -> tuple[float, ...]:
    """Return the distance from each side of `inner` out to the same side of `outer`, in the order of `SIDES`."""
    return inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom


def find_short_bleed(painted: list[Layer], order: Order) -> BleedShortfall | None:
    """Return the first place where visible colour touches a card's edge but does not fill the bleed."""
    # A shop's picture may be larger than its bleed needs.
    page = intersect_boxes(Box(0, 0, *order.page), order.trim.inset(-order.shop.spec.bleed - _SLACK)) or order.trim
    found: BleedShortfall | None = None
    ground: Color | None = WHITE
    for layer in painted:
        item, box = layer.item, layer.box
        if not isinstance(item, PathItem | Image) or not box:
            continue
        if box.inset(-_SLACK).contains(page) and _is_solid(item) and not layer.faded:
            found, ground = None, item.fill if isinstance(item, PathItem) and isinstance(item.fill, Color) else None
        elif isinstance(item, PathItem) and layer.clips and layer.clips[0].bounds.inset(-_SLACK).contains(page):
            # One stone of a texture or a map that fills the bleed may end anywhere.
            continue
        elif not found and not order.design.inset(_TOUCHING).contains(box) and _is_visible_on(item, ground):
            found = _measure_shortfall(item, layer, box, order, page)
    return found


def _is_solid(item: PathItem | Image) -> bool:
    """Return whether an item hides all that lies under its box."""
    if isinstance(item, Image):
        return not item.picture.alpha
    return item.fill is not None and is_opaque(item.fill) and item.opacity == 1 and item.outline.verbs == "MLLLZ"


def _is_visible_on(item: PathItem | Image, ground: Color | None) -> bool:
    return isinstance(item, Image) or any(color not in (None, ground) for color in (item.fill, item.stroke))


def _measure_shortfall(
    item: PathItem | Image, layer: Layer, box: Box, order: Order, page: Box
) -> BleedShortfall | None:
    if isinstance(item, Image):
        inked = _find_ink_box(item)
        shown = inked and intersect_boxes(layer.transform.map_box(inked), box)
        if not shown:
            return None
        box, outline, margin = shown, rect(shown), 0.0
    else:
        outline = item.outline.transform(layer.transform)
        margin = item.width / 2 * measure_scale(layer.transform) if item.stroke else 0
    window = layer.window or page
    for index, (inside, gap) in enumerate(zip(measure_gaps(box, order.design), measure_gaps(box, page), strict=True)):
        if inside > _TOUCHING or gap <= _SLACK or not box.overlaps(order.design):
            continue
        if _fades_out(item, layer, box, index):
            continue
        clipped = abs(measure_gaps(box, window)[index]) < TOLERANCE
        if clipped or _measure_straight_run(outline, box.inset(margin), index) >= _RUN:
            return BleedShortfall(SIDES[index], round(gap, 1))
    return None


def _fades_out(item: PathItem | Image, layer: Layer, box: Box, side: int) -> bool:
    """Return whether an item is a gradient that has become clear all along one side of its box."""
    if isinstance(item, Image) or item.stroke or not isinstance(item.fill, Gradient):
        return False
    start, end = layer.transform.inverse().map_points((box.corners[side - 1], box.corners[side]))
    return all(sample_paint(item.fill, interpolate(start, end, step / 4))[1] < 0.03 for step in range(5))


def _measure_straight_run(outline: Outline, box: Box, side: int) -> float:
    """Return the length of the outline that runs straight along one side of its box."""
    axis, level = side % 2, (box.x, box.y, box.right, box.bottom)[side]
    points = iter(outline.points)
    start: Point = (0, 0)
    here, total = start, 0.0
    for verb in outline.verbs:
        there = start if verb == "Z" else [next(points) for _ in range(3 if verb == "C" else 1)][-1]
        if verb == "M":
            start = there
        elif verb != "C" and max(abs(here[axis] - level), abs(there[axis] - level)) < _SLACK:
            total += abs(there[1 - axis] - here[1 - axis])
        here = there
    return total


def _find_ink_box(image: Image) -> Box | None:
    if (share := _find_relative_ink_box(image.picture)) is None:
        return None
    x, y, w, h = image.box
    return Box(x + share.x * w, y + share.y * h, share.w * w, share.h * h)


@lru_cache(maxsize=256)
def _find_relative_ink_box(picture: ImageData) -> Box | None:
    """Return the box of an image's pixels that are neither transparent nor white, as fractions of its sides."""
    import PIL.Image

    image = PIL.Image.open(BytesIO(picture.data)).convert("RGBA")
    on_paper = PIL.Image.alpha_composite(PIL.Image.new("RGBA", image.size, "white"), image)
    if (found := on_paper.convert("L").point(lambda level: 255 * (level < 248)).getbbox()) is None:
        return None
    left, top, right, bottom = found
    return Box(left / image.width, top / image.height, (right - left) / image.width, (bottom - top) / image.height)
