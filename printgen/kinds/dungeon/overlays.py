"""Makes the pieces that the game master lays on a poster when a secret is found."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from shapely import affinity

from printgen.kinds import PartContext
from printgen.kinds.dungeon.levels.numbering import name_square
from printgen.kinds.dungeon.levels.secrets import SecretGroup, Secrets
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import cells_to_box, enclose_in_cells
from printgen.model.color import GREY, WHITE
from printgen.model.diagnostic import Position
from printgen.model.drawing import PathItem, group
from printgen.model.geometry import Box
from printgen.model.lines import CutFoldLines
from printgen.model.piece import Piece
from printgen.model.shapes import (
    Shape,
    ShapeIndex,
    box_to_shape,
    list_polygons,
    measure_bounds,
    shape_to_outline,
    shape_to_points,
    unite_shapes,
)
from printgen.text.typesetter import TextStyle

# A piece shows this many squares of what lies round the secret, to cover the wall that stood there.
_MARGIN = 0.4
# Hiding a neighbour costs a pass over every room, and is given up after this many.
_MOST_REDRAWN = 50_000
_BLEED, _LABEL = 0.8, 4.5
_LABEL_STYLE = TextStyle(7, color=GREY, align="center", valign="middle")


def make_overlays(
    painters: Sequence[FloorPainter],
    secrets: Secrets,
    prefix: str,
    context: PartContext,
    at: Position | None,
) -> list[PlacedPiece]:
    """Make the pieces for each secret, named S1, S2 and so on. `painters` show the map at each depth of secrecy."""
    square, typesetter = painters[0].square, context.render.typesetter
    short, long = (side - 2 * _BLEED - _LABEL - 7 for side in context.settings.printable_size)
    pieces = []
    groups, redrawn = secrets.groups, 0
    floors = ShapeIndex(each.shape for each in groups)
    for number, secret in enumerate(groups, 1):
        painter = painters[secret.depth]
        found = unite_shapes(
            [secret.shape, *(way.make_footprint(0.02 if secret.shape.area else 0.15) for way in secret.ways)]
        )
        whole = found.simplify(0.1).buffer(_MARGIN, join_style="mitre", mitre_limit=1.5)
        # The margin must not show another secret that lies next door.
        near = [
            groups[n].shape for n in floors.find_near(whole, 0.3) if n != number - 1 and groups[n].depth == secret.depth
        ]
        if near and (redrawn := redrawn + len(secrets.plan.rooms)) < _MOST_REDRAWN:
            painter = FloorPainter(secrets.reveal_without(secret.depth, near), painter.style, square, painter.picture)
        parts = list(_split_to_fit(whole, short / square, long / square))
        for index, area in enumerate(parts):
            label = f"{prefix}S{number}" + (f".{index + 1}" if len(parts) > 1 else "")
            shape = affinity.scale(area, square, square, origin=(0, 0))
            box = measure_bounds(shape)
            words = f"**{label}** · {_name_place(area, secret)}"
            plate = Box.centered(
                (box.center[0], box.bottom + _LABEL / 2 + 0.5),
                typesetter.measure_width(words, _LABEL_STYLE),
                _LABEL - 1,
            )
            outline = shape_to_outline(shape)
            drawn = painter.draw(cells_to_box(box.inset(-_BLEED), 1 / square))
            front = (
                group(
                    [PathItem(outline, WHITE), drawn], clip=shape_to_outline(shape.buffer(_BLEED, join_style="mitre"))
                ),
                *typesetter.draw_label(words, plate.center, _LABEL_STYLE),
            )
            lines = CutFoldLines(cut=tuple(tuple(shape_to_points(ring)) for ring in shapely.get_rings(shape)))
            name, box = f"{context.name} {label}", Box.enclosing([box, plate])
            piece = Piece(name, box, front, lines, bleed=_BLEED, shape=outline, at=at, secret=True)
            pieces.append(PlacedPiece(piece, label, area, extra=True))
    return pieces


def _name_place(area: Shape, secret: SecretGroup) -> str:
    """Return the square of the way in, if this part of the secret has one, and else any of its squares."""
    sides = [way.locate(0, side) for way in secret.ways for side in (0.2, -0.2)]
    sides.sort(key=lambda point: not shapely.contains_xy(secret.shape, *point))
    middle = area.representative_point()
    return name_square(next((point for point in sides if shapely.contains_xy(area, *point)), (middle.x, middle.y)))


def _split_to_fit(shape: Shape, short: float, long: float) -> Iterator[shapely.Polygon]:
    """Cut `shape` into as few parts as fit a sheet, on grid lines if a sheet is large enough for that."""
    box = measure_bounds(shape)
    area = enclose_in_cells(box)

    def list_cuts(low: float, high: float, first: int, most: float) -> list[float]:
        if high - low <= most:
            return [low, high]
        if most < 2:
            count = math.ceil((high - low) / most)
            return [low + (high - low) * n / count for n in range(count + 1)]
        squares = math.ceil(high) - first
        count = math.ceil(squares / math.floor(most))
        return [first + squares * n // count for n in range(count + 1)]

    ways = [
        (list_cuts(box.x, box.right, area.x, w), list_cuts(box.y, box.bottom, area.y, h))
        for w, h in ((short, long), (long, short))
    ]
    xs, ys = min(ways, key=lambda way: (len(way[0]) - 1) * (len(way[1]) - 1))
    for top, bottom in pairwise(ys):
        for left, right in pairwise(xs):
            parts = list_polygons(shape.intersection(box_to_shape(Box(left, top, right - left, bottom - top))))
            # What is left of the margin alone is not worth cutting out.
            yield from (part for part in parts if not part.buffer(-_MARGIN / 2 - 0.02).is_empty)
