"""Splits a board that is larger than a sheet into tiles, with glue margins that name their neighbours."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from printgen.art.context import RenderContext
from printgen.art.line_styles import draw_glue_tab
from printgen.model.color import WHITE
from printgen.model.drawing import Drawing, Figure, Item, PathItem, Text, group, iter_leaves
from printgen.model.geometry import TOLERANCE, Box, Edge, Point, Polyline, Size, list_edges, rotate, translate
from printgen.model.layers import cull_to_box
from printgen.model.lines import CutFoldLines, close_polygon
from printgen.model.outline import polygon, rect
from printgen.model.piece import Piece
from printgen.model.polar import make_edge_transform
from printgen.model.sheet import PrintSettings
from printgen.source.square_names import format_square
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

GLUE_DEPTH = 8.0
# The strip outside a cut that says where that edge goes.
NOTE_DEPTH = 4.0
_STYLE = TextStyle(MIN_FONT_SIZE + 1, bold=True, align="center", valign="middle")


def get_margin_corners(edge: Edge, depth: float = GLUE_DEPTH) -> Polyline:
    """Return a glue margin's four corners, from the edge's start to its end. Edges run clockwise round their piece."""
    length = math.dist(*edge)
    taper = min(depth / 2, length / 4)
    return make_edge_transform(edge).map_points(((0, 0), (taper, -depth), (length - taper, -depth), (length, 0)))


def draw_glue_margin(edge: Edge, name: str, neighbour: str, render: RenderContext) -> Drawing:
    """Draw a hatched margin outside an edge of the piece `name`, on which `neighbour` is glued."""
    words = render.get_label("boards.glue", name=name, neighbour=neighbour)
    label = _draw_edge_label(edge, GLUE_DEPTH / 2, (words, neighbour), render)
    return *draw_glue_tab(get_margin_corners(edge), "", render.typesetter), *label


def draw_edge_note(edge: Edge, name: str, neighbour: str, render: RenderContext) -> Drawing:
    """Draw a note outside an edge of the piece `name`, saying that it is glued on the margin of `neighbour`."""
    words = render.get_label("boards.cover", name=name, neighbour=neighbour)
    return _draw_edge_label(edge, NOTE_DEPTH / 2 + 0.3, (words, name), render)


def _draw_edge_label(edge: Edge, outside: float, wordings: Sequence[str], render: RenderContext) -> Drawing:
    """Draw the first of `wordings` that the edge is long enough for."""
    length = math.dist(*edge)
    for wording in wordings:
        words = render.typesetter.wrap(wording, math.inf, _STYLE)
        if words.width + GLUE_DEPTH < length:
            break
    upside_down = edge[1][0] < edge[0][0] - TOLERANCE
    place = make_edge_transform(edge) @ translate(length / 2, -outside) @ rotate(180 * upside_down)
    return (group([_draw_plate(words.width), *words.draw(Box(0, 0, 0, 0))], place),)


@lru_cache(maxsize=256)
def _draw_plate(width: float) -> PathItem:
    """Draw the white ground of a label this wide. A large map has thousands, in a few widths."""
    return PathItem(rect(Box.centered((0, 0), width + 2.4, 3.2), 1), WHITE)


def divide_into_tiles(box: Box, room: Size, spared: Sequence[Box] = ()) -> tuple[list[float], list[float]]:
    """Return the x and y of the tiles' edges, for the fewest sheets that each take `room` in either orientation.

    Joins avoid the `spared` boxes, where that costs no extra sheet.
    """

    def compute_cost(way: Size) -> tuple[int, float]:
        columns, rows = _count_tiles(box.w, way[0]), _count_tiles(box.h, way[1])
        return columns * rows, (columns - 1) * box.h + (rows - 1) * box.w

    width, height = min(room, (room[1], room[0]), key=compute_cost)
    xs = _choose_joins(box.x, box.right, width, [(each.x, each.right) for each in spared])
    return xs, _choose_joins(box.y, box.bottom, height, [(each.y, each.bottom) for each in spared])


def _count_tiles(length: float, most: float) -> int:
    return max(1, math.ceil((length - GLUE_DEPTH - NOTE_DEPTH - TOLERANCE) / (most - GLUE_DEPTH - NOTE_DEPTH)))


def _choose_joins(start: float, end: float, most: float, spared: list[tuple[float, float]]) -> list[float]:
    """Return the tiles' edges along one axis: evenly spaced, but moved out of the `spared` spans where possible."""
    stops = [start]
    for after in range(_count_tiles(end - start, most) - 1, 0, -1):
        # A tile takes paper from its note, if it has one, to the far side of its margin.
        first = stops[-1] - NOTE_DEPTH * (len(stops) > 1)
        even = first + NOTE_DEPTH + (end - first - GLUE_DEPTH - NOTE_DEPTH) / (after + 1)
        low = max(end - GLUE_DEPTH - after * (most - GLUE_DEPTH - NOTE_DEPTH), even - most / 5)
        high = min(first + most - GLUE_DEPTH, even + most / 5)
        near = [(a, b) for a, b in spared if a < high and b > low]
        choices = [even, *(side for span in near for side in span if low <= side <= high)]
        stops.append(min(choices, key=lambda x: (sum(a < x < b for a, b in near), abs(x - even))))
    return [*stops, end]


