"""Paints the nets of the `rooms` style, and makes pieces of them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import shapely
from shapely import affinity
from shapely.ops import polylabel

from printgen.art.joins import format_tab_number
from printgen.art.line_styles import draw_glue_tab, draw_join_number
from printgen.kinds import PartContext
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.painting.hatching import STONE
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import cells_to_box
from printgen.kinds.dungeon.rooms.block_nets import build_block_nets
from printgen.kinds.dungeon.rooms.blocks import BlockWall, Doorway, FloorBlock
from printgen.kinds.dungeon.rooms.wall_frames import BlockNet, RoomDimensions
from printgen.kinds.dungeon.rooms.wall_painter import BLEED, WallPainter
from printgen.model.color import GREY, INK
from printgen.model.diagnostic import Position
from printgen.model.drawing import Drawing, Item, PathItem, group, make_shared_group
from printgen.model.floor_plan import Opening
from printgen.model.geometry import PT, Affine, Box, Point, rotate, translate
from printgen.model.net import Net, Panel
from printgen.model.outline import polygon, rect
from printgen.model.piece import Piece
from printgen.model.polar import average_points
from printgen.model.shapes import Shape, ShapeIndex, measure_bounds, shape_to_outline
from printgen.nets.piece import make_net_piece
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

_SMALL = TextStyle(MIN_FONT_SIZE + 1, color=INK, bold=True, align="center", valign="middle")


class RoomPieceBuilder:
    """Makes the pieces for each block, reusing the walls of blocks of the same shape."""

    def __init__(
        self, painters: Sequence[FloorPainter], dimensions: RoomDimensions, context: PartContext, at: Position | None
    ) -> None:
        self._painters, self._dimensions, self._context, self._at = painters, dimensions, context, at
        self._walls, self._typesetter = WallPainter(painters[0].style, dimensions), context.render.typesetter
        self._caves = ShapeIndex(painters[0].plan.caves)
        # Cached, since many corridor blocks have the same shape.
        self._shells = cache(self._make_shells)

    def make_pieces(self, block: FloorBlock, label: str) -> Iterator[PlacedPiece]:
        """Yield a block's floor, then its strips of wall, which add a small letter to its `label`."""
        self._context.editor.checkpoint()
        square, painter = self._dimensions.square, self._painters[block.depth]
        left, top = map(math.floor, block.floor.bounds[:2] if block.floor else block.walls[0].start)
        home = translate(left * square, top * square)

        def move(point: Point) -> Point:
            return round(point[0] - left, 7), round(point[1] - top, 7)

        floor = block.floor and affinity.affine_transform(
            block.floor, (square, 0, 0, square, -left * square, -top * square)
        )
        shells = self._shells(
            floor, tuple(wall._replace(start=move(wall.start), end=move(wall.end)) for wall in block.walls)
        )
        names = [
            f"{label}{chr(ord('a') + (n - 1) % 26) * (1 + (n - 1) // 26)}" if n else label for n in range(len(shells))
        ]
        for index, ((block_net, shell), name) in enumerate(zip(shells, names, strict=True)):
            front, back = list(shell.front), list(shell.back or ())
            if floor and block.floor and not index:
                drawn = painter.draw(measure_bounds(block.floor).inset(-BLEED / square), STONE)
                front.insert(
                    0,
                    group(
                        [group([drawn], home.inverse())],
                        clip=shape_to_outline(floor.buffer(BLEED, join_style="mitre", mitre_limit=2)),
                    ),
                )
                back += self._draw_underside(label, floor, shell.flip)
                for (strip, _), each in zip(shells[1:], names[1:], strict=True):
                    back += self._draw_foot_label(strip, each, shell.flip, landed=True)
                area: Shape = block.floor
            else:
                front += (
                    self._draw_foot_label(block_net, name, Affine())
                    if floor
                    else self._draw_flat_feet(block_net, home, painter)
                )
                back += () if floor else self._draw_foot_label(block_net, name, shell.flip)
                area = affinity.translate(shapely.MultiLineString([wall.edge for wall in block_net.frames]), left, top)
            piece = replace(
                shell,
                name=f"{self._context.name} {name}",
                front=(make_shared_group(front),),
                back=tuple(back),
                at=self._at,
                secret=block.depth > 0,
            )
            yield PlacedPiece(piece, name, area, home @ block_net.place)

    def _make_shells(self, floor: shapely.Polygon | None, walls: tuple[BlockWall, ...]) -> list[tuple[BlockNet, Piece]]:
        """Make pieces with walls and tabs, but with no floor drawn and no name."""
        shells: list[tuple[BlockNet, Piece]] = []
        for block_net in build_block_nets(floor, walls, self._dimensions):
            painter, flip = self._walls, block_net.net.flip
            faces = [
                [group(painter.draw_wall(wall, inside), frame) for wall, frame in block_net.frames.items()]
                for inside in (True, False)
            ]
            bleeds = painter.draw_bleeds(block_net)
            # Where a wall runs beside the floor, its bleed must not reach on to it.
            if floor and not shells and bleeds:
                bleeds = (group(bleeds, clip=rect(block_net.net.bounds.inset(-2 * BLEED)) + shape_to_outline(floor)),)
            front: list[Item] = [*bleeds, *faces[0]]
            back: list[Item] = [group([*bleeds, *painter.draw_tab_backs(block_net), *faces[1]], flip)]
            for number, tab in enumerate(block_net.tabs, 1):
                mark = format_tab_number(number, tab.depth) if tab.lands else ""
                if tab.foot and not floor:
                    back += draw_glue_tab(flip.map_points(tab.panel.outline), "", self._typesetter)
                else:
                    front += draw_glue_tab(tab.panel.outline, mark, self._typesetter)
                    back += draw_join_number(mark, flip(tab.lands), self._typesetter) if tab.lands else ()
            shells.append((block_net, make_net_piece("", block_net.net, tuple(front), tuple(back), bleed=BLEED)))
        return shells

    def _draw_flat_feet(self, block_net: BlockNet, home: Affine, painter: FloorPainter) -> Iterator[Item]:
        """Draw, on the feet of a wall that stands free, the floor that they cover."""
        for tab in (tab for tab in block_net.tabs if tab.foot):
            to_map = home @ self._dimensions.locate_wall(tab.wall) @ block_net.frames[tab.wall].inverse()
            window = cells_to_box(Box.around(to_map.map_points(tab.panel.outline)), 1 / painter.square)
            yield group([group([painter.draw(window, STONE)], to_map.inverse())], clip=polygon(tab.panel.outline))

    def _draw_foot_label(self, strip: BlockNet, name: str, flip: Affine, landed: bool = False) -> Drawing:
        """Draw a strip's name on its largest foot or, if `landed`, where that foot is glued."""
        foot = max(
            (tab for tab in strip.tabs if tab.foot),
            key=lambda tab: shapely.Polygon(tab.panel.outline).area,
            default=None,
        )
        if foot is None:
            return ()
        frame = self._dimensions.locate_wall(foot.wall) if landed else strip.frames[foot.wall]
        center = (flip @ frame @ strip.frames[foot.wall].inverse())(average_points(foot.panel.outline))
        along = flip @ frame
        turn = (math.degrees(math.atan2(along.b, along.a)) + 90) % 180 - 90
        return (
            draw_join_number(name, center, self._typesetter, turn)
            if len(name) < 3
            else (group(self._typesetter.draw_label(name, center, _SMALL), rotate(turn, center)),)
        )

    def _draw_underside(self, label: str, floor: shapely.Polygon, flip: Affine) -> Drawing:
        """Draw the piece's letter, and an arrow that points north."""
        point = floor.centroid if floor.area > 0.99 * floor.envelope.area else polylabel(floor, 1)
        (x, y), side = flip((point.x, point.y)), min(2 * floor.boundary.distance(point), 40)
        size = max(MIN_FONT_SIZE, round(side * min(0.36, 0.8 / len(label)) / PT))
        arrow = polygon([(x, y - 0.36 * side), (x + 0.1 * side, y - 0.18 * side), (x - 0.1 * side, y - 0.18 * side)])
        words = self._typesetter.draw_label(label, (x, y + 0.08 * side), replace(_SMALL, size=size))
        return PathItem(arrow, GREY, role="mark"), *words

    def make_found_door(self, way: Opening, label: str) -> PlacedPiece:
        """Make a doorway that folds in two, and hangs over the wall where a secret is found."""
        square, height = self._dimensions.square, self._dimensions.wall
        length = min(way.width, 3, max(self._dimensions.sheet) / square)
        wall = BlockWall(
            (0, 0), (length, 0), (Doorway(0, length, "found"),), self._caves.find_at(way.middle) is not None
        )
        near, far = Box(0, -height, length * square, height), Box(0, -2 * height, length * square, height)
        net = Net((Panel("near side", near.corners), Panel("far side", far.corners, "near side", -180, layer=1)))
        face = self._walls.draw_wall(wall, inside=False)
        bleed = PathItem(rect(net.bounds.inset(-BLEED)), self._walls.get_color(wall.rough), role="decor")
        front = bleed, *face, group(face, rotate(180, (near.center[0], -height)))
        back = self._typesetter.draw_label(label, near.center, _SMALL)
        piece = make_net_piece(f"{self._context.name} {label}", net, front, back, bleed=BLEED, at=self._at)
        return PlacedPiece(replace(piece, secret=True), label, shapely.LineString(way.edge), extra=True)
