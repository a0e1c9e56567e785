"""Arcs, curved text and laurel wreaths, set round a circle. Angles are degrees clockwise from the top."""

import math
from dataclasses import replace
from itertools import pairwise

from printgen.assets.icons import ICON_BOX
from printgen.model.drawing import Drawing, Group, Item, Text, group
from printgen.model.geometry import PT, Affine, Box, Point, rotate, scale, translate
from printgen.model.outline import Outline, join_outlines
from printgen.model.text import GlyphRun
from printgen.text.typesetter import Paragraph

_LEAF = Outline("MCCZ", (0, 0, 0.25, -0.27, 0.65, -0.24, 1, 0, 0.65, 0.24, 0.25, 0.27, 0, 0))


def point_on_circle(center: Point, radius: float, angle: float) -> Point:
    return center[0] + radius * math.sin(math.radians(angle)), center[1] - radius * math.cos(math.radians(angle))


def arc(center: Point, radius: float, start: float, end: float) -> Outline:
    """Return the outline of a circular arc from the angle `start` to `end`."""
    steps = max(1, math.ceil(abs(end - start) / 45))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    handle = radius * 4 / 3 * math.tan(math.radians(end - start) / steps / 4)
    coords = list(point_on_circle(center, radius, start))
    for a, b in pairwise(angles):
        leaving, arriving = point_on_circle(center, radius, a), point_on_circle(center, radius, b)
        coords += (*point_on_circle(leaving, handle, a + 90), *point_on_circle(arriving, handle, b - 90), *arriving)
    return Outline("M" + "C" * steps, tuple(coords))


def draw_arc_text(line: Paragraph, center: Point, radius: float) -> Drawing:
    """Draw one line of text over the top of a circle, which runs through the middle of its capitals."""

    def bend_at(x: float) -> Affine:
        return translate(*center) @ rotate(math.degrees(x / radius)) @ translate(-x, -radius)

    items: list[Item] = []
    for item in replace(line, style=replace(line.style, align="center", valign="middle")).draw(Box(0, 0, 0, 0)):
        if isinstance(item, Text):
            x, em = item.x, item.size * PT
            for word in item.words:
                for letter, advance in zip(word.text, word.advances, strict=True):
                    alone = replace(
                        item, x=x, width=advance * em, words=(GlyphRun(word.face, letter, (advance,), advance),)
                    )
                    items.append(group([alone], bend_at(x + alone.width / 2)))
                    x += alone.width
        elif isinstance(item, Group):
            items.append(group([item], bend_at(item.transform(ICON_BOX.center)[0])))
    return tuple(items)


def make_laurel(center: Point, radius: float, top: float, bottom: float, leaf: float) -> Outline:
    """Return a wreath of two sprigs that rise from `bottom` degrees to `top`, with leaves `leaf` mm long."""
    count = int(math.radians(bottom - top) * radius / (leaf * 0.72))
    leaves = [
        _LEAF.transform(
            scale(side, 1) @ rotate(bottom - (bottom - top) * step / count) @ translate(0, -radius) @ rotate(172 + lean)
            @ scale(leaf)
        )
        for side in (1, -1)
        for step in range(count)
        for lean in (-28, 28)
    ]  # fmt: skip
    return join_outlines(leaves).transform(translate(*center))
