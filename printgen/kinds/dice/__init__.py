"""Dice of 4 to 20 faces to fold, and labels for blank dice."""

from printgen.draw.markup import plain
from printgen.kinds import Context
from printgen.kinds.dice.folded import folded_die
from printgen.kinds.dice.spec import DiceSpec, DieSpec
from printgen.kinds.dice.stickers import sticker_row
from printgen.model.diagnostic import Problem, Reported
from printgen.model.geometry import mm
from printgen.model.piece import Part

SPEC = DiceSpec
# Edges that make dice of about one bulk.
_EDGES = {4: 32, 6: 20, 8: 24, 10: 22, 12: 14, 20: 18}
_LABEL = 12
_SMALLEST = 5


def make(spec: DiceSpec, context: Context) -> Part:
    studio, stickers = context.studio, spec.style == "stickers"
    draw = sticker_row if stickers else folded_die
    pieces = []
    for number, die in enumerate(spec.dice, 1):
        with studio.report.catching(die.at()):
            name = plain(die.name) if die.name else f"{context.name} {number}"
            pieces.append(draw(die, name, _size(die, spec), spec.font or "text", studio))
    if len(pieces) < len(spec.dice):
        raise Reported
    if stickers:
        return Part(tuple(pieces), stock="labels", advice=(studio.label("dice.stick"),))
    topics = ["fold", "glue"] + ["d4"] * any(len(die.faces) == 4 for die in spec.dice)
    return Part(tuple(pieces), advice=tuple(studio.label(f"dice.{topic}") for topic in topics))


def _size(die: DieSpec, spec: DiceSpec) -> float:
    size = die.size or spec.size or (_LABEL if spec.style == "stickers" else _EDGES[len(die.faces)])
    if size < _SMALLEST:
        message = f"size must be at least {_SMALLEST} mm, not {mm(size)} mm"
        raise Problem("bad-value", message, (die if die.size else spec).at("size"), "a bare number is millimetres")
    return size