def split_board(board: Piece, settings: PrintSettings, render: RenderContext) -> tuple[Piece, ...]:
    """Return a rectangular piece whole if it fits on a sheet, or else as tiles that keep its coordinates."""
    words = (place.map_box(item.box) for item, place in iter_leaves(board.front) if isinstance(item, Text))
    xs, ys = divide_into_tiles(board.box, settings.printable_size, [box.inset(-max(2, box.h)) for box in words])
    if len(xs) == len(ys) == 2:
        return (board,)
    result = []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            around = (column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)
            neighbours = [
                format_square(x, y) if 0 <= x < len(xs) - 1 and 0 <= y < len(ys) - 1 else None for x, y in around
            ]
            area = Box(left, top, right - left, bottom - top)
            result.append(_make_tile(board, area, format_square(column, row), neighbours, render))
    return tuple(result)


def draw_assembled_board(pieces: Sequence[Piece]) -> Figure:
    """Draw the tiles from `split_board` glued together."""
    layers = (group([PathItem(each.silhouette, WHITE), *each.front], clip=each.silhouette) for each in pieces)
    return Figure(tuple(layers), Box.around(point for each in pieces for point in each.silhouette.points))


def _make_tile(
    board: Piece,
    area: Box,
    name: str,
    neighbours: list[str | None],
    render: RenderContext,
) -> Piece:
    """Make one tile. `neighbours` are clockwise from the top; it is glued over those above and to its left."""
    outline: list[Point] = []
    reach: list[Point] = []
    joins: list[Item] = []
    for edge, neighbour, lies_on in zip(list_edges(area.corners), neighbours, (True, False, False, True), strict=True):
        outline.append(edge[0])
        if neighbour and lies_on:
            joins += draw_edge_note(edge, name, neighbour, render)
            reach += get_margin_corners(edge, NOTE_DEPTH)
        elif neighbour:
            joins += draw_glue_margin(edge, name, neighbour, render)
            outline += get_margin_corners(edge)[1:3]
    # A sliver of the drawing runs over each join, so that a crooked cut shows no white.
    north, east, south, west = (0.6 if neighbour else board.bleed for neighbour in neighbours)
    shown = Box(area.x - west, area.y - north, area.w + west + east, area.h + north + south)
    face = (*joins, group(cull_to_box(board.front, shown), clip=rect(shown)))
    box = Box.around(outline + reach)
    # A margin's back stays in sight once it is glued, so the back is drawn on it too.
    shift = translate(2 * (box.center[0] - board.box.center[0]), 0)
    behind = cull_to_box((group(board.back, shift),), box.inset(-board.bleed - 1)) if board.back else None
    lines = CutFoldLines(cut=(close_polygon(tuple(outline)),))
    tile = Piece(f"{board.name} {name}", box, face, lines, behind, board.copies, board.bleed, polygon(outline))
    return replace(tile, at=board.at, overlays=((*joins, group(board.overlays[0], clip=rect(shown))), ()))
