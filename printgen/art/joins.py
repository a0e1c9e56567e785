"""Helpers for glued nets: numbers that pair a tab with its place, and colour that hides the joint."""

from collections.abc import Iterable

from printgen.model.color import Color
from printgen.model.drawing import Drawing, Item, PathItem
from printgen.model.outline import Outline

NUMBER_RADIUS = 1.6
# Colour runs this far on to a tab, so that no white shows at a joint.
_OVERRUN = 0.4


def format_tab_number(number: int, depth: float, min_depth: float = 2 * NUMBER_RADIUS) -> str:
    """Return a tab's number as text, or "" if the tab is too shallow to carry it."""
    return str(number) if depth >= min_depth else ""


def paint_net_body(body: Outline, color: Color, bleed: float, tabs: Iterable[Item]) -> Drawing:
    """Paint the panels in one colour, which bleeds beyond the cuts but leaves the `tabs` bare for their glue."""
    beyond = PathItem(body, None, color, 2 * bleed, "decor", round=True)
    return beyond, *tabs, PathItem(body, color, color, 2 * _OVERRUN, "decor", round=True)
