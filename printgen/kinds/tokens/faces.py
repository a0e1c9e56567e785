"""Draws one side of a token: its rim, the field inside the rim, and its picture and text."""

import math
from dataclasses import replace

from printgen.draw.arcs import around, laurel, legend
from printgen.draw.icons import icon
from printgen.draw.lettering import font_for, lettering
from printgen.draw.patterns import pattern
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style
from printgen.kinds.tokens.blank import BLEED, Blank
from printgen.kinds.tokens.spec import Finish, TokenFace
from printgen.model.color import INK, PARCHMENT, Color, deepened, legible_on, luminance
from printgen.model.diagnostic import Problem, quoted
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import PT, Box, mm, move, regular_polygon
from printgen.model.outline import Outline, circle, joined, polygon, rect

_HINT = "shorten it, or give the token a larger size"
# The share of the rim that a legend may take.
_LEGEND = 0.68


class Mint:
    """Draws one face of a token. Scissors stray, so nothing important goes near the cut."""

    def __init__(self, face: TokenFace, geometry: Blank, finish: Finish, color: Color, studio: Studio) -> None:
        self._face, self._geometry, self._color, self._studio = face, geometry, color, studio
        self._coin = finish == "coin"
        r = geometry.radius
        self._edge = r - max(0.7, r * 0.075)
        self._band = max(2.7, r * 0.27)
        self._ringed = geometry.shape == "round" and bool(face.title)
        self._field = self._edge - (self._band if self._ringed else r * 0.15)
        self._rim = color.lighter(0.12) if self._coin else color
        self._ground = color.lighter(0.38) if self._coin else PARCHMENT.mix(color, 0.1)
        pale = luminance(self._ground) > 0.25
        deep = deepened(color, self._ground).mix(INK, 0.4 if luminance(color) > 0.3 and not self._coin else 0.1)
        self._ink = deep if pale else legible_on(self._ground)
        self._letters = self._ink_on(self._rim)

    def strike(self, bleed: float = BLEED) -> Drawing:
        """Draw the whole face, centred on the origin."""
        face, geometry = self._face, self._geometry
        items = [*self._body(bleed), *self._ornament(), *self._well()]
        room = Box.centered((0, 0), *[self._field * (1.5 if geometry.shape == "round" else 1.62)] * 2)
        if face.title and not self._ringed:
            room = self._above_banner(room)
        if face.image:
            items += self._image(room)
        elif face.icon:
            items += self._emblem(room.inset(room.w * 0.04) if face.text else room)
        elif face.text:
            style = lettering(room.h * 0.95 / PT, self._ink, font_for(face.text))
            items += self._studio.type.fit(face.text, room.inset(-room.w * 0.04, room.h * 0.06), style, hint=_HINT)
        if face.title:
            items += self._legend() if self._ringed else self._banner()
        if face.text and (face.icon or face.image):
            items += self._badge()
        return tuple(items)

    def _ink_on(self, ground: Color) -> Color:
        return deepened(self._color.darker(0.4), ground) if luminance(ground) > 0.3 else legible_on(ground)

    def _body(self, bleed: float) -> Drawing:
        """Draw the bleed and the embossed rim."""
        geometry, color, r = self._geometry, self._color, self._geometry.radius
        edge, light = geometry.outline(self._edge), r * 0.022
        return (
            Path(geometry.outline(r + bleed), color.darker(0.16), role="decor"),
            Path(edge.transformed(move(-light, -light)), color.lighter(0.55 if self._coin else 0.2), role="decor"),
            Path(edge.transformed(move(light, light)), color.darker(0.42), role="decor"),
            Path(edge, self._rim, role="decor"),
        )

    def _ornament(self) -> Drawing:
        """Draw the laurel or the studs on the rim."""
        r, middle = self._geometry.radius, (self._edge + self._field) / 2
        tone = self._color.darker(0.36) if luminance(self._rim) > 0.3 else self._color.lighter(0.6)
        if self._ringed:
            top = math.degrees(self._legend_width() / 2 / middle) + 14
            if self._coin:
                return (Path(laurel((0, 0), middle, top, 177, self._band * 0.62), tone, role="mark"),)
            count = max(1, round((180 - top) / 24))
            angles = [180 + (180 - top) * step / count for step in range(-count, count + 1)]
            studs = [around((0, 0), middle, angle) for angle in angles]
        else:
            studs = self._geometry.studs(middle, r * (0.13 if self._coin else 0.3))
        shapes = (circle(at, r * 0.04) if self._coin else polygon(regular_polygon(at, r * 0.058, 4)) for at in studs)
        return (Path(joined(shapes), tone, role="decor"),)

    def _well(self) -> Drawing:
        """Draw the field, shaded to look sunk below the rim."""
        field, depth = self._geometry.outline(self._field), self._geometry.radius * 0.035
        lit: list[Item] = [Path(field, self._ground, role="decor")]
        lit += pattern("rays", field, self._ground.lighter(0.22 if self._coin else 0.55), self._field / 3)
        return (
            Path(field, self._ground.mix(self._color.darker(0.3), 0.4), role="decor"),
            group([group(lit, move(depth, depth))], clip=field),
            self._frame(),
        )

    def _frame(self) -> Path:
        return Path(self._geometry.outline(self._field), None, self._color.mix(INK, 0.5 if self._coin else 0.85), 0.22)

    def _emblem(self, box: Box) -> Drawing:
        name, relief = self._face.icon, box.w * 0.022
        assert name
        if not self._coin:
            return (icon(name, box, self._ink, self._ground.lighter(0.6), relief),)
        shine = icon(name, box, self._color.lighter(0.85), decor=True)
        return group([shine], move(relief, relief)), icon(name, box, self._ink.mix(self._color, 0.15))

    def _image(self, room: Box) -> Drawing:
        assert self._face.image
        field = self._geometry.outline(self._field)
        if self._face.fit == "contain":
            box = room if self._geometry.shape == "square" else room.inset(room.w * 0.05)
            return self._studio.pictures.place(self._face.image, box, "contain")
        return group(self._studio.pictures.place(self._face.image, field.bounds), clip=field), self._frame()

    def _legend_style(self) -> Style:
        """Return the largest text style in which the title fits round the rim."""
        title = self._face.title
        assert title
        style = lettering(self._band * 0.86 / PT, self._letters, "title" if self._coin else "text")
        room = math.pi * (self._edge + self._field) * _LEGEND
        needed = self._studio.type.width(title, style) * SMALLEST / style.size
        if len(self._studio.type.wrap(title, math.inf, style).lines) > 1:
            message = f"{quoted(title)} must be one line, to go round the rim"
            raise Problem("text-overflow", message, title.at, "take out its line break")
        if needed > room:
            message = f"{quoted(title)} needs {mm(round(needed, 1))} mm; the rim has {mm(round(room, 1))} mm"
            raise Problem("text-overflow", message, title.at, _HINT)
        return replace(style, size=min(style.size, SMALLEST * room / max(needed, 0.1)))

    def _legend_width(self) -> float:
        return self._studio.type.width(self._face.title or "", self._legend_style())

    def _legend(self) -> Drawing:
        """Draw the title round the rim of a round token."""
        line = self._studio.type.wrap(self._face.title or "", math.inf, self._legend_style())
        return legend(line, (0, 0), (self._edge + self._field) / 2 - 0.08)

    def _banner_box(self) -> Box:
        """Return the box for the title of a square or hexagonal token.

        It sits higher on a hexagon, which narrows at the foot. A long title takes two lines.
        """
        width, foot = 2 * self._edge, self._edge * (1 if self._geometry.shape == "square" else 0.6)
        lines = self._studio.type.wrap(self._face.title or "", width - 0.8, lettering(SMALLEST, INK, "text")).lines
        height = self._band * 1.15 + SMALLEST * PT * (len(lines) > 1)
        return Box(-self._edge, foot - height, width, height)

    def _above_banner(self, room: Box) -> Box:
        """Return the square that is left for the picture or text above the banner."""
        top, foot = room.y - self._field * 0.08, self._banner_box().y - 0.3
        return Box.centered((0, (top + foot) / 2), *[max(foot - top, 1)] * 2)

    def _banner(self) -> Drawing:
        assert self._face.title
        box, style = self._banner_box(), lettering(self._band * 0.9 / PT, self._letters, "text")
        plate = Path(rect(box), self._rim, self._frame().stroke, 0.22)
        return plate, *self._studio.type.fit(self._face.title, box.inset(0.4, 0.1), style, hint=_HINT)

    def _badge(self) -> Drawing:
        """Draw the text on a badge: at the foot, or in the top corner if the banner is at the foot."""
        assert self._face.text
        height = max(3.4, self._geometry.radius * 0.6)
        ground = self._ground.lighter(0.6) if self._coin else self._color.mix(INK, 0.75)
        style = lettering(height * 0.9 / PT, self._ink_on(ground), "text")
        width = min(max(height, self._studio.type.width(self._face.text, style) + height * 0.4), self._edge * 1.3)
        box = Box(-width / 2, self._edge - height - (width - height) * 0.3, width, height)
        if self._face.title and not self._ringed:
            top = self._edge * (1 if self._geometry.shape == "square" else 0.72)
            box = box._replace(x=self._edge - width, y=-top)
        plate: Outline = rect(box, height / 2)
        words = self._studio.type.fit(self._face.text, box.inset(height * 0.12, 0), style, hint=_HINT)
        return Path(plate, ground, self._ink if self._coin else PARCHMENT, 0.3), *words
