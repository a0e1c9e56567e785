"""The dice kind: dice of 4 to 20 faces to fold, and labels for blank dice."""

from printgen.kinds import PartContext, make_each
from printgen.kinds.dice.listed import read_listed_dice
from printgen.kinds.dice.net_piece import make_folded_die
from printgen.kinds.dice.spec import DiceSpec, DieSpec
from printgen.kinds.dice.stickers import make_sticker_row
from printgen.model.piece import Part, Piece
from printgen.source import limits
from printgen.text.markup import strip_markup

SPEC = DiceSpec
# The default edge length for each number of faces, chosen so that all dice are about the same size.
_DEFAULT_EDGES = {4: 32, 6: 20, 8: 24, 10: 22, 12: 14, 20: 18}
_STICKER_SIZE = 12


def make(spec: DiceSpec, context: PartContext) -> Part:
    """Return a part with a net, or a row of stickers, for each die."""
    if spec.cards is not None:
        spec = spec.model_copy(update={"dice": read_listed_dice(spec, context.render)})
    render, stickers = context.render, spec.style == "stickers"
    draw = make_sticker_row if stickers else make_folded_die
    limits.enforce(sum(die.copies for die in spec.dice), limits.PIECES, "this part", "dice", spec.at("dice"))

    def make_piece(die: DieSpec, number: int) -> Piece:
        name = strip_markup(die.name) if die.name else f"{context.name} {number}"
        size = die.size or spec.size or (_STICKER_SIZE if stickers else _DEFAULT_EDGES[len(die.faces)])
        return draw(die.model_copy(update={"color": die.color or spec.color}), name, size, spec.font or "text", render)

    pieces = make_each(spec.dice, make_piece, render.report)
    if stickers:
        return Part(tuple(pieces), stock="labels", advice=(render.get_label("dice.stick"),), noun="die")
    topics = ["fold", "glue"] + ["d4"] * any(len(die.faces) == 4 for die in spec.dice)
    return Part(tuple(pieces), advice=tuple(render.get_label(f"dice.{topic}") for topic in topics), noun="die")
