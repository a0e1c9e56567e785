"""Exports a kit as a room for playingcards.io, which VirtualTabletop imports too."""

import hashlib
import json
import math
import zipfile
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import PIL.Image

from printgen.formats.parallel import map_parallel
from printgen.formats.png import encode_png
from printgen.model.geometry import Box, Size
from printgen.model.net import PanelSide
from printgen.model.piece import Piece
from printgen.shops.job import ExportJob, ShopFile, ShopFiles
from printgen.shops.order_notes import TABLE_NOTES, format_table_notes
from printgen.shops.pictures import encode_jpeg, fit_pixels, render_sides
from printgen.shops.virtual_tables.piles import Pile, list_piles
from printgen.shops.virtual_tables.surface_packer import pack_surface
from printgen.text.markup import strip_markup

Widget = dict[str, Any]
# The room is 1600 by 1000, with each player's hand along the bottom.
_TABLE, _HAND = Box(20, 10, 1560, 800), Box(50, 820, 1500, 170)
# At most, a poker card is as tall as the site's own.
_ZOOMS = [1.8 * 0.95**step for step in range(60)]
# A pile that is shuffled has its name above and a button below.
_LABEL, _BUTTON, _HOLDER_WIDTH, _GAP = 22, 36, 62, 8
_DENSITY, _PIXELS = 8, 2048
_MOST_WIDGETS, _MOST_BYTES = 1200, 2_000_000
_MOST_SPREAD = 12
_BATCH = 10


def prepare(job: ExportJob) -> ShopFiles:
    piles = [pile for pile in list_piles(job, secrets=False) for _ in range(pile.sets)]
    if (count := sum(2 + sum(piece.copies for piece in pile.pieces) for pile in piles)) > _MOST_WIDGETS:
        message = f"this room has about {count:,} things, and playingcards.io is said to take {_MOST_WIDGETS:,}"
        job.parts[0].report.note("too-many-cards", message, None, "export fewer parts, with --only")

    def encode_files() -> ShopFiles:
        yield ShopFile("", f"{job.name}.pcio", _encode_room(piles))
        yield ShopFile("", TABLE_NOTES, format_table_notes(job))

    return encode_files()


def _encode_room(piles: list[Pile]) -> bytes:
    pieces = list(dict.fromkeys(piece for pile in piles for piece in pile.pieces))
    sides: dict[object, tuple[Piece, PanelSide]] = {}
    for piece in pieces:
        sides.setdefault((piece.front, piece.box, "front"), (piece, "front"))
        sides.setdefault((piece.back, piece.box, "back"), (piece, "back"))
    views = [(piece, side, fit_pixels(piece.box.size, _DENSITY, _PIXELS)) for piece, side in sides.values()]
    batches = (views[first : first + _BATCH] for first in range(0, len(views), _BATCH))
    encoded = [
        each
        for done in map_parallel(lambda batch: list(map(_encode_asset, render_sides(batch))), batches)
        for each in done
    ]
    names = {key: f"package://{name}" for key, (name, _) in zip(sides, encoded, strict=True)}
    urls = {p: (names[p.front, p.box, "front"], names[p.back, p.box, "back"]) for p in pieces}
    zoom, boxes = _fit_to_table(piles)
    widgets: list[Widget] = [{"id": "hand", "type": "hand", "enabled": True, **_format_box(_HAND)}]
    for number, (pile, box) in enumerate(zip(piles, boxes, strict=True), 1):
        widgets += _make_widgets(pile, f"pile-{number}", box, zoom, urls)
    files = {"widgets.json": json.dumps([each | {"z": z} for z, each in enumerate(widgets, 1)]).encode()} | dict(
        encoded
    )
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return data.getvalue()


def _encode_asset(picture: PIL.Image.Image) -> tuple[str, bytes]:
    """Return a picture's name and bytes, made smaller if VirtualTabletop would drop it."""
    is_clear = picture.mode == "RGBA"
    while len(data := encode_png(picture) if is_clear else encode_jpeg(picture, 88)) > _MOST_BYTES:
        picture = picture.resize((math.ceil(picture.width * 0.8), math.ceil(picture.height * 0.8)))
    return f"userassets/{hashlib.sha256(data).hexdigest()[:20]}.{'png' if is_clear else 'jpg'}", data


def _is_shuffled(pile: Pile) -> bool:
    return pile.role in ("card", "die", "sticker")


