"""The kit keys of a box."""

from typing import Literal

from printgen.art.patterns import PatternName
from printgen.kinds.common.card_layout.specs.layout import LayoutValue
from printgen.kinds.common.card_sizes import CARD_SIZES, CardSize
from printgen.kinds.common.specs import FIT_HELP
from printgen.source import limits
from printgen.source.field_types import Choice, ColorValue, FitChoice, Length, Name, Names, Whole, Words
from printgen.source.paintable_spec import PaintableSpec
from printgen.source.validation import key


class BoxSpec(PaintableSpec):
    """A box that fits a pile of cards."""

    deck: Names = key((), "The deck that it holds, by its part's name, or a list of them.")
    cards: Whole | None = key(None, "How many cards it holds, if not just the deck's.", ge=1, le=limits.CARDS)
    size: CardSize = key(
        CARD_SIZES["poker"], "The size of the cards, as for a deck. With `deck`, give it only for sleeves."
    )
    thickness: Length = key(0.35, "The room that one card takes in the pile. Measure ten and divide.")
    style: Choice[Literal["tuck", "lid"]] | None = key(
        None, "A tuck box in one piece, or a tray with a lid. If left out, a tuck box where the paper is large enough."
    )
    name: Words | None = key(None, "The name printed on it. The kit's title if left out.")
    text: Words | None = key(None, "A few lines for its back.")
    color: ColorValue | None = key(None, "Its colour. The kit's if left out.")
    pattern: Choice[PatternName] = key("lattice", "The ornament that covers it.")
    icon: Name | None = key(None, "Its emblem. The kit's if left out.")
    image: Words | None = key(None, "A picture for its front, in place of the emblem.")
    fit: FitChoice = key("cover", FIT_HELP)
    front: LayoutValue | None = key(None, "A layout, as for a card, or a picture file, in place of its built-in front.")
    back: LayoutValue | None = key(None, "The same for its back.")
    sides: LayoutValue | None = key(None, "The same for each of its four narrow sides, seen lying lengthwise.")
