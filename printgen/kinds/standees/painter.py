"""Draws a standee's sides and base, each upright in its own box."""

from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.art.patterns import draw_pattern
from printgen.assets.icons import draw_icon
from printgen.kinds.standees.spec import PortraitSpec, StandeeSpec
from printgen.model.color import GREY, INK, PARCHMENT, WHITE, Color, choose_text_color, darken_until_legible, luminance
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import PT, Box, mirror_x, scale, translate
from printgen.model.outline import (
    Outline,
    circle,
    ellipse,
    grid_lines,
    join_outlines,
    line,
    polygon,
    rect,
    smooth_curve,
)
from printgen.text.lettering import make_lettering_style
from printgen.text.typesetter import MIN_FONT_SIZE

_BORDER = 1.0
_PENCIL = GREY.lighten(0.62)
# The right half of a body to draw over, one unit high, from the neck round to the legs.
_BODY = (
    *((0.045, 0.27), (0.17, 0.31), (0.25, 0.47), (0.27, 0.62), (0.2, 0.61), (0.145, 0.46), (0.135, 0.62)),
    *((0.15, 0.9), (0.19, 0.985), (0.06, 0.985), (0.025, 0.72)),
)


class StandeePainter:
    """Draws the panels of one standee."""

    def __init__(self, standee: StandeeSpec, color: Color, render: RenderContext) -> None:
        self._standee, self._render = standee, render
        self.color = color
        self.blank = not (standee.icon or standee.image)
        # A deep arch would crop a picture's corners.
        self._arch = 0.17 if standee.image else 0.36
        # The back is dark whatever the colour, since facing must be read across a table.
        self.shade = self.color.mix(INK, 0.5 if luminance(self.color) < 0.3 else 0.72)

    def draw_front(self, box: Box, arched: bool = True, portrait: PortraitSpec | None = None) -> Drawing:
        """Draw the front: the portrait in a window, above the name."""
        window, band = _split_side(box)
        shape, color = _build_window(window, self._arch if arched else 0.04), self.color
        if self.blank and not portrait:
            scene: Drawing = (PathItem(shape, WHITE), *_draw_body_guide(window))
        else:
            rays = draw_pattern("rays", shape, _make_tint(color), 3)
            floor = ellipse(Box(window.x - window.w * 0.3, window.bottom - window.h * 0.16, window.w * 1.6, window.h))
            ground = PathItem(shape, PARCHMENT.lighten(0.4).mix(color, 0.08)), *rays
            scene = (*ground, PathItem(floor, _make_tint(color).mix(color, 0.35).darken(0.05), role="decor"))
            scene += self._draw_figure(
                portrait or self._standee, window, darken_until_legible(color).darken(0.3), WHITE
            )
        return group(scene, clip=shape), PathItem(shape, None, INK, 0.25), *self._draw_name(band)

    def draw_back(self, box: Box) -> Drawing:
        """Draw the back: the standee's own back picture, or else its front picture on a darker ground."""
        window, band = _split_side(box)
        shape, standee = _build_window(window, self._arch), self._standee
        if self.blank and not standee.behind:
            scene: Drawing = (
                PathItem(shape, WHITE),
                _draw_shading(window, GREY.lighten(0.88)),
                *_draw_body_guide(window),
            )
        else:
            # A figure drawn from behind needs a paler ground than a silhouette does.
            dusk = self.color.mix(GREY, 0.55).lighten(0.58 if standee.behind else 0.12)
            scene = (PathItem(shape, dusk), _draw_shading(window, dusk.darken(0.12 if standee.behind else 0.16)))
            figure = self._draw_figure(standee.behind or standee, window, self.shade.darken(0.4), dusk.lighten(0.45))
            # Seen from behind, an icon's left is on the right. A picture may hold writing, so it is never mirrored.
            scene += (group(figure, mirror_x(2 * window.center[0])),) if standee.icon and not standee.behind else figure
        words = self._draw_text(self._render.get_label("standees.back"), band, choose_text_color(self.shade))
        return group(scene, clip=shape), PathItem(shape, None, INK, 0.25), *words

    def draw_number(self, number: int, side: Box) -> Drawing:
        """Draw a copy's number on a badge in the top corner of a side."""
        height = max(5, min(side.w, side.h) * 0.28)
        style, typesetter = make_lettering_style(height * 0.68 / PT, INK), self._render.typesetter
        width = max(height, typesetter.measure_width(str(number), style) + 2)
        badge = Box(side.right - width - 1.3, side.y + 1.5, width, height)
        return PathItem(rect(badge, height / 2), WHITE, INK, 0.3), *typesetter.draw_label(
            str(number), badge.center, style
        )

    def draw_front_base(self, box: Box) -> Drawing:
        """Draw the front half of the base, with an arrow that points the way the figure faces."""
        (x, _), w = box.center, box.w
        top, neck, tip = (box.y + box.h * share for share in (0.16, 0.42, 0.88))
        half = ((0.11 * w, top), (0.11 * w, neck), (0.29 * w, neck))
        arrow = [*((x + a, y) for a, y in half), (x, tip), *((x - a, y) for a, y in reversed(half))]
        return (PathItem(polygon(arrow), PARCHMENT if luminance(self.color) < 0.4 else INK, INK, 0.25, round=True),)

    def draw_back_base(self, box: Box) -> Drawing:
        """Draw the back half of the base, with a bar in place of the arrow."""
        return (PathItem(rect(Box.centered(box.center, box.w * 0.7, box.h * 0.2), box.h), self.shade.lighten(0.3)),)

    def draw_underside(self, box: Box) -> Drawing:
        """Draw the panel that folds under the base, with its label if that fits."""
        style = replace(make_lettering_style(MIN_FONT_SIZE, GREY), bold=False)
        words = self._render.typesetter.shrink(self._render.get_label("standees.underside"), box.inset(1), style)
        return (PathItem(rect(box.inset(-_BORDER, 0)), WHITE), *(words.draw(box) if words.width < box.w - 1 else ()))

    def _draw_figure(self, portrait: PortraitSpec, window: Box, ink: Color, halo: Color) -> Drawing:
        if portrait.image:
            box = window if portrait.fit == "cover" else window.inset(0.2)
            return self._render.images.place(portrait.image, box, portrait.fit)
        if not portrait.icon:
            return ()
        side = min(window.w, window.h) * 0.96
        spare = window.h - side
        return (draw_icon(portrait.icon, Box(window.x, window.y + spare * 0.68, window.w, side), ink, halo, 0.35),)

    def _draw_name(self, band: Box) -> Drawing:
        """Draw the name. Without one, draw a plate to write on if the figure is blank, and otherwise an ornament."""
        if name := self._standee.name:
            return self._draw_text(name, band, choose_text_color(self.color))
        plate = band.inset(0.6, 0.7)
        if self.blank:
            return (PathItem(rect(plate, 0.8), WHITE, INK, 0.2),)
        (x, y), ink = band.center, choose_text_color(self.color)
        rules = join_outlines(line((x + way * 2.4, y), (x + way * plate.w * 0.42, y)) for way in (-1, 1))
        stud = polygon([(x - 1.5, y), (x, y - 1.2), (x + 1.5, y), (x, y + 1.2)])
        return PathItem(rules, None, ink, 0.25, "mark"), PathItem(stud, ink, role="mark")

    def _draw_text(self, text: str, band: Box, color: Color) -> Drawing:
        style = make_lettering_style(band.h * 0.56 / PT, color)
        return self._render.typesetter.draw_fitted(
            text, band, style, hint="shorten it, or make the figure wider with square:"
        )


