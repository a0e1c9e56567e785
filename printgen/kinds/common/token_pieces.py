"""Makes token pieces, for the tokens kind and for the markers of a track."""

from collections.abc import Iterator

from printgen.art.context import RenderContext
from printgen.art.edge_highlight import draw_edge_highlight
from printgen.art.token_geometry import BLEED, TokenGeometry
from printgen.kinds.common.specs import apply_keys
from printgen.kinds.common.token_painter import TokenPainter
from printgen.kinds.common.token_specs import Token, TokenBack, TokenFace, TokensSpec
from printgen.model.diagnostic import AlreadyReported, Position
from printgen.model.lines import CutFoldLines, close_polygon
from printgen.model.piece import Piece
from printgen.source import limits
from printgen.source.colors import NAMED
from printgen.source.ranges import format_numeral


def make_token_pieces(spec: TokensSpec, at: Position | None, render: RenderContext) -> tuple[Piece, ...]:
    """Return a piece for each token design and number. `at` is where too many tokens are reported."""
    count = sum(token.copies * len(token.numbers or [0]) for token in spec.tokens)
    limits.enforce(count, limits.PIECES, "this part", "tokens", at)
    pieces: list[Piece] = []
    errors = render.report.errors_seen
    for token in spec.tokens:
        if token.copies:
            with render.report.capture(token.at()):
                pieces += _make_design_pieces(token, spec, render)
    if not pieces and render.report.errors_seen > errors:
        raise AlreadyReported
    return tuple(pieces)


def _make_design_pieces(token: Token, spec: TokensSpec, render: RenderContext) -> Iterator[Piece]:
    """Yield the pieces of one design: one for each of its numbers."""
    geometry = TokenGeometry(token.shape or spec.shape, (token.size or spec.size) / 2)
    finish, back = token.style or spec.style, token.back or spec.back
    color = token.color or spec.color or (NAMED["gold"] if finish == "coin" else render.color)
    lines = CutFoldLines(cut=(close_polygon(geometry.corners(geometry.radius)),))
    shape = geometry.outline(geometry.radius)
    # A hexagon's points reach further than its sides.
    bleed = BLEED * geometry.box.h / geometry.box.w
    errors = render.report.errors_seen
    for front in _expand_fronts(token):
        # Stop at the first error: the other numbers would only repeat it.
        if render.report.errors_seen > errors:
            return
        edging = draw_edge_highlight(lines, color.darken(0.16), 0.45)
        drawn = *TokenPainter(front, geometry, finish, color, render).draw(), *edging
        behind = (
            TokenPainter(_resolve_back(front, back), geometry, finish, back.color or color, render).draw()
            if back
            else None
        )
        name = front.title or front.text or front.icon or "a token"
        yield Piece(
            name, geometry.box, drawn, lines, behind, token.copies, bleed, shape, at=token.at(), cut_guides=edging
        )


def _expand_fronts(token: Token) -> list[TokenFace]:
    """Return the design's front faces: one for each number, or else the design itself."""
    if token.numbers is None:
        return [token]
    return [token.model_copy(update={"text": format_numeral(number, token.at("numbers"))}) for number in token.numbers]


def _resolve_back(front: TokenFace, back: TokenBack) -> TokenFace:
    """Return the back face. With `use: same`, it is the front with the back's keys applied."""
    if not back.use:
        return back
    return apply_keys(front, {name: value for name, value in back if name != "use" and back.is_given(name)})
