"""Breaks text into lines and sets it in a box. Cards, dice and rule sheets all come through here."""

import math
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

from printgen.draw.chunks import Atom, Chunk, Chunker, InlineFigure, InlineIcon
from printgen.draw.fonts import Fonts
from printgen.draw.icons import icon
from printgen.draw.markup import Rich, cleaned
from printgen.model.color import INK, Color
from printgen.model.diagnostic import Position, Report, position_of, quoted
from printgen.model.drawing import Drawing, Item, Text, group
from printgen.model.geometry import PT, Box, Point, fit, mm

SMALLEST = 6.0
Align = Literal["left", "center", "right"]
VAlign = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
# A blank line separates paragraphs, and takes this share of a line's height.
_BLANK = 0.45
_BALANCING_TRIES = 5
_STEP = 0.25
_SLACK = 1e-6
_FACE = attrgetter("face")


@dataclass(frozen=True, slots=True)
class Style:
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
    def floor(self) -> float:
        return min(self.size, self.min_size or max(SMALLEST, math.floor(self.size * 0.7 / _STEP) * _STEP))

    @property
    def line_height(self) -> float:
        return self.size * self.leading * PT


Line = tuple[list[Atom], float]


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Text broken into lines, each with its width in ems. Slice `lines` to carry it over to another column."""

    lines: list[Line]
    style: Style
    cap_height: float
    at: Position | None

    @property
    def width(self) -> float:
        return max([width for _, width in self.lines]) * self.style.size * PT

    @property
    def height(self) -> float:
        return sum([1 if atoms else _BLANK for atoms, _ in self.lines]) * self.style.line_height

    def draw(self, box: Box) -> Drawing:
        """Draw the lines aligned in `box`, whether or not they fit."""
        style = self.style
        em, step, across = style.size * PT, style.line_height, _SHARE[style.align]
        capitals = self.cap_height * em
        y = box.y + (box.h - self.height) * _SHARE[style.valign] + (step + capitals) / 2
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
                    items.append(_inline(glyph, center, em, style.color))
                    x += glyph.width * em
            y += step if atoms else step * _BLANK
        return tuple(items)


def _inline(atom: InlineIcon | InlineFigure, center: Point, em: float, color: Color) -> Item:
    if isinstance(atom, InlineIcon):
        return icon(atom.name, Box.centered(center, 1.05 * em, 1.05 * em), color)
    box = atom.figure.box
    return group(atom.figure.drawing, fit(box, Box.centered(center, box.w * em, box.h * em)))


class Typesetter:
    """Wraps, shrinks and draws text.

    Faults are reported at `at`, or else where the text was typed if it is a `LocatedStr`.
    """

    def __init__(self, fonts: Fonts, language: str, report: Report) -> None:
        self._fonts, self._report = fonts, report
        self._chunker = Chunker(fonts, language, report)
        self._cap_heights: dict[str, float] = {}

    def wrap(self, text: Rich, width: float, style: Style, at: Position | None = None) -> Paragraph:
        """Break lines at `width`, without shrinking. A word that is wider sticks out: check the result's `width`."""
        at = at or position_of(text)
        return self._break(self._chunker.chunks(text, style.font, style.bold, style.italic, at), width, style, at)

    def width(self, text: Rich, style: Style) -> float:
        """Return the width of `text` in millimetres, without wrapping."""
        return self.wrap(text, math.inf, style).width

    def lacking(self, text: str, style: Style) -> set[str]:
        """Return the letters of `text` that cannot be set, without reporting them."""
        letters = cleaned(text).replace("\n", "")
        faces = self._chunker.faces(letters, (style.font, style.bold, style.italic))
        return {letter for letter in letters if faces[letter] is None}

    def label(self, text: str, anchor: Point, style: Style, at: Position | None = None) -> Drawing:
        """Draw unwrapped text at a point, aligned as the style says. Nothing checks that it has room."""
        return self.wrap(text, math.inf, style, at).draw(Box(*anchor, 0, 0))

    def shrink(self, text: Rich, box: Box, style: Style, at: Position | None = None) -> Paragraph:
        """Wrap `text` at the largest size that fits `box`, or at the style's smallest size if none does."""
        at = at or position_of(text)
        chunks = self._chunker.chunks(text, style.font, style.bold, style.italic, at)
        best = self._largest(chunks, box, style, at)
        return self._balanced(chunks, best) if style.align == "center" and len(best.lines) > len(chunks) else best

    def _balanced(self, chunks: list[list[Chunk]], best: Paragraph) -> Paragraph:
        """Rewrap to as many lines but narrower, so that centred text does not end on a lone word."""
        for _ in range(_BALANCING_TRIES):
            trial = self._break(chunks, best.width - 0.01, best.style, best.at)
            if len(trial.lines) > len(best.lines) or trial.width >= best.width:
                break
            best = trial
        return best

    def _largest(self, chunks: list[list[Chunk]], box: Box, style: Style, at: Position | None) -> Paragraph:
        best = self._break(chunks, box.w, style, at)
        if fits(best, box):
            return best
        floor = style.floor
        best = self._break(chunks, box.w, replace(style, size=floor), at)
        low, high = 0, math.ceil((style.size - floor) / _STEP) if fits(best, box) else 0
        while high - low > 1:
            middle = (low + high) // 2
            trial = self._break(chunks, box.w, replace(style, size=floor + middle * _STEP), at)
            low, high, best = (middle, high, trial) if fits(trial, box) else (low, middle, best)
        return best

    def fit(
        self, text: str, box: Box, style: Style, at: Position | None = None, what: str = "", hint: str = "shorten it"
    ) -> Drawing:
        """Draw `text` shrunk to fit `box`, or report an error if it cannot. `what` names the text in that message."""
        paragraph = self.shrink(text, box, style, at)
        if fits(paragraph, box):
            return paragraph.draw(box)
        message = f"{what or quoted(text)} {shortfall(paragraph, box)}"
        self._report.error("text-overflow", message, paragraph.at, hint)
        return ()

    def _break(self, typed: list[list[Chunk]], width: float, style: Style, at: Position | None) -> Paragraph:
        room = width / (style.size * PT) + _SLACK
        lines: list[Line] = []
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
            self._cap_heights[style.font] = next(self._fonts.faces(style.font, False, False)).cap_height
        return Paragraph(lines, style, self._cap_heights[style.font], at)


def fits(paragraph: Paragraph, box: Box) -> bool:
    # A single line needs no leading.
    height = paragraph.height if len(paragraph.lines) > 1 else paragraph.style.size * PT
    return height <= box.h + _SLACK and paragraph.width <= box.w + 100 * _SLACK


def shortfall(paragraph: Paragraph, box: Box) -> str:
    """Say by how much a paragraph overflows `box`, as the end of a sentence."""
    size = f"at {paragraph.style.size:g} pt"
    if paragraph.width > box.w + 100 * _SLACK:
        return f"has a word {mm(round(paragraph.width, 1))} mm wide {size}; the box is {mm(round(box.w, 1))} mm wide"
    return f"needs {mm(round(paragraph.height, 1))} mm {size}; the box has {mm(round(box.h, 1))} mm"
