"""Finds colour that meets a card's edge but does not carry on through the bleed."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from printgen.model.color import WHITE, Color
from printgen.model.drawing import Image, Path, Picture, magnification
from printgen.model.geometry import TOLERANCE, Box, Point
from printgen.model.layers import Layer, common
from printgen.model.outline import Outline, rect
from printgen.shops.order import Order

SIDES = ("left", "top", "right", "bottom")
# Colour that comes this close to the edge is meant to touch it.
_TOUCHING = 0.3
# Less than this along the edge is the tip of an ornament.
_RUN = 2.0
# A pixel at 300 dpi, and a little more.
_SLACK = 0.1


class Shortfall(NamedTuple):
    """The side on which colour stops short of the bleed, and by how many millimetres."""

    side: str
    gap: float


def distances(inner: Box, outer: Box) -> tuple[float, ...]:
    """Return the distance from each side of `inner` out to the same side of `outer`, in the order of `SIDES`."""
    return inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom


def short_edge(painted: list[Layer], order: Order) -> Shortfall | None:
    """Return the first place where visible colour touches a card's edge but does not fill the bleed."""
    page = Box(0, 0, *order.page)
    found: Shortfall | None = None
    ground: Color | None = WHITE
    for layer in painted:
        item, box = layer.item, layer.box
        if not isinstance(item, Path | Image) or not box:
            continue
        if box.inset(-_SLACK).contains(page) and _solid(item):
            found, ground = None, item.fill if isinstance(item, Path) else None
        elif isinstance(item, Path) and layer.clips and layer.clips[0].bounds.inset(-_SLACK).contains(page):
            # One stone of a texture or a map that fills the bleed may end anywhere.
            continue
        elif not found and not order.design.inset(_TOUCHING).contains(box) and _shows(item, ground):
            found = _shortfall(item, layer, box, order, page)
    return found


def _solid(item: Path | Image) -> bool:
    """Return whether an item hides all that lies under its box."""
    if isinstance(item, Image):
        return not item.picture.alpha
    return item.fill is not None and item.opacity == 1 and item.outline.verbs == "MLLLZ"


def _shows(item: Path | Image, ground: Color | None) -> bool:
    return isinstance(item, Image) or any(color not in (None, ground) for color in (item.fill, item.stroke))


def _shortfall(item: Path | Image, layer: Layer, box: Box, order: Order, page: Box) -> Shortfall | None:
    if isinstance(item, Image):
        inked = _inked(item)
        shown = inked and common(layer.transform.box(inked), box)
        if not shown:
            return None
        box, outline, margin = shown, rect(shown), 0.0
    else:
        outline = item.outline.transformed(layer.transform)
        margin = item.width / 2 * magnification(layer.transform) if item.stroke else 0
    window = layer.window or page
    for index, (inside, gap) in enumerate(zip(distances(box, order.design), distances(box, page), strict=True)):
        if inside > _TOUCHING or gap <= _SLACK or not box.overlaps(order.design):
            continue
        clipped = abs(distances(box, window)[index]) < TOLERANCE
        if clipped or _run(outline, box.inset(margin), index) >= _RUN:
            return Shortfall(SIDES[index], round(gap, 1))
    return None


def _run(outline: Outline, box: Box, side: int) -> float:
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


def _inked(image: Image) -> Box | None:
    if (share := _inked_share(image.picture)) is None:
        return None
    x, y, w, h = image.box
    return Box(x + share.x * w, y + share.y * h, share.w * w, share.h * h)


@lru_cache(maxsize=256)
def _inked_share(picture: Picture) -> Box | None:
    """Return the box of an image's pixels that are neither transparent nor white, as fractions of its sides."""
    import PIL.Image

    image = PIL.Image.open(BytesIO(picture.data)).convert("RGBA")
    on_paper = PIL.Image.alpha_composite(PIL.Image.new("RGBA", image.size, "white"), image)
    if (found := on_paper.convert("L").point(lambda level: 255 * (level < 248)).getbbox()) is None:
        return None
    left, top, right, bottom = found
    return Box(left / image.width, top / image.height, (right - left) / image.width, (bottom - top) / image.height)
