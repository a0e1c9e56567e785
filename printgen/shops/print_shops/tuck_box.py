"""Draws a box on a shop's own tuck box, whose lines are given in pixels."""

from collections.abc import Iterator
from itertools import pairwise

from printgen.model.color import WHITE
from printgen.model.drawing import Group, PathItem, group
from printgen.model.geometry import INCH, Box, translate
from printgen.model.net import Net, Panel
from printgen.model.outline import join_outlines, polygon, rect
from printgen.model.piece import CardBox, Piece
from printgen.model.sheet import Page
from printgen.shops.job import ExportedPart
from printgen.shops.print_shops.order import Order, OrderCard
from printgen.shops.print_shops.sizes import SizeMatch

_WALLS = "right", "back", "left", "front", "glue"


def make_box_order(match: SizeMatch, box: CardBox, each: ExportedPart, language: str) -> Order:
    """Return the outside of the box as one picture. Its ground fills every flap but the one that is glued."""
    shop, sold, _ = match
    assert sold and sold.folds and sold.pixels
    *xs, top, bottom = (pixels / shop.dpi * INCH for pixels in sold.folds)
    width, height = (pixels / shop.dpi * INCH for pixels in sold.pixels)
    walls = {wall: Box(a, top, b - a, bottom - top) for wall, (a, b) in zip(_WALLS, pairwise(xs), strict=True)}
    back, depth, glue = walls["back"], walls["left"].w, walls["glue"]
    shown = walls | {"lid": Box(back.x, top - depth, back.w, depth)}
    # The flaps above and below are not measured: two marks at the corners make the net as large as the picture.
    corners = {"first corner": Box(0, 0, 0.01, 0.01), "last corner": Box(width, height, 0.01, 0.01)}
    net = Net(tuple(Panel(wall, area.corners) for wall, area in (shown | corners).items()))
    bare = Box(glue.x + shop.spec.bleed, top, width, glue.h)
    painting = _move_panels(each.part.pieces[0], shown) if each.is_painted and len(each.part.pieces) == 1 else ()
    artwork = *each.convert(box.draw(net, shop.spec.bleed)), *painting, PathItem(rect(bare), WHITE)
    page = Page((width, height), (group(artwork),))
    trim = Box.enclosing(shown.values())
    lines = join_outlines(polygon(area.corners) for area in shown.values())
    cards, pixels = (OrderCard(each.title, 1, page, None, each.at("kind")),), (sold.pixels[0], sold.pixels[1])
    return Order(shop, each.stem, each.heading, language, cards, sold, page.size, trim, trim, pixels, lines, "box")


def _move_panels(piece: Piece, places: dict[str, Box]) -> Iterator[Group]:
    """Yield each panel of a box's own net, centred on the shop's panel of that name and trimmed to it."""
    for panel in piece.net.panels if piece.net else ():
        if place := places.get(panel.name):
            own = Box.around(panel.outline)
            move = translate(place.center[0] - own.center[0], place.center[1] - own.center[1])
            yield group([group(piece.front, move, polygon(panel.outline))], clip=rect(place))
