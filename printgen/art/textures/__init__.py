"""The table of floor and wall textures, which are drawn as seeded vector art."""

from collections.abc import Callable
from random import Random
from typing import Literal

from printgen.art.textures import ground, masonry, planks_and_plates
from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box
from printgen.model.outline import rect

TextureName = Literal[
    "flagstones",
    "cobbles",
    "stone",
    "brick",
    "planks",
    "metal",
    "grass",
    "sand",
    "dirt",
    "alien-rock",
    "water",
    "stars",
    "blank",
]

_TEXTURES: dict[TextureName, tuple[Callable[[Box, Color, Random], Drawing], Color]] = {
    "flagstones": (masonry.draw_flagstones, Color.from_hex("#ddd5c4")),
    "cobbles": (masonry.draw_cobbles, Color.from_hex("#d6d0c4")),
    "stone": (masonry.draw_stone, Color.from_hex("#b3ab9d")),
    "brick": (masonry.draw_brick, Color.from_hex("#b9795f")),
    "planks": (planks_and_plates.draw_planks, Color.from_hex("#dcbf94")),
    "metal": (planks_and_plates.draw_metal, Color.from_hex("#c9d1d4")),
    "grass": (ground.draw_grass, Color.from_hex("#c3d09a")),
    "sand": (ground.draw_sand, Color.from_hex("#ecdbb0")),
    "dirt": (ground.draw_dirt, Color.from_hex("#d5bf9c")),
    "alien-rock": (masonry.draw_alien_rock, Color.from_hex("#dfbfc0")),
    "water": (ground.draw_water, Color.from_hex("#b0d0d6")),
    "stars": (ground.draw_stars, Color.from_hex("#323a5a")),
    "blank": (lambda box, color, rng: (), WHITE),
}


def get_texture_color(name: TextureName) -> Color:
    """Return a texture's default main colour."""
    return _TEXTURES[name][1]


def draw_texture(name: TextureName, box: Box, seed: int | str = 0, color: Color | None = None) -> Drawing:
    """Fill `box` with a texture, clipped to it. `color` is the main tone, from which the others are mixed."""
    draw, usual = _TEXTURES[name]
    color = color or usual
    # The ground overhangs the clip, so that --ink-saver draws no frame around a dark one.
    base = PathItem(rect(box.inset(-1)), color)
    return (group([base, *draw(box, color, Random(f"{name} {seed}"))], clip=rect(box)),)
