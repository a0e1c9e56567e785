"""The deck kind: cards drawn from a list by a layout."""

from printgen.kinds import PartContext
from printgen.kinds.deck.canvas import BLEED
from printgen.kinds.deck.cards import read_cards
from printgen.kinds.deck.faces import CardRenderer
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import KitError
from printgen.model.geometry import Box
from printgen.model.piece import Part, Piece, make_box_cut

SPEC = DeckSpec


def make(spec: DeckSpec, context: PartContext) -> Part:
    """Read the deck's cards, and return a part with a piece for each."""
    faces = CardRenderer(spec, context.render)
    cards = read_cards(spec, faces.wanted, context.render.validation)
    if not cards:
        hint = "give it at least one, with a quantity that is not 0"
        raise KitError("empty-part", f"the deck {context.name} has no card", spec.at("cards"), hint)
    box = Box(0, 0, *spec.card_size)
    lines = make_box_cut(box)
    pieces = [
        Piece(card.name, box, faces.draw_front(card), lines, faces.draw_back(card), card.copies, BLEED, at=card.at)
        for card in cards
    ]
    return Part(tuple(pieces), "grid", noun="card")
