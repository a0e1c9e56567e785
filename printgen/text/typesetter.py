"""Breaks text into lines and sets it in a box. Cards, dice and rule sheets all come through here."""

import math
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

from printgen.assets.icons import draw_icon
from printgen.model.color import INK, Color
from printgen.model.diagnostic import Position, Report, get_position, quote_text
from printgen.model.drawing import Drawing, Item, Text, group
from printgen.model.geometry import PT, Box, Point, format_mm, scale_to_fit
from printgen.text.fonts import FontLibrary
from printgen.text.markup import RichText, normalize_text
from printgen.text.segmentation import Atom, Chunk, InlineFigure, InlineIcon, Segmenter

MIN_FONT_SIZE = 6.0
Align = Literal["left", "center", "right"]
VAlign = Literal["top", "middle", "bottom"]
_ALIGN_SHARES = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
# A blank line separates paragraphs, and takes this share of a line's height.
_BLANK_LINE_SHARE = 0.45
_BALANCING_TRIES = 5
_SIZE_STEP = 0.25
_SLACK = 1e-6
_FACE = attrgetter("face")


@dataclass(frozen=True, slots=True)
class TextStyle:
    """The font, size, colour and alignment of text.

    Sizes are in points. With no `min_size`, text shrinks to 70% of `size`, though never below 6 points.
    """

    size: float = 9
    font: str = "text"
    color: Color = INK
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    valign: VAlign = "top"
    leading: float = 1.2
    min_size: float | None = None

    @property
    def smallest_size(self) -> float:
        return min(
            self.size, self.min_size or max(MIN_FONT_SIZE, math.floor(self.size * 0.7 / _SIZE_STEP) * _SIZE_STEP)
        )

    @property
    def line_height(self) -> float:
        return self.size * self.leading * PT


