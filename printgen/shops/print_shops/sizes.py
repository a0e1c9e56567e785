"""Finds the product that a piece is the size of, or else those nearest to it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from printgen.model.geometry import INCH, TOLERANCE, Box, Size, format_size
from printgen.model.outline import Outline, ellipse, hexagon, polygon, rect
from printgen.model.piece import CardBox, Piece
from printgen.model.polar import sample_arc
from printgen.shops.shop import Shop
from printgen.shops.spec import ComponentRole, ProductShape, SizeSpec

# A piece this close to a shop's size is centred on it, and its bleed fills the difference.
_NEAR = 1.0 + TOLERANCE
_SHAPES: tuple[ProductShape, ...] = ("rect", "round", "hexagon", "triangle")
# The share of its box by which an outline may differ from a shape, and that which round corners may take.
_ALIKE, _CORNERS = 0.02, 0.06
# A standee's face fills at least this share of the figure's width.
_NARROWEST_FACE = 0.7


class SizeMatch(NamedTuple):
    """A range of a shop's products, the size in it (None if any will do), and whether pieces are turned to fit."""

    shop: Shop
    sold: SizeSpec | None
    turned: bool = False


def outline_product(shape: ProductShape, box: Box) -> Outline:
    x, y, w, h = box
    if shape == "hexagon":
        return hexagon(box)
    if shape == "triangle":
        return polygon([(x + w / 2, y), (x + w, y + h), (x, y + h)])
    return ellipse(box) if shape == "round" else rect(box)


def outline_figure(box: Box) -> Outline:
    """Return the round-topped outline of a shop's standee."""
    radius = box.w / 2
    return polygon([*sample_arc((box.x + radius, box.y + radius), (radius, radius), 180, 360, 24), *box.corners[2:]])


def classify_shape(piece: Piece) -> str:
    """Return the name of a piece's shape, whichever way it is turned, or "other"."""
    if piece.shape is None:
        return "rect"
    import shapely

    x, y, w, h = piece.box
    ring = [((u - x) / w, (v - y) / h) for u, v in piece.shape.flatten(0.05)[0]]
    ways = [shapely.make_valid(shapely.Polygon(each)) for each in (ring, [(v, u) for u, v in ring])]
    for name in _SHAPES:
        model = shapely.Polygon(outline_product(name, Box(0, 0, 1, 1)).flatten(0.001)[0])
        if min(model.symmetric_difference(way).area for way in ways) < (_CORNERS if name == "rect" else _ALIKE):
            return name
    return "other"


def list_offers(shop: Shop, role: ComponentRole, faces: int = 6) -> list[SizeMatch]:
    """Return every size on sale that such a component could go on."""
    offers: list[SizeMatch] = []
    for each in shop.list_ranges(role):
        offers += [SizeMatch(each, sold) for sold in each.spec.sizes if sold.faces == faces]
        offers += [SizeMatch(each, None)] * (not each.spec.sizes)
    return offers


def match_size(offers: Iterable[SizeMatch], piece: Piece, role: ComponentRole) -> SizeMatch | None:
    """Return the nearest product of a piece's size and shape. Failing that, a card may be cut as a rectangle."""
    size, shape = (piece.box.w, piece.box.h), classify_shape(piece)
    near: list[tuple[tuple[bool, bool, float, bool], SizeMatch]] = []
    for shop, sold, _ in offers:
        if sold is None:
            return SizeMatch(shop, None)
        if sold.figure:
            if _NARROWEST_FACE * sold.size[0] <= size[0] <= sold.size[0] + _NEAR and size[1] <= sold.size[1] + _NEAR:
                near.append(((size[0] > sold.size[0], False, sold.size[0], False), SizeMatch(shop, sold)))
            continue
        if (sold.one_sided and piece.back) or (sold.shape != shape and (role, sold.shape) != ("card", "rect")):
            continue
        for turned, turned_size in ((False, size), (True, size[::-1])):
            if all(abs(a - b) <= _NEAR for a, b in zip(sold.size, turned_size, strict=True)):
                # A deck stays a deck, even if a tile is nearer to its size.
                rank = sold.shape != shape, role == "card" and bool(shop.product), math.dist(sold.size, turned_size)
                near.append(((*rank, turned), SizeMatch(shop, sold, turned)))
    return min(near, key=lambda each: each[0])[1] if near else None


def list_nearest(offers: Iterable[SizeMatch], piece: Piece, most: int = 3) -> list[SizeMatch]:
    """Return the products nearest to a piece, of its own shape if there are any, and one of each size."""
    size, shape = sorted(piece.box.size), classify_shape(piece)
    sized = [(each.sold, each) for each in offers if each.sold and not (each.sold.one_sided and piece.back)]
    alike = [(sold, each) for sold, each in sized if sold.shape == shape] or sized
    nearest: dict[Size, SizeMatch] = {}
    for sold, each in sorted(alike, key=lambda pair: math.dist(sorted(pair[0].size), size)):
        nearest.setdefault(sold.size, each)
    return list(nearest.values())[:most]


def measure_box(sold: SizeSpec, dpi: int) -> tuple[float, float, float]:
    """Return the width, height and depth of a shop's tuck box."""
    assert sold.folds
    _, a, b, c, _, _, top, bottom = (pixels / dpi * INCH for pixels in sold.folds)
    return b - a, bottom - top, c - b


def list_boxes(offers: Iterable[SizeMatch], contents: CardBox) -> list[tuple[bool, SizeMatch]]:
    """Return each tuck box and whether it holds the cards: those that do, smallest first, then the nearest others."""
    ranked = []
    for offer in offers:
        if (sold := offer.sold) and sold.folds:
            w, h, d = measure_box(sold, offer.shop.dpi)
            lack = max(0, contents.size[0] - w) + max(0, contents.size[1] - h) + max(0, contents.depth - d)
            lack += max(0, contents.cards - (sold.max_cards or contents.cards))
            ranked.append((lack, w * h * d, offer))
    return [(not lack, offer) for lack, _, offer in sorted(ranked, key=lambda each: each[:2])]


def format_offer(offer: SizeMatch) -> str:
    assert offer.sold
    if offer.sold.folds and offer.sold.max_cards:
        return f"{offer.sold.max_cards} × {format_size(offer.sold.size)} ({offer.sold.name or 'tuck box'})"
    return format_size(offer.sold.size) + (f" ({offer.sold.name})" if offer.sold.name else "")
