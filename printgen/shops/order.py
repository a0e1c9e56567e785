"""One deck, fitted to a size that a shop sells."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from printgen.model.diagnostic import KitError, Position
from printgen.model.drawing import Drawing, Group
from printgen.model.geometry import INCH, TOLERANCE, Box, Size, format_mm, mirror_x, rotate, translate
from printgen.model.net import PanelSide
from printgen.model.piece import Part, Piece
from printgen.model.sheet import Page
from printgen.shops.shop import Shop
from printgen.shops.spec import SizeSpec
from printgen.source.labels import label, localize_number
from printgen.text.markup import strip_markup

# A deck this close to a shop's size is centred on it, and its bleed fills the difference.
_NEAR = 1.0


class OrderCard(NamedTuple):
    """One card as pages. Identical faces are the same page. `back` is None only where the shop needs none."""

    name: str
    copies: int
    front: Page
    back: Page | None
    at: Position | None

    def get_face(self, side: PanelSide) -> Page | None:
        return self.front if side == "front" else self.back


@dataclass(frozen=True)
class Order:
    """One deck, fitted to a shop's card size.

    `name` is safe in a file name. `trim` is the shop's cut, on a page that includes the bleed.

    `design` is where the deck's own edges lie, which may be half a millimetre from the cut.
    """

    shop: Shop
    name: str
    title: str
    language: str
    cards: tuple[OrderCard, ...]
    size_name: str
    page: Size
    trim: Box
    design: Box
    pixels: tuple[int, int]

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def deck_size(self) -> int | None:
        """The smallest deck on sale that holds every card."""
        return min((size for size in self.shop.spec.decks if size >= self.count), default=None)

    @property
    def safe(self) -> Box:
        return self.trim.inset(self.shop.spec.safe)

    def translate_label(self, name: str, /, **values: object) -> str:
        """Return an entry of content/labels/shops.yaml, in the kit's language."""
        return label(f"shops.{name}", self.language, **values)

    def format_length(self, length: float) -> str:
        return localize_number(f"{round(length, 3):g}", self.language)

    def format_size(self, size: Size) -> str:
        return f"{self.format_length(size[0])} × {self.format_length(size[1])} mm"

    def expand_copies(self) -> Iterator[OrderCard]:
        """Yield each card once for every copy."""
        return (card for card in self.cards for _ in range(card.copies))

    def group_by_face(self) -> dict[Page, tuple[PanelSide, list[OrderCard]]]:
        """Return each distinct face, fronts first, with its side and the cards that have it."""
        faces: dict[Page, tuple[PanelSide, list[OrderCard]]] = {}
        for side in ("front", "back"):
            for card in self.cards:
                if (page := card.get_face(side)) is not None:
                    faces.setdefault(page, (side, []))[1].append(card)
        return faces


def make_order(shop: Shop, part: Part, name: str, title: str, language: str, at: Position | None) -> Order:
    """Centre a deck's cards on the nearest size that the shop sells. `at` is where the deck's size was given."""
    pieces = [piece for piece in part.pieces if piece.copies]
    _, _, w, h = pieces[0].box
    sold, turned = _match_shop_size(shop, (w, h), name, at)
    width, height = sold.size if sold else (w, h)
    page = width + 2 * shop.spec.bleed, height + 2 * shop.spec.bleed
    across, down = (sold and sold.pixels) or [max(1, round(length / INCH * shop.dpi)) for length in page]
    if sold and sold.pixels:
        page = across / shop.dpi * INCH, down / shop.dpi * INCH
    center = page[0] / 2, page[1] / 2
    pages: dict[tuple[Drawing, Box, bool], Page] = {}

    def make_face_page(piece: Piece, drawing: Drawing, back: bool) -> Page:
        key = drawing, piece.box, back and turned
        if key not in pages:
            place = translate(*center) @ rotate(90 * turned) @ translate(-piece.box.center[0], -piece.box.center[1])
            # A back is turned the other way, to be upright when the card is turned over from left to right.
            place = mirror_x(page[0]) @ place @ piece.flip if back else place
            pages[key] = Page(page, (Group(drawing, place),) if drawing else ())
        return pages[key]

    cards = tuple(
        OrderCard(
            strip_markup(piece.name),
            piece.copies,
            make_face_page(piece, piece.front, False),
            make_face_page(piece, piece.back or (), True) if piece.back is not None or shop.spec.needs_back else None,
            piece.at,
        )
        for piece in pieces
    )
    trim, design = Box.centered(center, width, height), Box.centered(center, *((h, w) if turned else (w, h)))
    return Order(shop, name, title, language, cards, (sold and sold.name) or "", page, trim, design, (across, down))


def _format_dimensions(size: Size) -> str:
    return f"{format_mm(size[0])} × {format_mm(size[1])} mm"


def _match_shop_size(shop: Shop, size: Size, name: str, at: Position | None) -> tuple[SizeSpec | None, bool]:
    """Return the nearest size on sale (None if any will do), and whether the cards need a quarter turn to fit it."""
    if not shop.spec.sizes:
        return None, False
    near = [
        (math.dist(sold.size, shape), turned, sold)
        for turned, shape in ((False, size), (True, size[::-1]))
        for sold in shop.spec.sizes
        if all(abs(a - b) <= _NEAR + TOLERANCE for a, b in zip(sold.size, shape, strict=True))
    ]
    if not near:
        offer = ", ".join(
            _format_dimensions(each.size) + (f" ({each.name})" if each.name else "") for each in shop.spec.sizes
        )
        message = f"the cards of {name} are {_format_dimensions(size)}, a size that {shop.spec.title} does not sell"
        raise KitError("shop-size", message, at, f"printgen never scales a card; make them one of {offer}")
    _, turned, sold = min(near, key=lambda option: option[:2])
    return sold, turned
