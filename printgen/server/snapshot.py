"""A successful build, as the preview page sees it. Nothing is drawn until the page asks for it."""

import secrets
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from printgen.art.line_styles import draw_cuts_and_folds
from printgen.assets.icons import use_symbols
from printgen.formats.pdf import encode_print_pdf
from printgen.model.assembly import AssembledObject, Assembly, PiecePlacement
from printgen.model.color import GREY, WHITE, Color
from printgen.model.drawing import Drawing, Figure, PathItem, group
from printgen.model.geometry import IDENTITY, Affine, Box, format_mm
from printgen.model.outline import rect
from printgen.model.piece import Piece
from printgen.model.sheet import ImposedPart, Sheet
from printgen.pipeline.compiler import CompiledKit
from printgen.previews import draw_preview
from printgen.server.net_json import scene_to_json
from printgen.server.pictures import render_picture
from printgen.source.languages import KitLanguage
from printgen.text.markup import strip_markup

JsonObject = dict[str, Any]
Renderer = Callable[[Figure, int], bytes]
_DESK = Color.from_hex("#e9e3d8")


class Download(NamedTuple):
    name: str
    data: bytes


class PreviewSnapshot:
    """One build's summary, with its pictures, nets and PDFs on demand.

    `summary` refers to them by index, so that no URL names a file.
    """

    def __init__(self, kit: CompiledKit) -> None:
        assert kit.render and kit.settings
        self._render, self._settings = kit.render, kit.settings
        # What is drawn after the compile has ended must be given the kit's symbols again.
        self.symbols = kit.symbols
        self.id = secrets.token_hex(6)
        self.figures: list[Callable[[], Figure]] = []
        self._renderers: dict[int, Renderer] = {}
        self.models: list[Callable[[], JsonObject]] = []
        # The file's name and the sheets of each part's PDF, and of the whole kit's under None.
        self.pdfs: dict[str | None, tuple[str, list[Sheet]]] = {None: (kit.name, list(kit.printed_sheets))}
        self._guide = kit.guide
        self.render_picture = lru_cache(maxsize=256)(self._render_picture)
        # The index and the size of the first picture that the page asked for.
        self.first_picture: tuple[int, int] | None = None
        self.summary: JsonObject = {
            "id": self.id,
            "title": strip_markup(kit.render.title),
            "paper": kit.settings.paper.name,
            "languages": list(language.seen) if isinstance(language := kit.render.language, KitLanguage) else [],
            "edge": kit.settings.flip_edge,
            "sheets": len(kit.printed_sheets),
            "parts": [
                self._describe_part(imposed, f"{kit.name}-{kit.file_names[imposed.name]}")
                for imposed in kit.imposed_parts
            ],
            "guide": [self._describe_sheet(sheet) for sheet in kit.guide],
        }

    def _render_picture(self, index: int, pixels: int) -> bytes:
        with use_symbols(self.symbols):
            return self._renderers.get(index, render_picture)(self.figures[index](), pixels)

    def make_pdf(self, part: str | None) -> Download:
        name, sheets = self.pdfs[part]
        title, guide = strip_markup(self._render.title), self._guide if part is None else ()
        return Download(f"{name}.pdf", encode_print_pdf(sheets, title, self._render.language, self._settings, guide))

    def _describe_part(self, imposed: ImposedPart, file_name: str) -> JsonObject:
        self.pdfs[imposed.name] = file_name, list(imposed.sheets)
        return {
            "name": imposed.name,
            "title": strip_markup(imposed.title),
            "kind": imposed.kind,
            "noun": imposed.part.noun,
            "count": imposed.part.count,
            "assembly": imposed.part.assembly and self._register_scene(imposed.part.pieces, imposed.part.assembly),
            "overview": self.register_figure(partial(draw_preview, imposed.part)),
            "sheets": [self._describe_sheet(sheet) for sheet in imposed.sheets],
            "pieces": [self._describe_piece(piece) for piece in imposed.part.pieces if piece.copies],
            "extras": [self._describe_piece(piece) for piece in imposed.part.extras],
        }

    def _describe_sheet(self, sheet: Sheet) -> JsonObject:
        box, back = Box(0, 0, *sheet.size), sheet.back
        return {
            "size": sheet.size,
            "front": self.register_figure(lambda: Figure(sheet.front + draw_cuts_and_folds(sheet.printed_lines), box)),
            "back": None if back is None else self.register_figure(lambda: Figure(back, box)),
        }

    def _describe_piece(self, piece: Piece) -> JsonObject:
        back = piece.back
        entry: JsonObject = {
            "name": strip_markup(piece.name),
            "copies": piece.copies,
            # Tells apart pieces of one name, wherever their rows move.
            "mark": piece.at and zlib.crc32(piece.at.text[:1000].encode(errors="replace")),
            "shaped": piece.shape is not None,
            "size": (piece.box.w, piece.box.h),
            "measures": f"{format_mm(round(piece.box.w, 1))} × {format_mm(round(piece.box.h, 1))} mm",
            "front": self.register_figure(
                lambda: _draw_cut_out(piece, piece.front + draw_cuts_and_folds(replace(piece.lines, cut=())), IDENTITY)
            ),
            "back": None if back is None else self.register_figure(partial(_draw_cut_out, piece, back, piece.flip)),
        }
        if piece.net and len(piece.net.panels) > 1:
            alone = Assembly((AssembledObject(piece.name, (PiecePlacement(0),)),), view=piece.net.view)
            entry["model"] = self._register_scene([piece], alone)
        return entry

    def register_figure(self, make: Callable[[], Figure], render: Renderer | None = None) -> int:
        """Keep a way to draw a figure later, and any way of its own to make it pixels. Return its index."""
        if render:
            self._renderers[len(self.figures)] = render
        self.figures.append(make)
        return len(self.figures) - 1

    def _register_scene(self, pieces: Sequence[Piece], assembly: Assembly) -> int:
        """Keep a way to describe pieces in 3D later, and return its index."""
        self.models.append(cache(partial(scene_to_json, pieces, assembly, self.register_figure)))
        return len(self.models) - 1


def _draw_cut_out(piece: Piece, face: Drawing, flip: Affine) -> Figure:
    """Draw one face of a piece as it looks when cut out."""
    if piece.shape is None:
        return Figure(face, piece.box)
    shape = piece.shape.transform(flip)
    desk, edge = PathItem(rect(piece.box.inset(-1)), _DESK), PathItem(shape, None, GREY, 0.15)
    return Figure((desk, group([PathItem(shape, WHITE), *face], clip=shape), edge), piece.box)
