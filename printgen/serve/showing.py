"""A successful build, as the preview page sees it. Nothing is drawn until the page asks for it."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from printgen.draw.guides import guides
from printgen.draw.markup import plain
from printgen.formats.pdf import print_job
from printgen.formats.png import figure_png
from printgen.model.color import GREY, WHITE, Color
from printgen.model.drawing import Drawing, Figure, Path, group
from printgen.model.geometry import IDENTITY, Affine, Box, mm
from printgen.model.outline import rect
from printgen.model.piece import Piece
from printgen.model.sheet import Section, Sheet
from printgen.pipeline.making import Kit
from printgen.previews import preview
from printgen.serve.folding import net_model

Json = dict[str, Any]
_DESK = Color.of("#e9e3d8")


class Download(NamedTuple):
    name: str
    data: bytes


class Build:
    """One build's summary, with its pictures, nets and PDFs on demand.

    `summary` refers to them by index, so that no URL names a file.
    """

    def __init__(self, kit: Kit) -> None:
        assert kit.studio and kit.press
        self._studio, self._press = kit.studio, kit.press
        self.id = secrets.token_hex(6)
        self.figures: list[Callable[[], Figure]] = []
        self.folded: list[Piece] = []
        self.jobs: list[tuple[str, list[Sheet]]] = []
        self.picture = lru_cache(maxsize=256)(self._picture)
        self.summary: Json = {
            "id": self.id,
            "title": plain(kit.studio.title),
            "paper": kit.press.paper.name,
            "edge": kit.press.edge,
            "pdf": self._job(kit.name, kit.sheets),
            "parts": [self._part(section, f"{kit.name}-{kit.file_names[section.name]}") for section in kit.sections],
            "guide": [self._sheet(sheet) for sheet in kit.guide],
        }

    def _picture(self, index: int, pixels: int) -> bytes:
        return figure_png(self.figures[index](), pixels)

    def model(self, index: int) -> Json:
        piece = self.folded[index]
        assert piece.net
        return net_model(piece.net)

    def pdf(self, index: int) -> Download:
        name, sheets = self.jobs[index]
        return Download(f"{name}.pdf", print_job(sheets, plain(self._studio.title), self._studio.language, self._press))

    def _part(self, section: Section, file_name: str) -> Json:
        return {
            "name": section.name,
            "title": plain(section.title),
            "kind": section.kind,
            "count": section.part.count,
            "pdf": self._job(file_name, list(section.sheets)),
            "overview": self._figure(partial(preview, section.part)),
            "sheets": [self._sheet(sheet) for sheet in section.sheets],
            "pieces": [self._piece(piece) for piece in section.part.pieces if piece.copies],
        }

    def _sheet(self, sheet: Sheet) -> Json:
        box, back = Box(0, 0, *sheet.size), sheet.back
        return {
            "size": sheet.size,
            "front": self._figure(lambda: Figure(sheet.front + guides(sheet.lines), box)),
            "back": None if back is None else self._figure(lambda: Figure(back, box)),
        }

    def _piece(self, piece: Piece) -> Json:
        back = piece.back
        entry: Json = {
            "name": plain(piece.name),
            "copies": piece.copies,
            "shaped": piece.shape is not None,
            "size": (piece.box.w, piece.box.h),
            "measures": f"{mm(round(piece.box.w, 1))} × {mm(round(piece.box.h, 1))} mm",
            "front": self._figure(
                lambda: _cut_out(piece, piece.front + guides(replace(piece.lines, cut=())), IDENTITY)
            ),
            "back": None if back is None else self._figure(partial(_cut_out, piece, back, piece.flip)),
        }
        if piece.net and len(piece.net.panels) > 1:
            self.folded.append(piece)
            # Both sides in the net's own coordinates, so that a panel is at one place in the two pictures.
            sides = piece.front, (group(back or (), piece.flip),)
            entry["model"] = len(self.folded) - 1
            entry["skins"] = [self._figure(partial(Figure, side, piece.net.bounds)) for side in sides]
        return entry

    def _figure(self, make: Callable[[], Figure]) -> int:
        """Keep a way to draw a figure later, and return its index."""
        self.figures.append(make)
        return len(self.figures) - 1

    def _job(self, name: str, sheets: list[Sheet]) -> int:
        """Keep sheets to encode as a PDF later, and return their index."""
        self.jobs.append((name, sheets))
        return len(self.jobs) - 1


def _cut_out(piece: Piece, face: Drawing, flip: Affine) -> Figure:
    """Draw one face of a piece as it looks when cut out."""
    if piece.shape is None:
        return Figure(face, piece.box)
    shape = piece.shape.transformed(flip)
    desk, edge = Path(rect(piece.box.inset(-1)), _DESK), Path(shape, None, GREY, 0.15)
    return Figure((desk, group([Path(shape, WHITE), *face], clip=shape), edge), piece.box)
