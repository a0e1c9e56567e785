"""The table of floor and wall textures, which are drawn as seeded vector art."""

from collections.abc import Callable
from random import Random
from typing import Literal

from printgen.draw.textures import ground, masonry, sheeting
from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, Path, group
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
    "flagstones": (masonry.flagstones, Color.of("#ddd5c4")),
    "cobbles": (masonry.cobbles, Color.of("#d6d0c4")),
    "stone": (masonry.stone, Color.of("#b3ab9d")),
    "brick": (masonry.brick, Color.of("#b9795f")),
    "planks": (sheeting.planks, Color.of("#dcbf94")),
    "metal": (sheeting.metal, Color.of("#c9d1d4")),
    "grass": (ground.grass, Color.of("#c3d09a")),
    "sand": (ground.sand, Color.of("#ecdbb0")),
    "dirt": (ground.dirt, Color.of("#d5bf9c")),
    "alien-rock": (masonry.alien_rock, Color.of("#dfbfc0")),
    "water": (ground.water, Color.of("#b0d0d6")),
    "stars": (ground.stars, Color.of("#323a5a")),
    "blank": (lambda box, color, rng: (), WHITE),
}


def texture_color(name: TextureName) -> Color:
    """Return a texture's default main colour."""
    return _TEXTURES[name][1]


def texture(name: TextureName, box: Box, seed: int | str = 0, color: Color | None = None) -> Drawing:
    """Fill `box` with a texture, clipped to it. `color` is the main tone, from which the others are mixed."""
    draw, usual = _TEXTURES[name]
    color = color or usual
    # The ground overhangs the clip, so that --ink-saver draws no frame around a dark one.
    base = Path(rect(box.inset(-1)), color)
    return (group([base, *draw(box, color, Random(f"{name} {seed}"))], clip=rect(box)),)
