"""Shapes text with HarfBuzz, and reads which letters a font has and their outlines."""

from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from printgen.model.outline import Outline
from printgen.model.text import FontFace, GlyphRun

# One glyph per letter keeps the PDF's text searchable.
_FEATURES = dict.fromkeys(("liga", "clig", "dlig", "rlig", "calt", "ccmp", "locl", "rvrn"), False)


@lru_cache(maxsize=64)
def _load_font(face: FontFace) -> Any:
    return hb.Font(hb.Face(face.data))


def make_face(name: str, data: bytes) -> FontFace:
    """Return a FontFace for TrueType `data`, with its cap height measured."""
    font = hb.Font(hb.Face(data))
    capital = font.get_nominal_glyph(ord("H"))
    return FontFace(name, data, font.get_glyph_extents(capital).y_bearing / font.face.upem if capital else 0.7)


def has_letter(face: FontFace, letter: str) -> bool:
    return bool(_load_font(face).get_nominal_glyph(ord(letter)))


def shape_text(face: FontFace, text: str) -> GlyphRun:
    """Return `text` as a kerned GlyphRun. Every letter must be in `face`."""
    font = _load_font(face)
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "ltr"
    hb.shape(font, buffer, _FEATURES)
    units = [position.x_advance for position in buffer.glyph_positions]
    if len(units) != len(text):
        units = [font.get_glyph_h_advance(font.get_nominal_glyph(ord(letter))) for letter in text]
    em = font.scale[0]
    return GlyphRun(face, text, tuple([unit / em for unit in units]), sum(units) / em)


@lru_cache(maxsize=4096)
def get_glyph_outline(face: FontFace, letter: str) -> Outline:
    """Return a letter's outline in ems, from the start of the baseline, y down."""
    font = _load_font(face)
    pen = _OutlinePen(font.scale[0])
    font.draw_glyph_with_pen(font.get_nominal_glyph(ord(letter)), pen)
    return Outline(pen.verbs, tuple(pen.coords))


class _OutlinePen:
    """A fontTools-style pen that records a glyph as the verbs and coordinates of an Outline."""

    def __init__(self, em: int) -> None:
        self.em = em
        self.verbs = ""
        self.coords: list[float] = []

    def _add_segment(self, verb: str, *points: tuple[float, float]) -> None:
        self.verbs += verb
        for x, y in points:
            self.coords += x / self.em, -y / self.em

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add_segment("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add_segment("L", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add_segment("C", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.coords[-2] * self.em, -self.coords[-1] * self.em
        self._add_segment("C", *(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end)), end)

    def closePath(self) -> None:
        self._add_segment("Z")