TextLine = tuple[list[Atom], float]


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Text broken into lines, each with its width in ems. Slice `lines` to carry it over to another column."""

    lines: list[TextLine]
    style: TextStyle
    cap_height: float
    at: Position | None

    @property
    def width(self) -> float:
        return max([width for _, width in self.lines]) * self.style.size * PT

    @property
    def height(self) -> float:
        return sum([1 if atoms else _BLANK_LINE_SHARE for atoms, _ in self.lines]) * self.style.line_height

    def draw(self, box: Box) -> Drawing:
        """Draw the lines aligned in `box`, whether or not they fit."""
        style = self.style
        em, step, across = style.size * PT, style.line_height, _ALIGN_SHARES[style.align]
        capitals = self.cap_height * em
        y = box.y + (box.h - self.height) * _ALIGN_SHARES[style.valign] + (step + capitals) / 2
        items: list[Item] = []
        for atoms, line_width in self.lines:
            x = box.x + (box.w - line_width * em) * across
            for face, each in groupby(atoms, _FACE):
                run: tuple[Any, ...] = tuple(each)
                if face:
                    width = (line_width if len(run) == len(atoms) else sum([word.width for word in run])) * em
                    items.append(Text(x, y, width, style.size, run, style.color, self.at))
                    x += width
                    continue
                for glyph in run:
                    center = x + glyph.width * em / 2, y - capitals / 2
                    items.append(_draw_inline(glyph, center, em, style.color))
                    x += glyph.width * em
            y += step if atoms else step * _BLANK_LINE_SHARE
        return tuple(items)


def _draw_inline(atom: InlineIcon | InlineFigure, center: Point, em: float, color: Color) -> Item:
    if isinstance(atom, InlineIcon):
        return draw_icon(atom.name, Box.centered(center, 1.05 * em, 1.05 * em), color)
    box = atom.figure.box
    return group(atom.figure.drawing, scale_to_fit(box, Box.centered(center, box.w * em, box.h * em)))


class Typesetter:
    """Wraps, shrinks and draws text.

    Faults are reported at `at`, or else where the text was typed if it is a `LocatedStr`.
    """

    def __init__(self, fonts: FontLibrary, language: str, report: Report) -> None:
        self._fonts, self._report = fonts, report
        self._chunker = Segmenter(fonts, language, report)
        self._cap_heights: dict[str, float] = {}

    def wrap(self, text: RichText, width: float, style: TextStyle, at: Position | None = None) -> Paragraph:
        """Break lines at `width`, without shrinking. A word that is wider sticks out: check the result's `width`."""
        at = at or get_position(text)
        return self._break_lines(
            self._chunker.segment(text, style.font, style.bold, style.italic, at), width, style, at
        )

    def measure_width(self, text: RichText, style: TextStyle) -> float:
        """Return the width of `text` in millimetres, without wrapping."""
        return self.wrap(text, math.inf, style).width

    def find_missing_letters(self, text: str, style: TextStyle) -> set[str]:
        """Return the letters of `text` that cannot be set, without reporting them."""
        letters = normalize_text(text).replace("\n", "")
        faces = self._chunker.choose_faces(letters, (style.font, style.bold, style.italic))
        return {letter for letter in letters if faces[letter] is None}

    def draw_label(self, text: str, anchor: Point, style: TextStyle, at: Position | None = None) -> Drawing:
        """Draw unwrapped text at a point, aligned as the style says. Nothing checks that it has room."""
        return self.wrap(text, math.inf, style, at).draw(Box(*anchor, 0, 0))

    def shrink(self, text: RichText, box: Box, style: TextStyle, at: Position | None = None) -> Paragraph:
        """Wrap `text` at the largest size that fits `box`, or at the style's smallest size if none does."""
        at = at or get_position(text)
        chunks = self._chunker.segment(text, style.font, style.bold, style.italic, at)
        best = self._wrap_at_largest_size(chunks, box, style, at)
        return self._balance_lines(chunks, best) if style.align == "center" and len(best.lines) > len(chunks) else best

    def _balance_lines(self, chunks: list[list[Chunk]], best: Paragraph) -> Paragraph:
        """Rewrap to as many lines but narrower, so that centred text does not end on a lone word."""
        for _ in range(_BALANCING_TRIES):
            trial = self._break_lines(chunks, best.width - 0.01, best.style, best.at)
            if len(trial.lines) > len(best.lines) or trial.width >= best.width:
                break
            best = trial
        return best

    def _wrap_at_largest_size(
        self, chunks: list[list[Chunk]], box: Box, style: TextStyle, at: Position | None
    ) -> Paragraph:
        best = self._break_lines(chunks, box.w, style, at)
        if fits_in_box(best, box):
            return best
        floor = style.smallest_size
        best = self._break_lines(chunks, box.w, replace(style, size=floor), at)
        low, high = 0, math.ceil((style.size - floor) / _SIZE_STEP) if fits_in_box(best, box) else 0
        while high - low > 1:
            middle = (low + high) // 2
            trial = self._break_lines(chunks, box.w, replace(style, size=floor + middle * _SIZE_STEP), at)
            low, high, best = (middle, high, trial) if fits_in_box(trial, box) else (low, middle, best)
        return best

    def draw_fitted(
        self,
        text: str,
        box: Box,
        style: TextStyle,
        at: Position | None = None,
        what: str = "",
        hint: str = "shorten it",
    ) -> Drawing:
        """Draw `text` shrunk to fit `box`, or report an error if it cannot. `what` names the text in that message."""
        paragraph = self.shrink(text, box, style, at)
        if fits_in_box(paragraph, box):
            return paragraph.draw(box)
        message = f"{what or quote_text(text)} {describe_overflow(paragraph, box)}"
        self._report.error("text-overflow", message, paragraph.at, hint)
        return ()

    def _break_lines(self, typed: list[list[Chunk]], width: float, style: TextStyle, at: Position | None) -> Paragraph:
        room = width / (style.size * PT) + _SLACK
        lines: list[TextLine] = []
        for chunks in typed:
            atoms: list[Atom] = []
            used = 0.0
            last = None
            for chunk in chunks:
                if last is not None:
                    if used + last.advance + chunk.width > room:
                        atoms += last.bare
                        lines.append((atoms, used + last.width))
                        atoms, used = [], 0.0
                    else:
                        atoms += last.atoms
                        used += last.advance
                last = chunk
            if last is not None:
                atoms += last.bare
                used += last.width
            lines.append((atoms, used))
        if style.font not in self._cap_heights:
            self._cap_heights[style.font] = next(self._fonts.find_faces(style.font, False, False)).cap_height
        return Paragraph(lines, style, self._cap_heights[style.font], at)


def fits_in_box(paragraph: Paragraph, box: Box) -> bool:
    # A single line needs no leading.
    height = paragraph.height if len(paragraph.lines) > 1 else paragraph.style.size * PT
    return height <= box.h + _SLACK and paragraph.width <= box.w + 100 * _SLACK


def describe_overflow(paragraph: Paragraph, box: Box) -> str:
    """Say by how much a paragraph overflows `box`, as the end of a sentence."""
    size = f"at {paragraph.style.size:g} pt"
    if paragraph.width > box.w + 100 * _SLACK:
        word, room = format_mm(round(paragraph.width, 1)), format_mm(round(box.w, 1))
        return f"has a word {word} mm wide {size}; the box is {room} mm wide"
    return f"needs {format_mm(round(paragraph.height, 1))} mm {size}; the box has {format_mm(round(box.h, 1))} mm"
