"""Makes token pieces, for the tokens kind and for the markers of a track."""

from collections.abc import Iterator

from printgen.draw.piping import piping
from printgen.draw.studio import Studio
from printgen.kinds.tokens.blank import BLEED, Blank
from printgen.kinds.tokens.faces import Mint
from printgen.kinds.tokens.spec import Token, TokenBack, TokenFace, TokensSpec
from printgen.model.diagnostic import Position, Reported
from printgen.model.lines import Lines, closed
from printgen.model.piece import Piece
from printgen.source import limits
from printgen.source.colors import NAMED
from printgen.source.ranges import numeral


def strike(spec: TokensSpec, at: Position | None, studio: Studio) -> tuple[Piece, ...]:
    """Return a piece for each token design and number. `at` is where too many tokens are reported."""
    count = sum(token.copies * len(token.numbers or [0]) for token in spec.tokens)
    limits.enforce(count, limits.PIECES, "this part", "tokens", at)
    pieces: list[Piece] = []
    errors = studio.report.errors_seen
    for token in spec.tokens:
        if token.copies:
            with studio.report.catching(token.at()):
                pieces += _pieces(token, spec, studio)
    if not pieces and studio.report.errors_seen > errors:
        raise Reported
    return tuple(pieces)


def _pieces(token: Token, spec: TokensSpec, studio: Studio) -> Iterator[Piece]:
    """Yield the pieces of one design: one for each of its numbers."""
    geometry = Blank(token.shape or spec.shape, (token.size or spec.size) / 2)
    finish, back = token.style or spec.style, token.back or spec.back
    color = token.color or spec.color or (NAMED["gold"] if finish == "coin" else studio.color)
    lines, shape = Lines(cut=(closed(geometry.corners(geometry.radius)),)), geometry.outline(geometry.radius)
    # A hexagon's points reach further than its sides.
    bleed = BLEED * geometry.box.h / geometry.box.w
    errors = studio.report.errors_seen
    for front in _fronts(token):
        # Stop at the first error: the other numbers would only repeat it.
        if studio.report.errors_seen > errors:
            return
        drawn = (*Mint(front, geometry, finish, color, studio).strike(), *piping(lines, color.darker(0.16), 0.45))
        behind = Mint(_reverse(front, back), geometry, finish, back.color or color, studio).strike() if back else None
        name = front.title or front.text or front.icon or "a token"
        yield Piece(name, geometry.box, drawn, lines, behind, token.copies, bleed, shape, at=token.at())


def _fronts(token: Token) -> list[TokenFace]:
    """Return the design's front faces: one for each number, or else the design itself."""
    if token.numbers is None:
        return [token]
    return [token.model_copy(update={"text": numeral(number, token.at("numbers"))}) for number in token.numbers]


def _reverse(front: TokenFace, back: TokenBack) -> TokenFace:
    """Return the back face. With `use: same`, it is the front with the back's keys applied."""
    if not back.use:
        return back
    changes = {name: value for name, value in back if name != "use" and back.given(name)}
    # An icon or an image on the back replaces both the front's icon and its image.
    return front.model_copy(update=({"icon": None, "image": None} if back.icon or back.image else {}) | changes)
