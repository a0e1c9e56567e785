"""Draws one square face of a die, for dice to fold and for dice pictured in rules."""

from printgen.model.color import INK, WHITE, Color, choose_text_color
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import PT, Box
from printgen.model.outline import circle, join_outlines, rect
from printgen.text.lettering import make_lettering_style
from printgen.text.typesetter import Typesetter

MAX_PIPS = 9
# One pip of each pair (the other is opposite it), in the order in which they are added as the count rises.
_PIP_PAIRS = ((1, -1), (1, 1), (1, 0), (0, 1))


def parse_pip_count(text: str) -> int | None:
    """Return the number that `text` spells, or None if pips cannot show it."""
    return {str(count): count for count in range(MAX_PIPS + 1)}.get(text.strip())


def draw_pips(count: int, box: Box, color: Color) -> Drawing:
    """Draw up to nine pips, filling the largest square in `box`."""
    (x, y), side = box.center, min(box.w, box.h)
    radius = side * (0.17 if count == 1 else 0.135)
    reach = side / 2 - radius
    spots = [(a * sign, b * sign) for a, b in _PIP_PAIRS[: count // 2] for sign in (1, -1)] + [(0, 0)] * (count % 2)
    dots = join_outlines(circle((x + a * reach, y + b * reach), radius) for a, b in spots)
    return (PathItem(dots, color, role="mark"),) if dots else ()


def draw_die_face(
    value: int | str, box: Box, typesetter: Typesetter, color: Color = WHITE, at: Position | None = None
) -> Drawing:
    """Draw a rounded, outlined face: pips for a number from 0 to 9, or else text, which may hold an icon."""
    side, ink = min(box.w, box.h), choose_text_color(color)
    square = Box.centered(box.center, side, side)
    body = PathItem(rect(square, side * 0.18), color, INK, min(0.35, side * 0.05))
    if isinstance(value, int) and 0 <= value <= MAX_PIPS:
        return body, *draw_pips(value, square.inset(side * 0.15), ink)
    style = make_lettering_style(side * 0.72 / PT, ink)
    # str() would strip a text of its position.
    text = value if isinstance(value, str) else str(value)
    hint = "shorten it: a die's face holds little"
    return body, *typesetter.draw_fitted(text, square.inset(side * 0.07), style, at, hint)
