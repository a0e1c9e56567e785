"""Pale edging for pieces so dark that the lines to cut and fold would be lost on them."""

from printgen.model.color import Color, luminance
from printgen.model.drawing import Drawing, Path
from printgen.model.lines import Lines
from printgen.model.outline import joined, polyline

_DARK = 0.25


def edge_color(ground: Color) -> Color:
    """A tone that sets off `ground`, and on which the guides can be seen."""
    level = luminance(ground)
    return ground.lighter(0.45 if level < 0.03 else 0.36) if level < _DARK else ground.darker(0.14)


def piping(lines: Lines, ground: Color, width: float = 0.55) -> Drawing:
    """To lie under the guides. A pale ground needs none."""
    if luminance(ground) >= _DARK:
        return ()
    every = joined(polyline(line) for layer in lines.layers().values() for line in layer)
    return (Path(every, None, edge_color(ground), width, "decor", round=True),)
