"""Reads a dungeon's textures, colours and pictures from its spec."""

from dataclasses import dataclass

from printgen.draw.studio import Studio
from printgen.draw.textures import TextureName
from printgen.kinds.dungeon.spec import DungeonSpec
from printgen.kinds.surface import Surface
from printgen.model.color import Color
from printgen.model.drawing import Drawing
from printgen.model.geometry import Box

# Floors and walls are drawn for this many squares a side, and then laid like tiles.
REPEAT = 4


@dataclass(frozen=True)
class Look:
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


def read_look(spec: DungeonSpec, studio: Studio) -> Look:
    """Return the spec's textures, colours and pictures, with defaults filled in."""
    floor, walls = Surface.plain("flagstones").unless(spec.floor), Surface.plain("stone").unless(spec.walls)
    side = REPEAT * spec.square

    def picture(surface: Surface, box: Box) -> Drawing:
        with studio.report.catching():
            return studio.pictures.place(surface.image, box, surface.fit) if surface.image else ()
        return ()

    return Look(
        floor.material,
        floor.tone,
        picture(floor, Box(0, 0, side, side)),
        walls.material,
        walls.color or walls.tone.lighter(0.15),
        picture(walls, Box(0, -spec.wall, side, spec.wall)) if spec.style == "rooms" else (),
        spec.color or studio.color,
        studio.ink_saver,
    )
