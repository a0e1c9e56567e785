"""Previews of the whole dungeon, put together as it will be on the table."""

from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.scene import box_of, runs
from printgen.model.color import GREY, INK, WHITE
from printgen.model.drawing import Figure, Item, Path, group
from printgen.model.geometry import Box, move
from printgen.model.outline import joined, rect
from printgen.model.piece import Part
from printgen.nets.view import SHADOW, Standing, view
from printgen.source.maps.plan import Plan

# Beyond this, a square is only a few pixels of the picture.
MOST_SQUARES = 6000


def glued(part: Part) -> Figure:
    """A poster's sheets keep the map's coordinates, and each lies on those before it."""
    shapes = joined(piece.silhouette for piece in part.pieces)
    box = shapes.bounds
    drop = max(box.w, box.h) / 250
    items: list[Item] = [group([Path(shapes, SHADOW, role="decor")], move(0.7 * drop, drop)), Path(shapes, WHITE)]
    # Only the map is shown: its first item. The margins end up out of sight.
    items += [group(piece.front[:1], clip=piece.silhouette) for piece in part.pieces]
    return Figure(tuple(items), box)


def laid_out(part: Part, layout: Layout, square: float) -> Figure:
    """Tiles, a little apart."""
    gap = 0.025 * part.pieces[0].box.w
    items: list[Item] = []
    corners = []
    for piece, area in zip(part.pieces, layout.areas, strict=True):
        pitch = square + gap / area.w
        place, shape = move(area.x * pitch, area.y * pitch), piece.silhouette
        shadow = group([Path(shape, SHADOW, role="decor")], move(0.35 * gap, 0.5 * gap))
        face = group([Path(shape, WHITE), *piece.front], clip=shape)
        items.append(group([shadow, face, Path(shape, None, INK.lighter(0.35), 0.15, "mark")], place))
        corners += place.box(piece.box).corners
    return Figure(tuple(items), Box.around(corners))


def assembled(part: Part, layout: Layout, square: float) -> Figure:
    places = (move(area.x * square, area.y * square) for area in layout.areas)
    return view([Standing(*each) for each in zip(part.pieces, places, strict=True)], (-20, 50), SHADOW)


def silhouette(plan: Plan, square: float) -> Figure:
    floor = joined(rect(box_of(run, square)) for run in runs(plan.squares))
    return Figure((Path(floor, GREY, role="mark"),), box_of(plan.bounds, square))