def _make_tint(color: Color) -> Color:
    return (PARCHMENT.darken(0.3) if luminance(color) > 0.75 else color).lighten(0.72)


def _split_side(box: Box) -> tuple[Box, Box]:
    """Split a side into the window for the picture and the band for the name below it."""
    band = max(5.4, min(box.w, box.h) * 0.24)
    window = Box(box.x + _BORDER, box.y + _BORDER, box.w - 2 * _BORDER, box.h - band - _BORDER)
    return window, Box(box.x + 0.6, window.bottom + 0.3, box.w - 1.2, band - 0.7)


def _build_window(box: Box, arch: float) -> Outline:
    """Return the window's outline. `arch` is the radius of its top corners, as a share of its shorter side."""
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    r = min(box.w, box.h) * arch
    k = r * 0.45
    left_shoulder = (x, bottom, x, y + r, x, y + k, x + k, y, x + r, y)
    return Outline("MLCLCLZ", (*left_shoulder, right - r, y, right - k, y, right, y + k, right, y + r, right, bottom))


def _draw_shading(window: Box, color: Color) -> PathItem:
    """Shade the window with horizontal lines.

    --ink-saver keeps them, and they cannot be mistaken for the hatching of a glue tab.
    """
    levels = (window.bottom - 1 - 1.8 * step for step in range(int(window.h / 1.8)))
    return PathItem(grid_lines(window, (), levels), None, color, 0.6)


def _draw_body_guide(window: Box) -> Drawing:
    """Draw the dashed outline of a body, for the user to draw over."""
    height = min(window.h * 0.9, window.w * 1.6)
    trunk = smooth_curve([*_BODY, *((-x, y) for x, y in reversed(_BODY))], closed=True)
    place = translate(window.center[0], window.bottom - height - 0.6) @ scale(height)
    body = (trunk + circle((0, 0.135), 0.115)).transform(place)
    return (PathItem(body, None, _PENCIL, 0.18, dash=(0.5, 0.5)),)
