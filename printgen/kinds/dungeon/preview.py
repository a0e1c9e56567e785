"""Draws a preview of the whole dungeon, put together as it will be on the table."""

from dataclasses import dataclass, replace

from printgen.art.random_shapes import fill_shapes, stroke_lines
from printgen.art.textures import get_texture_color
from printgen.kinds.dungeon.fittings import WOOD
from printgen.kinds.dungeon.scene import cells_to_box, group_into_runs
from printgen.kinds.dungeon.style import DungeonStyle
from printgen.model.color import GREY, INK, WHITE
from printgen.model.drawing import Figure, Item, PathItem, group
from printgen.model.geometry import Box, Point, translate
from printgen.model.outline import join_outlines, line, polygon, rect
from printgen.model.piece import Part, Piece
from printgen.nets.projection import SHADOW, PosedPiece, draw_folded
from printgen.source.maps.grid_map import CellRect, GridMap

# The most floor squares at which wall textures are still visible in a preview, and the most at which doors are.
_TEXTURED, _DETAILED = 500, 6000
_WATER = get_texture_color("water")


@dataclass(frozen=True)
class DungeonPreview:
    """Draws the assembled dungeon. `plan` is the players' map, and `areas` are the squares of each piece."""

    plan: GridMap
    areas: tuple[CellRect, ...]
    square: float
    look: DungeonStyle

    def draw(self, part: Part) -> Figure:
        """Draw the part's pieces put together, or only a silhouette if the map is very large."""
        if len(self.plan.squares) > _DETAILED:
            floor = join_outlines(rect(cells_to_box(run, self.square)) for run in group_into_runs(self.plan.squares))
            return Figure((PathItem(floor, GREY, role="mark"),), cells_to_box(self.plan.bounds, self.square))
        return {"page": self._draw_poster, "grid": self._draw_tiles, "pack": self._draw_rooms}[part.arrange](
            part.pieces
        )

    def _draw_poster(self, sheets: tuple[Piece, ...]) -> Figure:
        """Draw a poster's sheets glued together.

        Sheets keep the map's coordinates, and the first item of each is its map without the margins.
        """
        shapes = join_outlines(sheet.silhouette for sheet in sheets)
        drop = max(shapes.bounds[2:]) / 250
        shadow = group([PathItem(shapes, SHADOW, role="decor")], translate(0.7 * drop, drop))
        maps = (group(sheet.front[:1], clip=sheet.silhouette) for sheet in sheets)
        return Figure((shadow, PathItem(shapes, WHITE), *maps), shapes.bounds)

    def _draw_tiles(self, tiles: tuple[Piece, ...]) -> Figure:
        gap = 0.025 * tiles[0].box.w
        items: list[Item] = []
        corners: list[Point] = []
        for tile, area in zip(tiles, self.areas, strict=True):
            place = translate(area.x * (self.square + gap / area.w), area.y * (self.square + gap / area.h))
            shape = tile.silhouette
            shadow = group([PathItem(shape, SHADOW, role="decor")], translate(0.35 * gap, 0.5 * gap))
            face = group([PathItem(shape, WHITE), *tile.front], clip=shape)
            items.append(group([shadow, face, PathItem(shape, None, INK.lighten(0.35), 0.15, "mark")], place))
            corners += place.map_box(tile.box).corners
        return Figure(tuple(items), Box.around(corners))

    def _draw_rooms(self, pieces: tuple[Piece, ...]) -> Figure:
        plain = len(self.plan.squares) > _TEXTURED
        scene = [
            PosedPiece(
                self._simplify_piece(piece, area) if plain else piece,
                translate(area.x * self.square, area.y * self.square),
            )
            for piece, area in zip(pieces, self.areas, strict=True)
        ]
        return draw_folded(scene, (-20, 50), SHADOW)

    def _simplify_piece(self, piece: Piece, area: CellRect) -> Piece:
        """Repaint a piece in flat colours, since a 3D view redraws its artwork for each panel."""
        assert piece.net
        look, square = self.look, self.square
        floor = Box(0, 0, area.w * square, area.h * square)
        doors = (polygon(panel.outline) for panel in piece.net.panels if panel.along)
        pools = group_into_runs(
            (x - area.x, y - area.y) for x, y in area.cells() if self.plan.get_terrain((x, y)) == "water"
        )
        grid = [line((n * square, 0), (n * square, floor.h)) for n in range(1, area.w)]
        grid += [line((0, n * square), (floor.w, n * square)) for n in range(1, area.h)]
        walls = *fill_shapes([rect(piece.box)], look.wall_color), *fill_shapes(doors, WOOD)
        ground = (
            *fill_shapes([rect(floor)], look.floor_color),
            *fill_shapes((rect(cells_to_box(run, square)) for run in pools), _WATER),
        )
        walls, ground = ((), ()) if look.line_art else (walls, ground)
        return replace(piece, front=(*walls, *ground, *stroke_lines(grid, GREY, 0.4)), back=(group(walls, piece.flip),))
