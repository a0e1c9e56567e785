"""Makes the piece for a die that is cut out, folded and glued."""

import math
from collections.abc import Iterator

import shapely

from printgen.draw.guides import glue_tab, join_number
from printgen.draw.joins import NUMBER_RADIUS, painted_body, tab_number
from printgen.draw.piping import edge_color
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style
from printgen.kinds.dice.faces import Painter
from printgen.kinds.dice.spec import DieSpec
from printgen.kinds.dice.unfolding import Unfolded, unfold
from printgen.model.color import GREY
from printgen.model.drawing import Drawing, Item, group
from printgen.model.geometry import Box, Point
from printgen.model.outline import joined, polygon
from printgen.model.piece import Piece
from printgen.nets.piece import net_piece
from printgen.nets.tabs import beside

_BLEED = 1.0
# Room round the net for the bleed and the edge numbers.
_MARGIN = 3.6
# The least tab depth that gets a number. A die has many tabs, so only the digits need fit: the disc is clipped.
_FIGURE = 2.3


def folded_die(die: DieSpec, name: str, size: float, font: str, studio: Studio) -> Piece:
    """Return a die's net as a piece, with its faces, numbered tabs and name."""
    flat = unfold(len(die.faces), size, die.at())
    painter = Painter(die, flat.shape, min(0.9, size * 0.04), font, studio)
    body, rim = joined(polygon(face.place.each(flat.shape)) for face in flat.faces), edge_color(painter.color)
    paper = shapely.GeometryCollection([shapely.Polygon(panel.outline) for panel in flat.net.panels])
    items = list(painted_body(body, rim, _BLEED, _joins(flat, paper, studio)))
    for face, spec in zip(flat.faces, die.faces, strict=True):
        with studio.report.catching(spec.at()):
            drawing = painter.corners([die.faces[i] for i in face.corners]) if len(die.faces) == 4 else None
            items.append(group(drawing or painter.face(spec), face.place))
    if die.name:
        items += _caption(die.name, flat.net.bounds.inset(-_MARGIN), paper, studio)
    return net_piece(name, flat.net, tuple(items), copies=die.copies, bleed=_MARGIN, at=die.at())


def _joins(flat: Unfolded, paper: shapely.GeometryCollection, studio: Studio) -> Iterator[Item]:
    """Draw each glue tab with its number, and the same number beside the matching edge.

    The edge's number goes on the waste paper, where it does not mark the die.
    """
    taken: list[Point] = []
    for number, join in enumerate(flat.joins, 1):
        outline = join.tab.outline
        depth = shapely.Point(outline[1]).distance(shapely.LineString(outline[::3]))
        shown = tab_number(number, depth, _FIGURE)
        yield group(glue_tab(outline, shown, studio.type), clip=polygon(outline))
        spots = (beside(join.edge, share, NUMBER_RADIUS + 0.35) for share in (0.5, 0.65, 0.35, 0.8, 0.2, 0.95, 0.05))
        for spot in spots if shown else ():
            clear = all(math.dist(spot, other) > 2 * NUMBER_RADIUS for other in taken)
            if clear and paper.distance(shapely.Point(spot)) > NUMBER_RADIUS:
                taken.append(spot)
                yield from join_number(shown, spot, studio.type)
                break


def _caption(name: str, window: Box, paper: shapely.GeometryCollection, studio: Studio) -> Drawing:
    """Draw the die's name in a corner that the net leaves free, if there is one."""
    style = Style(SMALLEST + 1, color=GREY, bold=True)
    for width in (window.w * 0.4, window.w * 0.2):
        words = studio.type.wrap(name, width, style)
        for x in (window.right - words.width - 1, window.x + 1):
            for y in (window.bottom - words.height - 1, window.y + 1):
                box = Box(x, y, words.width, words.height)
                if window.contains(box) and paper.distance(shapely.Polygon(box.corners)) > _MARGIN:
                    return words.draw(box)
    return ()
