"""The tokens kind: counters and coins."""

from printgen.kinds import Context
from printgen.kinds.tokens.pieces import strike
from printgen.kinds.tokens.spec import TokensSpec
from printgen.model.piece import Part

SPEC = TokensSpec


def make(spec: TokensSpec, context: Context) -> Part:
    """Return a part with a piece for each token design and number."""
    pieces = strike(spec, spec.at("tokens"), context.studio)
    advice = "boards.two_sided_tokens" if any(piece.back for piece in pieces) else "boards.tokens"
    return Part(pieces, advice=(context.studio.label(advice),))
