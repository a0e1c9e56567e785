"""Draws icons and words as objects in a scene."""

from printgen.draw.freehand import shade, speck, strokes
from printgen.draw.icons import GRID, icon, icon_outline
from printgen.draw.scenery.item import inked, veil
from printgen.draw.scenery.walls import SHADOW
from printgen.draw.text import SMALLEST, Style, Typesetter
from printgen.model.color import INK, Color, legible_on, luminance
from printgen.model.drawing import Drawing, Group, Path, group
from printgen.model.geometry import PT, Box, fit
from printgen.model.outline import ellipse, rect


def standing_icon(name: str, box: Box, color: Color) -> Drawing:
    """Draw an icon outlined in ink. A dark one is given a pale rim instead, so that its details show."""
    side = min(box.w, box.h)
    if luminance(color) < 0.06:
        return (icon(name, box, color, shade(color, -0.62), 0.1 + side / 130),)
    return (icon(name, box, color, INK, 0.2 + side / 60),)


def flat_icon(name: str, box: Box, color: Color) -> Group:
    """Draw an icon as paint on the floor. --ink-saver keeps only its outline, so it is not taken for an obstacle."""
    place = fit(GRID, box)
    return group([Path(icon_outline(name), color, color, 0.12 / place.a, round=True)], place)


def foot_shadow(box: Box) -> Path:
    side = min(box.w, box.h)
    return veil(
        ellipse(Box.centered((box.center[0], box.center[1] + side * 0.4), side * 1.05, side * 0.3)), SHADOW, 0.22
    )


def plaque(text: str, box: Box, color: Color, typesetter: Typesetter) -> Drawing:
    """Draw words on a plate of their own, since every texture is too busy to read on."""
    screws = [speck((x, box.center[1])) for x in (box.x + 1.1, box.right - 1.1)]
    words = inscription(text, box.inset(min(2, box.w / 4), min(0.5, box.h / 4)), color, typesetter)
    return inked(rect(box, 0.8), color), *strokes(screws, shade(color, 0.55), 0.6), *words


def inscription(text: str, box: Box, ground: Color, typesetter: Typesetter) -> Drawing:
    """Fit `text` in `box`, in the title font and a colour that can be read on `ground`."""
    size = min(60, max(SMALLEST, round(box.h * 0.72 / PT)))
    style = Style(size, "title", legible_on(ground), align="center", valign="middle", leading=1.05, min_size=SMALLEST)
    return typesetter.fit(text, box, style, hint="shorten it, or give the prop a larger size")
