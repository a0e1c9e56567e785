"""Draws icons and words as objects in a scene."""

from printgen.art.random_shapes import make_speck, shade, stroke_lines
from printgen.art.scenery.item import fill_outlined, fill_translucent
from printgen.art.scenery.walls import SHADOW
from printgen.assets.icons import ICON_BOX, draw_icon, get_icon_outline
from printgen.model.color import INK, Color, choose_text_color, luminance
from printgen.model.drawing import Drawing, Group, PathItem, group
from printgen.model.geometry import PT, Box, scale_to_fit
from printgen.model.outline import ellipse, rect
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, Typesetter


def draw_standing_icon(name: str, box: Box, color: Color) -> Drawing:
    """Draw an icon outlined in ink. A dark one is given a pale rim instead, so that its details show."""
    side = min(box.w, box.h)
    if luminance(color) < 0.06:
        return (draw_icon(name, box, color, shade(color, -0.62), 0.1 + side / 130),)
    return (draw_icon(name, box, color, INK, 0.2 + side / 60),)


def draw_flat_icon(name: str, box: Box, color: Color) -> Group:
    """Draw an icon as paint on the floor. --ink-saver keeps only its outline, so it is not taken for an obstacle."""
    place = scale_to_fit(ICON_BOX, box)
    return group([PathItem(get_icon_outline(name), color, color, 0.12 / place.a, round=True)], place)


def draw_foot_shadow(box: Box) -> PathItem:
    side = min(box.w, box.h)
    patch = Box.centered((box.center[0], box.center[1] + side * 0.4), side * 1.05, side * 0.3)
    return fill_translucent(ellipse(patch), SHADOW, 0.22)


def draw_plaque(text: str, box: Box, color: Color, typesetter: Typesetter) -> Drawing:
    """Draw words on a plate of their own, since every texture is too busy to read on."""
    screws = [make_speck((x, box.center[1])) for x in (box.x + 1.1, box.right - 1.1)]
    words = draw_inscription(text, box.inset(min(2, box.w / 4), min(0.5, box.h / 4)), color, typesetter)
    return fill_outlined(rect(box, 0.8), color), *stroke_lines(screws, shade(color, 0.55), 0.6), *words


def draw_inscription(text: str, box: Box, ground: Color, typesetter: Typesetter) -> Drawing:
    """Fit `text` in `box`, in the title font and a colour that can be read on `ground`."""
    size = min(60, max(MIN_FONT_SIZE, round(box.h * 0.72 / PT)))
    style = TextStyle(
        size, "title", choose_text_color(ground), align="center", valign="middle", leading=1.05, min_size=MIN_FONT_SIZE
    )
    return typesetter.draw_fitted(text, box, style, hint="shorten it, or give the prop a larger size")
