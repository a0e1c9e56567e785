"""Encodes a deck as a PNG for each card face."""

from collections.abc import Iterator
from io import BytesIO

import PIL.Image

from printgen.formats import EncodedFiles
from printgen.formats.parallel import map_parallel
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, render_page_pngs
from printgen.model.file_names import make_safe_names
from printgen.model.geometry import Box, mirror_x
from printgen.model.net import PanelSide
from printgen.model.outline import rect
from printgen.model.sheet import Page
from printgen.shops.pictures import draw_mask, render_drawings
from printgen.shops.print_shops.order import Order, OrderCard
from printgen.shops.spec import format_file_name

# Opening the PDF and its fonts costs as much as a card, and the last batch leaves the other cores idle.
_BATCH = 10


def encode(order: Order) -> EncodedFiles:
    names = _assign_file_names(order)
    pages = list(names)
    pdf = encode_plain_pdf(pages)

    def render_batch(first: int) -> list[bytes]:
        return render_page_pngs(
            pdf, dict(enumerate(pages[first : first + _BATCH], first)), order.pixels, order.shop.dpi
        )

    pictures: Iterator[bytes] = (
        data for done in map_parallel(render_batch, range(0, len(pages), _BATCH)) for data in done
    )
    if order.shop.is_plain and order.cut.coords != rect(order.trim).coords:
        pictures = _clear_corners(order, pages, pictures)
    for page, data in zip(pages, pictures, strict=True):
        for name in names[page]:
            yield name, data


def _clear_corners(order: Order, pages: list[Page], pictures: Iterator[bytes]) -> Iterator[bytes]:
    """Yield each picture, clear outside the cut."""
    box, sides = Box(0, 0, *order.page), order.group_by_face()
    cuts = order.cut, order.cut.transform(mirror_x(box.w))
    masks = list(render_drawings([(draw_mask(cut, box), box, order.pixels) for cut in cuts]))
    for page, data in zip(pages, pictures, strict=True):
        picture = PIL.Image.open(BytesIO(data))
        picture.putalpha(masks[sides[page][0] == "back"].convert("L"))
        yield encode_png(picture, order.shop.dpi)


def _assign_file_names(order: Order) -> dict[Page, list[str]]:
    """Return the file names of each distinct face. No name is used twice."""
    names: dict[Page, list[str]] = {}
    taken: set[str] = set()
    for pattern, (side,) in order.shop.spec.files.items():
        for page, name in _expand_pattern(order, pattern, side):
            # A card called "Axe-back" must not take the place of the back of "Axe".
            while name.casefold() in taken:
                name = name.removesuffix(".png") + "-2.png"
            taken.add(name.casefold())
            names.setdefault(page, []).append(name)
    return names


def _expand_pattern(order: Order, pattern: str, side: PanelSide) -> Iterator[tuple[Page, str]]:
    """Yield the page and the file name for each file of one pattern.

    With {slot} or {number}, a file for each copy; with {copies}, one for each card of the list; else one for each face.
    """
    cards: list[tuple[str, OrderCard]] = list(
        zip(make_safe_names(card.name for card in order.cards), order.cards, strict=True)
    )
    if "{slot}" in pattern or "{number}" in pattern:
        cards = [(name, card) for name, card in cards for _ in range(card.copies)]
    elif "{copies}" not in pattern:
        distinct: dict[Page | None, tuple[str, OrderCard]] = {}
        for name, card in cards:
            distinct.setdefault(card.get_face(side), (name, card))
        cards = [(order.name, cards[0][1])] if side == "back" and len(distinct) == 1 else list(distinct.values())
    digits = max(3, len(str(len(cards))))
    for slot, (name, card) in enumerate(cards, 1):
        if (page := card.get_face(side)) is not None:
            numbers = {"slot": f"{slot:0{digits}}", "number": slot, "copies": card.copies}
            yield page, format_file_name(pattern, part=order.name, name=name, **numbers)
