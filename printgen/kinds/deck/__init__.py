"""The deck kind: cards drawn from a list by a layout."""

from printgen.kinds import Context
from printgen.kinds.deck.blank import BLEED
from printgen.kinds.deck.cards import read_cards
from printgen.kinds.deck.faces import Faces
from printgen.kinds.deck.spec import DeckSpec
from printgen.model.diagnostic import Problem
from printgen.model.geometry import Box
from printgen.model.piece import Part, Piece, cut_around

SPEC = DeckSpec


def make(spec: DeckSpec, context: Context) -> Part:
    """Read the deck's cards, and return a part with a piece for each."""
    faces = Faces(spec, context.studio)
    cards = read_cards(spec, faces.wanted, context.studio.reading)
    if not cards:
        hint = "give it at least one, with a quantity that is not 0"
        raise Problem("empty-part", f"the deck {context.name} has no card", spec.at("cards"), hint)
    box = Box(0, 0, *spec.card_size)
    lines = cut_around(box)
    pieces = [
        Piece(card.name, box, faces.front(card), lines, faces.back(card), card.copies, BLEED, at=card.at)
        for card in cards
    ]
    return Part(tuple(pieces), "grid")
