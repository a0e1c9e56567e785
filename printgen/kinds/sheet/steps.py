"""Flowcharts: boxes joined by arrows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.draw.icons import icon
from printgen.draw.markup import Rich
from printgen.draw.text import Paragraph
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.slices import Slice, tied
from printgen.model.color import WHITE
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import Box, Point, turn
from printgen.model.outline import circle, joined, line, polygon, rect

# In ems.
_ARROW = 1.35
_PAD = 0.45
_BADGE = 2.3
_NARROWEST = 9
_WIDE = 16


class Step(NamedTuple):
    icon: str
    title: Rich
    text: Rich
    at: Position | None


@dataclass(frozen=True)
class Steps:
    """A flowchart. Each stage is one step, or several to choose from."""

    stages: Sequence[Sequence[Step]]

    def slices(self, look: Look, width: float) -> list[Slice]:
        em, count = look.em, len(self.stages)
        each = (width + _ARROW * em) / count - _ARROW * em
        if count > 1 and each >= _NARROWEST * em and all(len(stage) == 1 for stage in self.stages):
            height, boxes = _side_by_side(look, [stage[0] for stage in self.stages], width, _ARROW * em)
            tips = ((n * (each + _ARROW * em), height / 2) for n in range(1, count))
            arrows = (group(_arrow(look, tip, _ARROW * em), turn(-90, tip)) for tip in tips)
            return [Slice(height, (*boxes, *arrows), 0.7 * em, at=self.stages[0][0].at)]
        slices = []
        above: list[float] = []
        for stage in self.stages:
            gap = 0.6 * em
            centers = [(width + gap) / len(stage) * (n + 0.5) - gap / 2 for n in range(len(stage))]
            drop = 0 if not above else _ARROW * em * (1 if len(above) == len(centers) == 1 else 1.45)
            height, boxes = _side_by_side(look, stage, width, gap, drop)
            links = _links(look, above, centers, drop) if above else ()
            slices.append(Slice(drop + height, links + boxes, 0 if above else 0.7 * em, True, at=stage[0].at))
            above = centers
        return tied(slices)


def _arrow(look: Look, tip: Point, length: float) -> Drawing:
    """Draw an arrow that points down to `tip`."""
    (x, y), head = tip, 0.6 * look.em
    point = polygon([(x, y - 0.15), (x - 0.7 * head, y - 0.15 - head), (x + 0.7 * head, y - 0.15 - head)])
    shaft = line((x, y - length), (x, y - head))
    return Path(shaft, None, look.dark, 0.5, "mark"), Path(point, look.dark, role="mark")


def _links(look: Look, above: list[float], below: list[float], drop: float) -> Drawing:
    bar, ends = 0.35 * drop, above + below
    stems = joined([line((min(ends), bar), (max(ends), bar)), *(line((x, 0), (x, bar)) for x in above)])
    arrows = (item for x in below for item in _arrow(look, (x, drop), drop - bar))
    return Path(stems, None, look.dark, 0.5, "mark", round=True), *arrows


def _side_by_side(look: Look, steps: Sequence[Step], width: float, gap: float, y: float = 0) -> tuple[float, Drawing]:
    """Draw a row of boxes of one height. The icon goes above the words in a narrow box, beside them in a wide one."""
    each, pad = (width + gap) / len(steps) - gap, _PAD * look.em
    wide = each >= _WIDE * look.em
    badge = _BADGE * look.em + pad if any(step.icon for step in steps) else 0
    left, top = (badge + pad / 2, 0) if wide else (0, badge - pad / 2 if badge else 0)
    words = [_words(look, step, each - left - 2 * pad, wide) for step in steps]
    heights = [sum(paragraph.height for paragraph in paragraphs) for paragraphs in words]
    height = max(top + max(heights), badge - pad) + 2 * pad
    items: list[Item] = []
    for index, step in enumerate(steps):
        box = Box(index * (each + gap), y, each, height)
        items.append(Path(rect(box, 0.5 * look.em), look.tint, look.dark, 0.3))
        if step.icon:
            radius = _BADGE * look.em / 2
            center = (box.x + pad + radius, box.center[1]) if wide else (box.center[0], y + pad + radius)
            items.append(Path(circle(center, radius), look.dark))
            items.append(icon(step.icon, Box.centered(center, 1.4 * radius, 1.4 * radius), WHITE))
        down = y + ((height - heights[index]) / 2 if wide and len(steps) == 1 else pad + top)
        for paragraph in words[index]:
            items += paragraph.draw(Box(box.x + pad + left, down, each - left - 2 * pad, 0))
            down += paragraph.height
    return height, tuple(items)


def _words(look: Look, step: Step, width: float, wide: bool) -> list[Paragraph]:
    text = replace(look.small, size=max(look.small.size, look.size * 0.95), align="left" if wide else "center")
    title = replace(text, size=look.size * 1.05, color=look.dark, bold=True)
    pairs = (step.title, title), (step.text, text)
    return [look.paragraph(words, width, style, step.at) for words, style in pairs if words]
