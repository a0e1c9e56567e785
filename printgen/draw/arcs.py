"""Arcs, curved text and laurel wreaths, set round a circle. Angles are degrees clockwise from the top."""

import math
from dataclasses import replace
from itertools import pairwise

from printgen.draw.icons import GRID
from printgen.draw.text import Paragraph
from printgen.model.drawing import Drawing, Group, Item, Text, Word, group
from printgen.model.geometry import PT, Affine, Box, Point, move, scale, turn
from printgen.model.outline import Outline, joined

_LEAF = Outline("MCCZ", (0, 0, 0.25, -0.27, 0.65, -0.24, 1, 0, 0.65, 0.24, 0.25, 0.27, 0, 0))


def around(center: Point, radius: float, angle: float) -> Point:
    return center[0] + radius * math.sin(math.radians(angle)), center[1] - radius * math.cos(math.radians(angle))


def arc(center: Point, radius: float, start: float, end: float) -> Outline:
    """Return the outline of a circular arc from the angle `start` to `end`."""
    steps = max(1, math.ceil(abs(end - start) / 45))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    handle = radius * 4 / 3 * math.tan(math.radians(end - start) / steps / 4)
    coords = list(around(center, radius, start))
    for a, b in pairwise(angles):
        leaving, arriving = around(center, radius, a), around(center, radius, b)
        coords += (*around(leaving, handle, a + 90), *around(arriving, handle, b - 90), *arriving)
    return Outline("M" + "C" * steps, tuple(coords))


def legend(line: Paragraph, center: Point, radius: float) -> Drawing:
    """Draw one line of text over the top of a circle, which runs through the middle of its capitals."""

    def bent(x: float) -> Affine:
        return move(*center) @ turn(math.degrees(x / radius)) @ move(-x, -radius)

    items: list[Item] = []
    for item in replace(line, style=replace(line.style, align="center", valign="middle")).draw(Box(0, 0, 0, 0)):
        if isinstance(item, Text):
            x, em = item.x, item.size * PT
            for word in item.words:
                for letter, advance in zip(word.text, word.advances, strict=True):
                    alone = replace(
                        item, x=x, width=advance * em, words=(Word(word.face, letter, (advance,), advance),)
                    )
                    items.append(group([alone], bent(x + alone.width / 2)))
                    x += alone.width
        elif isinstance(item, Group):
            items.append(group([item], bent(item.transform(GRID.center)[0])))
    return tuple(items)


def laurel(center: Point, radius: float, top: float, bottom: float, leaf: float) -> Outline:
    """Return a wreath of two sprigs that rise from `bottom` degrees to `top`, with leaves `leaf` mm long."""
    count = int(math.radians(bottom - top) * radius / (leaf * 0.72))
    leaves = [
        _LEAF.transformed(
            scale(side, 1) @ turn(bottom - (bottom - top) * step / count) @ move(0, -radius) @ turn(172 + lean)
            @ scale(leaf)
        )
        for side in (1, -1)
        for step in range(count)
        for lean in (-28, 28)
    ]  # fmt: skip
    return joined(leaves).transformed(move(*center))
