"""Makes the piece for a die that is cut out, folded and glued."""

import math
from collections.abc import Iterator

import shapely

from printgen.art.context import RenderContext
from printgen.art.edge_highlight import choose_edge_color
from printgen.art.joins import NUMBER_RADIUS, format_tab_number, paint_net_body
from printgen.art.line_styles import draw_glue_tab, draw_join_number
from printgen.kinds.dice.face_painter import DieFacePainter
from printgen.kinds.dice.spec import DieSpec
from printgen.kinds.dice.unfolder import UnfoldedDie, unfold
from printgen.model.color import GREY
from printgen.model.drawing import Drawing, Item, group
from printgen.model.geometry import Box, Point
from printgen.model.outline import join_outlines, polygon
from printgen.model.piece import Piece
from printgen.nets.piece import make_net_piece
from printgen.nets.tabs import offset_from_edge
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

_BLEED = 1.0
# Room round the net for the bleed and the edge numbers.
_MARGIN = 3.6
# The least tab depth that gets a number. A die has many tabs, so only the digits need fit: the disc is clipped.
_MIN_NUMBERED_DEPTH = 2.3


def make_folded_die(die: DieSpec, name: str, size: float, font: str, render: RenderContext) -> Piece:
    """Return a die's net as a piece, with its faces, numbered tabs and name."""
    flat = unfold(len(die.faces), size, die.at())
    painter = DieFacePainter(die, flat.shape, min(0.9, size * 0.04), font, render)
    body, rim = (
        join_outlines(polygon(face.place.map_points(flat.shape)) for face in flat.faces),
        choose_edge_color(painter.color),
    )
    paper = shapely.GeometryCollection([shapely.Polygon(panel.outline) for panel in flat.net.panels])
    items = list(paint_net_body(body, rim, _BLEED, _draw_joins(flat, paper, render)))
    for face, spec in zip(flat.faces, die.faces, strict=True):
        with render.report.capture(spec.at()):
            drawing = painter.draw_d4_face([die.faces[i] for i in face.corners]) if len(die.faces) == 4 else None
            items.append(group(drawing or painter.draw_face(spec), face.place))
    if die.name:
        items += _draw_caption(die.name, flat.net.bounds.inset(-_MARGIN), paper, render)
    return make_net_piece(name, flat.net, tuple(items), copies=die.copies, bleed=_MARGIN, at=die.at())


def _draw_joins(flat: UnfoldedDie, paper: shapely.GeometryCollection, render: RenderContext) -> Iterator[Item]:
    """Draw each glue tab with its number, and the same number beside the matching edge.

    The edge's number goes on the waste paper, where it does not mark the die.
    """
    taken: list[Point] = []
    for number, join in enumerate(flat.joins, 1):
        outline = join.tab.outline
        depth = shapely.Point(outline[1]).distance(shapely.LineString(outline[::3]))
        shown = format_tab_number(number, depth, _MIN_NUMBERED_DEPTH)
        yield group(draw_glue_tab(outline, shown, render.typesetter), clip=polygon(outline))
        spots = (
            offset_from_edge(join.edge, share, NUMBER_RADIUS + 0.35)
            for share in (0.5, 0.65, 0.35, 0.8, 0.2, 0.95, 0.05)
        )
        for spot in spots if shown else ():
            clear = all(math.dist(spot, other) > 2 * NUMBER_RADIUS for other in taken)
            if clear and paper.distance(shapely.Point(spot)) > NUMBER_RADIUS:
                taken.append(spot)
                yield from draw_join_number(shown, spot, render.typesetter)
                break


def _draw_caption(name: str, window: Box, paper: shapely.GeometryCollection, render: RenderContext) -> Drawing:
    """Draw the die's name in a corner that the net leaves free, if there is one."""
    style = TextStyle(MIN_FONT_SIZE + 1, color=GREY, bold=True)
    for width in (window.w * 0.4, window.w * 0.2):
        words = render.typesetter.wrap(name, width, style)
        for x in (window.right - words.width - 1, window.x + 1):
            for y in (window.bottom - words.height - 1, window.y + 1):
                box = Box(x, y, words.width, words.height)
                if window.contains(box) and paper.distance(shapely.Polygon(box.corners)) > _MARGIN:
                    return words.draw(box)
    return ()
