"""Draws the faces of walls that fold up. Each stands on y = 0, as seen from inside."""

import math
from functools import cache
from random import Random

from printgen.art.random_shapes import shade
from printgen.art.scenery import get_scenery
from printgen.art.scenery.doors import draw_door
from printgen.art.scenery.walls import draw_base_and_top, draw_opening_frame
from printgen.art.textures import draw_texture
from printgen.kinds.dungeon.painting.style import REPEAT, PaintStyle
from printgen.kinds.dungeon.rooms.blocks import BlockWall, Doorway
from printgen.kinds.dungeon.rooms.wall_frames import BlockNet, RoomDimensions
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Group, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Box, scale, translate
from printgen.model.outline import join_outlines, line, polygon, rect

BLEED = 1.0
# Textures are made for walls of this height, and shrink for lower ones so that they keep a few courses.
_FULL_HEIGHT = 32
# A cave's boulders are this much larger than the cobbles that they are drawn as.
_BOULDERS = 2.3


class WallPainter:
    """Draws the walls of the `rooms` style, with their doors, torches and tabs."""

    def __init__(self, style: PaintStyle, dimensions: RoomDimensions) -> None:
        self._style, self._dimensions = style, dimensions
        self._strip = cache(self._make_strip)
        self._doorway = cache(self._make_doorway)
        torch, height = get_scenery("torch"), 0.56 * min(dimensions.wall, 1.6 * dimensions.square)
        box = Box.centered((0, -0.53 * dimensions.wall), height, height)
        self._torch = make_shared_group(style.apply_look(torch.draw(box, torch.color, Random(0))))

    def get_color(self, rough: bool) -> Color:
        return (self._style.cave_walls if rough else self._style.walls).color if self._style.is_colored else WHITE

    def draw_wall(self, wall: BlockWall, inside: bool) -> Drawing:
        """Draw the inner or the outer face of one wall."""
        square, height, length = self._dimensions.square, self._dimensions.wall, round(wall.length, 3)
        shift = math.floor(length + wall.start[0] + 2 * wall.start[1]) % REPEAT
        items: list[Item] = [
            group([self._strip(inside, wall.rough)], translate(first * square, 0))
            for first in range(-shift, math.ceil(length), REPEAT)
        ]
        for start, end, type in wall.doorways:
            items.append(
                group(
                    [self._doorway(Doorway(0, round(end - start, 4), type), wall.rough)], translate(start * square, 0)
                )
            )
        if inside and length > 2.5 and self._dimensions.has_doorways and self._style.torches and not wall.rough:
            count = round(length + 1) // 3
            places = ((n + 0.5) * length / count for n in range(count))
            lit = (x for x in places if not any(start - 0.3 <= x <= end + 0.3 for start, end, _ in wall.doorways))
            items += [group([self._torch], translate(x * square, 0)) for x in lit]
        return (group(items, clip=rect(Box(0, -height, wall.length * square, height))),)

    def draw_bleeds(self, block_net: BlockNet) -> Drawing:
        """Draw plain colour just beyond each wall, so that a crooked cut shows no white."""
        square, height = self._dimensions.square, self._dimensions.wall
        items = []
        for rough in (False, True):
            areas = join_outlines(
                rect(Box(-BLEED, -height - BLEED, wall.length * square + 2 * BLEED, height + BLEED)).transform(place)
                for wall, place in block_net.frames.items()
                if wall.rough == rough
            )
            items += [PathItem(areas, self.get_color(rough), role="decor")] if areas else []
        return tuple(items)

    def draw_tab_backs(self, block_net: BlockNet) -> Drawing:
        """Draw wall texture on the backs of the tabs, which stay visible outside the corners."""
        items: list[Item] = []
        for tab in (tab for tab in block_net.tabs if not tab.foot):
            shape, frame = polygon(tab.panel.outline), block_net.frames[tab.wall]
            color = shade(self.get_color(tab.wall.rough), 0.1 if self._style.is_colored else 0)
            start = translate(shape.transform(frame.inverse()).bounds.x, 0)
            items.append(PathItem(shape, color, color, 2 * BLEED, "decor", round=True))
            items.append(group([group([self._strip(False, tab.wall.rough)], frame @ start)], clip=shape))
        return tuple(items)

    def _make_strip(self, inside: bool, rough: bool) -> Group:
        """Draw one repeat of the wall's texture."""
        style, height = self._style, self._dimensions.wall
        finish = style.cave_walls if rough else style.walls
        natural = finish is not style.walls
        zoom = min(1, height / _FULL_HEIGHT) * (_BOULDERS if natural else 1)
        color = finish.color if inside else shade(finish.color, 0.1)
        box = Box(0, -height / zoom, REPEAT * self._dimensions.square / zoom, height / zoom)
        face = draw_texture(finish.texture, box, inside, color)
        face += () if finish.picture or natural else draw_base_and_top(box, finish.texture, color, Random(0))
        top = PathItem(line((0, -height), (box.w * zoom, -height)), None, style.ink, 0.7, "decor")
        return make_shared_group([group(style.apply_look(face), scale(zoom)), *finish.picture, top])

    def _make_doorway(self, doorway: Doorway, rough: bool) -> Group:
        gap, type = self._dimensions.outline_doorway(doorway), doorway.type
        box, finish = Box.around(gap), self._style.cave_walls if rough else self._style.walls
        frame = draw_opening_frame(
            gap, min(0.1 * self._dimensions.square, 2.4), finish.texture, finish.color, Random(0)
        )
        if type == "double-door" or (type == "door" and doorway.end > 1.6):
            halves = box._replace(w=box.w / 2), box._replace(x=box.center[0], w=box.w / 2)
            leaf = draw_door(halves[0], "planks", "left", None, Random(0)) + draw_door(
                halves[1], "planks", "right", None, Random(1)
            )
        elif type in ("arch", "entrance", "gap", "window"):
            leaf = (PathItem(rect(box), WHITE),)
        elif type == "found":
            leaf = (PathItem(polygon(gap), shade(INK, -0.08), role="area"),)
        else:
            leaf = draw_door(box, "bars" if type == "portcullis" else "planks", "left", None, Random(0))
        if type == "barred-door":
            leaf += (PathItem(rect(Box.centered(box.center, box.w, box.h / 9)), shade(INK, -0.25), INK, 0.2),)
        return make_shared_group(self._style.apply_look((*frame, group(leaf, clip=polygon(gap)))))
