"""The `cards` style: cuts the map into tiles, which are printed and exported like a deck."""

from printgen.draw.icons import icon
from printgen.draw.patterns import pattern
from printgen.draw.text import SMALLEST, Style
from printgen.kinds import Context
from printgen.kinds.dungeon.artist import Artist
from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.look import Look
from printgen.kinds.dungeon.scene import Scene, box_of
from printgen.kinds.dungeon.splitting import in_grid
from printgen.model.color import PARCHMENT, Color, deepened
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Path, group, shared
from printgen.model.geometry import PT, Box, move
from printgen.model.outline import circle, polygon, rect
from printgen.model.piece import Piece, cut_around
from printgen.source import limits

BLEED = 4.0
ROCK = Color.of("#efe9dc")


def cards(
    scene: Scene, look: Look, square: float, squares: tuple[int, int], context: Context, at: Position | None
) -> Layout:
    """Make the map's tiles, each of `squares` columns and rows and numbered on its back."""
    areas = in_grid(scene.ground, *squares)
    limits.enforce(len(areas), limits.CARDS, "this dungeon", "tiles", at, "put more squares on each")
    floor_painter = Artist(scene, look, square)
    box = Box(0, 0, squares[0] * square, squares[1] * square)
    lines, common = cut_around(box), shared(_back(box, look.accent, context))
    labels = tuple(str(number) for number in range(1, len(areas) + 1))
    pieces = []
    for area, label in zip(areas, labels, strict=True):
        x, y, _, _ = box_of(area, square)
        front = group([group([floor_painter.draw(area, BLEED, ROCK)], move(-x, -y))], clip=rect(box.inset(-BLEED)))
        back = common, *_number(label, box, look.accent, context)
        pieces.append(Piece(f"{context.name} {label}", box, (front,), lines, back, bleed=BLEED, at=at))
    return Layout(tuple(pieces), tuple(areas), labels)


def _back(box: Box, accent: Color, context: Context) -> Drawing:
    """Draw the back that all tiles share, with an arrow that points north."""
    color, (x, y), side = deepened(accent), box.center, min(box.w, box.h)
    whole = rect(box.inset(-BLEED))
    north = polygon([(x, y - 0.4 * side), (x + 0.075 * side, y - 0.27 * side), (x - 0.075 * side, y - 0.27 * side)])
    emblem = Box.centered((x, y - 0.075 * side), 0.29 * side, 0.29 * side)
    return (
        Path(whole, color, role="decor"),
        *pattern("meander", whole, color.lighter(0.13), side / 9),
        Path(north, PARCHMENT, color.darker(0.4), 0.4),
        Path(circle(box.center, 0.3 * side), PARCHMENT, color.darker(0.4), 0.5),
        Path(circle(box.center, 0.275 * side), None, color, 0.25),
        icon(context.studio.icon or "dungeon-gate", emblem, color),
    )


def _number(label: str, box: Box, accent: Color, context: Context) -> Drawing:
    side = min(box.w, box.h)
    size = max(SMALLEST, round(0.13 * side / PT * min(1, 3 / len(label))))
    style = Style(size, "text", deepened(accent), bold=True, align="center", valign="middle")
    return context.studio.type.label(label, (box.center[0], box.center[1] + 0.16 * side), style)
