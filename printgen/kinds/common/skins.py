"""Covers the faces of an unfolded solid, so that a texture runs on from one face to the next."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.art.textures import TextureName, draw_texture, get_texture_color
from printgen.kinds.common.surface import Surface
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Item, PathItem, group, make_shared_group
from printgen.model.geometry import IDENTITY, Affine, Box
from printgen.model.outline import rect
from printgen.nets.net_builder import Unfolding

# Two faces agree on which way is up if the cosine of the angle between them, once laid flat, is over this.
_UPRIGHT = 0.97


class Skin(NamedTuple):
    """What covers some faces. `draw` fills a box, and `tone` is its main colour.

    If `upright`, it has a top and a bottom, as courses of stone do: it runs round the solid, over cuts as well as
    folds, but starts afresh where it would turn on its side. Otherwise it runs across every fold.
    """

    draw: Callable[[Box], Drawing]
    tone: Color
    upright: bool = True


def make_skin(texture: TextureName | None, color: Color | None, seed: str, upright: bool = True) -> Skin:
    """Return a skin of a texture, or of a plain colour."""
    tone = color or get_texture_color(texture or "blank")
    if texture is None:
        return Skin(lambda box: (PathItem(rect(box.inset(-1)), tone, role="decor"),), tone, upright)
    return Skin(lambda box: draw_texture(texture, box, seed, color), tone, upright)


def make_surface_skin(surface: Surface, seed: str, render: RenderContext, upright: bool = True) -> Skin:
    """Return the skin of a surface from a kit, with its picture if it has one."""
    plain = make_skin(surface.texture, surface.color, seed, upright)
    if (image := surface.image) is None:
        return plain
    return plain._replace(draw=lambda box: plain.draw(box) + render.images.place(image, box, surface.fit))


def draw_skins(unfolding: Unfolding, skins: Mapping[str, Skin]) -> dict[int, Item]:
    """Return the covering of each face, in that face's coordinates and not yet clipped to it."""
    solid, drawn = unfolding.solid, dict[int, Item]()
    flat = {
        face: (number, place) for number, piece in enumerate(unfolding.pieces) for face, place in piece.places.items()
    }
    for first in sorted(flat, key=lambda face: -round(solid.faces[face].shape.area, 6)):
        if first in drawn:
            continue
        name, chart, queue = solid.faces[first].skin, {first: IDENTITY}, [first]
        for face in queue:
            steps = [(other, solid.map_across(half)) for half, other in solid.iter_neighbours(face) if other in flat]
            for other, across in steps:
                if other in chart or other in drawn or solid.faces[other].skin != name:
                    continue
                is_fold = flat[face][0] == flat[other][0] and _is_same(flat[face][1] @ across, flat[other][1])
                if is_fold and (across.d > _UPRIGHT or not skins[name].upright):
                    # Folds come first, so that the texture's one seam falls on a cut.
                    chart[other] = chart[face] @ across
                    queue.append(other)
            if face == queue[-1] and skins[name].upright:
                cuts = ((each, half, other) for each in queue for half, other in solid.iter_neighbours(each))
                for each, half, other in cuts:
                    free = other in flat and other not in chart and other not in drawn
                    if free and solid.faces[other].skin == name and solid.map_across(half).d > _UPRIGHT:
                        chart[other] = chart[each] @ solid.map_across(half)
                        queue.append(other)
                        break
        box = Box.around(p for face, place in chart.items() for p in place.map_points(solid.faces[face].outlines[0]))
        cover = make_shared_group(skins[name].draw(box))
        drawn |= {face: group([cover], place.inverse()) for face, place in chart.items()}
    return drawn


def _is_same(a: Affine, b: Affine) -> bool:
    return all(abs(p - q) < 1e-4 for p, q in zip(a, b, strict=True))