def _count_places(pile: Pile) -> int:
    """Return how many stacks a pile is spread in: one for each kind of token or figure, unless they are many."""
    return (
        len(pile.pieces) if pile.role != "page" and not _is_shuffled(pile) and len(pile.pieces) <= _MOST_SPREAD else 1
    )


def _measure_pile(pile: Pile, zoom: float) -> Size:
    w, h = (length * zoom for length in pile.size)
    if _is_shuffled(pile):
        return max(w + 8, _HOLDER_WIDTH), h + 8 + _LABEL + _BUTTON
    places = sum(piece.copies for piece in pile.pieces) if pile.role == "board" else _count_places(pile)
    return (w + 2) * places, h


def _fit_to_table(piles: list[Pile]) -> tuple[float, list[Box]]:
    """Return the largest scale, the same for all, at which everything lies on the table, and each pile's place."""
    for zoom in _ZOOMS:
        sizes = [_measure_pile(pile, zoom) for pile in piles]
        # Packing is slow, and is not tried while the piles' area alone is too much.
        if zoom != _ZOOMS[-1] and sum((w + _GAP) * (h + _GAP) for w, h in sizes) > math.prod(_TABLE.inset(-_GAP).size):
            continue
        whole = Box.enclosing(boxes := pack_surface(sizes, _GAP, _TABLE.w / _TABLE.h))
        if (share := min(1, _TABLE.w / whole.w, _TABLE.h / whole.h)) == 1:
            break
    # If even that is too large, piles overlap rather than leave the table.
    left = _TABLE.x + (_TABLE.w - whole.w * share) / 2
    return zoom, [Box(left + box.x * share, _TABLE.y + box.y * share, box.w, box.h) for box in boxes]


def _make_widgets(pile: Pile, name: str, box: Box, zoom: float, urls: dict[Piece, tuple[str, str]]) -> Iterator[Widget]:
    w, h = (round(length * zoom, 1) for length in pile.size)
    if pile.role == "board" and not pile.pieces[0].back:
        for copy in range(pile.pieces[0].copies):
            place = _format_box(Box(box.x + copy * (w + 2), box.y, w, h))
            yield {"id": f"{name}-{copy + 1}", "type": "board", "boardImage": urls[pile.pieces[0]][0], **place}
        return
    shuffled, is_deck = _is_shuffled(pile), pile.role == "card"
    x, y = round(box.x), round(box.y + _LABEL * shuffled)
    home: Widget = {"parent": f"{name}-holder" if shuffled else None, "x": x + 4 * shuffled, "y": y + 4 * shuffled}
    if shuffled:
        place = _format_box(Box(x, y, box.w, h + 8))
        yield {"id": home["parent"], "type": "cardPile", "label": pile.name, "hasShuffleButton": True, **place}
    types = {}
    for number, piece in enumerate(pile.pieces, 1):
        face, back = urls[piece]
        # A die has its face on both sides, so that to shuffle it is to roll it.
        back = back if piece.back or is_deck else face
        types[f"type-{number}"] = {"label": strip_markup(piece.name), "face": face, "back": back}
    templates = {
        f"{side}Template": _make_template(side, w, h, is_deck and not pile.pieces[0].shape) for side in ("face", "back")
    }
    size = {"cardWidth": w, "cardHeight": h, "enlarge": pile.role != "board"}
    yield {"id": name, "type": "cardDeck", **home, **size, "cardTypes": types, **templates}
    cards = [(number, piece) for number, piece in enumerate(pile.pieces) for _ in range(piece.copies)]
    for count, (number, _) in reversed(list(enumerate(cards))):
        shift = round((w + 2) * (count if pile.role == "board" else number % _count_places(pile)))
        card = {"id": f"{name}-{count + 1}", "type": "card", "deck": name, "cardType": f"type-{number + 1}"}
        yield card | home | {"x": home["x"] + shift, "faceup": not is_deck}


def _make_template(side: str, w: float, h: float, is_card: bool) -> Widget:
    picture = {"type": "image", "valueType": "dynamic", "value": side, "color": "transparent", "x": 0, "y": 0}
    return {"includeBorder": is_card, "includeRadius": is_card, "objects": [picture | {"w": w, "h": h}]}


def _format_box(box: Box) -> Widget:
    return {"x": round(box.x), "y": round(box.y), "width": round(box.w, 1), "height": round(box.h, 1)}
