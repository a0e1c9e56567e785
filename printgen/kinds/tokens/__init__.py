"""The tokens kind: counters and coins."""

from printgen.kinds import PartContext
from printgen.kinds.common.token_pieces import make_token_pieces
from printgen.kinds.common.token_specs import TokensSpec
from printgen.model.piece import Part

SPEC = TokensSpec


def make(spec: TokensSpec, context: PartContext) -> Part:
    """Return a part with a piece for each token design and number."""
    pieces = make_token_pieces(spec, spec.at("tokens"), context.render)
    advice = "boards.two_sided_tokens" if any(piece.back for piece in pieces) else "boards.tokens"
    return Part(pieces, advice=(context.render.get_label(advice),), noun="token")
