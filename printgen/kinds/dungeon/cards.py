"""The `cards` style: cuts the map into tiles, which are printed and exported like a deck."""

from printgen.art.patterns import draw_pattern
from printgen.assets.icons import draw_icon
from printgen.kinds import PartContext
from printgen.kinds.dungeon.floor_painter import FloorPainter
from printgen.kinds.dungeon.pieces import DungeonPieces
from printgen.kinds.dungeon.rect_cover import cover_with_grid
from printgen.kinds.dungeon.scene import DungeonScene, cells_to_box
from printgen.kinds.dungeon.style import DungeonStyle
from printgen.model.color import PARCHMENT, Color, darken_until_legible
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, PathItem, group, make_shared_group
from printgen.model.geometry import PT, Box, translate
from printgen.model.outline import circle, polygon, rect
from printgen.model.piece import Piece, make_box_cut
from printgen.source import limits
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

BLEED = 4.0
ROCK = Color.from_hex("#efe9dc")


def make_tiles(
    scene: DungeonScene,
    look: DungeonStyle,
    square: float,
    squares: tuple[int, int],
    context: PartContext,
    at: Position | None,
) -> DungeonPieces:
    """Make the map's tiles, each of `squares` columns and rows and numbered on its back."""
    areas = cover_with_grid(scene.floor_cells, *squares)
    limits.enforce(len(areas), limits.CARDS, "this dungeon", "tiles", at, "put more squares on each")
    floor_painter = FloorPainter(scene, look, square)
    box = Box(0, 0, squares[0] * square, squares[1] * square)
    lines, common = make_box_cut(box), make_shared_group(_draw_back(box, look.accent, context))
    labels = tuple(str(number) for number in range(1, len(areas) + 1))
    pieces = []
    for area, label in zip(areas, labels, strict=True):
        x, y, _, _ = cells_to_box(area, square)
        front = group([group([floor_painter.draw(area, BLEED, ROCK)], translate(-x, -y))], clip=rect(box.inset(-BLEED)))
        back = common, *_draw_number(label, box, look.accent, context)
        pieces.append(Piece(f"{context.name} {label}", box, (front,), lines, back, bleed=BLEED, at=at))
    return DungeonPieces(tuple(pieces), tuple(areas), labels)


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
