"""Draws a dungeon put together: as on the table, from above with its pieces named, or whole for an editor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from printgen.art.random_shapes import fill_shapes
from printgen.kinds.dungeon.cards import ROCK
from printgen.kinds.dungeon.gm_key.map_painter import KeyMapPainter, draw_silhouette
from printgen.kinds.dungeon.levels.level import Level
from printgen.kinds.dungeon.levels.yaml_export import to_typed_map
from printgen.kinds.dungeon.painting.fittings import WOOD
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rect_cover import cells_to_box
from printgen.kinds.dungeon.rooms.wall_frames import FLOOR
from printgen.kinds.dungeon.standing_scenery import StandingModel
from printgen.model.assembly import AssembledFloor, AssembledObject, Assembly, PiecePlacement
from printgen.model.color import WHITE
from printgen.model.drawing import Drawing, Figure, PathItem, group, join_figures
from printgen.model.floor_plan import MapView
from printgen.model.geometry import Affine, Box, translate
from printgen.model.geometry3d import RigidTransform
from printgen.model.lines import CutFoldLines
from printgen.model.outline import join_outlines, polygon, rect
from printgen.model.piece import Part, Piece
from printgen.model.shapes import measure_bounds
from printgen.nets.piece import make_panel_outline
from printgen.nets.projection import SHADOW, PosedPiece, draw_folded, draw_lying_flat, pose_objects
from printgen.text.typesetter import Typesetter

# The most floor squares at which wall textures are still visible in a preview, and the most at which doors are.
_TEXTURED, _DETAILED = 500, 6000
_VIEW = -20, 50
# The size of the guide's picture, in millimetres, which decides how large its labels are drawn.
_GUIDE_PICTURE = 170, 60


@dataclass(frozen=True)
class DungeonPreview:
    """Draws what the players see of a dungeon.

    `placed` has each level's pieces, and `scenery` its models. The part holds all the first and then all the second.
    """

    levels: Sequence[Level]
    placed: Sequence[Sequence[PlacedPiece]]
    scenery: Sequence[Sequence[StandingModel]]
    style: str
    typesetter: Typesetter

    def _iter_levels(self) -> Iterator[tuple[Level, list[tuple[int, PlacedPiece]], Affine]]:
        """Yield each level, its open pieces with their indices, and the shift that sets it beside the others."""
        first, x = 0, 0.0
        for level, pieces in zip(self.levels, self.placed, strict=True):
            shown = [(index, each) for index, each in enumerate(pieces, first) if not each.piece.secret]
            box = Box.enclosing(measure_bounds(each.area) for _, each in shown)
            x = x if first else box.x
            yield level, shown, translate((x - box.x) * level.square, 0)
            first, x = first + len(pieces), x + box.w + 3

    def draw(self, part: Part) -> Figure:
        """Draw the part's pieces put together, or only a silhouette if the map is very large."""
        area = sum(
            room.shape.area for level in self.levels for room in level.painters[0].plan.rooms if not level.map.picture
        )
        scene = pose_objects(part, self._stand_models()) if area <= _TEXTURED else []
        figures = []
        for level, shown, shift in self._iter_levels():
            pieces = [each._replace(piece=part.pieces[index]) for index, each in shown]
            if area > _DETAILED:
                plan = level.painters[0].plan
                figure = Figure((draw_silhouette(plan, level.square),), cells_to_box(plan.bounds, level.square))
            elif self.style == "rooms":
                simplify = partial(_simplify_piece, level) if area > _TEXTURED else lambda piece: piece
                scene += [PosedPiece(simplify(each.piece), shift @ each.place) for each in pieces]
                continue
            else:
                figure = _draw_tiles(pieces) if self.style == "cards" else _draw_poster([each.piece for each in pieces])
            figures.append(figure.transform(shift))
        flat = [PosedPiece(Piece("map", each.box, each.drawing, CutFoldLines())) for each in figures]
        return draw_folded([*flat, *scene], _VIEW, SHADOW) if scene else join_figures(figures)

    def _stand_models(self) -> Iterator[AssembledObject]:
        first = sum(map(len, self.placed))
        for (_, _, shift), models in zip(self._iter_levels(), self.scenery, strict=False):
            for folded, places, secret in models:
                # A little above the floor, so that a base is drawn over it.
                yield from (
                    folded.stand(first, RigidTransform.from_affine(shift @ place).lift(0.1))
                    for place in places
                    if not secret
                )
                first += len(folded.pieces)

    def draw_layout(self) -> Figure:
        """Draw the players' map from above, with the outline and the name of each piece."""
        levels = list(self._iter_levels())
        whole = Box.enclosing(
            translate(shift.e / level.square, 0).map_box(measure_bounds(each.area))
            for level, shown, shift in levels
            for _, each in shown
        )
        square = round(min(8, _GUIDE_PICTURE[0] / (whole.w + 2), _GUIDE_PICTURE[1] / (whole.h + 2)), 2)
        figures = []
        for level, shown, shift in levels:
            painter = KeyMapPainter(level.painters[0].plan, level.paint_style, level.map.picture, [], self.typesetter)
            figure = painter.draw_layout([each for _, each in shown], square)
            figures.append(figure.transform(translate(shift.e / level.square * square, 0)))
        return join_figures(figures)

    def make_assembly(self) -> Assembly:
        """Say where each piece that the players see goes."""
        objects, floors = [], []
        for level, shown, shift in self._iter_levels():
            bounds = level.painters[0].plan.bounds
            floors.append(
                AssembledFloor(
                    level.title,
                    round(bounds.right + 0.49),
                    round(bounds.bottom + 0.49),
                    level.square,
                    RigidTransform.from_affine(shift),
                )
            )
            for index, each in shown:
                objects.append(
                    AssembledObject(
                        each.piece.name, (PiecePlacement(index, RigidTransform.from_affine(shift @ each.place)),)
                    )
                )
        return Assembly((*objects, *self._stand_models()), tuple(floors), _VIEW)


