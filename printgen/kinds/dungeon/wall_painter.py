"""Draws the faces of walls that fold up. Each stands on y = 0, as seen from inside."""

from functools import cache
from random import Random

from printgen.art.random_shapes import shade
from printgen.art.scenery import get_scenery
from printgen.art.scenery.doors import draw_door
from printgen.art.scenery.walls import draw_base_and_top, draw_opening_frame
from printgen.art.textures import draw_texture
from printgen.kinds.dungeon.blocks import BlockWall
from printgen.kinds.dungeon.room_net import BlockNet, RoomDimensions
from printgen.kinds.dungeon.style import REPEAT, DungeonStyle
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Drawing, Group, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Box, scale, translate
from printgen.model.outline import join_outlines, line, polygon, rect
from printgen.source.maps.grid_map import Terrain

BLEED = 1.0
# Textures are made for walls of this height, and shrink for lower ones so that they keep a few courses.
_FULL_HEIGHT = 32


class WallPainter:
    """Draws the walls of the `rooms` style, with their doors, torches and tabs."""

    def __init__(self, look: DungeonStyle, measures: RoomDimensions) -> None:
        self._look, self._measures = look, measures
        self._strip = cache(self._make_strip)
        self._doorway = cache(self._make_doorway)
        torch, height = get_scenery("torch"), 0.56 * min(measures.wall, 1.6 * measures.square)
        box = Box.centered((0, -0.53 * measures.wall), height, height)
        self._torch = make_shared_group(torch.draw(box, torch.color, Random(0)))

    def draw_wall(self, wall: BlockWall, inside: bool) -> Drawing:
        """Draw the inner or the outer face of one wall."""
        square, height = self._measures.square, self._measures.wall
        items: list[Item] = [
            group([self._strip(inside)], translate(first * square, 0))
            for first in range(-((wall.side + wall.length) % REPEAT), wall.length, REPEAT)
        ]
        items += [group([self._doorway(each.type)], translate(each.place * square, 0)) for each in wall.doorways]
        if inside and wall.length > 2 and self._measures.has_doorways and self._look.walls in ("stone", "brick"):
            count, taken = (wall.length + 1) // 3, {each.place + 0.5 for each in wall.doorways}
            places = ((n + 0.5) * wall.length / count for n in range(count))
            lit = (place for place in places if all(abs(place - each) > 0.8 for each in taken))
            items += [group([self._torch], translate(place * square, 0)) for place in lit]
        return (group(items, clip=rect(Box(0, -height, wall.length * square, height))),)

    def draw_bleeds(self, folded: BlockNet) -> Drawing:
        """Draw plain colour just beyond each wall, so that a crooked cut shows no white."""
        square, height = self._measures.square, self._measures.wall
        areas = join_outlines(
            rect(Box(-BLEED, -height - BLEED, wall.length * square + 2 * BLEED, height + BLEED)).transform(place)
            for wall, place in folded.frames.items()
        )
        return (PathItem(areas, self._look.wall_color, role="decor"),) if areas else ()

    def draw_tab_backs(self, folded: BlockNet) -> Drawing:
        """Draw wall texture on the backs of the tabs, which stay visible outside the corners."""
        tabs, color = (
            join_outlines(polygon(each.tab.outline) for each in folded.corners),
            shade(self._look.wall_color, 0.1),
        )
        items: list[Item] = [PathItem(tabs, color, color, 2 * BLEED, "decor", round=True)] if tabs else []
        for corner in folded.corners:
            items.append(group([group([self._strip(False)], corner.frame)], clip=polygon(corner.tab.outline)))
        return tuple(items)

    def _make_strip(self, inside: bool) -> Group:
        """Draw one repeat of the wall's texture."""
        look, height = self._look, self._measures.wall
        zoom = min(1, height / _FULL_HEIGHT)
        color = look.wall_color if inside else shade(look.wall_color, 0.1)
        box = Box(0, -height / zoom, REPEAT * self._measures.square / zoom, height / zoom)
        face = draw_texture(look.walls, box, inside, color)
        face += () if look.wall_picture else draw_base_and_top(box, look.walls, color, Random(0))
        top = PathItem(line((0, -height), (box.w * zoom, -height)), None, INK, 0.7, "decor")
        return make_shared_group([group(face, scale(zoom)), *look.wall_picture, top])

    def _make_doorway(self, type: Terrain) -> Group:
        gap, look = self._measures.outline_doorway(), self._look
        box = Box.around(gap)
        items = list(
            draw_opening_frame(gap, min(0.1 * self._measures.square, 2.4), look.walls, look.wall_color, Random(0))
        )
        if type == "double-door":
            halves = box._replace(w=box.w / 2), box._replace(x=box.center[0], w=box.w / 2)
            leaf = draw_door(halves[0], "planks", "left", None, Random(0)) + draw_door(
                halves[1], "planks", "right", None, Random(1)
            )
        elif type == "arch":
            leaf = (PathItem(rect(box), WHITE),)
        else:
            leaf = draw_door(box, "bars" if type == "portcullis" else "planks", "left", None, Random(0))
        if type == "barred-door":
            leaf += (PathItem(rect(Box.centered(box.center, box.w, box.h / 9)), shade(INK, -0.25), INK, 0.2),)
        return make_shared_group([*items, group(leaf, clip=polygon(gap))])
