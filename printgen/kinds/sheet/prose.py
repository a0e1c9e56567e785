"""Blocks of running text: paragraphs, headings, lists and call-outs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printgen.draw.icons import icon
from printgen.draw.markup import Rich
from printgen.draw.text import SMALLEST, Style
from printgen.kinds.sheet.look import Look, centered
from printgen.kinds.sheet.slices import Block, Slice, indented, lines_of, stacked, tied
from printgen.model.color import WHITE, Color
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import Box, Point, move, regular_polygon
from printgen.model.outline import Outline, circle, line, polygon, rect


def _diamond(center: Point, radius: float) -> Outline:
    return polygon(regular_polygon(center, radius, 4))


@dataclass(frozen=True)
class Prose:
    """A paragraph. `times` multiplies the type size. With `keep`, it stays with what follows."""

    text: Rich
    at: Position | None = None
    times: float = 1
    keep: bool = False

    def slices(self, look: Look, width: float) -> list[Slice]:
        style = replace(look.body, size=max(SMALLEST, look.size * self.times))
        *lines, last = lines_of(look.paragraph(self.text, width, style, self.at), width, 0.5 * look.em)
        return [*lines, replace(last, keep=self.keep)]


@dataclass(frozen=True)
class Heading:
    text: Rich
    level: int = 2
    at: Position | None = None

    def slices(self, look: Look, width: float) -> list[Slice]:
        em = look.em
        if self.level > 2:
            style = replace(look.body, size=look.size * 1.06, color=look.dark, bold=True, italic=self.level > 3)
            words = look.paragraph(self.text, width, style, self.at)
            height = words.height - 0.3 * em
            return [Slice(height, words.draw(Box(0, 0, width, height)), 0.85 * em, True, at=self.at)]
        if self.level == 2:
            words = look.paragraph(self.text, width, look.display(1.32), self.at)
            height = words.height + 0.2 * em
            rule = Path(line((0, height), (width, height)), None, look.rule, 0.3, "mark")
            return [Slice(height, (*words.draw(Box(0, 0, width, height)), rule), 1.25 * em, True, at=self.at)]
        words = look.paragraph(self.text, width - 8 * em, centered(look.display(1.7)), self.at)
        box = Box(0, 0, width, words.height)
        drawing = *words.draw(box), *_flourish(look, box, words.width / 2 + 1.2 * em)
        return [Slice(box.h, drawing, 1.4 * em, True, at=self.at)]


@dataclass(frozen=True)
class Rule:
    def slices(self, look: Look, width: float) -> list[Slice]:
        return [Slice(look.em, _flourish(look, Box(0, 0, width, look.em), 0.6 * look.em), 0.8 * look.em, True)]


def _flourish(look: Look, box: Box, clear: float) -> Drawing:
    """Draw a line in from each side, ending in a diamond at the distance `clear` from the middle."""
    x, y = box.center
    rules = line((box.x, y), (x - clear, y)) + line((x + clear, y), (box.right, y))
    ends = _diamond((x - clear, y), 0.3 * look.em) + _diamond((x + clear, y), 0.3 * look.em)
    return Path(rules, None, look.dark, 0.35, "mark"), Path(ends, look.dark, role="mark")


@dataclass(frozen=True)
class Listing:
    """A list, numbered from `start` or else bulleted. `depth` counts the lists that it is inside."""

    items: Sequence[Sequence[Block]]
    start: int | None = None
    depth: int = 0

    def slices(self, look: Look, width: float) -> list[Slice]:
        figures = len(str((self.start or 0) + len(self.items) - 1))
        indent = look.em * (1.1 if self.start is None else 1.65 + 0.55 * max(0, figures - 2))
        result: list[Slice] = []
        for index, blocks in enumerate(self.items):
            slices = stacked(blocks, look, width - indent) or [Slice(look.body.line_height, ())]
            first, *rest = (indented(each, indent) for each in tied(slices, 4.5 * look.body.line_height))
            gap = look.em * (0.55 if index == self.depth == 0 else 0.22)
            result += replace(first, drawing=first.drawing + self._marker(look, index, indent), gap=gap), *rest
        return result

    def _marker(self, look: Look, index: int, indent: float) -> Drawing:
        em, y = look.em, look.body.line_height / 2
        if self.start is None:
            center = 0.35 * em, y + 0.05 * em
            if self.depth % 2:
                return (Path(circle(center, 0.15 * em), None, look.dark, 0.22, "mark"),)
            return (Path(_diamond(center, 0.23 * em), look.dark, role="mark"),)
        number = str(self.start + index)
        if self.depth or len(number) > 2:
            style = replace(look.body, color=look.dark, bold=True, align="right", valign="middle")
            return look.studio.type.label(f"{number}.", (indent - 0.35 * em, y), style)
        return _numbered_disc(look, number, (0.6 * em, y))


def _numbered_disc(look: Look, number: str, center: Point) -> Drawing:
    style = centered(Style(max(SMALLEST, look.size * 0.8), color=WHITE, bold=True))
    return Path(circle(center, 0.58 * look.em), look.dark), *look.studio.type.label(number, center, style)


@dataclass(frozen=True)
class Callout:
    """A tinted box. `label` is printed above its text."""

    blocks: Sequence[Block]
    label: str = ""
    icon: str = ""

    def slices(self, look: Look, width: float) -> list[Slice]:
        em = look.em
        left, pad = 0.95 * em, 0.42 * em
        inner = stacked(self.blocks, look, width - left - 0.6 * em)
        if self.label:
            inner = [self._label(look), *(replace(each, gap=0.1 * em) for each in inner[:1]), *inner[1:]]
        result = []
        for index, each in enumerate(inner):
            above = each.gap if index else pad
            height = above + each.height + (pad if index == len(inner) - 1 else 0)
            # Each strip reaches a little into the next, so that no seam shows.
            ground = _ground(Box(0, 0, width, height + (0.1 if index < len(inner) - 1 else 0)), look.tint, look.dark)
            drawing = *ground, group(each.drawing, move(left, above))
            result.append(Slice(height, drawing, 0 if index else 0.7 * em, each.keep, at=each.at))
        return tied(result)

    def _label(self, look: Look) -> Slice:
        height, side = look.body.line_height, 1.1 * look.em
        style = replace(look.small, color=look.dark, bold=True, valign="middle")
        items: list[Item] = [icon(self.icon, Box(0, (height - side) / 2, side, side), look.dark)]
        items += look.studio.type.label(self.label.upper(), (side + 0.35 * look.em, height / 2), style)
        return Slice(height, tuple(items), keep=True)


def _ground(box: Box, tint: Color, edge: Color) -> Drawing:
    field = Path(rect(box._replace(x=0.9, w=box.w - 0.9)), tint, role="decor")
    return field, Path(line((0.45, 0), (0.45, box.h)), None, edge, 0.9, "mark")
