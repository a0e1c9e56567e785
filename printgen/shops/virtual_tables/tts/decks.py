"""Makes a deck for Tabletop Simulator: atlases of faces, and the object that deals them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import PIL.Image

from printgen.formats.parallel import map_parallel
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, rasterise_pdf
from printgen.model.geometry import INCH
from printgen.model.sheet import Page
from printgen.shops.print_shops.order import Order
from printgen.shops.virtual_tables.tts.objects import CARD_HEIGHT, AssetStore, ObjectState, TableObject, make_state

_COLUMNS, _ROWS = 10, 7
_PIXELS = 4096
# The game's numbers for the shapes of cards. Any other has round corners.
_SHAPES = {"hexagon": 3, "round": 4}
_CARD_THICKNESS = 0.3


class _AtlasGrid(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]


def make_deck(order: Order, assets: AssetStore, first_key: int) -> tuple[TableObject, dict[str, bytes]]:
    """Return a deck, face down, and its atlases under their plain names.

    Its atlases are numbered from `first_key`: decks that are shuffled together must not share a number.
    """
    blank = Page(order.page, ())
    designs = list(dict.fromkeys((card.front, card.back or blank) for card in order.cards))
    pictures: dict[str, tuple[Sequence[Page], _AtlasGrid]] = {}
    sheets: dict[str, ObjectState] = {}
    numbers: dict[tuple[Page, Page], int] = {}
    single_backs: dict[Page, str] = {}
    for count, first in enumerate(range(0, len(designs), _COLUMNS * _ROWS), 1):
        batch, key = designs[first : first + _COLUMNS * _ROWS], first_key + count - 1
        fronts, backs = zip(*batch, strict=True)
        grid, unique = _choose_grid(len(batch), order.pixels), len(set(backs)) > 1
        face_name, back_name = f"{order.name}-faces-{count:02}.png", f"{order.name}-backs-{count:02}.png"
        pictures[face_name] = fronts, grid
        if unique:
            pictures[back_name] = backs, grid
        else:
            back_name = single_backs.setdefault(backs[0], f"{order.name}-back-{count:02}.png")
            pictures[back_name] = backs[:1], _fit_grid(1, 1, order.pixels)
        sheets[str(key)] = {
            "FaceURL": face_name,
            "BackURL": back_name,
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": _SHAPES.get(order.shape, 0),
        }
        numbers |= {design: 100 * key + index for index, design in enumerate(batch)}
    files = dict(zip(pictures, map_parallel(lambda each: _render_atlas(*each), pictures.values()), strict=True))
    for sheet in sheets.values():
        sheet |= {side: assets.add_url(files[sheet[side]], "png") for side in ("FaceURL", "BackURL")}
    cards = [(card.name, numbers[card.front, card.back or blank]) for card in order.expand_copies()]
    state = _make_pile(order, cards, sheets)
    return TableObject(state, (*order.page, 4 + _CARD_THICKNESS * len(cards))), files


def count_atlases(order: Order) -> int:
    """Return the most atlases that a deck's faces can need."""
    return math.ceil(len(order.cards) / (_COLUMNS * _ROWS))


def _fit_grid(columns: int, rows: int, pixels: tuple[int, int]) -> _AtlasGrid:
    """Return a grid whose cells are shrunk, if need be, to fit the largest texture allowed."""
    share = min(1, _PIXELS // columns / pixels[0], _PIXELS // rows / pixels[1])
    return _AtlasGrid(columns, rows, (max(1, round(pixels[0] * share)), max(1, round(pixels[1] * share))))


def _choose_grid(count: int, pixels: tuple[int, int]) -> _AtlasGrid:
    """Return the grid with the sharpest cards, then the fewest cells. The game's editor takes none under 2 by 2."""
    shapes = [(columns, max(2, math.ceil(count / columns))) for columns in range(2, _COLUMNS + 1)]
    grids = [_fit_grid(columns, rows, pixels) for columns, rows in shapes if rows <= _ROWS]
    return max(grids, key=lambda grid: (grid.cell, -grid.columns * grid.rows))


def _render_atlas(pages: Sequence[Page], grid: _AtlasGrid) -> bytes:
    width, height = grid.cell
    sheet = PIL.Image.new("RGB", (grid.columns * width, grid.rows * height), "white")
    for index, face in enumerate(rasterise_pdf(encode_plain_pdf(pages), [grid.cell] * len(pages))):
        row, column = divmod(index, grid.columns)
        sheet.paste(face, (column * width, row * height))
    return encode_png(sheet, width / pages[0].size[0] * INCH)


def _make_pile(order: Order, cards: list[tuple[str, int]], sheets: dict[str, ObjectState]) -> ObjectState:
    """Return the deck or, as the game has no deck of one, its only card."""
    height = order.page[1]
    zoom = 1 if abs(height - CARD_HEIGHT) <= 1 else height / CARD_HEIGHT
    contained = [
        make_state("Card", name, zoom, True, CardID=number, CustomDeck={str(number // 100): sheets[str(number // 100)]})
        for name, number in cards
    ]
    deck = make_state("DeckCustom", order.title, zoom, True, DeckIDs=[number for _, number in cards], CustomDeck=sheets)
    for state in (deck, *contained):
        state["Transform"]["rotZ"] = 180
    return deck | {"ContainedObjects": contained} if len(contained) > 1 else contained[0]
