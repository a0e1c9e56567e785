"""Draws one side of a token: its rim, the field inside the rim, and its picture and text."""

import math
from dataclasses import replace

from printgen.art.arcs import draw_arc_text, make_laurel, point_on_circle
from printgen.art.context import RenderContext
from printgen.art.patterns import draw_pattern
from printgen.art.token_geometry import BLEED, TokenGeometry
from printgen.assets.icons import draw_icon
from printgen.kinds.common.token_specs import TokenFace, TokenFinish
from printgen.model.color import INK, PARCHMENT, Color, choose_text_color, darken_until_legible, luminance
from printgen.model.diagnostic import KitError, quote_text
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import PT, Box, format_mm, regular_polygon, translate
from printgen.model.outline import Outline, circle, join_outlines, polygon, rect
from printgen.text.lettering import choose_font, make_lettering_style
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

_HINT = "shorten it, or give the token a larger size"
# The share of the rim that a legend may take.
_LEGEND_SHARE = 0.68


class TokenPainter:
    """Draws one face of a token. Scissors stray, so nothing important goes near the cut."""

    def __init__(
        self, face: TokenFace, geometry: TokenGeometry, finish: TokenFinish, color: Color, render: RenderContext
    ) -> None:
        self._face, self._geometry, self._color, self._render = face, geometry, color, render
        self._coin = finish == "coin"
        r = geometry.radius
        self._edge = r - max(0.7, r * 0.075)
        self._band = max(2.7, r * 0.27)
        self._ringed = geometry.shape == "round" and bool(face.title)
        self._field = self._edge - (self._band if self._ringed else r * 0.15)
        self._rim = color.lighten(0.12) if self._coin else color
        self._ground = color.lighten(0.38) if self._coin else PARCHMENT.mix(color, 0.1)
        pale = luminance(self._ground) > 0.25
        deep = darken_until_legible(color, self._ground).mix(
            INK, 0.4 if luminance(color) > 0.3 and not self._coin else 0.1
        )
        self._ink = deep if pale else choose_text_color(self._ground)
        self._letters = self._choose_ink(self._rim)

    def draw(self, bleed: float = BLEED) -> Drawing:
        """Draw the whole face, centred on the origin."""
        face, geometry = self._face, self._geometry
        items = [*self._draw_body(bleed), *self._draw_ornament(), *self._draw_field()]
        room = Box.centered((0, 0), *[self._field * (1.5 if geometry.shape == "round" else 1.62)] * 2)
        if face.title and not self._ringed:
            room = self._fit_above_banner(room)
        if face.image:
            items += self._draw_image(room)
        elif face.icon:
            items += self._draw_emblem(room.inset(room.w * 0.04) if face.text else room)
        elif face.text:
            style = make_lettering_style(room.h * 0.95 / PT, self._ink, choose_font(face.text))
            items += self._render.typesetter.draw_fitted(
                face.text, room.inset(-room.w * 0.04, room.h * 0.06), style, hint=_HINT
            )
        if face.title:
            items += self._draw_legend() if self._ringed else self._draw_banner()
        if face.text and (face.icon or face.image):
            items += self._draw_badge()
        return tuple(items)

    def _choose_ink(self, ground: Color) -> Color:
        return (
            darken_until_legible(self._color.darken(0.4), ground)
            if luminance(ground) > 0.3
            else choose_text_color(ground)
        )

    def _draw_body(self, bleed: float) -> Drawing:
        """Draw the bleed and the embossed rim."""
        geometry, color, r = self._geometry, self._color, self._geometry.radius
        edge, light = geometry.outline(self._edge), r * 0.022
        return (
            PathItem(geometry.outline(r + bleed), color.darken(0.16), role="decor"),
            PathItem(
                edge.transform(translate(-light, -light)), color.lighten(0.55 if self._coin else 0.2), role="decor"
            ),
            PathItem(edge.transform(translate(light, light)), color.darken(0.42), role="decor"),
            PathItem(edge, self._rim, role="decor"),
        )

    def _draw_ornament(self) -> Drawing:
        """Draw the laurel or the studs on the rim."""
        r, middle = self._geometry.radius, (self._edge + self._field) / 2
        tone = self._color.darken(0.36) if luminance(self._rim) > 0.3 else self._color.lighten(0.6)
        if self._ringed:
            top = math.degrees(self._measure_legend() / 2 / middle) + 14
            if self._coin:
                return (PathItem(make_laurel((0, 0), middle, top, 177, self._band * 0.62), tone, role="mark"),)
            count = max(1, round((180 - top) / 24))
            angles = [180 + (180 - top) * step / count for step in range(-count, count + 1)]
            studs = [point_on_circle((0, 0), middle, angle) for angle in angles]
        else:
            studs = self._geometry.place_studs(middle, r * (0.13 if self._coin else 0.3))
        shapes = (circle(at, r * 0.04) if self._coin else polygon(regular_polygon(at, r * 0.058, 4)) for at in studs)
        return (PathItem(join_outlines(shapes), tone, role="decor"),)

    def _draw_field(self) -> Drawing:
        """Draw the field, shaded to look sunk below the rim."""
        field, depth = self._geometry.outline(self._field), self._geometry.radius * 0.035
        lit: list[Item] = [PathItem(field, self._ground, role="decor")]
        lit += draw_pattern("rays", field, self._ground.lighten(0.22 if self._coin else 0.55), self._field / 3)
        return (
            PathItem(field, self._ground.mix(self._color.darken(0.3), 0.4), role="decor"),
            group([group(lit, translate(depth, depth))], clip=field),
            self._draw_frame(),
        )

    def _draw_frame(self) -> PathItem:
        return PathItem(
            self._geometry.outline(self._field), None, self._color.mix(INK, 0.5 if self._coin else 0.85), 0.22
        )

    def _draw_emblem(self, box: Box) -> Drawing:
        name, relief = self._face.icon, box.w * 0.022
        assert name
        if not self._coin:
            return (draw_icon(name, box, self._ink, self._ground.lighten(0.6), relief),)
        shine = draw_icon(name, box, self._color.lighten(0.85), decor=True)
        return group([shine], translate(relief, relief)), draw_icon(name, box, self._ink.mix(self._color, 0.15))

    def _draw_image(self, room: Box) -> Drawing:
        assert self._face.image
        field = self._geometry.outline(self._field)
        if self._face.fit == "contain":
            box = room if self._geometry.shape == "square" else room.inset(room.w * 0.05)
            return self._render.images.place(self._face.image, box, "contain")
        return group(self._render.images.place(self._face.image, field.bounds), clip=field), self._draw_frame()

    def _fit_legend_style(self) -> TextStyle:
        """Return the largest text style in which the title fits round the rim."""
        title = self._face.title
        assert title
        style = make_lettering_style(self._band * 0.86 / PT, self._letters, "title" if self._coin else "text")
        room = math.pi * (self._edge + self._field) * _LEGEND_SHARE
        needed = self._render.typesetter.measure_width(title, style) * MIN_FONT_SIZE / style.size
        if len(self._render.typesetter.wrap(title, math.inf, style).lines) > 1:
            message = f"{quote_text(title)} must be one line, to go round the rim"
            raise KitError("text-overflow", message, title.at, "take out its line break")
        if needed > room:
            needs, has = format_mm(round(needed, 1)), format_mm(round(room, 1))
            message = f"{quote_text(title)} needs {needs} mm; the rim has {has} mm"
            raise KitError("text-overflow", message, title.at, _HINT)
        return replace(style, size=min(style.size, MIN_FONT_SIZE * room / max(needed, 0.1)))

    def _measure_legend(self) -> float:
        return self._render.typesetter.measure_width(self._face.title or "", self._fit_legend_style())

    def _draw_legend(self) -> Drawing:
        """Draw the title round the rim of a round token."""
        line = self._render.typesetter.wrap(self._face.title or "", math.inf, self._fit_legend_style())
        return draw_arc_text(line, (0, 0), (self._edge + self._field) / 2 - 0.08)

    def _place_banner(self) -> Box:
        """Return the box for the title of a square or hexagonal token.

        It sits higher on a hexagon, which narrows at the foot. A long title takes two lines.
        """
        width, foot = 2 * self._edge, self._edge * (1 if self._geometry.shape == "square" else 0.6)
        lines = self._render.typesetter.wrap(
            self._face.title or "", width - 0.8, make_lettering_style(MIN_FONT_SIZE, INK, "text")
        ).lines
        height = self._band * 1.15 + MIN_FONT_SIZE * PT * (len(lines) > 1)
        return Box(-self._edge, foot - height, width, height)

    def _fit_above_banner(self, room: Box) -> Box:
        """Return the square that is left for the picture or text above the banner."""
        top, foot = room.y - self._field * 0.08, self._place_banner().y - 0.3
        return Box.centered((0, (top + foot) / 2), *[max(foot - top, 1)] * 2)

    def _draw_banner(self) -> Drawing:
        assert self._face.title
        box = self._place_banner()
        style = make_lettering_style(self._band * 0.9 / PT, self._letters, "text")
        plate = PathItem(rect(box), self._rim, self._draw_frame().stroke, 0.22)
        return plate, *self._render.typesetter.draw_fitted(self._face.title, box.inset(0.4, 0.1), style, hint=_HINT)

    def _draw_badge(self) -> Drawing:
        """Draw the text on a badge: at the foot, or in the top corner if the banner is at the foot."""
        assert self._face.text
        height = max(3.4, self._geometry.radius * 0.6)
        ground = self._ground.lighten(0.6) if self._coin else self._color.mix(INK, 0.75)
        style = make_lettering_style(height * 0.9 / PT, self._choose_ink(ground), "text")
        width = min(
            max(height, self._render.typesetter.measure_width(self._face.text, style) + height * 0.4), self._edge * 1.3
        )
        box = Box(-width / 2, self._edge - height - (width - height) * 0.3, width, height)
        if self._face.title and not self._ringed:
            top = self._edge * (1 if self._geometry.shape == "square" else 0.72)
            box = box._replace(x=self._edge - width, y=-top)
        plate: Outline = rect(box, height / 2)
        words = self._render.typesetter.draw_fitted(self._face.text, box.inset(height * 0.12, 0), style, hint=_HINT)
        return PathItem(plate, ground, self._ink if self._coin else PARCHMENT, 0.3), *words
