"""Draws pale edging on pieces so dark that cut and fold lines would not show."""

from printgen.model.color import Color, luminance
from printgen.model.drawing import Drawing, Path
from printgen.model.lines import Lines
from printgen.model.outline import joined, polyline

_DARK = 0.25


def edge_color(ground: Color) -> Color:
    """Return a tone that stands out from `ground`, and on which cut and fold lines can be seen."""
    level = luminance(ground)
    return ground.lighter(0.45 if level < 0.03 else 0.36) if level < _DARK else ground.darker(0.14)


def piping(lines: Lines, ground: Color, width: float = 0.55) -> Drawing:
    """Draw a pale stroke to lie under the cut and fold lines, or nothing if `ground` is already pale."""
    if luminance(ground) >= _DARK:
        return ()
    every = joined(polyline(line) for layer in lines.layers().values() for line in layer)
    return (Path(every, None, edge_color(ground), width, "decor", round=True),)
