"""The box kind: a tuck box for a deck, or a tray and lid where that would not fit the paper."""

import math

from printgen.kinds import Context
from printgen.kinds.box.painting import BLEED, Painter
from printgen.kinds.box.shapes import tray, tuck_box
from printgen.kinds.box.spec import BoxSpec
from printgen.model.diagnostic import Problem, quoted
from printgen.model.geometry import Size, mm
from printgen.model.net import Net
from printgen.model.piece import Part
from printgen.model.sheet import Press
from printgen.nets.piece import net_piece

SPEC = BoxSpec
# Spare millimetres: cards cut by hand vary in size, and the box's own walls have some thickness.
_PLAY = 2
_SHALLOWEST = 6
_SMALLEST_CARD = 25
_LID_PLAY = 1.5
_LID_DEPTH = 25


def make(spec: BoxSpec, context: Context) -> Part:
    """Build a box that fits the cards, in one piece if the spec and the paper allow it."""
    studio, at = context.studio, spec.at()
    count, (width, height) = _contents(spec, context)
    w, h = width + _PLAY, height + _PLAY
    d = max(_SHALLOWEST, math.ceil(round(count * spec.thickness, 3)) + _PLAY)
    painter = Painter(spec, count, studio)
    holds = studio.label("box.holds", count=count, depth=d - _PLAY)
    facts = {"cards": count}
    tuck, base = tuck_box(w, h, d, at), tray(w, h, d, True, at)
    lid = tray(w + _LID_PLAY, h + _LID_PLAY, min(_LID_DEPTH, d), False, at)
    if spec.style != "lid" and _fits(tuck.net, context.press):
        piece = net_piece(context.name, tuck.net, painter.tuck_box(tuck), bleed=BLEED, at=at)
        return Part((piece,), "page", advice=(holds, studio.label("box.fold"), studio.label("box.tuck")), facts=facts)
    in_two = _fits(base.net, context.press) and _fits(lid.net, context.press)
    if spec.style == "tuck" or not in_two:
        message = (
            f"a box for {count} cards is {mm(w)} × {mm(h)} × {mm(d)} mm,"
            f" too large to cut from {context.press.paper.name} paper"
        )
        hint = "write style: lid, " * in_two + "share the cards between boxes with cards:, or use larger paper"
        raise Problem("too-large", message, at, hint)
    if spec.style is None:
        message = f"a tuck box {mm(d)} mm deep does not fit on {context.press.paper.name} paper, so this one has a lid"
        studio.report.note("box-in-two", message, at, "write style: lid to choose that yourself")
    pieces = (
        net_piece(studio.label("box.lid"), lid.net, painter.lid(lid), bleed=BLEED, at=at),
        net_piece(studio.label("box.tray"), base.net, painter.tray(base), bleed=BLEED, at=at),
    )
    return Part(pieces, advice=(holds, studio.label("box.fold"), studio.label("box.corners")), facts=facts)


def _contents(spec: BoxSpec, context: Context) -> tuple[int, Size]:
    """Return the number of cards, and the smallest size that holds every one."""
    if not spec.deck and not spec.cards:
        hint = "add deck: with the name of a deck in this kit, or cards: with a number"
        raise Problem("missing-key", f"the box {context.name} does not say what it holds", spec.at(), hint)
    decks = [context.sibling(name) for name in spec.deck]
    for name, deck in zip(spec.deck, decks, strict=True):
        if deck.arrange != "grid":
            raise Problem("bad-value", f"the part {quoted(name)} is not a deck", name.at, "name a part of cards")
    sizes = [(card.box.w, card.box.h) for deck in decks for card in deck.pieces]
    if spec.given("size") or not sizes:
        sizes.append(spec.size)
    # Cards go in by their short edge, whichever way they are read.
    size = max(map(min, sizes)), max(map(max, sizes))
    if size[0] < _SMALLEST_CARD:
        message = f"a box needs cards at least {_SMALLEST_CARD} mm wide, not {mm(size[0])} mm"
        raise Problem("bad-value", message, spec.at("size"), "a bare number is millimetres")
    return spec.cards or sum(deck.count for deck in decks), size


def _fits(net: Net, press: Press) -> bool:
    return all(side + 2 * BLEED <= room for side, room in zip(sorted(net.bounds[2:]), press.area, strict=True))
