"""Splits a board that is larger than a sheet into tiles, with glue margins that name their neighbours."""

import math
from collections.abc import Sequence
from itertools import pairwise

from printgen.draw.guides import hatching
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style
from printgen.model.color import GREY, WHITE
from printgen.model.drawing import Drawing, Figure, Item, Path, group, shared
from printgen.model.geometry import TOLERANCE, Affine, Box, Edge, Point, Polyline, Size, between, edges, move, turn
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
    """The four corners of a glue margin, from the edge's start to its end. Edges run clockwise round their piece."""
    length = math.dist(*edge)
    taper = min(depth / 2, length / 4)
    return _frame(edge).each(((0, 0), (taper, -depth), (length - taper, -depth), (length, 0)))


def glue_margin(edge: Edge, name: str, neighbour: str, studio: Studio, depth: float = GLUE) -> Drawing:
    """A hatched margin outside an edge of the piece `name`, on which `neighbour` is glued. It fills `margin_area`."""
    area = margin_area(edge, depth)
    words = studio.label("boards.glue", name=name, neighbour=neighbour)
    label = _note(edge, depth / 2, (words, neighbour), studio)
    return Path(polygon(area), WHITE), *hatching(area, GREY.lighter(0.35)), *label


def edge_note(edge: Edge, name: str, neighbour: str, studio: Studio) -> Drawing:
    """Says, within `NOTE` outside an edge of the piece `name`, that it is glued on the margin of `neighbour`."""
    words = studio.label("boards.cover", name=name, neighbour=neighbour)
    return _note(edge, NOTE / 2 + 0.3, (words, name), studio)


def _frame(edge: Edge) -> Affine:
    """Along the edge from its start, with the outside above."""
    (x, y), (to_x, to_y) = edge
    return move(x, y) @ turn(math.degrees(math.atan2(to_y - y, to_x - x)))


def _note(edge: Edge, outside: float, wordings: Sequence[str], studio: Studio) -> Drawing:
    """The first of `wordings` that the edge is long enough for."""
    length = math.dist(*edge)
    words = next((each for each in wordings if studio.type.width(each, _STYLE) + GLUE < length), wordings[-1])
    plate = Box.centered((0, 0), studio.type.width(words, _STYLE) + 2.4, 3.2)
    upside_down = edge[1][0] < edge[0][0] - TOLERANCE
    place = _frame(edge) @ move(length / 2, -outside) @ turn(180 * upside_down)
    return (group([Path(rect(plate, 1), WHITE), *studio.type.label(words, (0, 0), _STYLE)], place),)


def divide(box: Box, room: Size) -> tuple[list[float], list[float]]:
    """The x and y of the tiles' edges, for the fewest sheets that each take `room`, one way up or the other."""

    def count(length: float, most: float) -> int:
        return max(1, math.ceil((length - GLUE - NOTE - TOLERANCE) / (most - GLUE - NOTE)))

    def stops(start: float, length: float, tiles: int) -> list[float]:
        # With their margins and notes, all tiles are the same size.
        step = (length - GLUE - NOTE) / tiles
        return [start, *(start + NOTE + step * index for index in range(1, tiles)), start + length]

    ways = [(count(box.w, w), count(box.h, h)) for w, h in (room, room[::-1])]
    columns, rows = min(ways, key=lambda way: (way[0] * way[1], (way[0] - 1) * box.h + (way[1] - 1) * box.w))
    return stops(box.x, box.w, columns), stops(box.y, box.h, rows)


def tiles(board: Piece, press: Press, studio: Studio) -> tuple[Piece, ...]:
    """A rectangular piece as it is, if a sheet takes it, or else as tiles that keep its coordinates."""
    xs, ys = divide(board.box, press.area)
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
    """The result of `tiles`, glued together."""
    layers = (group([Path(each.silhouette, WHITE), *each.front], clip=each.silhouette) for each in pieces)
    return Figure(tuple(layers), Box.around(point for each in pieces for point in each.silhouette.points))


def _tile(
    board: Piece, front: Item, back: Item | None, area: Box, name: str, neighbours: list[str | None], studio: Studio
) -> Piece:
    """`neighbours` are clockwise from the top. A tile lies on those above and to its left."""
    outline: list[Point] = []
    reach: list[Point] = []
    joins: list[Item] = []
    for edge, neighbour, lies_on in zip(edges(area.corners), neighbours, (True, False, False, True), strict=True):
        outline.append(edge[0])
        if neighbour and lies_on:
            joins += edge_note(edge, name, neighbour, studio)
            reach.append(between(*margin_area(edge, NOTE)[1:3]))
        elif neighbour:
            joins += glue_margin(edge, name, neighbour, studio)
            outline += margin_area(edge)[1:3]
    # A sliver of the drawing runs over each join, so that a crooked cut shows no white.
    north, east, south, west = (0.6 if neighbour else board.bleed for neighbour in neighbours)
    shown = Box(area.x - west, area.y - north, area.w + west + east, area.h + north + south)
    face = (group([front], clip=rect(shown)), *joins)
    box = Box.around(outline + reach)
    # A margin's back stays in sight once it is glued, so the back is drawn on it too.
    behind = (group([back], move(2 * (box.center[0] - board.box.center[0]), 0)),) if back else None
    lines = Lines(cut=(closed(tuple(outline)),))
    return Piece(
        f"{board.name} {name}", box, face, lines, behind, board.copies, board.bleed, polygon(outline), at=board.at
    )
