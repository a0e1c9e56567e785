"""Draws what a net from the unfolder needs in order to be glued: its tabs, their numbers, and its name."""

import math
from collections.abc import Iterable, Iterator

import shapely

from printgen.art.joins import NUMBER_RADIUS, format_tab_number
from printgen.art.line_styles import draw_glue_tab, draw_join_number
from printgen.model.color import GREY
from printgen.model.drawing import Drawing, Item, group
from printgen.model.geometry import Box, Edge, Point, Polyline
from printgen.model.net import Net
from printgen.model.outline import polygon
from printgen.nets.net_builder import TabJoin
from printgen.nets.tab_shapes import measure_tab_depth
from printgen.nets.tabs import offset_from_edge
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle, Typesetter

# Room round a net for its bleed and the numbers of its edges.
NET_MARGIN = 3.6
# The least tab depth that gets a number. A net has many tabs, so only the digits need fit: the disc is clipped.
MIN_NUMBERED_DEPTH = 2.3
CAPTION_STYLE = TextStyle(MIN_FONT_SIZE + 1, color=GREY, bold=True)
_SHARES = (0.5, 0.65, 0.35, 0.8, 0.2, 0.95, 0.05)


def format_join_number(join: TabJoin) -> str:
    return format_tab_number(join.tab.tab_number or 0, measure_tab_depth(join.tab.outline), MIN_NUMBERED_DEPTH)


class NetMarker:
    """Marks one net, and keeps its marks clear of one another."""

    def __init__(self, net: Net, typesetter: Typesetter) -> None:
        self._net, self._typesetter = net, typesetter
        self._paper = shapely.GeometryCollection([shapely.Polygon(panel.outline, panel.holes) for panel in net.panels])
        self._taken: list[Point] = []

    def draw_tab(self, outline: Polyline, text: str) -> Item:
        return group(draw_glue_tab(outline, text, self._typesetter), clip=polygon(outline))

    def draw_joins(self, joins: Iterable[TabJoin]) -> Iterator[Item]:
        """Draw each glue tab with its number, and the same number beside the matching edge."""
        for join in joins:
            yield self.draw_tab(join.tab.outline, format_join_number(join))
            yield from self.draw_beside_edge(join.edge, format_join_number(join))

    def draw_beside_edge(self, edge: Edge, text: str) -> Drawing:
        """Draw an edge's number on the waste paper, where it does not mark the model, if there is room."""
        spots = (offset_from_edge(edge, share, NUMBER_RADIUS + 0.35) for share in _SHARES)
        return self._draw_number(text, (s for s in spots if self._paper.distance(shapely.Point(s)) > NUMBER_RADIUS))

    def draw_inside_edge(self, edge: Edge, text: str) -> Drawing:
        """Draw an edge's number on its own face."""
        return self._draw_number(text, (offset_from_edge(edge, share, -NUMBER_RADIUS - 0.2) for share in _SHARES[:3]))

    def _draw_number(self, text: str, spots: Iterable[Point]) -> Drawing:
        for spot in spots if text else ():
            if all(math.dist(spot, other) > 2 * NUMBER_RADIUS for other in self._taken):
                self._taken.append(spot)
                return draw_join_number(text, spot, self._typesetter)
        return ()

    def draw_caption(self, name: str) -> Drawing:
        """Draw the net's name in a corner that it leaves free, if there is one."""
        window = self._net.bounds.inset(-NET_MARGIN)
        for share in (0.4, 0.2):
            words = self._typesetter.wrap(name, window.w * share, CAPTION_STYLE)
            for x in (window.right - words.width - 1, window.x + 1):
                for y in (window.bottom - words.height - 1, window.y + 1):
                    box = Box(x, y, words.width, words.height)
                    if window.contains(box) and self._paper.distance(shapely.Polygon(box.corners)) > NET_MARGIN:
                        return words.draw(box)
        return ()

    def draw_caption_close(self, name: str) -> Drawing:
        """Draw the net's name on one line, as near to it as its numbers allow, if there is room within its box."""
        window = self._net.bounds.inset(-1)
        words = self._typesetter.wrap(name, 1000, CAPTION_STYLE)
        spare, steps = (window.w - words.width, window.h - words.height), [n / 10 for n in range(11)]
        boxes = [
            Box(window.x + x * spare[0], window.y + y * spare[1], words.width, words.height)
            for y in steps[::-1]
            for x in steps
        ]
        gaps = shapely.distance(self._paper, shapely.polygons([box.corners for box in boxes]))
        free = [(round(gap), n) for n, gap in enumerate(gaps) if gap > NET_MARGIN and min(spare) > 0]
        return words.draw(boxes[min(free)[1]]) if free else ()
