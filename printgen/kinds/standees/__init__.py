"""The standees kind: figures that fold over and stand on a base, and markers that straddle a wall."""

from dataclasses import replace

import shapely

from printgen.art.edge_highlight import draw_edge_highlight
from printgen.kinds import PartContext, make_each
from printgen.kinds.common.card_list.entry_specs import convert_cards, read_entry_cards
from printgen.kinds.standees.nets import build_standing_net, build_straddling_net
from printgen.kinds.standees.painter import StandeePainter
from printgen.kinds.standees.spec import MIN_FIGURE_SIZE, StandeeSpec, StandeesSpec
from printgen.model.color import Color
from printgen.model.diagnostic import AlreadyReported
from printgen.model.drawing import Drawing, Group, Item, PathItem, group
from printgen.model.geometry import IDENTITY, Affine, Box, rotate
from printgen.model.net import Net
from printgen.model.outline import rect
from printgen.model.piece import Part, Piece, PieceFace
from printgen.model.shapes import shape_to_outline
from printgen.nets.hinges import compute_net_lines
from printgen.nets.piece import make_net_piece
from printgen.source import limits
from printgen.text.markup import strip_markup

SPEC = StandeesSpec
_BLEED = 1.0
# A base is this much smaller than a square, so that neighbours do not push each other.
_BASE_CLEARANCE = 1
# The default height for each style, in board squares.
_HEIGHTS = {"base": 1.6, "straddle": 1.2}
# The fields of a list that may fill each key of a standee.
_LIST_KEYS = {"name": ["name", "title"]} | {
    key: [key] for key in ("icon", "image", "color", "back", "height", "style", "fit", "numbered")
}


def make(spec: StandeesSpec, context: PartContext) -> Part:
    """Return a part with a net for each standee."""
    render = context.render
    if spec.cards is not None:
        cards = read_entry_cards(spec, [name for names in _LIST_KEYS.values() for name in names], render)
        if len(standees := convert_cards(cards, StandeeSpec, _LIST_KEYS, render)) < len(cards):
            raise AlreadyReported
        spec = spec.model_copy(update={"standees": standees})
    count = sum(standee.copies for standee in spec.standees)
    limits.enforce(count, limits.PIECES, "this part", "figures", spec.at("standees"))
    made = make_each(spec.standees, lambda standee, number: _make_pieces(standee, number, spec, context), render.report)
    pieces = [piece for copies in made for piece in copies]
    styles = {standee.style or spec.style for standee in spec.standees if standee.copies}
    topics = ["fold", "base"] * ("base" in styles) + ["straddle"] * ("straddle" in styles)
    advice = tuple(render.get_label(f"standees.{topic}") for topic in topics)
    # A standee is glued on its unprinted side, so it has no hatching.
    return Part(tuple(pieces), advice=advice, noun="standee", hatched_tabs=False)


def _make_pieces(standee: StandeeSpec, number: int, spec: StandeesSpec, context: PartContext) -> list[Piece]:
    """Return a standee as one piece with its copies or, if they are numbered, as a piece for each."""
    name = strip_markup(standee.name) if standee.name else f"{context.name} {number}"
    painter = StandeePainter(standee, standee.color or spec.color or context.render.color, context.render)
    width, style = spec.square - _BASE_CLEARANCE, standee.style or spec.style
    height = standee.height or spec.height or max(MIN_FIGURE_SIZE, round(spec.square * _HEIGHTS[style]))
    if style == "straddle":
        net = build_straddling_net(width, height, standee.at())
        drawing = _draw_straddling_marker(net, standee, painter)
    else:
        net = build_standing_net(width, height, standee.at())
        drawing = _draw_standing_figure(net, painter)
    piece = make_net_piece(name, net, drawing, copies=standee.copies, bleed=_BLEED, at=standee.at())
    piece = replace(
        piece, faces=_list_faces(net, painter.color, painter.color if style == "straddle" else painter.shade)
    )
    if not (spec.numbered and standee.copies > 1 if standee.numbered is None else standee.numbered):
        return [piece]
    side, over = Box.around(net["front"].outline), rotate(180, (width / 2, 0))
    badges = ((copy, painter.draw_number(copy, side)) for copy in range(1, standee.copies + 1))
    return [
        replace(piece, name=f"{name} {copy}", front=(*piece.front, *badge, group(badge, over)), copies=1)
        for copy, badge in badges
    ]


def _list_faces(net: Net, front: Color, back: Color) -> tuple[PieceFace, ...]:
    """Return the front and the back, each without the edging along its cuts."""
    outline = net["front"].outline
    box = Box.around(outline)
    window = shape_to_outline(shapely.Polygon(outline).buffer(-0.3))
    return PieceFace(outline, IDENTITY, window, front), PieceFace(outline, rotate(180, (box.w / 2, 0)), window, back)


def _draw_standing_figure(net: Net, painter: StandeePainter) -> Drawing:
    """Draw a figure that stands on a base: its front, back and underside."""
    figure, base, underside = (Box.around(net[name].outline) for name in ("front", "front base", "underside"))
    half = rect(Box(-_BLEED, 0, figure.w + 2 * _BLEED, base.bottom + _BLEED))
    over, lines = rotate(180, (figure.w / 2, 0)), compute_net_lines(net)

    def draw_side(color: Color, place: Affine, *artwork: Item) -> Group:
        edging = group(draw_edge_highlight(lines.transform(place), color, 0.4), clip=half)
        return group([PathItem(half, color, role="decor"), edging, *artwork], place)

    back = draw_side(painter.shade, over, *painter.draw_back(figure), *painter.draw_back_base(base))
    front = draw_side(painter.color, IDENTITY, *painter.draw_front(figure), *painter.draw_front_base(base))
    return *painter.draw_underside(underside), back, front


def _draw_straddling_marker(net: Net, standee: StandeeSpec, painter: StandeePainter) -> Drawing:
    """Draw a marker that straddles a wall. A wall is seen from both sides, so both are drawn as fronts."""
    side = Box.around(net["front"].outline)
    front = painter.draw_front(side, arched=False)
    back = painter.draw_front(side, arched=False, portrait=standee.behind) if standee.behind else front
    ground = PathItem(rect(net.bounds.inset(-_BLEED)), painter.color, role="decor")
    return (
        ground,
        *draw_edge_highlight(compute_net_lines(net), painter.color, 0.4),
        *front,
        group(back, rotate(180, (side.w / 2, 0))),
    )
