"""The dice kind: dice of 4 to 20 faces to fold, and labels for blank dice."""

from printgen.draw.markup import plain
from printgen.kinds import Context, make_each
from printgen.kinds.dice.folded import folded_die
from printgen.kinds.dice.spec import DiceSpec, DieSpec
from printgen.kinds.dice.stickers import sticker_row
from printgen.model.piece import Part, Piece
from printgen.source import limits

SPEC = DiceSpec
# The default edge length for each number of faces, chosen so that all dice are about the same size.
_EDGES = {4: 32, 6: 20, 8: 24, 10: 22, 12: 14, 20: 18}
_LABEL = 12


def make(spec: DiceSpec, context: Context) -> Part:
    """Return a part with a net, or a row of stickers, for each die."""
    studio, stickers = context.studio, spec.style == "stickers"
    draw = sticker_row if stickers else folded_die
    limits.enforce(sum(die.copies for die in spec.dice), limits.PIECES, "this part", "dice", spec.at("dice"))

    def piece(die: DieSpec, number: int) -> Piece:
        name = plain(die.name) if die.name else f"{context.name} {number}"
        size = die.size or spec.size or (_LABEL if stickers else _EDGES[len(die.faces)])
        return draw(die.model_copy(update={"color": die.color or spec.color}), name, size, spec.font or "text", studio)

    pieces = make_each(spec.dice, piece, studio.report)
    if stickers:
        return Part(tuple(pieces), stock="labels", advice=(studio.label("dice.stick"),))
    topics = ["fold", "glue"] + ["d4"] * any(len(die.faces) == 4 for die in spec.dice)
    return Part(tuple(pieces), advice=tuple(studio.label(f"dice.{topic}") for topic in topics))
