"""The type of an entry in the scenery catalogue, and the paints that scenery shares."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Literal

from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box, Size
from printgen.model.outline import Outline

SceneryPosition = Literal["floor", "foot", "middle", "top", "rim"]
OUTLINE_WIDTH = 0.28
# For lines on a blank wall, which must not be taken for cuts.
PENCIL = Color.from_hex("#b9b4ae")


@dataclass(frozen=True)
class Scenery:
    """One kind of scenery: how to draw it, and its defaults.

    `home` is where it goes unless told otherwise: flat on the floor, or at some height on a wall. With no `size` it
    fills whatever it is given: a floor, or `share` of a wall's height. `emblem` is where an icon or words go, as shares
    of its box, and `behind` the colour there if it is not the main one. If `see_through`, the ground shows there
    instead. If `may_overhang`, it may run over an edge.
    """

    draw: Callable[[Box, Color, Random], Drawing]
    color: Color
    home: SceneryPosition
    size: Size | None = None
    share: float = 1
    emblem: Box = Box(0.2, 0.2, 0.6, 0.6)  # noqa: RUF009 (a Box is a tuple)
    behind: Color | None = None
    see_through: bool = False
    may_overhang: bool = False


def fill_outlined(outline: Outline, color: Color, width: float = OUTLINE_WIDTH) -> PathItem:
    """Fill a shape and outline it in ink."""
    return PathItem(outline, color, INK, width, round=True)


def fill_translucent(outline: Outline, color: Color, opacity: float) -> PathItem:
    """Fill a shape with a shadow or a glow, which lets the texture show through."""
    return PathItem(outline, color, role="decor", opacity=opacity)
