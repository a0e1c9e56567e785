"""The standees kind: figures that fold over and stand on a base, and markers that straddle a wall."""

from printgen.draw.markup import plain
from printgen.draw.piping import piping
from printgen.kinds import Context, make_each
from printgen.kinds.standees.painting import Painter
from printgen.kinds.standees.shapes import on_base, straddling
from printgen.kinds.standees.spec import SMALLEST, StandeeSpec, StandeesSpec
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Group, Item, Path, group
from printgen.model.geometry import IDENTITY, Affine, Box, turn
from printgen.model.net import Net
from printgen.model.outline import rect
from printgen.model.piece import Part, Piece
from printgen.nets.hinges import net_lines
from printgen.nets.piece import net_piece
from printgen.source import limits

SPEC = StandeesSpec
_BLEED = 1.0
# A base is this much smaller than a square, so that neighbours do not push each other.
_PLAY = 1
# The default height for each style, in board squares.
_HEIGHTS = {"base": 1.6, "straddle": 1.2}


def make(spec: StandeesSpec, context: Context) -> Part:
    """Return a part with a net for each standee."""
    studio = context.studio
    count = sum(standee.copies for standee in spec.standees)
    limits.enforce(count, limits.PIECES, "this part", "figures", spec.at("standees"))
    pieces = make_each(spec.standees, lambda standee, number: _piece(standee, number, spec, context), studio.report)
    styles = {standee.style or spec.style for standee in spec.standees if standee.copies}
    topics = ["fold", "base"] * ("base" in styles) + ["straddle"] * ("straddle" in styles)
    return Part(tuple(pieces), advice=tuple(studio.label(f"standees.{topic}") for topic in topics))


def _piece(standee: StandeeSpec, number: int, spec: StandeesSpec, context: Context) -> Piece:
    name = plain(standee.name) if standee.name else f"{context.name} {number}"
    painter = Painter(standee, standee.color or spec.color or context.studio.color, context.studio)
    width, style = spec.square - _PLAY, standee.style or spec.style
    height = standee.height or spec.height or max(SMALLEST, round(spec.square * _HEIGHTS[style]))
    if style == "straddle":
        net = straddling(width, height, standee.at())
        drawing = _straddler(net, standee, painter)
    else:
        net = on_base(width, height, standee.at())
        drawing = _stander(net, painter)
    return net_piece(name, net, drawing, copies=standee.copies, bleed=_BLEED, at=standee.at())


def _stander(net: Net, painter: Painter) -> Drawing:
    """Draw a figure that stands on a base: its front, back and underside."""
    figure, base, underside = (Box.around(net[name].outline) for name in ("front", "front base", "underside"))
    half = rect(Box(-_BLEED, 0, figure.w + 2 * _BLEED, base.bottom + _BLEED))
    over, lines = turn(180, (figure.w / 2, 0)), net_lines(net)

    def side(color: Color, place: Affine, *artwork: Item) -> Group:
        edging = group(piping(lines.transformed(place), color, 0.4), clip=half)
        return group([Path(half, color, role="decor"), edging, *artwork], place)

    back = side(painter.shade, over, *painter.back(figure), *painter.heel(base))
    front = side(painter.color, IDENTITY, *painter.front(figure), *painter.toe(base))
    return *painter.underside(underside), back, front


def _straddler(net: Net, standee: StandeeSpec, painter: Painter) -> Drawing:
    """Draw a marker that straddles a wall. A wall is seen from both sides, so both are drawn as fronts."""
    side = Box.around(net["front"].outline)
    front = painter.front(side, arched=False)
    back = painter.front(side, arched=False, portrait=standee.behind) if standee.behind else front
    ground = Path(rect(net.bounds.inset(-_BLEED)), painter.color, role="decor")
    return ground, *piping(net_lines(net), painter.color, 0.4), *front, group(back, turn(180, (side.w / 2, 0)))
