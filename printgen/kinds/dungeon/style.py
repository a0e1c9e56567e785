"""Reads a dungeon's textures, colours and pictures from its spec."""

from dataclasses import dataclass

from printgen.art.context import RenderContext
from printgen.art.textures import TextureName
from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box

# Floors and walls are drawn for this many squares a side, and then laid like tiles.
REPEAT = 4


@dataclass(frozen=True)
class DungeonStyle:
    """The textures, colours and pictures of a dungeon's floor and walls.

    With `line_art`, floors are left bare and walls kept bold, which --ink-saver alone would not do. Each picture is one
    repeat at its printed size. The wall's picture stands on y = 0.
    """

    floor: TextureName
    floor_color: Color
    floor_picture: Drawing
    walls: TextureName
    wall_color: Color
    wall_picture: Drawing
    accent: Color
    line_art: bool


def read_style(spec: DungeonSpec, render: RenderContext) -> DungeonStyle:
    """Return the spec's textures, colours and pictures, with defaults filled in."""
    floor, walls = (
        Surface.from_texture("flagstones").override_with(spec.floor),
        Surface.from_texture("stone").override_with(spec.walls),
    )
    side = REPEAT * spec.square

    def place_picture(surface: Surface, box: Box) -> Drawing:
        with render.report.capture():
            return render.images.place(surface.image, box, surface.fit) if surface.image else ()
        return ()

    return DungeonStyle(
        floor.material,
        floor.tone,
        place_picture(floor, Box(0, 0, side, side)),
        walls.material,
        walls.color or walls.tone.lighten(0.15),
        place_picture(walls, Box(0, -spec.wall, side, spec.wall)) if spec.style == "rooms" else (),
        spec.color or render.color,
        render.ink_saver,
    )
