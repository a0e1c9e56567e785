"""Draws a box on a shop's own tuck box, whose lines are given in pixels."""

from itertools import pairwise

from printgen.model.color import WHITE
from printgen.model.diagnostic import Position
from printgen.model.drawing import PathItem, group
from printgen.model.geometry import INCH, Box
from printgen.model.net import Net, Panel
from printgen.model.outline import join_outlines, polygon, rect
from printgen.model.piece import CardBox
from printgen.model.sheet import Page
from printgen.shops.components import ArtFilter
from printgen.shops.order import Order, OrderCard
from printgen.shops.sizes import SizeMatch

_WALLS = "right", "back", "left", "front", "glue"


def make_box_order(
    match: SizeMatch, box: CardBox, convert: ArtFilter, name: str, title: str, language: str, at: Position | None
) -> Order:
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
    page = Page((width, height), (group([*convert(box.draw(net, shop.spec.bleed)), PathItem(rect(bare), WHITE)]),))
    trim, lines = Box.enclosing(shown.values()), join_outlines(polygon(area.corners) for area in shown.values())
    cards, pixels = (OrderCard(name, 1, page, None, at),), (sold.pixels[0], sold.pixels[1])
    return Order(shop, name, title, language, cards, sold, page.size, trim, trim, pixels, lines, "box")
