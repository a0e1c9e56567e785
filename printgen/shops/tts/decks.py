"""Encodes a deck for Tabletop Simulator: atlases of faces, and a saved object that deals them."""

import json
import math
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

import PIL.Image

from printgen.formats import EncodedFiles
from printgen.formats.parallel import map_parallel
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import encode_png, rasterise_pdf
from printgen.model.geometry import INCH
from printgen.model.sheet import Page
from printgen.shops.order import Order

_COLUMNS, _ROWS = 10, 7
_PIXELS = 4096
# Face down, and turned towards the player.
_TRANSFORM = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM |= {"scaleX": 1, "scaleY": 1, "scaleZ": 1}


class _AtlasGrid(NamedTuple):
    columns: int
    rows: int
    cell: tuple[int, int]


def encode(order: Order) -> EncodedFiles:
    blank = Page(order.page, ())
    designs = list(dict.fromkeys((card.front, card.back or blank) for card in order.cards))
    pictures: dict[str, tuple[Sequence[Page], _AtlasGrid]] = {}
    sheets: dict[str, dict[str, Any]] = {}
    numbers: dict[tuple[Page, Page], int] = {}
    single_backs: dict[Page, str] = {}
    for key, first in enumerate(range(0, len(designs), _COLUMNS * _ROWS), 1):
        batch = designs[first : first + _COLUMNS * _ROWS]
        fronts, backs = zip(*batch, strict=True)
        grid, unique = _choose_grid(len(batch), order.pixels), len(set(backs)) > 1
        face_name, back_name = f"{order.name}-faces-{key:02}.png", f"{order.name}-backs-{key:02}.png"
        pictures[face_name] = fronts, grid
        if unique:
            pictures[back_name] = backs, grid
        else:
            back_name = single_backs.setdefault(backs[0], f"{order.name}-back-{key:02}.png")
            pictures[back_name] = backs[:1], _fit_grid(1, 1, order.pixels)
        sheets[str(key)] = {
            "FaceURL": _make_url(order, face_name),
            "BackURL": _make_url(order, back_name),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
        }
        numbers |= {design: 100 * key + index for index, design in enumerate(batch)}
    yield from zip(pictures, map_parallel(lambda each: _render_atlas(*each), pictures.values()), strict=True)
    cards = [(card.name, numbers[card.front, card.back or blank]) for card in order.expand_copies()]
    yield f"{order.name}.json", json.dumps(_make_saved_object(order.title, cards, sheets), indent=1).encode()


def _make_url(order: Order, name: str) -> str:
    url = order.shop.url
    return url + (quote(name) if url.startswith("http") else name)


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


def _make_saved_object(title: str, cards: list[tuple[str, int]], sheets: dict[str, dict[str, Any]]) -> dict[str, Any]:
    contained = [
        {
            "Name": "Card",
            "Nickname": name,
            "CardID": number,
            "Transform": _TRANSFORM,
            "CustomDeck": {str(number // 100): sheets[str(number // 100)]},
        }
        for name, number in cards
    ]
    deck = {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": _TRANSFORM,
        "DeckIDs": [number for _, number in cards],
        "CustomDeck": sheets,
        "ContainedObjects": contained,
    }
    return {"SaveName": title, "ObjectStates": [deck]}
