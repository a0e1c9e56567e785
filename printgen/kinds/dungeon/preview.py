"""Draws a preview of the whole dungeon, put together as it will be on the table."""

from dataclasses import dataclass, replace

from printgen.draw.freehand import fills, strokes
from printgen.draw.textures import texture_color
from printgen.kinds.dungeon.fittings import WOOD
from printgen.kinds.dungeon.look import Look
from printgen.kinds.dungeon.scene import box_of, runs
from printgen.model.color import GREY, INK, WHITE
from printgen.model.drawing import Figure, Item, Path, group
from printgen.model.geometry import Box, Point, move
from printgen.model.outline import joined, line, polygon, rect
from printgen.model.piece import Part, Piece
from printgen.nets.view import SHADOW, Standing, view
from printgen.source.maps.plan import Area, Plan

# The most floor squares at which wall textures are still visible in a preview, and the most at which doors are.
_TEXTURED, _DETAILED = 500, 6000
_WATER = texture_color("water")


@dataclass(frozen=True)
class Table:
    """Draws the assembled dungeon. `plan` is the players' map, and `areas` are the squares of each piece."""

    plan: Plan
    areas: tuple[Area, ...]
    square: float
    look: Look

    def picture(self, part: Part) -> Figure:
        """Draw the part's pieces put together, or only a silhouette if the map is very large."""
        if len(self.plan.squares) > _DETAILED:
            floor = joined(rect(box_of(run, self.square)) for run in runs(self.plan.squares))
            return Figure((Path(floor, GREY, role="mark"),), box_of(self.plan.bounds, self.square))
        return {"page": self._glued, "grid": self._laid_out, "pack": self._assembled}[part.arrange](part.pieces)

    def _glued(self, sheets: tuple[Piece, ...]) -> Figure:
        """Draw a poster's sheets glued together.

        Sheets keep the map's coordinates, and the first item of each is its map without the margins.
        """
        shapes = joined(sheet.silhouette for sheet in sheets)
        drop = max(shapes.bounds[2:]) / 250
        shadow = group([Path(shapes, SHADOW, role="decor")], move(0.7 * drop, drop))
        maps = (group(sheet.front[:1], clip=sheet.silhouette) for sheet in sheets)
        return Figure((shadow, Path(shapes, WHITE), *maps), shapes.bounds)

    def _laid_out(self, tiles: tuple[Piece, ...]) -> Figure:
        gap = 0.025 * tiles[0].box.w
        items: list[Item] = []
        corners: list[Point] = []
        for tile, area in zip(tiles, self.areas, strict=True):
            place = move(area.x * (self.square + gap / area.w), area.y * (self.square + gap / area.h))
            shape = tile.silhouette
            shadow = group([Path(shape, SHADOW, role="decor")], move(0.35 * gap, 0.5 * gap))
            face = group([Path(shape, WHITE), *tile.front], clip=shape)
            items.append(group([shadow, face, Path(shape, None, INK.lighter(0.35), 0.15, "mark")], place))
            corners += place.box(tile.box).corners
        return Figure(tuple(items), Box.around(corners))

    def _assembled(self, pieces: tuple[Piece, ...]) -> Figure:
        plain = len(self.plan.squares) > _TEXTURED
        scene = [
            Standing(self._plain(piece, area) if plain else piece, move(area.x * self.square, area.y * self.square))
            for piece, area in zip(pieces, self.areas, strict=True)
        ]
        return view(scene, (-20, 50), SHADOW)

    def _plain(self, piece: Piece, area: Area) -> Piece:
        """Repaint a piece in flat colours, since a 3D view redraws its artwork for each panel."""
        assert piece.net
        look, square = self.look, self.square
        floor = Box(0, 0, area.w * square, area.h * square)
        doors = (polygon(panel.outline) for panel in piece.net.panels if panel.along)
        pools = runs((x - area.x, y - area.y) for x, y in area.cells() if self.plan.type_at((x, y)) == "water")
        grid = [line((n * square, 0), (n * square, floor.h)) for n in range(1, area.w)]
        grid += [line((0, n * square), (floor.w, n * square)) for n in range(1, area.h)]
        walls = *fills([rect(piece.box)], look.wall_color), *fills(doors, WOOD)
        ground = *fills([rect(floor)], look.floor_color), *fills((rect(box_of(run, square)) for run in pools), _WATER)
        walls, ground = ((), ()) if look.line_art else (walls, ground)
        return replace(piece, front=(*walls, *ground, *strokes(grid, GREY, 0.4)), back=(group(walls, piece.flip),))
