"""Measurements printed on a pattern."""

import math

from printgen.draw.text import Style, Typesetter
from printgen.model.bearings import heading
from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, Path, group
from printgen.model.geometry import Box, Edge, between, move, turn
from printgen.model.outline import line, polygon, rect

_PENCIL = Color.of("#5c6875")
_STYLE = Style(7.5, color=_PENCIL, align="center", valign="middle")


def dimension(edge: Edge, text: str, type: Typesetter) -> Drawing:
    """An arrow from end to end of `edge`, with `text` in a gap at its middle if there is room."""
    half, label = math.dist(*edge) / 2, Box.centered((0, 0), type.width(text, _STYLE) + 2, 3.2)
    if label.w + 4 > 2 * half:
        return ()
    heads = [polygon([(way * half, 0), (way * (half - 1.9), 0.5), (way * (half - 1.9), -0.5)]) for way in (-1, 1)]
    items = (
        Path(line((1 - half, 0), (half - 1, 0)), None, _PENCIL, 0.13),
        Path(heads[0] + heads[1], _PENCIL, role="mark"),
        Path(rect(label, 1), WHITE),
        *type.label(text, (0, 0), _STYLE),
    )
    return (group(items, move(*between(*edge)) @ turn(heading(edge))),)
