"""Draws a grid diagram."""

import math
from collections.abc import Iterator

from printgen.draw.icons import icon
from printgen.draw.text import SMALLEST, Style, fits
from printgen.kinds.sheet.grid_text import Grid, Mark
from printgen.kinds.sheet.look import Look, centered
from printgen.model.color import INK, PARCHMENT, WHITE, Color
from printgen.model.diagnostic import quoted
from printgen.model.drawing import Figure, Item, Path
from printgen.model.geometry import PT, Box, Point, between, scale, turn
from printgen.model.outline import circle, joined, line, polygon, polyline, rect

# In ems.
_SQUARE = 2.35
_SMALLEST_SQUARE = 4.5
_WALL = 1.1
_STONE = Color.of("#8b847b")
_WOOD = Color.of("#c79a5b")
_RIVALS = (INK, Color.of("#3d6a55"), Color.of("#6a4383"), Color.of("#74502f"))


def draw_grid(grid: Grid, look: Look, room: float) -> Figure:
    side = min(_SQUARE * look.em, (room - _WALL) / grid.columns)
    if side < _SMALLEST_SQUARE:
        message = f"this diagram needs {grid.columns * _SMALLEST_SQUARE:.0f} mm across; there are {room:.0f} mm"
        look.overflow(message, grid.at, "use fewer squares, or put the line \\columns 1 above it")
        return Figure((), Box(0, 0, 1, 1))
    zoom = scale(side)
    squares = [(Box(x * side, y * side, side, side), mark) for (x, y), mark in grid.squares.items()]
    grounds = {PARCHMENT.lighter(0.3): squares}
    grounds[look.color.lighter(0.72)] = [each for each in squares if each[1].text not in ("", ".", "#")]
    items: list[Item] = [Path(joined(rect(b) for b, _ in some), color) for color, some in grounds.items() if some]
    items += [Path(rect(box), None, _STONE, 0.18, "mark") for box, _ in squares]
    # Walls are filled shapes, since --ink-saver would thin a line.
    items += [Path(rect(Box.around(zoom.each(wall)).inset(-_WALL / 2)), INK, role="mark") for wall in grid.walls]
    for door in grid.doors:
        box = Box.around(zoom.each(door)).inset(-0.7)
        leaf = box.inset(0.7 + 0.12 * side, 0) if box.w > box.h else box.inset(0, 0.7 + 0.12 * side)
        items.append(Path(rect(leaf), _WOOD, INK, 0.25))
    for route in grid.arrows:
        first, last = (grid.squares.get((int(x), int(y))) for x, y in (route[0], route[-1]))
        items += _arrow(list(zoom.each(route)), side, look.dark, _occupied(first), _occupied(last))
    for box, mark in squares:
        items += _contents(mark, box, look)
    return Figure(tuple(items), Box(0, 0, grid.columns * side, grid.rows * side).inset(-_WALL / 2))


def _occupied(mark: Mark | None) -> bool:
    return mark is not None and mark.text not in (".", "*")


def _arrow(points: list[Point], side: float, color: Color, leaves: bool = False, meets: bool = False) -> list[Item]:
    """Draw an arrow through the points. `leaves` and `meets` shorten its start and end, to clear a figure there."""
    for end, neighbour, clear in ((0, 1, leaves), (-1, -2, meets)):
        if clear:
            share = 0.36 * side / math.dist(points[end], points[neighbour])
            points[end] = between(points[end], points[neighbour], share)
    (x, y), before, head = points[-1], points[-2], 0.27 * side
    along = turn(math.degrees(math.atan2(y - before[1], x - before[0])), (x, y))
    point = polygon(along.each([(x, y), (x - head, y - 0.6 * head), (x - head, y + 0.6 * head)]))
    shaft = polyline([*points[:-1], along((x - 0.8 * head, y))])
    return [Path(shaft, None, color, 0.07 * side, "mark", round=True), Path(point, color, role="mark")]


def _contents(mark: Mark, box: Box, look: Look) -> Iterator[Item]:
    side, (x, y) = box.w, box.center
    facing = turn(mark.facing or 0, box.center)
    if mark.text == "#":
        yield Path(rect(box.inset(0.09 * side), 0.1 * side), _STONE, INK, 0.25)
        stripes = (((x - 0.25 * side, y + d * side), (x + d * side, y - 0.25 * side)) for d in (0, 0.25))
        lower = line((x, y + 0.25 * side), (x + 0.25 * side, y))
        yield Path(joined(line(*each) for each in stripes) + lower, None, INK, 0.2, "mark", round=True)
    elif mark.letter or (mark.icon and mark.facing is not None):
        color = look.dark if mark.letter in ("", "A") else _RIVALS[(ord(mark.letter) - ord("B")) % len(_RIVALS)]
        # Every other figure is pale, so that two sides differ by more than their colour.
        ground, ink = (WHITE, color) if mark.letter and ord(mark.letter) % 2 == 0 else (color, WHITE)
        if mark.facing is not None:
            nose = (x, y - 0.49 * side), (x + 0.22 * side, y - 0.21 * side), (x - 0.22 * side, y - 0.21 * side)
            yield Path(polygon(facing.each(nose)), color, role="mark")
        yield Path(circle(box.center, 0.29 * side), ground, color, 0.3)
        if mark.icon:
            yield icon(mark.icon, box.inset(0.29 * side), ink)
        else:
            style = centered(Style(max(SMALLEST, 0.42 * side / PT), color=ink, bold=True))
            yield from look.studio.type.label(mark.letter, box.center, style, mark.at)
    elif mark.icon:
        yield icon(mark.icon, box.inset(0.13 * side), INK)
    elif mark.facing is not None:
        yield from _arrow(list(facing.each([(x, y + 0.3 * side), (x, y - 0.3 * side)])), side, look.dark)
    elif _occupied(mark):
        style = centered(Style(max(SMALLEST, 0.45 * side / PT), bold=True, min_size=SMALLEST))
        words = look.studio.type.shrink(mark.text, box.inset(0.3), style, mark.at)
        if not fits(words, box.inset(0.3)):
            hint = "put spaces between squares; use a letter or a number, and explain it in the caption"
            look.overflow(f"{quoted(mark.text)} is too long for a square", mark.at, hint)
        yield from words.draw(box)
