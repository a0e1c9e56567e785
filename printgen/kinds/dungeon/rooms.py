"""The `rooms` style: prints the map as pieces of floor whose walls fold up."""

from dataclasses import replace
from functools import cache

from printgen.draw.guides import glue_tab, join_number
from printgen.draw.joins import tab_number
from printgen.draw.text import SMALLEST, Style
from printgen.kinds import Context
from printgen.kinds.dungeon.artist import Artist
from printgen.kinds.dungeon.blocks import Block, Wall, blocks, divide
from printgen.kinds.dungeon.elevation import BLEED, Mason
from printgen.kinds.dungeon.folding import BlockNet, Measures, folding
from printgen.kinds.dungeon.layout import Layout
from printgen.kinds.dungeon.look import Look
from printgen.kinds.dungeon.rock import STONE
from printgen.kinds.dungeon.scene import Scene, box_of
from printgen.model.color import GREY, INK
from printgen.model.diagnostic import Position, Problem
from printgen.model.drawing import Drawing, Item, Path, group, shared
from printgen.model.geometry import PT, Box, mm, move
from printgen.model.outline import polygon, rect
from printgen.model.piece import Piece
from printgen.model.sheet import Press
from printgen.nets.piece import net_piece
from printgen.sheets.arrange import pack
from printgen.sheets.tiling import NOTE
from printgen.source.values import column_name

# Left free on every sheet for its name and scale bar.
_CAPTION = 2 * NOTE


def rooms(scene: Scene, look: Look, measures: Measures, context: Context, at: Position | None) -> Layout:
    """Divide the map into blocks, and make a lettered piece for each."""
    (w, h), square = context.press.area, measures.square
    areas = divide(scene, square, measures.wall, (w - 2 * BLEED, h - 2 * BLEED - _CAPTION))
    if areas is None:
        message = (
            f"a square of {mm(square)} mm with walls of {mm(measures.wall)} mm"
            f" does not fit on {context.press.paper.name} paper"
        )
        raise Problem("too-large", message, at, "make wall or square smaller, or use larger paper")
    found, standing = blocks(scene, areas, measures.has_doorways)
    builder = _Builder(Artist(scene, look, square, standing=standing), Mason(look, measures), measures, context)
    labels = tuple(column_name(index) for index in range(len(areas)))
    pieces = (builder.piece(block, label, at) for block, label in zip(found, labels, strict=True))
    return Layout(tuple(pieces), tuple(areas), labels)


class _Builder:
    """Makes the piece for each block, reusing the walls of blocks of the same shape."""

    def __init__(self, floor_painter: Artist, wall_painter: Mason, measures: Measures, context: Context) -> None:
        self._floor_painter, self._wall_painter, self._measures, self._context = (
            floor_painter,
            wall_painter,
            measures,
            context,
        )
        # Cached, since many corridor blocks have the same shape.
        self._shell = cache(self._make_shell)

    def piece(self, block: Block, label: str, at: Position | None) -> Piece:
        area, square = block.area, self._measures.square
        shell = self._shell(area.w, area.h, block.walls)
        x, y, w, h = box_of(area, square)
        floor = Box(0, 0, w, h)
        ground = group(
            [group([self._floor_painter.draw(area, BLEED, STONE)], move(-x, -y))], clip=rect(floor.inset(-BLEED))
        )
        back = *(shell.back or ()), *self._underside(label, shell.flip.box(floor))
        name = f"{self._context.name} {label}"
        return replace(shell, name=name, front=(shared([ground, *shell.front]),), back=back, at=at)

    def _make_shell(self, columns: int, rows: int, walls: tuple[Wall, ...]) -> Piece:
        """Make a piece with walls and tabs, but with nothing drawn on its floor."""
        folded = folding(columns, rows, walls, self._measures)
        inside = [group(self._wall_painter.wall(wall, inside=True), frame) for wall, frame in folded.frames.items()]
        outside = [group(self._wall_painter.wall(wall, inside=False), frame) for wall, frame in folded.frames.items()]
        front = *self._wall_painter.bleeds(folded), *inside, *self._tabs(folded)
        back = group(
            [*self._wall_painter.bleeds(folded), *self._wall_painter.tab_backs(folded), *outside], folded.net.flip
        )
        return net_piece("", folded.net, front, (back, *self._landings(folded)), bleed=BLEED)

    def _tabs(self, folded: BlockNet) -> list[Item]:
        type = self._context.studio.type
        return [
            item
            for number, corner in enumerate(folded.corners, 1)
            for item in glue_tab(corner.tab.outline, tab_number(number, corner.depth), type)
        ]

    def _landings(self, folded: BlockNet) -> list[Item]:
        """Draw each tab's number on the place where it is glued."""
        type, flip = self._context.studio.type, folded.net.flip
        return [
            item
            for number, corner in enumerate(folded.corners, 1)
            for item in join_number(tab_number(number, corner.depth), flip(corner.lands), type)
        ]

    def _underside(self, label: str, floor: Box) -> Drawing:
        """Draw the piece's letter, and an arrow that points north."""
        (x, y), side = floor.center, min(floor.w, floor.h, 40)
        size = max(SMALLEST, round(side * min(0.36, 0.8 / len(label)) / PT))
        style = Style(size, color=INK, bold=True, align="center", valign="middle")
        arrow = polygon([(x, y - 0.36 * side), (x + 0.1 * side, y - 0.18 * side), (x - 0.1 * side, y - 0.18 * side)])
        return Path(arrow, GREY, role="mark"), *self._context.studio.type.label(label, (x, y + 0.08 * side), style)


def sheet_contents(layout: Layout, press: Press) -> list[list[str]]:
    """Return the letters of the pieces that each sheet will hold."""
    index = {piece: place for place, piece in enumerate(layout.pieces)}
    sheets = (sorted(index[each.piece] for each in sheet.placements) for sheet in pack(layout.pieces, press))
    return [[layout.labels[place] for place in sheet] for sheet in sheets]
