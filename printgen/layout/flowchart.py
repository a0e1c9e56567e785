"""Flowcharts: boxes joined by arrows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.assets.icons import draw_icon
from printgen.layout.blocks import Slice, keep_together
from printgen.layout.style import DocumentStyle
from printgen.model.color import WHITE
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, Point, rotate
from printgen.model.outline import circle, join_outlines, line, polygon, rect
from printgen.model.records import value_record
from printgen.text.markup import RichText
from printgen.text.typesetter import Paragraph

# In ems.
_ARROW = 1.35
_PAD = 0.45
_BADGE = 2.3
_NARROWEST = 9
_WIDE = 16


class FlowchartStep(NamedTuple):
    icon: str
    title: RichText
    text: RichText
    at: Position | None


@value_record
class Flowchart:
    """A flowchart. Each stage is one step, or several to choose from."""

    stages: Sequence[Sequence[FlowchartStep]]

    def make_slices(self, doc_style: DocumentStyle, width: float) -> list[Slice]:
        em, count = doc_style.em, len(self.stages)
        each = (width + _ARROW * em) / count - _ARROW * em
        if count > 1 and each >= _NARROWEST * em and all(len(stage) == 1 for stage in self.stages):
            height, boxes = _draw_boxes(doc_style, [stage[0] for stage in self.stages], width, _ARROW * em)
            tips = ((n * (each + _ARROW * em), height / 2) for n in range(1, count))
            arrows = (group(_draw_arrow(doc_style, tip, _ARROW * em), rotate(-90, tip)) for tip in tips)
            return [Slice(height, (*boxes, *arrows), 0.7 * em, at=self.stages[0][0].at)]
        slices = []
        above: list[float] = []
        for stage in self.stages:
            gap = 0.6 * em
            centers = [(width + gap) / len(stage) * (n + 0.5) - gap / 2 for n in range(len(stage))]
            drop = 0 if not above else _ARROW * em * (1 if len(above) == len(centers) == 1 else 1.45)
            height, boxes = _draw_boxes(doc_style, stage, width, gap, drop)
            links = _draw_links(doc_style, above, centers, drop) if above else ()
            slices.append(Slice(drop + height, links + boxes, 0 if above else 0.7 * em, True, at=stage[0].at))
            above = centers
        return keep_together(slices)


def _draw_arrow(doc_style: DocumentStyle, tip: Point, length: float) -> Drawing:
    """Draw an arrow that points down to `tip`."""
    (x, y), head = tip, 0.6 * doc_style.em
    point = polygon([(x, y - 0.15), (x - 0.7 * head, y - 0.15 - head), (x + 0.7 * head, y - 0.15 - head)])
    shaft = line((x, y - length), (x, y - head))
    return PathItem(shaft, None, doc_style.dark, 0.5, "mark"), PathItem(point, doc_style.dark, role="mark")


def _draw_links(doc_style: DocumentStyle, above: list[float], below: list[float], drop: float) -> Drawing:
    bar, ends = 0.35 * drop, above + below
    stems = join_outlines([line((min(ends), bar), (max(ends), bar)), *(line((x, 0), (x, bar)) for x in above)])
    arrows = (item for x in below for item in _draw_arrow(doc_style, (x, drop), drop - bar))
    return PathItem(stems, None, doc_style.dark, 0.5, "mark", round=True), *arrows


def _draw_boxes(
    doc_style: DocumentStyle, steps: Sequence[FlowchartStep], width: float, gap: float, y: float = 0
) -> tuple[float, Drawing]:
    """Draw a row of boxes of one height. The icon goes above the words in a narrow box, beside them in a wide one."""
    each, pad = (width + gap) / len(steps) - gap, _PAD * doc_style.em
    wide = each >= _WIDE * doc_style.em
    badge = _BADGE * doc_style.em + pad if any(step.icon for step in steps) else 0
    left, top = (badge + pad / 2, 0) if wide else (0, badge - pad / 2 if badge else 0)
    words = [_wrap_step(doc_style, step, each - left - 2 * pad, wide) for step in steps]
    heights = [sum(paragraph.height for paragraph in paragraphs) for paragraphs in words]
    height = max(top + max(heights), badge - pad) + 2 * pad
    items: list[Item] = []
    for index, step in enumerate(steps):
        box = Box(index * (each + gap), y, each, height)
        items.append(PathItem(rect(box, 0.5 * doc_style.em), doc_style.tint, doc_style.dark, 0.3))
        if step.icon:
            radius = _BADGE * doc_style.em / 2
            center = (box.x + pad + radius, box.center[1]) if wide else (box.center[0], y + pad + radius)
            items.append(PathItem(circle(center, radius), doc_style.dark))
            items.append(draw_icon(step.icon, Box.centered(center, 1.4 * radius, 1.4 * radius), WHITE))
        down = y + ((height - heights[index]) / 2 if wide and len(steps) == 1 else pad + top)
        for paragraph in words[index]:
            items += paragraph.draw(Box(box.x + pad + left, down, each - left - 2 * pad, 0))
            down += paragraph.height
    return height, tuple(items)


def _wrap_step(doc_style: DocumentStyle, step: FlowchartStep, width: float, wide: bool) -> list[Paragraph]:
    text = replace(
        doc_style.small, size=max(doc_style.small.size, doc_style.size * 0.95), align="left" if wide else "center"
    )
    title = replace(text, size=doc_style.size * 1.05, color=doc_style.dark, bold=True)
    pairs = (step.title, title), (step.text, text)
    return [doc_style.wrap_text(words, width, style, step.at) for words, style in pairs if words]
