"""Builds the outlines of a layout's shapes: SVG path data, ornamental corners and inset card outlines."""

import math
import re
from functools import lru_cache

from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.model.geometry import Box
from printgen.model.outline import Outline, join_outlines, polygon, rect
from printgen.source import limits

_PATH_DATA = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\d\s,.eE+-]*")
_KAPPA = 0.5522847498


def parse_path(data: LocatedStr) -> Outline:
    """Return the outline that SVG path data describes, or raise KitError."""
    limits.enforce(len(data), limits.TEXT_LETTERS, "this path", "letters", data.at, "save it as an SVG file")
    if (outline := _parse_path_data(str(data))) is None:
        hint = "write SVG path data, such as M0 0 L10 0 Q12 5 10 10 Z, or card"
        raise KitError("bad-value", f"path cannot be {quote_text(data)}", data.at, hint)
    return outline


@lru_cache(maxsize=512)
def _parse_path_data(data: str) -> Outline | None:
    from xml.etree.ElementTree import Element

    from printgen.assets.images.svg.shapes import trace_shape

    try:
        outline = trace_shape(Element("path", d=data), {}, (1, 1)) if _PATH_DATA.fullmatch(data) else None
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError):
        # svgelements has no error of its own for numbers that are missing.
        return None
    return outline if outline and all(abs(each) <= limits.LENGTH_MM for each in outline.coords) else None


def make_cornered_rect(box: Box, radius: float, corners: str) -> Outline:
    """Return a rectangle whose corners are rounded, cut off or scooped out."""
    (x, y, w, h), n = box, min(radius, box.w / 2, box.h / 2)
    if corners == "round" or n <= 0:
        return rect(box, radius)
    r, b = x + w, y + h
    ends = [(r - n, y), (r, y + n), (r, b - n), (r - n, b), (x + n, b), (x, b - n), (x, y + n), (x + n, y)]
    if corners == "cut":
        return polygon(ends)
    coords: list[float] = [x + n, y]
    for (ax, ay), (bx, by), (cx, cy) in zip(ends[::2], ends[1::2], ((r, y), (r, b), (x, b), (x, y)), strict=True):
        coords += ax, ay, ax + (bx - cx) * _KAPPA, ay + (by - cy) * _KAPPA
        coords += bx + (ax - cx) * _KAPPA, by + (ay - cy) * _KAPPA, bx, by
    return Outline("M" + "LC" * 4 + "Z", tuple(coords))


@lru_cache(maxsize=64)
def inset_outline(outline: Outline, distance: float) -> Outline:
    """Return a closed outline moved inwards by `distance` all round, or outwards if that is negative."""
    if math.isclose(distance, 0, abs_tol=1e-6):
        return outline
    import shapely

    moved = shapely.Polygon(outline.flatten(0.01)[0]).buffer(-distance, join_style="mitre")
    return join_outlines(polygon(part.exterior.coords[:-1]) for part in shapely.get_parts(moved) if not part.is_empty)
