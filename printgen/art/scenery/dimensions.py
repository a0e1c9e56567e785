"""Draws dimension lines: the measurements printed on a pattern."""

import math

from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, Edge, interpolate, rotate, translate
from printgen.model.outline import line, polygon, rect
from printgen.model.polar import measure_angle
from printgen.text.typesetter import TextStyle, Typesetter

_PENCIL = Color.from_hex("#5c6875")
_STYLE = TextStyle(7.5, color=_PENCIL, align="center", valign="middle")


def draw_dimension(edge: Edge, text: str, typesetter: Typesetter) -> Drawing:
    """Draw an arrow from end to end of `edge` with `text` at its middle, or nothing if there is no room."""
    half = math.dist(*edge) / 2
    label = Box.centered((0, 0), typesetter.measure_width(text, _STYLE) + 2, 3.2)
    if label.w + 4 > 2 * half:
        return ()
    heads = [polygon([(sign * half, 0), (sign * (half - 1.9), 0.5), (sign * (half - 1.9), -0.5)]) for sign in (-1, 1)]
    items = (
        PathItem(line((1 - half, 0), (half - 1, 0)), None, _PENCIL, 0.13),
        PathItem(heads[0] + heads[1], _PENCIL, role="mark"),
        PathItem(rect(label, 1), WHITE),
        *typesetter.draw_label(text, (0, 0), _STYLE),
    )
    return (group(items, translate(*interpolate(*edge)) @ rotate(measure_angle(edge))),)