def make_map_view(level: Level, typesetter: Typesetter) -> MapView:
    """Return a level as an editor needs it."""
    plan, square = level.map.plan, level.square
    window = plan.bounds if plan.picture else plan.bounds.inset(-1)
    box, typed = cells_to_box(window, square), to_typed_map(level)

    def draw_for_players() -> Figure:
        return Figure((group([level.painters[0].draw(window)], clip=rect(box)),), box)

    def draw_for_game_master() -> Figure:
        floor = FloorPainter(plan, level.paint_style, square, level.map.picture).draw(window)
        badges = KeyMapPainter(plan, level.paint_style, level.map.picture, level.entries, typesetter).draw_labels(
            window, square, [], 0.95 * square
        )
        return Figure((group([floor], clip=rect(box)), *badges), box)

    def draw_without_grid(area: Box, found: bool) -> Drawing:
        seen = level.painters[-found].plan
        # Even when the rooms behind it are shown, a secret door is drawn as wall.
        doors = {each.middle for each in plan.openings if each.type == "secret-door"}
        seen = replace(seen, grid="none", openings=tuple(each for each in seen.openings if each.middle not in doors))
        return (FloorPainter(seen, level.paint_style, square, level.map.picture).draw(area, ROCK),)

    figures = draw_for_players, draw_for_game_master, draw_without_grid
    hidden = any(not each.shape.is_empty for each in level.secrets.groups)
    return MapView(level.title, plan, level.numbers, square, typed.rows, typed.legend, *figures, hidden)


def _draw_poster(sheets: list[Piece]) -> Figure:
    """Draw a poster's sheets glued together.

    Sheets keep the map's coordinates, and the first item of each is its map without the margins.
    """
    shapes = join_outlines(sheet.silhouette for sheet in sheets)
    drop = max(shapes.bounds.size) / 250
    shadow = group([PathItem(shapes, SHADOW, role="decor")], translate(0.7 * drop, drop))
    maps = (group(sheet.front[:1], clip=sheet.silhouette) for sheet in sheets)
    return Figure((shadow, PathItem(shapes, WHITE), *maps), shapes.bounds)


def _draw_tiles(tiles: list[PlacedPiece]) -> Figure:
    """Draw tiles in their places, a little apart."""
    _, _, w, h = tiles[0].piece.box
    gap, figures = 0.025 * w, []
    for tile in tiles:
        place = translate(tile.place.e * (1 + gap / w), tile.place.f * (1 + gap / h))
        figures.append(draw_lying_flat(tile.piece, tile.piece.front).transform(place))
    return join_figures(figures)


def _simplify_piece(level: Level, piece: Piece) -> Piece:
    """Repaint a piece in flat colours, since a 3D view redraws its artwork for each panel."""
    style = level.paint_style
    if piece.net is None or style.line_art or not style.is_colored:
        return replace(piece, front=(), back=())
    doors = (polygon(panel.outline) for panel in piece.net.panels if panel.name.startswith("door"))
    floors = (make_panel_outline(panel) for panel in piece.net.panels if panel.name == FLOOR)
    walls = *fill_shapes([rect(piece.box)], style.walls.color), *fill_shapes(doors, WOOD)
    return replace(
        piece, front=(*walls, *fill_shapes(floors, style.get_finish(None).color)), back=(group(walls, piece.flip),)
    )
