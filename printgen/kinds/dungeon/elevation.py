"""Draws the faces of walls that fold up. Each stands on y = 0, as seen from inside."""

from functools import cache
from random import Random

from printgen.draw.freehand import shade
from printgen.draw.scenery import scenery
from printgen.draw.scenery.doors import door
from printgen.draw.scenery.walls import base_and_top, frame
from printgen.draw.textures import texture
from printgen.kinds.dungeon.blocks import Wall
from printgen.kinds.dungeon.folding import BlockNet, Measures
from printgen.kinds.dungeon.look import REPEAT, Look
from printgen.model.color import INK, WHITE
from printgen.model.drawing import Drawing, Group, Item, Path, group, shared
from printgen.model.geometry import Box, move, scale
from printgen.model.outline import joined, line, polygon, rect
from printgen.source.maps.plan import Terrain

BLEED = 1.0
# Textures are made for walls of this height, and shrink for lower ones so that they keep a few courses.
_FULL_HEIGHT = 32


class Mason:
    """Draws the walls of the `rooms` style, with their doors, torches and tabs."""

    def __init__(self, look: Look, measures: Measures) -> None:
        self._look, self._measures = look, measures
        self._strip = cache(self._make_strip)
        self._doorway = cache(self._make_doorway)
        torch, height = scenery("torch"), 0.56 * min(measures.wall, 1.6 * measures.square)
        box = Box.centered((0, -0.53 * measures.wall), height, height)
        self._torch = shared(torch.draw(box, torch.color, Random(0)))

    def wall(self, wall: Wall, inside: bool) -> Drawing:
        """Draw the inner or the outer face of one wall."""
        square, height = self._measures.square, self._measures.wall
        items: list[Item] = [
            group([self._strip(inside)], move(first * square, 0))
            for first in range(-((wall.side + wall.length) % REPEAT), wall.length, REPEAT)
        ]
        items += [group([self._doorway(each.type)], move(each.place * square, 0)) for each in wall.doorways]
        if inside and wall.length > 2 and self._measures.has_doorways and self._look.walls in ("stone", "brick"):
            count, taken = (wall.length + 1) // 3, {each.place + 0.5 for each in wall.doorways}
            places = ((n + 0.5) * wall.length / count for n in range(count))
            lit = (place for place in places if all(abs(place - each) > 0.8 for each in taken))
            items += [group([self._torch], move(place * square, 0)) for place in lit]
        return (group(items, clip=rect(Box(0, -height, wall.length * square, height))),)

    def bleeds(self, folded: BlockNet) -> Drawing:
        """Draw plain colour just beyond each wall, so that a crooked cut shows no white."""
        square, height = self._measures.square, self._measures.wall
        areas = joined(
            rect(Box(-BLEED, -height - BLEED, wall.length * square + 2 * BLEED, height + BLEED)).transformed(place)
            for wall, place in folded.frames.items()
        )
        return (Path(areas, self._look.wall_color, role="decor"),) if areas else ()

    def tab_backs(self, folded: BlockNet) -> Drawing:
        """Draw wall texture on the backs of the tabs, which stay visible outside the corners."""
        tabs, color = joined(polygon(each.tab.outline) for each in folded.corners), shade(self._look.wall_color, 0.1)
        items: list[Item] = [Path(tabs, color, color, 2 * BLEED, "decor", round=True)] if tabs else []
        for corner in folded.corners:
            items.append(group([group([self._strip(False)], corner.frame)], clip=polygon(corner.tab.outline)))
        return tuple(items)

    def _make_strip(self, inside: bool) -> Group:
        """Draw one repeat of the wall's texture."""
        look, height = self._look, self._measures.wall
        zoom = min(1, height / _FULL_HEIGHT)
        color = look.wall_color if inside else shade(look.wall_color, 0.1)
        box = Box(0, -height / zoom, REPEAT * self._measures.square / zoom, height / zoom)
        face = texture(look.walls, box, inside, color)
        face += () if look.wall_picture else base_and_top(box, look.walls, color, Random(0))
        top = Path(line((0, -height), (box.w * zoom, -height)), None, INK, 0.7, "decor")
        return shared([group(face, scale(zoom)), *look.wall_picture, top])

    def _make_doorway(self, type: Terrain) -> Group:
        gap, look = self._measures.opening(), self._look
        box = Box.around(gap)
        items = list(frame(gap, min(0.1 * self._measures.square, 2.4), look.walls, look.wall_color, Random(0)))
        if type == "double-door":
            halves = box._replace(w=box.w / 2), box._replace(x=box.center[0], w=box.w / 2)
            leaf = door(halves[0], "planks", "left", None, Random(0)) + door(
                halves[1], "planks", "right", None, Random(1)
            )
        elif type == "arch":
            leaf = (Path(rect(box), WHITE),)
        else:
            leaf = door(box, "bars" if type == "portcullis" else "planks", "left", None, Random(0))
        if type == "barred-door":
            leaf += (Path(rect(Box.centered(box.center, box.w, box.h / 9)), shade(INK, -0.25), INK, 0.2),)
        return shared([*items, group(leaf, clip=polygon(gap))])
