"""Blocks of running text: paragraphs, headings, lists and call-outs."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.assets.icons import draw_icon
from printgen.layout.blocks import Block, Slice, indent_slice, keep_together, slice_paragraph, stack_blocks
from printgen.layout.style import DocumentStyle, center_style
from printgen.model.color import WHITE, Color
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, Point, regular_polygon, scale, translate
from printgen.model.outline import Outline, circle, line, polygon, rect
from printgen.model.records import value_record
from printgen.text.markup import RichText
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle


def _make_diamond(center: Point, radius: float) -> Outline:
    return polygon(regular_polygon(center, radius, 4))


@value_record
class Prose:
    """A paragraph. `times` multiplies the type size. With `keep`, it stays with what follows."""

    text: RichText
    at: Position | None = None
    times: float = 1
    keep: bool = False

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        style = replace(doc_style.body, size=max(MIN_FONT_SIZE, doc_style.size * self.times))
        *lines, last = slice_paragraph(doc_style.wrap_text(self.text, width, style, self.at), width, 0.5 * doc_style.em)
        return [*lines, replace(last, keep=self.keep)]


@value_record
class Heading:
    text: RichText
    level: int = 2
    at: Position | None = None

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        em = doc_style.em
        if self.level > 2:
            style = replace(
                doc_style.body, size=doc_style.size * 1.06, color=doc_style.dark, bold=True, italic=self.level > 3
            )
            words = doc_style.wrap_text(self.text, width, style, self.at)
            height = words.height - 0.3 * em
            return [Slice(height, words.draw(Box(0, 0, width, height)), 0.85 * em, True, at=self.at)]
        if self.level == 2:
            words = doc_style.wrap_text(self.text, width, doc_style.make_heading_style(1.32), self.at)
            height = words.height + 0.2 * em
            rule = PathItem(line((0, height), (width, height)), None, doc_style.rule, 0.3, "mark")
            return [Slice(height, (*words.draw(Box(0, 0, width, height)), rule), 1.25 * em, True, at=self.at)]
        words = doc_style.wrap_text(self.text, width - 8 * em, center_style(doc_style.make_heading_style(1.7)), self.at)
        box = Box(0, 0, width, words.height)
        drawing = *words.draw(box), *_draw_flourish(doc_style, box, words.width / 2 + 1.2 * em)
        return [Slice(box.h, drawing, 1.4 * em, True, at=self.at)]


class Divider:
    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        return [
            Slice(
                doc_style.em,
                _draw_flourish(doc_style, Box(0, 0, width, doc_style.em), 0.6 * doc_style.em),
                0.8 * doc_style.em,
                True,
            )
        ]


def _draw_flourish(doc_style: DocumentStyle, box: Box, clear: float) -> Drawing:
    """Draw a line in from each side, ending in a diamond at the distance `clear` from the middle."""
    x, y = box.center
    rules = line((box.x, y), (x - clear, y)) + line((x + clear, y), (box.right, y))
    ends = _make_diamond((x - clear, y), 0.3 * doc_style.em) + _make_diamond((x + clear, y), 0.3 * doc_style.em)
    return PathItem(rules, None, doc_style.dark, 0.35, "mark"), PathItem(ends, doc_style.dark, role="mark")


@value_record
class ListBlock:
    """A list, numbered from `start` or else bulleted. `depth` counts the lists that it is inside."""

    items: Sequence[Sequence[Block]]
    start: int | None = None
    depth: int = 0
    right_to_left: bool = False

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        figures = len(str((self.start or 0) + len(self.items) - 1))
        indent = doc_style.em * (1.1 if self.start is None else 1.65 + 0.55 * max(0, figures - 2))
        result: list[Slice] = []
        for index, blocks in enumerate(self.items):
            slices = stack_blocks(blocks, doc_style, width - indent) or [Slice(doc_style.body.line_height, ())]
            first, *rest = (
                indent_slice(each, 0 if self.right_to_left else indent)
                for each in keep_together(slices, 4.5 * doc_style.body.line_height)
            )
            gap = doc_style.em * (0.55 if index == self.depth == 0 else 0.22)
            result += (
                replace(first, drawing=first.drawing + self._draw_marker(doc_style, index, indent, width), gap=gap),
                *rest,
            )
        return result

    def _draw_marker(self, doc_style: DocumentStyle, index: int, indent: float, width: float) -> Drawing:
        em, y = doc_style.em, doc_style.body.line_height / 2

        def from_start(x: float) -> float:
            return width - x if self.right_to_left else x

        if self.start is None:
            center = from_start(0.35 * em), y + 0.05 * em
            if self.depth % 2:
                return (PathItem(circle(center, 0.15 * em), None, doc_style.dark, 0.22, "mark"),)
            return (PathItem(_make_diamond(center, 0.23 * em), doc_style.dark, role="mark"),)
        number = str(self.start + index)
        if self.depth or len(number) > 2:
            style = replace(doc_style.body, color=doc_style.dark, bold=True, align="right", valign="middle")
            text, style = (f".{number}", replace(style, align="left")) if self.right_to_left else (f"{number}.", style)
            return doc_style.render.typesetter.draw_label(text, (from_start(indent - 0.35 * em), y), style)
        return _draw_numbered_disc(doc_style, number, (from_start(0.6 * em), y))


def _draw_numbered_disc(doc_style: DocumentStyle, number: str, center: Point) -> Drawing:
    style = center_style(TextStyle(max(MIN_FONT_SIZE, doc_style.size * 0.8), color=WHITE, bold=True))
    return PathItem(circle(center, 0.58 * doc_style.em), doc_style.dark), *doc_style.render.typesetter.draw_label(
        number, center, style
    )


@value_record
class Callout:
    """A tinted box. `label` is printed above its text."""

    blocks: Sequence[Block]
    label: str = ""
    icon: str = ""
    right_to_left: bool = False

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        em = doc_style.em
        left, pad = 0.95 * em, 0.42 * em
        room = width - left - 0.6 * em
        inner = stack_blocks(self.blocks, doc_style, room)
        if self.label:
            inner = [
                self._draw_label(doc_style, room),
                *(replace(each, gap=0.1 * em) for each in inner[:1]),
                *inner[1:],
            ]
        result = []
        for index, each in enumerate(inner):
            above = each.gap if index else pad
            height = above + each.height + (pad if index == len(inner) - 1 else 0)
            # Each strip reaches a little into the next, so that no seam shows.
            ground = _draw_background(
                Box(0, 0, width, height + (0.1 if index < len(inner) - 1 else 0)), doc_style.tint, doc_style.dark
            )
            if self.right_to_left:
                ground = (group(ground, translate(width, 0) @ scale(-1, 1)),)
            drawing = *ground, group(each.drawing, translate(0.6 * em if self.right_to_left else left, above))
            result.append(Slice(height, drawing, 0 if index else 0.7 * em, each.keep, at=each.at))
        return keep_together(result)

    def _draw_label(self, doc_style: DocumentStyle, width: float) -> Slice:
        height, side = doc_style.body.line_height, 1.1 * doc_style.em
        style = replace(doc_style.small, color=doc_style.dark, bold=True, valign="middle")
        icon, x = Box(0, (height - side) / 2, side, side), side + 0.35 * doc_style.em
        if self.right_to_left:
            icon, x, style = icon._replace(x=width - side), width - x, replace(style, align="right")
        items: list[Item] = [draw_icon(self.icon, icon, doc_style.dark)]
        items += doc_style.render.typesetter.draw_label(self.label, (x, height / 2), replace(style, case="upper"))
        return Slice(height, tuple(items), keep=True)


def _draw_background(box: Box, tint: Color, edge: Color) -> Drawing:
    field = PathItem(rect(box._replace(x=0.9, w=box.w - 0.9)), tint, role="decor")
    return field, PathItem(line((0.45, 0), (0.45, box.h)), None, edge, 0.9, "mark")
