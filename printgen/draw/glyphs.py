"""Shapes text with HarfBuzz, and reads which letters a font has and their outlines."""

from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from printgen.model.drawing import Face, Word
from printgen.model.outline import Outline

# One glyph per letter keeps the PDF's text searchable.
_FEATURES = dict.fromkeys(("liga", "clig", "dlig", "rlig", "calt", "ccmp", "locl", "rvrn"), False)


@lru_cache(maxsize=64)
def _font(face: Face) -> Any:
    return hb.Font(hb.Face(face.data))


def make_face(name: str, data: bytes) -> Face:
    """Return a FontFace for TrueType `data`, with its cap height measured."""
    font = hb.Font(hb.Face(data))
    capital = font.get_nominal_glyph(ord("H"))
    return Face(name, data, font.get_glyph_extents(capital).y_bearing / font.face.upem if capital else 0.7)


def has_letter(face: Face, letter: str) -> bool:
    return bool(_font(face).get_nominal_glyph(ord(letter)))


def shape(face: Face, text: str) -> Word:
    """Return `text` as a kerned GlyphRun. Every letter must be in `face`."""
    font = _font(face)
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "ltr"
    hb.shape(font, buffer, _FEATURES)
    units = [position.x_advance for position in buffer.glyph_positions]
    if len(units) != len(text):
        units = [font.get_glyph_h_advance(font.get_nominal_glyph(ord(letter))) for letter in text]
    em = font.scale[0]
    return Word(face, text, tuple([unit / em for unit in units]), sum(units) / em)


@lru_cache(maxsize=4096)
def glyph_outline(face: Face, letter: str) -> Outline:
    """Return a letter's outline in ems, from the start of the baseline, y down."""
    font = _font(face)
    pen = _Pen(font.scale[0])
    font.draw_glyph_with_pen(font.get_nominal_glyph(ord(letter)), pen)
    return Outline(pen.verbs, tuple(pen.coords))


class _Pen:
    """A fontTools-style pen that records a glyph as the verbs and coordinates of an Outline."""

    def __init__(self, em: int) -> None:
        self.em = em
        self.verbs = ""
        self.coords: list[float] = []

    def _step(self, verb: str, *points: tuple[float, float]) -> None:
        self.verbs += verb
        for x, y in points:
            self.coords += x / self.em, -y / self.em

    def moveTo(self, point: tuple[float, float]) -> None:
        self._step("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._step("L", point)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._step("C", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        start = self.coords[-2] * self.em, -self.coords[-1] * self.em
        self._step("C", *(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end)), end)

    def closePath(self) -> None:
        self._step("Z")
