"""Draws pale edging on pieces so dark that cut and fold lines would not show."""

from printgen.model.color import Color, luminance
from printgen.model.drawing import Drawing, PathItem
from printgen.model.lines import CutFoldLines
from printgen.model.outline import join_outlines, polyline

_DARK_LUMINANCE = 0.25


def choose_edge_color(ground: Color) -> Color:
    """Return a tone that stands out from `ground`, and on which cut and fold lines can be seen."""
    level = luminance(ground)
    return ground.lighten(0.45 if level < 0.03 else 0.36) if level < _DARK_LUMINANCE else ground.darken(0.14)


def draw_edge_highlight(lines: CutFoldLines, ground: Color, width: float = 0.55) -> Drawing:
    """Draw a pale stroke to lie under the cut and fold lines, or nothing if `ground` is already pale."""
    if luminance(ground) >= _DARK_LUMINANCE:
        return ()
    every = join_outlines(polyline(line) for layer in lines.group_by_role().values() for line in layer)
    return (PathItem(every, None, choose_edge_color(ground), width, "decor", round=True),)
