"""The `cards` style: cuts the map into tiles, which are printed and exported like a deck."""

from collections.abc import Sequence

from printgen.art.patterns import draw_pattern
from printgen.assets.icons import draw_icon
from printgen.kinds import PartContext
from printgen.kinds.dungeon.levels.secrets import Secrets
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import (
    FloorMask,
    cells_to_box,
    cover_with_grid,
    enclose_in_cells,
    list_floor_cells,
)
from printgen.model.color import PARCHMENT, Color, darken_until_legible
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, PathItem, group, make_shared_group
from printgen.model.geometry import PT, Box, translate
from printgen.model.outline import circle, polygon, rect
from printgen.model.piece import Piece, make_box_cut
from printgen.model.shapes import box_to_shape, measure_bounds, unite_shapes
from printgen.source import limits
from printgen.source.maps.grid_map import CellRect
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

BLEED = 4.0
ROCK = Color.from_hex("#efe9dc")


def make_tiles(
    painters: Sequence[FloorPainter],
    secrets: Secrets,
    squares: tuple[int, int],
    prefix: str,
    context: PartContext,
    at: Position | None,
) -> list[PlacedPiece]:
    """Make the map's tiles, each of `squares` columns and rows and numbered on its back.

    `painters` show the map at each depth of secrecy. A tile that a secret changes is made again, numbered with a plus.
    """
    square, accent, (w, h) = painters[0].square, painters[0].style.accent, squares
    areas = cover_with_grid(FloorMask.of(list_floor_cells(painters[0].plan)), w, h)
    limits.enforce(len(areas), limits.CARDS, "this dungeon", "tiles", at, "put more squares on each")
    numbers = {area: number for number, area in enumerate(areas, 1)}
    wanted = [(area, 0) for area in areas]
    for secret in secrets.groups:
        changed = unite_shapes([secret.shape, *(way.make_footprint(0.1, -0.05) for way in secret.ways)])
        block = enclose_in_cells(measure_bounds(changed))
        for top in range(block.y - (block.y - areas[0].y) % h, block.bottom, h):
            for left in range(block.x - (block.x - areas[0].x) % w, block.right, w):
                if changed.intersects(box_to_shape(Box(*(area := CellRect(left, top, w, h))).inset(0.02))):
                    numbers.setdefault(area, len(numbers) + 1)
                    wanted.append((area, secret.depth))
    box = Box(0, 0, w * square, h * square)
    lines, common = make_box_cut(box), make_shared_group(_draw_back(box, accent, context))
    pieces = []
    for area, depth in dict.fromkeys(wanted):
        context.editor.checkpoint()
        label = f"{prefix}{numbers[area]}{'+' * depth if depth < 3 else f'+{depth}'}"
        x, y, _, _ = cells_to_box(area, square)
        drawn = painters[depth].draw(Box(*area).inset(-BLEED / square), ROCK)
        front = group([group([drawn], translate(-x, -y))], clip=rect(box.inset(-BLEED)))
        back = common, *_draw_number(label, box, accent, context)
        piece = Piece(f"{context.name} {label}", box, (front,), lines, back, bleed=BLEED, at=at, secret=depth > 0)
        pieces.append(PlacedPiece(piece, label, box_to_shape(Box(*area)), translate(x, y)))
    return pieces


def _draw_back(box: Box, accent: Color, context: PartContext) -> Drawing:
    """Draw the back that all tiles share, with an arrow that points north."""
    color, (x, y), side = darken_until_legible(accent), box.center, min(box.w, box.h)
    whole = rect(box.inset(-BLEED))
    north = polygon([(x, y - 0.4 * side), (x + 0.075 * side, y - 0.27 * side), (x - 0.075 * side, y - 0.27 * side)])
    emblem = Box.centered((x, y - 0.075 * side), 0.29 * side, 0.29 * side)
    return (
        PathItem(whole, color, role="decor"),
        *draw_pattern("meander", whole, color.lighten(0.13), side / 9),
        PathItem(north, PARCHMENT, color.darken(0.4), 0.4),
        PathItem(circle(box.center, 0.3 * side), PARCHMENT, color.darken(0.4), 0.5),
        PathItem(circle(box.center, 0.275 * side), None, color, 0.25),
        draw_icon(context.render.icon or "dungeon-gate", emblem, color),
    )


def _draw_number(label: str, box: Box, accent: Color, context: PartContext) -> Drawing:
    side = min(box.w, box.h)
    size = max(MIN_FONT_SIZE, round(0.13 * side / PT * min(1, 3 / len(label))))
    style = TextStyle(size, "text", darken_until_legible(accent), bold=True, align="center", valign="middle")
    return context.render.typesetter.draw_label(label, (box.center[0], box.center[1] + 0.16 * side), style)
