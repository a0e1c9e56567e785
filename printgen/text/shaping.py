"""Shapes text with HarfBuzz, and reads which letters a font has and their outlines."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import uharfbuzz as hb

from printgen.model.geometry import Point
from printgen.model.outline import Outline
from printgen.model.text import FontFace, GlyphRun
from printgen.text.scripts import find_script, is_joined

_NO_LIGATURES = {"liga": False, "clig": False}
_NO_SUBSTITUTIONS = dict.fromkeys(("liga", "clig", "rlig", "calt", "ccmp", "locl", "rvrn"), False)
# A Latin word is as wide with its ligatures as without, so that they never move a line break. The difference is shared
# among its letters, unless each would move by this many ems: then the font draws a sign of its own for those letters.
_MAX_LIGATURE_SHIFT = 0.05
# The room between a letter and an accent that is lifted off it, in ems.
_ACCENT_GAP = 0.05


@lru_cache(maxsize=64)
def load_font(face: FontFace) -> Any:
    """Return HarfBuzz's font for a face."""
    return hb.Font(hb.Face(face.data))


def make_face(name: str, data: bytes) -> FontFace:
    """Return a FontFace for a font file's `data`, with its cap height measured."""
    font = hb.Font(hb.Face(data))
    capital = font.get_nominal_glyph(ord("H"))
    return FontFace(name, data, font.get_glyph_extents(capital).y_bearing / font.face.upem if capital else 0.7)


def has_letter(face: FontFace, letter: str) -> bool:
    return bool(load_font(face).get_nominal_glyph(ord(letter)))


def shape_text(
    face: FontFace, text: str, language: str = "en", right_to_left: bool = False, spacing: float = 0
) -> GlyphRun:
    """Shape `text`, which is all of one script and direction and all in `face`. `spacing` is in ems."""
    font = load_font(face)
    em, spaced = font.scale[0], spacing and not is_joined(text)
    buffer = _run_shaper(font, text, language, right_to_left, _NO_LIGATURES if spaced else None)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
    glyphs = [info.codepoint for info in infos]
    advances = [position.x_advance / em for position in positions]
    is_plain = not right_to_left and glyphs == list(map(_map_latin(face).get, text))
    if is_plain and not spacing:
        return GlyphRun(face, text, glyphs, text, advances, sum(advances))
    letters = _assign_letters(text, [info.cluster for info in infos])
    if glyphs and not any(map(find_script, text)):
        plain = _run_shaper(font, text, language, right_to_left, _NO_SUBSTITUTIONS).glyph_positions
        lost = sum([position.x_advance for position in plain]) / em - sum(advances)
        shown = sum(each not in ("", " ") for each in letters)
        if 1e-9 < abs(lost) < _MAX_LIGATURE_SHIFT * shown:
            advances = _widen_clusters(letters, advances, lost / shown, skip_spaces=True)
    if spaced:
        advances = _widen_clusters(letters, advances, spacing)
    offsets = [(position.x_offset / em, -position.y_offset / em) for position in positions]
    if len(glyphs) == len(text) and not right_to_left:
        for index in range(1, len(text)):
            # These are the combining accents that go above a letter.
            if "\u0300" <= text[index] <= "\u0314" and not advances[index] and offsets[index] == (0, 0):
                offsets[index] = _lift_accent(font, glyphs[index - 1], glyphs[index], advances[index - 1])
    moved = offsets if offsets.count((0, 0)) < len(offsets) else ()
    return GlyphRun(face, text, glyphs, letters, advances, sum(advances), moved, right_to_left)


@lru_cache(maxsize=64)
def _map_latin(face: FontFace) -> dict[str, int]:
    """Return the glyph of each common Latin letter. A word made of just these glyphs needs no more work."""
    font = load_font(face)
    return {chr(code): font.get_nominal_glyph(code) for code in (*range(0x20, 0x180), 0x2019, 0x2212)}


def _run_shaper(font: Any, text: str, language: str, right_to_left: bool, features: dict[str, bool] | None) -> Any:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = str(language)
    if not text.isascii():
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font, buffer, features)
    return buffer


def _lift_accent(font: Any, base: int, accent: int, advance: float) -> Point:
    """Return the offset that keeps an accent clear of its letter, for a font that does not say where it goes."""
    letter, mark, em = font.get_glyph_extents(base), font.get_glyph_extents(accent), font.scale[0]
    overlap = letter.y_bearing - (mark.y_bearing + mark.height)
    if overlap <= 0 or not advance:
        return 0, 0
    across = letter.x_bearing + letter.width / 2 - mark.x_bearing - mark.width / 2
    return across / em - advance, -overlap / em - _ACCENT_GAP


def _assign_letters(text: str, clusters: list[int]) -> list[str]:
    """Return the letters that each glyph stands for, given where in `text` its cluster starts."""
    ends = dict(pairwise([*sorted(set(clusters)), len(text)]))
    return [text[start : ends.pop(start)] if start in ends else "" for start in clusters]


def _widen_clusters(
    letters: Sequence[str], advances: list[float], extra: float, skip_spaces: bool = False
) -> list[float]:
    """Add `extra` after the last glyph of each cluster, so that marks stay on their letters."""
    ends = (bool(after) and not (skip_spaces and each == " ") for each, after in pairwise([*letters, " "]))
    return [advance + extra * is_end for advance, is_end in zip(advances, ends, strict=True)]


@lru_cache(maxsize=4096)
def get_glyph_outline(face: FontFace, glyph: int) -> Outline:
    """Return a glyph's outline in ems, from the start of the baseline, y down."""
    font = load_font(face)
    pen = _OutlinePen(font.scale[0])
    font.draw_glyph_with_pen(glyph, pen)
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
