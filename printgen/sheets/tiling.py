"""Splits a board that is larger than a sheet into tiles, with glue margins that name their neighbours."""

import math
from collections.abc import Sequence
from itertools import pairwise

from printgen.draw.guides import hatching
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style
from printgen.model.color import GREY, WHITE
from printgen.model.drawing import Drawing, Figure, Item, Path, Text, group, leaves, shared
from printgen.model.geometry import TOLERANCE, Affine, Box, Edge, Point, Polyline, Size, edges, move, turn
from printgen.model.lines import Lines, closed
from printgen.model.outline import polygon, rect
from printgen.model.piece import Piece
from printgen.model.sheet import Press
from printgen.source.values import square_name

GLUE = 8.0
# The strip outside a cut that says where that edge goes.
NOTE = 4.0
_STYLE = Style(SMALLEST + 1, bold=True, align="center", valign="middle")


def margin_area(edge: Edge, depth: float = GLUE) -> Polyline:
    """Return a glue margin's four corners, from the edge's start to its end. Edges run clockwise round their piece."""
    length = math.dist(*edge)
    taper = min(depth / 2, length / 4)
    return _frame(edge).each(((0, 0), (taper, -depth), (length - taper, -depth), (length, 0)))


def glue_margin(edge: Edge, name: str, neighbour: str, studio: Studio, depth: float = GLUE) -> Drawing:
    """Draw a hatched margin outside an edge of the piece `name`, on which `neighbour` is glued."""
    area = margin_area(edge, depth)
    words = studio.label("boards.glue", name=name, neighbour=neighbour)
    label = _note(edge, depth / 2, (words, neighbour), studio)
    return Path(polygon(area), WHITE), *hatching(area, GREY.lighter(0.35)), *label


def edge_note(edge: Edge, name: str, neighbour: str, studio: Studio) -> Drawing:
    """Draw a note outside an edge of the piece `name`, saying that it is glued on the margin of `neighbour`."""
    words = studio.label("boards.cover", name=name, neighbour=neighbour)
    return _note(edge, NOTE / 2 + 0.3, (words, name), studio)


def _frame(edge: Edge) -> Affine:
    """Return the transform whose x axis runs along the edge from its start, with the outside above."""
    (x, y), (to_x, to_y) = edge
    return move(x, y) @ turn(math.degrees(math.atan2(to_y - y, to_x - x)))


def _note(edge: Edge, outside: float, wordings: Sequence[str], studio: Studio) -> Drawing:
    """Draw the first of `wordings` that the edge is long enough for."""
    length = math.dist(*edge)
    words = next((each for each in wordings if studio.type.width(each, _STYLE) + GLUE < length), wordings[-1])
    plate = Box.centered((0, 0), studio.type.width(words, _STYLE) + 2.4, 3.2)
    upside_down = edge[1][0] < edge[0][0] - TOLERANCE
    place = _frame(edge) @ move(length / 2, -outside) @ turn(180 * upside_down)
    return (group([Path(rect(plate, 1), WHITE), *studio.type.label(words, (0, 0), _STYLE)], place),)


def divide(box: Box, room: Size, spared: Sequence[Box] = ()) -> tuple[list[float], list[float]]:
    """Return the x and y of the tiles' edges, for the fewest sheets that each take `room` in either orientation.

    Joins avoid the `spared` boxes, where that costs no extra sheet.
    """

    def cost(way: Size) -> tuple[int, float]:
        columns, rows = _count(box.w, way[0]), _count(box.h, way[1])
        return columns * rows, (columns - 1) * box.h + (rows - 1) * box.w

    width, height = min(room, (room[1], room[0]), key=cost)
    xs = _stops(box.x, box.right, width, [(each.x, each.right) for each in spared])
    return xs, _stops(box.y, box.bottom, height, [(each.y, each.bottom) for each in spared])


def _count(length: float, most: float) -> int:
    return max(1, math.ceil((length - GLUE - NOTE - TOLERANCE) / (most - GLUE - NOTE)))


def _stops(start: float, end: float, most: float, spared: list[tuple[float, float]]) -> list[float]:
    """Return the tiles' edges along one axis: evenly spaced, but moved out of the `spared` spans where possible."""
    stops = [start]
    for after in range(_count(end - start, most) - 1, 0, -1):
        # A tile takes paper from its note, if it has one, to the far side of its margin.
        first = stops[-1] - NOTE * (len(stops) > 1)
        even = first + NOTE + (end - first - GLUE - NOTE) / (after + 1)
        low = max(end - GLUE - after * (most - GLUE - NOTE), even - most / 5)
        high = min(first + most - GLUE, even + most / 5)
        near = [(a, b) for a, b in spared if a < high and b > low]
        choices = [even, *(side for span in near for side in span if low <= side <= high)]
        stops.append(min(choices, key=lambda x: (sum(a < x < b for a, b in near), abs(x - even))))
    return [*stops, end]


def tiles(board: Piece, press: Press, studio: Studio) -> tuple[Piece, ...]:
    """Return a rectangular piece whole if it fits on a sheet, or else as tiles that keep its coordinates."""
    words = (place.box(item.box) for item, place in leaves(board.front) if isinstance(item, Text))
    xs, ys = divide(board.box, press.area, [box.inset(-max(2, box.h)) for box in words])
    if len(xs) == len(ys) == 2:
        return (board,)
    front, back = shared(board.front), board.back and shared(board.back)
    result = []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            around = (column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)
            neighbours = [
                square_name(x, y) if 0 <= x < len(xs) - 1 and 0 <= y < len(ys) - 1 else None for x, y in around
            ]
            area = Box(left, top, right - left, bottom - top)
            result.append(_tile(board, front, back or None, area, square_name(column, row), neighbours, studio))
    return tuple(result)


def assembled(pieces: Sequence[Piece]) -> Figure:
    """Draw the tiles from `split_board` glued together."""
    layers = (group([Path(each.silhouette, WHITE), *each.front], clip=each.silhouette) for each in pieces)
    return Figure(tuple(layers), Box.around(point for each in pieces for point in each.silhouette.points))


def _tile(
    board: Piece, front: Item, back: Item | None, area: Box, name: str, neighbours: list[str | None], studio: Studio
) -> Piece:
    """Make one tile. `neighbours` are clockwise from the top; it is glued over those above and to its left."""
    outline: list[Point] = []
    reach: list[Point] = []
    joins: list[Item] = []
    for edge, neighbour, lies_on in zip(edges(area.corners), neighbours, (True, False, False, True), strict=True):
        outline.append(edge[0])
        if neighbour and lies_on:
            joins += edge_note(edge, name, neighbour, studio)
            reach += margin_area(edge, NOTE)
        elif neighbour:
            joins += glue_margin(edge, name, neighbour, studio)
            outline += margin_area(edge)[1:3]
    # A sliver of the drawing runs over each join, so that a crooked cut shows no white.
    north, east, south, west = (0.6 if neighbour else board.bleed for neighbour in neighbours)
    shown = Box(area.x - west, area.y - north, area.w + west + east, area.h + north + south)
    face = (*joins, group([front], clip=rect(shown)))
    box = Box.around(outline + reach)
    # A margin's back stays in sight once it is glued, so the back is drawn on it too.
    behind = (group([back], move(2 * (box.center[0] - board.box.center[0]), 0)),) if back else None
    lines = Lines(cut=(closed(tuple(outline)),))
    return Piece(
        f"{board.name} {name}", box, face, lines, behind, board.copies, board.bleed, polygon(outline), at=board.at
    )
