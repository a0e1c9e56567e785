"""Counters and coins."""

from collections.abc import Iterator

from printgen.draw.piping import piping
from printgen.draw.studio import Studio
from printgen.kinds import Context
from printgen.kinds.tokens.blank import BLEED, Blank
from printgen.kinds.tokens.faces import Mint
from printgen.kinds.tokens.spec import Token, TokenBack, TokenFace, TokensSpec
from printgen.model.diagnostic import Position, Reported
from printgen.model.lines import Lines, closed
from printgen.model.piece import Part, Piece
from printgen.source import limits
from printgen.source.colors import NAMED
from printgen.source.ranges import numeral

SPEC = TokensSpec


def make(spec: TokensSpec, context: Context) -> Part:
    pieces = strike(spec, spec.at("tokens"), context.studio)
    advice = "boards.two_sided_tokens" if any(piece.back for piece in pieces) else "boards.tokens"
    return Part(pieces, advice=(context.studio.label(advice),))


def strike(spec: TokensSpec, at: Position | None, studio: Studio) -> tuple[Piece, ...]:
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
    blank = Blank(token.shape or spec.shape, (token.size or spec.size) / 2)
    finish, back = token.style or spec.style, token.back or spec.back
    color = token.color or spec.color or (NAMED["gold"] if finish == "coin" else studio.color)
    lines, shape = Lines(cut=(closed(blank.corners(blank.radius)),)), blank.outline(blank.radius)
    # A hexagon's points reach further than its sides.
    bleed = BLEED * blank.box.h / blank.box.w
    errors = studio.report.errors_seen
    for front in _fronts(token):
        # What is wrong with one number is wrong with the next.
        if studio.report.errors_seen > errors:
            return
        drawn = (*Mint(front, blank, finish, color, studio).strike(), *piping(lines, color.darker(0.16), 0.45))
        behind = Mint(_reverse(front, back), blank, finish, back.color or color, studio).strike() if back else None
        name = front.title or front.text or front.icon or "a token"
        yield Piece(name, blank.box, drawn, lines, behind, token.copies, bleed, shape, at=token.at())


def _fronts(token: Token) -> list[TokenFace]:
    if token.numbers is None:
        return [token]
    return [token.model_copy(update={"text": numeral(number, token.at("numbers"))}) for number in token.numbers]


def _reverse(front: TokenFace, back: TokenBack) -> TokenFace:
    if not back.use:
        return back
    changes = {name: value for name, value in back if name != "use" and back.given(name)}
    # A picture of its own replaces the front's, of whichever sort.
    return front.model_copy(update=({"icon": None, "image": None} if back.icon or back.image else {}) | changes)
