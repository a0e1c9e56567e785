"""Draws a grid diagram."""

import math
from collections.abc import Iterator

from printgen.assets.icons import draw_icon
from printgen.kinds.rulesheet.grid_parser import DiagramSquare, GridDiagram
from printgen.layout.style import DocumentStyle, center_style
from printgen.model.color import INK, PARCHMENT, WHITE, Color
from printgen.model.diagnostic import quote_text
from printgen.model.drawing import Figure, Item, PathItem
from printgen.model.geometry import PT, Box, Point, interpolate, rotate, scale
from printgen.model.outline import circle, join_outlines, line, polygon, polyline, rect
from printgen.model.polar import measure_angle
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, fits_in_box

# In ems.
_SQUARE = 2.35
_SMALLEST_SQUARE = 4.5
_WALL = 1.1
_STONE = Color.from_hex("#8b847b")
_WOOD = Color.from_hex("#c79a5b")
_RIVALS = (INK, Color.from_hex("#3d6a55"), Color.from_hex("#6a4383"), Color.from_hex("#74502f"))


def draw_grid(grid: GridDiagram, doc_style: DocumentStyle, room: float) -> Figure:
    side = min(_SQUARE * doc_style.em, (room - _WALL) / grid.columns)
    if side < _SMALLEST_SQUARE:
        message = f"this diagram needs {grid.columns * _SMALLEST_SQUARE:.0f} mm across; there are {room:.0f} mm"
        doc_style.report_overflow(message, grid.at, "use fewer squares, or put the line \\columns 1 above it")
        return Figure((), Box(0, 0, 1, 1))
    zoom = scale(side)
    squares = [(Box(x * side, y * side, side, side), mark) for (x, y), mark in grid.squares.items()]
    grounds = {PARCHMENT.lighten(0.3): squares}
    grounds[doc_style.color.lighten(0.72)] = [each for each in squares if each[1].text not in ("", ".", "#")]
    items: list[Item] = [
        PathItem(join_outlines(rect(b) for b, _ in some), color) for color, some in grounds.items() if some
    ]
    items += [PathItem(rect(box), None, _STONE, 0.18, "mark") for box, _ in squares]
    # Walls are filled shapes, since --ink-saver would thin a line.
    items += [
        PathItem(rect(Box.around(zoom.map_points(wall)).inset(-_WALL / 2)), INK, role="mark") for wall in grid.walls
    ]
    for door in grid.doors:
        box = Box.around(zoom.map_points(door)).inset(-0.7)
        leaf = box.inset(0.7 + 0.12 * side, 0) if box.w > box.h else box.inset(0, 0.7 + 0.12 * side)
        items.append(PathItem(rect(leaf), _WOOD, INK, 0.25))
    for route in grid.arrows:
        first, last = (grid.squares.get((int(x), int(y))) for x, y in (route[0], route[-1]))
        items += _draw_arrow(
            list(zoom.map_points(route)), side, doc_style.dark, _is_occupied(first), _is_occupied(last)
        )
    for box, mark in squares:
        items += _draw_square(mark, box, doc_style)
    return Figure(tuple(items), Box(0, 0, grid.columns * side, grid.rows * side).inset(-_WALL / 2))


def _is_occupied(mark: DiagramSquare | None) -> bool:
    return mark is not None and mark.text not in (".", "*")


def _draw_arrow(
    points: list[Point], side: float, color: Color, leaves: bool = False, meets: bool = False
) -> list[Item]:
    """Draw an arrow through the points. `leaves` and `meets` shorten its start and end, to clear a figure there."""
    for end, neighbour, clear in ((0, 1, leaves), (-1, -2, meets)):
        if clear:
            share = 0.36 * side / math.dist(points[end], points[neighbour])
            points[end] = interpolate(points[end], points[neighbour], share)
    (x, y), before, head = points[-1], points[-2], 0.27 * side
    along = rotate(measure_angle((before, (x, y))), (x, y))
    point = polygon(along.map_points([(x, y), (x - head, y - 0.6 * head), (x - head, y + 0.6 * head)]))
    shaft = polyline([*points[:-1], along((x - 0.8 * head, y))])
    return [PathItem(shaft, None, color, 0.07 * side, "mark", round=True), PathItem(point, color, role="mark")]


def _draw_square(mark: DiagramSquare, box: Box, doc_style: DocumentStyle) -> Iterator[Item]:
    side, (x, y) = box.w, box.center
    facing = rotate(mark.facing or 0, box.center)
    if mark.text == "#":
        yield PathItem(rect(box.inset(0.09 * side), 0.1 * side), _STONE, INK, 0.25)
        stripes = (((x - 0.25 * side, y + d * side), (x + d * side, y - 0.25 * side)) for d in (0, 0.25))
        lower = line((x, y + 0.25 * side), (x + 0.25 * side, y))
        yield PathItem(join_outlines(line(*each) for each in stripes) + lower, None, INK, 0.2, "mark", round=True)
    elif mark.letter or (mark.icon and mark.facing is not None):
        color = doc_style.dark if mark.letter in ("", "A") else _RIVALS[(ord(mark.letter) - ord("B")) % len(_RIVALS)]
        # Every other figure is pale, so that two sides differ by more than their colour.
        ground, ink = (WHITE, color) if mark.letter and ord(mark.letter) % 2 == 0 else (color, WHITE)
        if mark.facing is not None:
            nose = (x, y - 0.49 * side), (x + 0.22 * side, y - 0.21 * side), (x - 0.22 * side, y - 0.21 * side)
            yield PathItem(polygon(facing.map_points(nose)), color, role="mark")
        yield PathItem(circle(box.center, 0.29 * side), ground, color, 0.3)
        if mark.icon:
            yield draw_icon(mark.icon, box.inset(0.29 * side), ink)
        else:
            style = center_style(TextStyle(max(MIN_FONT_SIZE, 0.42 * side / PT), color=ink, bold=True))
            yield from doc_style.render.typesetter.draw_label(mark.letter, box.center, style, mark.at)
    elif mark.icon:
        yield draw_icon(mark.icon, box.inset(0.13 * side), INK)
    elif mark.facing is not None:
        yield from _draw_arrow(
            list(facing.map_points([(x, y + 0.3 * side), (x, y - 0.3 * side)])), side, doc_style.dark
        )
    elif _is_occupied(mark):
        style = center_style(TextStyle(max(MIN_FONT_SIZE, 0.45 * side / PT), bold=True, min_size=MIN_FONT_SIZE))
        words = doc_style.render.typesetter.shrink(mark.text, box.inset(0.3), style, mark.at)
        if not fits_in_box(words, box.inset(0.3)):
            hint = "put spaces between squares; use a letter or a number, and explain it in the caption"
            doc_style.report_overflow(f"{quote_text(mark.text)} is too long for a square", mark.at, hint)
        yield from words.draw(box)
