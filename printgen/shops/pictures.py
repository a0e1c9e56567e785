"""Rasterises flat pieces, clear outside their shape, and shows any component as flat pieces."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO

import PIL.Image

from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import rasterise_pdf
from printgen.model.color import BLACK, WHITE
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, Size, scale, translate
from printgen.model.net import PanelSide
from printgen.model.outline import Outline, rect
from printgen.model.piece import Piece, make_box_cut
from printgen.model.sheet import Page
from printgen.nets.projection import draw_folded
from printgen.shops.components import Component

Pixels = tuple[int, int]
# A page is drawn no longer than this, in millimetres, which any PDF reader takes.
_LONGEST_PAGE = 2000


def fit_pixels(size: Size, density: float, longest: float = math.inf, most: float = math.inf) -> Pixels:
    """Return the pixels for `density` to a millimetre, or fewer if a side would pass `longest` or the whole `most`."""
    density = min(density, longest / max(size), math.sqrt(most / size[0] / size[1]))
    return max(1, round(size[0] * density)), max(1, round(size[1] * density))


def render_drawings(views: Sequence[tuple[Drawing, Box, Pixels]]) -> Iterator[PIL.Image.Image]:
    """Yield a picture of what each drawing has in its box."""
    pages = []
    for drawing, box, _ in views:
        zoom = min(1, _LONGEST_PAGE / max(box.w, box.h))
        pages.append(Page((box.w * zoom, box.h * zoom), (group(drawing, scale(zoom) @ translate(-box.x, -box.y)),)))
    return rasterise_pdf(encode_plain_pdf(pages), [pixels for _, _, pixels in views])


def draw_mask(shape: Outline, box: Box) -> Drawing:
    """Draw a shape in white on black. A thin stroke closes the hairlines between a net's panels."""
    return PathItem(rect(box.inset(-1)), BLACK), PathItem(shape, WHITE, WHITE, 0.1, even_odd=True, round=True)


def render_sides(sides: Sequence[tuple[Piece, PanelSide, Pixels]]) -> Iterator[PIL.Image.Image]:
    """Yield a picture of each side of a piece. A back that is not printed is white."""
    views: list[tuple[Drawing, Box, Pixels]] = []
    for piece, side, pixels in sides:
        views.append((piece.front if side == "front" else piece.back or (), piece.box, pixels))
        if piece.shape:
            shape = piece.shape if side == "front" else piece.shape.transform(piece.flip)
            views.append((draw_mask(shape, piece.box), piece.box, pixels))
    pictures = render_drawings(views)
    for piece, _, _ in sides:
        picture = next(pictures)
        if piece.shape:
            picture.putalpha(next(pictures).convert("L"))
        yield picture


def encode_jpeg(picture: PIL.Image.Image, quality: int = 92) -> bytes:
    picture.save(data := BytesIO(), "JPEG", quality=quality, subsampling=0)
    return data.getvalue()


def list_flat_views(component: Component) -> tuple[Piece, ...]:
    """Return a component for a table that has no third dimension: a folded one is seen from above."""
    if component.role not in ("model", "box"):
        return component.flats
    figure = draw_folded(component.solid, (0, 90))
    box = figure.box.inset(0.7)
    if min(box.w, box.h) < 2:
        return component.flats
    top = Piece(component.name, box, figure.drawing, make_box_cut(box), secret=component.secret)
    return (replace(top, copies=component.copies),)
