"""One deck, or other pieces of one size, fitted to a product that a shop sells."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Group
from printgen.model.geometry import INCH, Affine, Box, Size, mirror_x, rotate, scale, translate
from printgen.model.net import PanelSide
from printgen.model.outline import Outline, rect
from printgen.model.piece import Piece
from printgen.model.sheet import Page
from printgen.shops.print_shops.retouching import LineWidener, extend_bleed
from printgen.shops.print_shops.sizes import SizeMatch, classify_shape, outline_figure, outline_product
from printgen.shops.shop import Shop
from printgen.shops.spec import ComponentRole, SizeSpec
from printgen.source.labels import label, localize_number
from printgen.text.markup import strip_markup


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
    """One line of an order: a deck, or other pieces on one product, which is `sold` unless any size will do.

    `name` is safe in a file name. `trim` is the shop's cut, on a page that includes the bleed.

    `design` is where the deck's own edges lie, which may be half a millimetre from the cut. `cut` is the
    outline within `trim`, and `shape` that of the pieces themselves. The pages of a document or the faces of a die make
    one thing, of which there are `sets`. `widened` says that some lines were too thin for the shop.
    """

    shop: Shop
    name: str
    title: str
    language: str
    cards: tuple[OrderCard, ...]
    sold: SizeSpec | None
    page: Size
    trim: Box
    design: Box
    pixels: tuple[int, int]
    cut: Outline
    role: ComponentRole
    shape: str = "rect"
    sets: int | None = None
    widened: bool = False

    @property
    def size_name(self) -> str:
        return (self.sold and self.sold.name) or ""

    @property
    def max_cards(self) -> int | None:
        """The most cards in a deck of this size."""
        return (
            (self.sold and self.sold.max_cards) or self.shop.spec.max_cards or max(self.shop.spec.decks, default=None)
        )

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def deck_size(self) -> int | None:
        """The smallest deck on sale that holds every card."""
        sizes = [min(size, self.max_cards or size) for size in self.shop.spec.decks]
        return min((size for size in sizes if size >= self.count), default=None)

    @property
    def safe(self) -> Outline:
        """The cut, drawn in by the safe margin."""
        (x, y), inner = self.trim.center, self.trim.inset(self.shop.spec.safe)
        zoom = scale(inner.w / self.trim.w, inner.h / self.trim.h)
        return self.cut.transform(translate(x, y) @ zoom @ translate(-x, -y))

    def get_label(self, name: str, /, **values: object) -> str:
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


def make_order(
    match: SizeMatch, pieces: Sequence[Piece], role: ComponentRole, name: str, title: str, language: str
) -> Order:
    """Centre pieces of one size on a product, or set a standee's faces on its figure."""
    shop, sold, turned = match
    _, _, w, h = pieces[0].box
    width, height = sold.size if sold else (w, h)
    page = width + 2 * shop.spec.bleed, height + 2 * shop.spec.bleed
    across, down = (sold and sold.pixels) or [max(1, round(length / INCH * shop.dpi)) for length in page]
    if sold and sold.pixels:
        page = across / shop.dpi * INCH, down / shop.dpi * INCH
    center = page[0] / 2, page[1] / 2
    trim = Box.centered(center, width, height)
    cut = outline_product(sold.shape, trim) if sold else rect(trim)
    if sold and sold.figure:
        left, top, right, bottom = (pixels / shop.dpi * INCH for pixels in sold.figure)
        trim = Box(left, top, right - left, bottom - top)
        # A little above the middle, clear of the slot in its foot.
        cut, center = outline_figure(trim), (page[0] / 2, trim.center[1] - 0.07 * trim.w)
    pages: dict[tuple[Drawing, Box, bool], Page] = {}
    widener = LineWidener(shop.spec.min_line)

    def place_front(piece: Piece) -> Affine:
        return translate(*center) @ rotate(90 * turned) @ translate(-piece.box.center[0], -piece.box.center[1])

    def make_face_page(piece: Piece, drawing: Drawing, back: bool) -> Page:
        key = drawing, piece.box, back and turned
        if key not in pages:
            # A back is turned the other way, to be upright when the card is turned over from left to right.
            place = mirror_x(page[0]) @ place_front(piece) @ piece.flip if back else place_front(piece)
            layers = [widener.widen(drawing)] if drawing else []
            shown = place.inverse().map_box(Box(0, 0, *page))
            if layers and shop.spec.bleed and role in ("board", "token"):
                layers = extend_bleed(layers[0], piece, shown)
            elif (
                layers and role == "card" and sold and sold.pixels and not piece.box.inset(-piece.bleed).contains(shown)
            ):
                layers.insert(0, extend_bleed(layers[0], piece, shown)[0])
            pages[key] = Page(page, tuple(Group(layer, place) for layer in layers))
        return pages[key]

    one_sided = role in ("die", "sticker", "page") or bool(sold and sold.one_sided)
    cards = tuple(
        OrderCard(
            strip_markup(piece.name),
            piece.copies,
            make_face_page(piece, piece.front, False),
            make_face_page(piece, piece.back or (), True)
            if not one_sided and (piece.back is not None or shop.spec.needs_back)
            else None,
            piece.at,
        )
        for piece in pieces
    )
    design, shape = Box.centered(center, *((h, w) if turned else (w, h))), classify_shape(pieces[0])
    if not sold and pieces[0].shape:
        cut = pieces[0].shape.transform(place_front(pieces[0]))
    sizes = page, trim, design, (across, down)
    return Order(shop, name, title, language, cards, sold, *sizes, cut, role, shape, widened=widener.has_widened)
