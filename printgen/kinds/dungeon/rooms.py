"""The `rooms` style: prints the map as pieces of floor whose walls fold up."""

from dataclasses import replace
from functools import cache

from printgen.art.joins import format_tab_number
from printgen.art.line_styles import draw_glue_tab, draw_join_number
from printgen.imposition.arrangement import arrange_packed
from printgen.imposition.tiling import NOTE_DEPTH
from printgen.kinds import PartContext
from printgen.kinds.dungeon.blocks import BlockWall, FloorBlock, build_blocks, divide_floor
from printgen.kinds.dungeon.floor_painter import FloorPainter
from printgen.kinds.dungeon.hatching import STONE
from printgen.kinds.dungeon.pieces import DungeonPieces
from printgen.kinds.dungeon.room_net import BlockNet, RoomDimensions, build_room_net
from printgen.kinds.dungeon.scene import DungeonScene, cells_to_box
from printgen.kinds.dungeon.style import DungeonStyle
from printgen.kinds.dungeon.wall_painter import BLEED, WallPainter
from printgen.model.color import GREY, INK
from printgen.model.diagnostic import KitError, Position
from printgen.model.drawing import Drawing, Item, PathItem, group, make_shared_group
from printgen.model.geometry import PT, Box, format_mm, translate
from printgen.model.outline import polygon, rect
from printgen.model.piece import Piece
from printgen.model.sheet import PrintSettings
from printgen.nets.piece import make_net_piece
from printgen.source.field_types import format_column
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

# Left free on every sheet for its name and scale bar.
_CAPTION = 2 * NOTE_DEPTH


def make_rooms(
    scene: DungeonScene, look: DungeonStyle, measures: RoomDimensions, context: PartContext, at: Position | None
) -> DungeonPieces:
    """Divide the map into blocks, and make a lettered piece for each."""
    (w, h), square = context.settings.printable_size, measures.square
    areas = divide_floor(scene, square, measures.wall, (w - 2 * BLEED, h - 2 * BLEED - _CAPTION))
    if areas is None:
        message = (
            f"a square of {format_mm(square)} mm with walls of {format_mm(measures.wall)} mm"
            f" does not fit on {context.settings.paper.name} paper"
        )
        raise KitError("too-large", message, at, "make wall or square smaller, or use larger paper")
    found, standing = build_blocks(scene, areas, measures.has_doorways)
    builder = _RoomPieceBuilder(
        FloorPainter(scene, look, square, standing=standing), WallPainter(look, measures), measures, context
    )
    labels = tuple(format_column(index) for index in range(len(areas)))
    pieces = (builder.make_piece(block, label, at) for block, label in zip(found, labels, strict=True))
    return DungeonPieces(tuple(pieces), tuple(areas), labels)


class _RoomPieceBuilder:
    """Makes the piece for each block, reusing the walls of blocks of the same shape."""

    def __init__(
        self, floor_painter: FloorPainter, wall_painter: WallPainter, measures: RoomDimensions, context: PartContext
    ) -> None:
        self._floor_painter, self._wall_painter, self._measures, self._context = (
            floor_painter,
            wall_painter,
            measures,
            context,
        )
        # Cached, since many corridor blocks have the same shape.
        self._shell = cache(self._make_shell)

    def make_piece(self, block: FloorBlock, label: str, at: Position | None) -> Piece:
        area, square = block.area, self._measures.square
        shell = self._shell(area.w, area.h, block.walls)
        x, y, w, h = cells_to_box(area, square)
        floor = Box(0, 0, w, h)
        ground = group(
            [group([self._floor_painter.draw(area, BLEED, STONE)], translate(-x, -y))], clip=rect(floor.inset(-BLEED))
        )
        back = *(shell.back or ()), *self._draw_underside(label, shell.flip.map_box(floor))
        name = f"{self._context.name} {label}"
        return replace(shell, name=name, front=(make_shared_group([ground, *shell.front]),), back=back, at=at)

    def _make_shell(self, columns: int, rows: int, walls: tuple[BlockWall, ...]) -> Piece:
        """Make a piece with walls and tabs, but with nothing drawn on its floor."""
        folded = build_room_net(columns, rows, walls, self._measures)
        inside = [
            group(self._wall_painter.draw_wall(wall, inside=True), frame) for wall, frame in folded.frames.items()
        ]
        outside = [
            group(self._wall_painter.draw_wall(wall, inside=False), frame) for wall, frame in folded.frames.items()
        ]
        front = *self._wall_painter.draw_bleeds(folded), *inside, *self._draw_tabs(folded)
        back = group(
            [*self._wall_painter.draw_bleeds(folded), *self._wall_painter.draw_tab_backs(folded), *outside],
            folded.net.flip,
        )
        return make_net_piece("", folded.net, front, (back, *self._draw_tab_targets(folded)), bleed=BLEED)

    def _draw_tabs(self, folded: BlockNet) -> list[Item]:
        type = self._context.render.typesetter
        return [
            item
            for number, corner in enumerate(folded.corners, 1)
            for item in draw_glue_tab(corner.tab.outline, format_tab_number(number, corner.depth), type)
        ]

    def _draw_tab_targets(self, folded: BlockNet) -> list[Item]:
        """Draw each tab's number on the place where it is glued."""
        type, flip = self._context.render.typesetter, folded.net.flip
        return [
            item
            for number, corner in enumerate(folded.corners, 1)
            for item in draw_join_number(format_tab_number(number, corner.depth), flip(corner.lands), type)
        ]

    def _draw_underside(self, label: str, floor: Box) -> Drawing:
        """Draw the piece's letter, and an arrow that points north."""
        (x, y), side = floor.center, min(floor.w, floor.h, 40)
        size = max(MIN_FONT_SIZE, round(side * min(0.36, 0.8 / len(label)) / PT))
        style = TextStyle(size, color=INK, bold=True, align="center", valign="middle")
        arrow = polygon([(x, y - 0.36 * side), (x + 0.1 * side, y - 0.18 * side), (x - 0.1 * side, y - 0.18 * side)])
        return PathItem(arrow, GREY, role="mark"), *self._context.render.typesetter.draw_label(
            label, (x, y + 0.08 * side), style
        )


def list_sheet_contents(layout: DungeonPieces, settings: PrintSettings) -> list[list[str]]:
    """Return the letters of the pieces that each sheet will hold."""
    index = {piece: place for place, piece in enumerate(layout.pieces)}
    sheets = (
        sorted(index[each.piece] for each in sheet.placements) for sheet in arrange_packed(layout.pieces, settings)
    )
    return [[layout.labels[place] for place in sheet] for sheet in sheets]
