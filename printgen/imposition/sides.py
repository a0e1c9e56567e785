"""Applies --sides single and --sides fold, which change the cards themselves."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.model.color import INK
from printgen.model.diagnostic import Report
from printgen.model.drawing import PathItem, group
from printgen.model.geometry import Box, translate
from printgen.model.outline import rect
from printgen.model.piece import Piece, make_box_cut
from printgen.model.sheet import Sides


def apply_sides(cards: list[Piece], sides: Sides) -> list[Piece]:
    """Return the cards without backs for `single`, with backs beside fronts for `fold`, and otherwise unchanged."""
    if sides in ("long", "short") or all(card.back is None for card in cards):
        return cards
    return [replace(card, back=None) if sides == "single" else _make_fold_over_card(card) for card in cards]


def note_folded_shapes(cards: Sequence[Piece], name: str, report: Report) -> None:
    """Say that shaped cards lose their cut line when folded: two halves cut along it would fall apart at the fold."""
    if any(card.back is not None for card in cards) and (shaped := next((card for card in cards if card.shape), None)):
        message = f"the cards of {name} have a shape of their own, but to be folded they are cut out as rectangles"
        hint = "glue each, then cut along the outline on its front. For a cutting machine, use --sides long or single"
        report.note("folded-shape", message, shaped.at, hint)


def _make_fold_over_card(card: Piece) -> Piece:
    """Put a card's back beside its front, with a fold between.

    A card with no back gets a blank half, so that the whole deck keeps one size and one thickness.
    """
    x, y, w, h = card.box
    window = card.box.inset(-card.bleed)
    front = group(card.front, clip=rect(window._replace(w=w + card.bleed)))
    back = group(card.back or (), translate(w, 0), rect(window._replace(x=x, w=w + card.bleed)))
    box = Box(x, y, 2 * w, h)
    lines = replace(make_box_cut(box), mountain=(((x + w, y), (x + w, y + h)),))
    if card.shape:
        # It is folded and glued as a rectangle, and then cut out along the outline on its front.
        front = group([front, PathItem(card.shape, None, INK, 0.15, "mark")])
    return replace(card, box=box, front=(front, back), back=None, lines=lines, shape=None)
