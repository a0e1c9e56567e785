"""The shapes of cards: their outlines, and the rectangle that fits inside each."""

import math
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.assets.picture_names import split_fragment
from printgen.kinds.common.card_sizes import CARD_SIZES
from printgen.model.diagnostic import KitError, LocatedStr, Report, quote_text, suggest_name
from printgen.model.drawing import PathItem, iter_leaves
from printgen.model.geometry import Box, Size, format_mm, format_size, scale, translate
from printgen.model.lines import CutFoldLines
from printgen.model.outline import Outline, ellipse, hexagon, polygon, rect
from printgen.source.field_types import hyphenate_name

_SHAPES = ("rect", "rounded", "round", "hexagon")
_OTHER_NAMES = {"rectangle": "rect", "square": "rect", "circle": "round", "hex": "hexagon", "hexagonal": "hexagon"}
CORNER_RADIUS = 3.0
# A shape whose proportions are further than this from the card's is visibly stretched.
_STRETCH = 0.02
# Inside a shape that is about as wide as high, a theme has most room in an upright box of these proportions.
_THEME_ASPECT, _WIDE = 0.82, 1.25


class CardShape(NamedTuple):
    """A card's outline, which is None for a plain rectangle, and the box inside it, if its corners are not free."""

    box: Box
    outline: Outline | None = None
    within: Box | None = None

    @property
    def lines(self) -> CutFoldLines:
        return CutFoldLines(cut=(self.outline or rect(self.box)).flatten(0.01))


def make_card_shape(
    typed: LocatedStr | None, size: Size, sized: bool, radius: float, themed: bool, render: RenderContext
) -> CardShape:
    """Return the shape that `typed` names. Unless the kit has `sized` the card, it keeps its own proportions."""
    word = hyphenate_name(typed or "rect")
    name, box = _OTHER_NAMES.get(word, word), Box(0, 0, *size)
    if typed is None or name == "rect":
        return CardShape(box)
    if name == "rounded":
        return CardShape(box, rect(box, radius))
    if name == "round":
        unit, aspect = ellipse(Box(0, 0, 1, 1)), 1.0
    elif name == "hexagon":
        unit, aspect = hexagon(Box(0, 0, 1, 1)), 2 / math.sqrt(3)
    elif ".svg" in typed.lower():
        unit, aspect = _read_outline(typed, render)
    else:
        hint = f"{suggest_name(word, _SHAPES)} (or name an SVG file)"
        raise KitError("bad-value", f"shape cannot be {quote_text(typed)}", typed.at, hint)
    if not sized:
        box = Box(0, 0, round(min(box.w, box.h * aspect), 2), round(min(box.h, box.w / aspect), 2))
    elif abs(box.w / box.h / aspect - 1) > _STRETCH:
        message = f"the shape {typed} is stretched to {format_size(box.size)}"
        hint = f"for its own proportions, write size: [{format_mm(box.w)}, {format_mm(box.w / aspect)}]"
        render.report.note("stretched-shape", message, typed.at, hint)
    outline = unit.transform(scale(box.w, box.h))
    upright = themed and _THEME_ASPECT < box.w / box.h < _WIDE
    return CardShape(box, outline, _find_inner_box(outline, box._replace(w=box.h * _THEME_ASPECT) if upright else box))


def adopt_page_size(page: Size, bleed: float | None, name: LocatedStr, report: Report) -> Size:
    """Return the size of a card that is a PDF's page: a standard size if the page is one, with or without a bleed."""
    size = page[0] - 2 * (bleed or 0), page[1] - 2 * (bleed or 0)
    standards = [each if page[0] <= page[1] else each[::-1] for each in CARD_SIZES.values()]
    margins = [(0, 0.15)] + [(margin, 0.1) for margin in (3.175, 3, 2)] * (bleed is None) + [(0, 0.4)]
    near = (
        (w, h)
        for margin, off in margins
        for w, h in standards
        if math.dist((w + 2 * margin, h + 2 * margin), size) < 2 * off
    )
    size = next(near, size)
    file = split_fragment(name)[0]
    if min(size) < 10 or min(size) > 180:
        message = f"the pages of {file} are {format_size(page)}, which is no card"
        raise KitError("bad-value", message, name.at, "export one card on each page or, to scale them, give a size")
    message = f"the cards are {format_size(size)}, after the first page of {file}"
    report.note("picture-list", message, name.at, "give a size to say otherwise")
    return size


def _read_outline(name: LocatedStr, render: RenderContext) -> tuple[Outline, float]:
    """Return the outer edge of all that an SVG file draws, in a square of side 1, and its width over its height."""
    import shapely

    leaves = list(iter_leaves(render.images.place(name, Box(0, 0, 100, 100), "contain")))
    paths = [item.outline.transform(place) for item, place in leaves if isinstance(item, PathItem)]
    rings = [ring for path in paths for ring in path.flatten(0.01) if len(ring) > 2]
    whole = shapely.union_all([shapely.make_valid(shapely.Polygon(ring), method="structure") for ring in rings])
    parts = [part for part in shapely.get_parts(whole) if part.area > 0.01]
    if len(parts) != 1 or len(paths) < len(leaves):
        fault = f"holds {len(parts)} separate shapes" if len(parts) > 1 else "has no outline to cut along"
        hint = "save one closed shape in it, with no text, picture or filter; or pick one by its id: file.svg#id"
        raise KitError("bad-image", f"{name} {fault}", name.at, hint)
    if len(rings) > 1:
        message = f"{name} has {len(rings)} outlines, and cards are cut only along the outer edge of them all"
        render.report.note("stretched-shape", message, name.at, "pick one by its id: file.svg#id")
    outline = polygon(parts[0].exterior.coords[:-1])
    x, y, w, h = outline.bounds
    return outline.transform(scale(1 / w, 1 / h) @ translate(-x, -y)), w / h


def _find_inner_box(outline: Outline, box: Box) -> Box:
    """Return the largest box of these proportions that lies inside the outline, about its centre if it can."""
    import shapely

    shape = shapely.Polygon(outline.flatten(0.05)[0])
    middle = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    for percent in range(100, 4, -1):
        inner = Box.centered((middle.x, middle.y), box.w * percent / 100, box.h * percent / 100)
        if shape.contains(shapely.Polygon(inner.corners)):
            break
    # Bundled layouts keep a margin of their own, whose corners may stick out.
    return inner.inset(-inner.w * 0.04, -inner.h * 0.04)
