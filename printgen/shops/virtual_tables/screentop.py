"""Exports a kit as the gapless picture sheets that Screentop takes, with a list of what to type for each."""

import math
from collections import Counter
from collections.abc import Iterator

import PIL.Image

from printgen.formats.parallel import map_parallel
from printgen.formats.png import encode_png
from printgen.model.file_names import make_safe_names
from printgen.model.geometry import format_mm
from printgen.model.net import PanelSide
from printgen.model.piece import Piece
from printgen.shops.job import ExportJob, ShopFile, ShopFiles
from printgen.shops.order_notes import TABLE_NOTES, format_table_notes
from printgen.shops.pictures import Pixels, fit_pixels, render_sides
from printgen.shops.virtual_tables.piles import Pile, list_piles
from printgen.source.labels import localize_number
from printgen.text.markup import strip_markup

_PIXELS, _DENSITY = 4096, 8


def prepare(job: ExportJob) -> ShopFiles:
    return _encode_files(job, list_piles(job, secrets=True))


def _encode_files(job: ExportJob, piles: list[Pile]) -> ShopFiles:
    entries = []
    for each in job.parts:
        own = [pile for pile in piles if pile.part is each]
        stems = make_safe_names(each.stem if pile.name == each.title else pile.name for pile in own)
        sheets: dict[str, tuple[list[Piece], PanelSide, int, Pixels]] = {}
        for stem, pile in zip(stems, own, strict=True):
            cell, folder = fit_pixels(pile.size, _DENSITY, _PIXELS), f"{each.stem}/" + "game-master/" * pile.secret
            for number, (pieces, columns) in enumerate(_split_pile(pile, cell), 1):
                front, back = (f"{folder}{stem}-{side}-{number:02}.png" for side in ("faces", "backs"))
                sheets[front] = pieces, "front", columns, cell
                grid = job.get_label("grid", columns=columns, rows=math.ceil(len(pieces) / columns), count=len(pieces))
                size = localize_number(" × ".join(map(format_mm, pile.size)), job.language)
                lines = [front, f"  {grid} · {size} mm" + f" · × {pile.sets}" * (pile.sets > 1)]
                if len(backs := Counter(piece.back for piece in pieces)) > 1:
                    sheets[back] = pieces, "back", columns, cell
                    lines.append("  " + job.get_label("backs", name=back))
                elif None not in backs:
                    sheets[back] = pieces[:1], "back", 1, cell
                    lines.append("  " + job.get_label("one_back", name=back))
                if pile.role != "page":
                    names = (" ".join(strip_markup(piece.name).split()) for piece in pieces)
                    lines += [f"  {n}. {name} × {pieces[n - 1].copies}" for n, name in enumerate(names, 1)]
                entries.append("\n".join(lines))
        for name, data in zip(sheets, map_parallel(lambda sheet: _render_sheet(*sheet), sheets.values()), strict=True):
            yield ShopFile(each.name, name, data)
    yield ShopFile("", TABLE_NOTES, format_table_notes(job, "\n\n".join(entries)))


def _split_pile(pile: Pile, cell: Pixels) -> Iterator[tuple[list[Piece], int]]:
    """Yield the pieces of each sheet, and its number of columns."""
    across, down = (_PIXELS // length for length in cell)
    for first in range(0, len(pile.pieces), across * down):
        pieces = pile.pieces[first : first + across * down]
        yield pieces, math.ceil(len(pieces) / math.ceil(len(pieces) / across))


def _render_sheet(pieces: list[Piece], side: PanelSide, columns: int, cell: Pixels) -> bytes:
    size = columns * cell[0], math.ceil(len(pieces) / columns) * cell[1]
    sheet = PIL.Image.new("RGBA", size) if any(piece.shape for piece in pieces) else PIL.Image.new("RGB", size, "white")
    for index, picture in enumerate(render_sides([(piece, side, cell) for piece in pieces])):
        sheet.paste(picture, (index % columns * cell[0], index // columns * cell[1]))
    return encode_png(sheet)
