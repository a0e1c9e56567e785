"""Text that has been broken into lines, and how it is drawn."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import Any

from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, Text, group
from printgen.model.geometry import PT, Box, Point, scale_to_fit
from printgen.model.paint import Paint
from printgen.model.records import record
from printgen.model.text import GlyphRun
from printgen.text.atoms import Atom, InlineFigure, InlineSymbol, StyledAtom
from printgen.text.bending import bend_line
from printgen.text.bidi import order_visually
from printgen.text.scripts import is_ideographic
from printgen.text.style import TextStyle

# The share of the spare room that goes before the text.
_SHARES = {"left": 0.0, "justify": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
# A blank line separates paragraphs, and takes this share of a line's height.
_BLANK_LINE_SHARE = 0.45
# A justified line is left short if each of its gaps would have to grow by more ems than this.
_WIDEST_GAP = 2
_FACE = attrgetter("face")


@record
class TextLine:
    """A line's atoms in reading order, and its width in ems. It is `wrapped` if its paragraph goes on below."""

    atoms: list[Atom]
    width: float
    right_to_left: bool = False
    wrapped: bool = False


@record
class Paragraph:
    """Text broken into lines. Slice `lines` to carry it over to another column."""

    lines: list[TextLine]
    style: TextStyle
    cap_height: float
    at: Position | None

    @property
    def width(self) -> float:
        widest = 0.0
        for line in self.lines:
            if line.width > widest:
                widest = line.width
        return widest * self.style.size * PT

    @property
    def height(self) -> float:
        """The height of the lines, before any arc bends them."""
        lines = 0.0
        for line in self.lines:
            lines += 1 if line.atoms else _BLANK_LINE_SHARE
        return lines * self.style.line_height

    def with_style(self, style: TextStyle) -> "Paragraph":
        """Return the same lines in a style that differs only in its paints."""
        return Paragraph(self.lines, style, self.cap_height, self.at)

    def measure_height(self, width: float) -> float:
        """Return the height in a box of this width, with the style's arc."""
        return self.height + self.measure_bend(width)

    def measure_bend(self, width: float) -> float:
        """Return how far the style's arc moves the ends of the lines up or down, in a box of this width."""
        if not self.style.arc or not self.width:
            return 0
        radius = abs(self._find_radius(width))
        reach = self.width / 2 if self.style.align == "center" else max(width, self.width) / 2
        return radius * (1 - math.cos(min(math.pi, reach / radius)))

    def _find_radius(self, width: float) -> float:
        return max(width if math.isfinite(width) else 0, self.width, 0.01) / math.radians(self.style.arc)

    def draw(self, box: Box) -> Drawing:
        """Draw the lines aligned in `box`, whether or not they fit."""
        style = self.style
        size, color, spacing, at = style.size, style.color, style.spacing, self.at
        em, step, across = style.size * PT, style.line_height, _SHARES[style.align]
        capitals, bend = self.cap_height * em, self.measure_bend(box.w) if style.arc else 0
        above = 0 if style.valign == "top" else (box.h - self.height - bend) * _SHARES[style.valign]
        y = box.y + above + (step + capitals) / 2
        if style.arc < 0:
            y += bend
        items: list[Item] = []
        is_plain = not bend and not style.outline
        for line in self.lines:
            if line.wrapped and style.align == "justify":
                line = _justify_line(line, box.w / em)
            # Text that is not centred or set to the right starts where its script starts, unless it is a label,
            # whose box has no width.
            share = 1.0 if line.right_to_left and not across and box.w > 0 else across
            x = box.x + (box.w - (line.width - spacing) * em) * share
            if is_plain and len(faces := set(map(_FACE, line.atoms))) == 1 and None not in faces:
                # Most lines are words of one face, and make a single item.
                words: Any = tuple(line.atoms)
                items.append(Text(x, y, line.width * em, size, words, color, at))
            elif bend:
                flat = tuple(self._draw_line(line, x, y))
                items += bend_line(flat, (box.center[0], y - capitals / 2), self._find_radius(box.w))
            else:
                items += self._draw_line(line, x, y)
            y += step if line.atoms else step * _BLANK_LINE_SHARE
        return tuple(items)

    def _draw_line(self, line: TextLine, x: float, y: float) -> Iterator[Item]:
        style = self.style
        stroke = (style.outline, style.stroke_width) if style.outline else (None, 0)
        for atoms, color, size in _group_atoms(line.atoms, style):
            em = size * PT
            if atoms[0].face:
                width = sum([word.width for word in atoms]) * em
                yield Text(x, y, width, size, atoms, color, self.at, *stroke)
                x += width
                continue
            for atom in atoms:
                yield _draw_inline(atom, (x + atom.width * em / 2, y - self.cap_height * em / 2), em, color, style)
                x += atom.width * em


def _group_atoms(atoms: Sequence[Atom], style: TextStyle) -> list[tuple[tuple[Any, ...], Paint, float]]:
    """Return a line's runs from left to right: atoms of one face and direction, with their colour and size."""
    if StyledAtom not in map(type, atoms):
        return [(tuple(run), style.color, style.size) for _, run in groupby(atoms, _FACE)]
    styled = list(map(_as_styled, atoms))
    ordered = (styled[index] for index in order_visually([each.level for each in styled]))
    runs = groupby(ordered, lambda each: (each.atom.face, each.level, each.color, each.scale))
    return [
        (tuple(each.atom for each in run), color or style.color, style.size * scale) for (*_, color, scale), run in runs
    ]


def _as_styled(atom: Atom) -> StyledAtom:
    return atom if isinstance(atom, StyledAtom) else StyledAtom(atom, atom.width)


def _justify_line(line: TextLine, width: float) -> TextLine:
    """Widen a line's spaces until it is `width` ems wide. Ideographs, which have none, are all moved apart."""
    atoms = list(map(_as_styled, line.atoms))
    runs = {index: each.atom for index, each in enumerate(atoms) if isinstance(each.atom, GlyphRun)}
    gaps = {
        index: [run.text == " " or is_ideographic(letters) for letters in run.letters] for index, run in runs.items()
    }
    if last := gaps.get(len(atoms) - 1):
        last[-1] = False
    count = sum(map(sum, gaps.values()))
    if not count or not 0 < (extra := (width - line.width) / count) <= _WIDEST_GAP:
        return line
    for index, run in runs.items():
        if any(gaps[index]):
            scale = atoms[index].scale
            advances = [each + extra / scale * is_gap for each, is_gap in zip(run.advances, gaps[index], strict=True)]
            wider = replace(run, advances=advances, width=sum(advances))
            atoms[index] = replace(atoms[index], atom=wider, width=wider.width * scale)
    return replace(line, atoms=[*atoms], width=width)


def _draw_inline(atom: InlineSymbol | InlineFigure, center: Point, em: float, color: Paint, style: TextStyle) -> Item:
    if isinstance(atom, InlineSymbol):
        box = Box.centered(center, atom.size[0] * em, atom.size[1] * em)
        return atom.symbol.draw(box, color, style.outline, style.stroke_width)
    box = atom.figure.box
    return group(atom.figure.drawing, scale_to_fit(box, Box.centered(center, box.w * em, box.h * em)))
