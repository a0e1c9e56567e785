"""Arcs, curved text and laurel wreaths, set round a circle. Angles are degrees clockwise from the top."""

import math
from dataclasses import replace
from itertools import pairwise

from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Box, Point, rotate, scale, translate
from printgen.model.outline import Outline, join_outlines
from printgen.text.bending import bend_line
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
    flat = replace(line, style=replace(line.style, align="center", valign="middle")).draw(Box(*center, 0, 0))
    return (group(bend_line(flat, center, radius), translate(0, -radius)),)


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
