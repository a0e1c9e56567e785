"""Reads a dungeon's textures, colours and pictures from its spec, and redraws artwork for the looks of one ink."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, cast

from printgen.art.context import RenderContext
from printgen.art.textures import TextureName, get_texture_color
from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.painting.fittings import UNIT
from printgen.kinds.dungeon.spec import DungeonSpec, MapLook
from printgen.model.color import INK, WHITE, Color, luminance
from printgen.model.diagnostic import LocatedStr
from printgen.model.drawing import Drawing, Group, Item, PathItem, group, make_shared_group
from printgen.model.floor_plan import Flooring, FloorPlan
from printgen.model.geometry import Box, Size, scale

# Floors and walls are drawn for this many squares a side, and then laid like tiles.
REPEAT = 4
BLUEPRINT = Color.from_hex("#2f6fa7")
# Beyond this many squares of floor, textures and hatching would make hundreds of megabytes.
_VAST = 40_000
_CAVE_ROCK = Color.from_hex("#a59a8a")


class Finish(NamedTuple):
    """A texture, its colour, and one repeat of a picture to lay over it."""

    texture: TextureName
    color: Color
    picture: Drawing = ()


@dataclass(frozen=True)
class PaintStyle:
    """How one level is painted, whether it becomes a poster, rooms or cards. `look` is the kit's key of that name.

    With `line_art`, floors are left bare and walls kept bold, which --ink-saver alone would not do. A wall's picture
    stands on y = 0, at its printed size. `get_finish` and `get_picture` are for squares of side `UNIT`.
    """

    look: MapLook
    walls: Finish
    cave_walls: Finish
    accent: Color
    line_art: bool
    hatching: bool
    textures: bool
    torches: bool
    get_finish: Callable[[Flooring | None], Finish]
    get_picture: Callable[[str, Size], Drawing]

    @property
    def is_colored(self) -> bool:
        return self.look == "color"

    @property
    def ink(self) -> Color:
        return BLUEPRINT if self.look == "blueprint" else INK

    def apply_look(self, drawing: Drawing, faint: bool = False) -> Drawing:
        """Return coloured artwork as the look shows it. A `faint` one is a texture, of which only lines are kept."""
        return drawing if self.is_colored else tuple(_draw_in_ink(drawing, self.ink, faint))


def read_paint_style(spec: DungeonSpec, floor: Surface | None, plan: FloorPlan, render: RenderContext) -> PaintStyle:
    """Return the paint style of a level that has this `floor`, with defaults filled in."""
    usual = Surface.from_texture("flagstones").override_with(floor)
    walls = Surface.from_texture("stone").override_with(spec.walls)
    zoom = spec.square / UNIT
    vast = not plan.picture and sum(room.shape.area for room in plan.rooms) > _VAST
    if vast and None in (spec.hatching, spec.textures):
        message = f"this map has over {_VAST:,} squares of floor, so it is drawn plainly to keep its files small"
        render.report.note(
            "plain-map", message, spec.at(), "for the full look, write hatching: true and textures: true"
        )

    def place_picture(name: str | None, box: Box, fit: str) -> Drawing:
        with render.report.capture():
            return (
                render.images.place(cast(LocatedStr, name), box, "cover" if fit == "cover" else "contain")
                if name
                else ()
            )
        return ()

    @cache
    def get_finish(flooring: Flooring | None) -> Finish:
        if flooring is None or not (flooring.texture or flooring.image):
            color = flooring.color if flooring else usual.color
            flooring = Flooring(usual.texture, color, usual.image, usual.fit)
        texture = cast(TextureName, flooring.texture or "blank")
        picture = place_picture(flooring.image, Box(0, 0, REPEAT * spec.square, REPEAT * spec.square), flooring.fit)
        over = (make_shared_group([group(picture, scale(1 / zoom))]),) if picture else ()
        return Finish(texture, flooring.color or get_texture_color(texture), over)

    @cache
    def get_picture(name: str, size: Size) -> Drawing:
        box = Box.centered((0, 0), size[0] * spec.square, size[1] * spec.square)
        return (group(place_picture(name, box, "contain"), scale(1 / zoom)),)

    face = Box(0, -spec.wall, REPEAT * spec.square, spec.wall)
    picture = place_picture(walls.image, face, walls.fit) if spec.style == "rooms" else ()
    built = Finish(walls.material, walls.color or walls.tone.lighten(0.15), picture)
    lit = walls.material in ("stone", "brick") and not walls.image and not plan.picture
    return PaintStyle(
        spec.look,
        built,
        built if spec.walls else Finish("cobbles", _CAVE_ROCK),
        spec.color or {"color": render.color, "ink": INK, "blueprint": BLUEPRINT}[spec.look],
        render.ink_saver,
        not vast if spec.hatching is None else spec.hatching,
        not vast if spec.textures is None else spec.textures,
        lit if spec.torches is None else spec.torches,
        get_finish,
        get_picture,
    )


def _draw_in_ink(drawing: Drawing, ink: Color, faint: bool) -> Iterator[Item]:
    for item in drawing:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_draw_in_ink(item.items, ink, faint)))
        elif not isinstance(item, PathItem):
            yield item
        elif faint:
            if item.stroke and item.width < 0.6:
                yield replace(item, fill=None, stroke=ink.lighten(0.55), width=min(item.width, 0.3))
        elif item.stroke or (item.role != "decor" and item.opacity == 1):
            dark = item.role == "mark" or (isinstance(item.fill, Color) and luminance(item.fill) < 0.07)
            stroke = WHITE if item.stroke == WHITE else item.stroke and ink
            if item.fill or not isinstance(item.stroke, Color) or item.stroke == WHITE or luminance(item.stroke) < 0.45:
                yield replace(
                    item,
                    fill=item.fill and (ink if dark else WHITE),
                    stroke=stroke,
                    width=item.width * (1.35 if item.width < 0.5 else 1),
                )
