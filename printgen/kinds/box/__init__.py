"""The box kind: a tuck box for a deck, or a tray and lid where that would not fit the paper."""

import math
from dataclasses import replace

from printgen.kinds import PartContext
from printgen.kinds.box.nets import BLEED, build_open_box_net, build_tuck_box_net
from printgen.kinds.box.painter import BoxPainter
from printgen.kinds.box.spec import BoxSpec
from printgen.model.diagnostic import KitError, quote_text
from printgen.model.geometry import Size, fits_either_way, format_mm
from printgen.model.net import Net
from printgen.model.piece import CardBox, Part
from printgen.model.sheet import PrintSettings
from printgen.nets.piece import make_net_piece

SPEC = BoxSpec
# Spare millimetres: cards cut by hand vary in size, and the box's own walls have some thickness.
_CLEARANCE = 2
_SHALLOWEST = 6
_SMALLEST_CARD = 25
_LID_CLEARANCE = 1.5
_LID_DEPTH = 25


def make(spec: BoxSpec, context: PartContext) -> Part:
    """Build a box that fits the cards, in one piece if the spec and the paper allow it."""
    render, at = context.render, spec.at()
    count, (width, height) = _measure_contents(spec, context)
    # A wall and a tab stand on each side of the cards, and a tray's walls are as thick again inside its lid.
    clearance, play = _CLEARANCE + 4 * context.paper_thickness, _LID_CLEARANCE + 4 * context.paper_thickness
    pile = max(_SHALLOWEST - _CLEARANCE, math.ceil(round(count * spec.thickness, 3)))
    w, h, d = width + clearance, height + clearance, pile + clearance
    painter = BoxPainter(spec, count, render)
    holds = render.get_label("box.holds", count=count, depth=pile)
    facts = {"cards": count}
    contents = CardBox(count, (width, height), count * spec.thickness, painter.draw_on_net)
    tuck, base = build_tuck_box_net(w, h, d, at), build_open_box_net(w, h, d, True, at)
    lid = build_open_box_net(w + play, h + play, min(_LID_DEPTH, d), False, at)
    settings = context.settings
    in_two = _fits_paper(base.net, settings) and _fits_paper(lid.net, settings)
    if spec.style == "tuck" or not in_two:
        # If registration marks leave too little room, the box is printed without them.
        settings = replace(settings, registration=False)
        in_two = _fits_paper(base.net, settings) and _fits_paper(lid.net, settings)
    if spec.style != "lid" and _fits_paper(tuck.net, settings):
        piece = make_net_piece(context.name, tuck.net, painter.draw_tuck_box(tuck), bleed=BLEED, at=at)
        advice = holds, render.get_label("box.fold"), render.get_label("box.tuck")
        return Part((piece,), "page", advice=advice, facts=facts, card_box=contents)
    if spec.style == "tuck" or not in_two:
        message = (
            f"a box for {count} cards is {format_mm(w)} × {format_mm(h)} × {format_mm(d)} mm,"
            f" too large to cut from {context.settings.paper.name} paper"
        )
        hint = "write style: lid, " * in_two + "share the cards between boxes with cards:, or use larger paper"
        raise KitError("too-large", message, at, hint)
    if spec.style is None:
        paper = context.settings.paper.name
        message = f"a tuck box {format_mm(d)} mm deep does not fit on {paper} paper, so this one has a lid"
        render.report.note("box-in-two", message, at, "write style: lid to choose that yourself")
    pieces = (
        make_net_piece(render.get_label("box.lid"), lid.net, painter.draw_lid(lid), bleed=BLEED, at=at),
        make_net_piece(render.get_label("box.tray"), base.net, painter.draw_tray(base), bleed=BLEED, at=at),
    )
    advice = holds, render.get_label("box.fold"), render.get_label("box.corners")
    return Part(pieces, advice=advice, facts=facts, card_box=contents)


def _measure_contents(spec: BoxSpec, context: PartContext) -> tuple[int, Size]:
    """Return the number of cards, and the smallest size that holds every one."""
    if not spec.deck and not spec.cards:
        hint = "add deck: with the name of a deck in this kit, or cards: with a number"
        raise KitError("missing-key", f"the box {context.name} does not say what it holds", spec.at(), hint)
    decks = [context.sibling(name) for name in spec.deck]
    for name, deck in zip(spec.deck, decks, strict=True):
        if deck.arrange != "grid":
            raise KitError("bad-value", f"the part {quote_text(name)} is not a deck", name.at, "name a part of cards")
    sizes = [(card.box.w, card.box.h) for deck in decks for card in deck.pieces]
    if spec.is_given("size") or not sizes:
        sizes.append(spec.size)
    # Cards go in by their short edge, whichever way they are read.
    size = max(map(min, sizes)), max(map(max, sizes))
    if size[0] < _SMALLEST_CARD:
        message = f"a box needs cards at least {_SMALLEST_CARD} mm wide, not {format_mm(size[0])} mm"
        raise KitError("bad-value", message, spec.at("size"), "a bare number is millimetres")
    return spec.cards or sum(deck.count for deck in decks), size


def _fits_paper(net: Net, settings: PrintSettings) -> bool:
    return fits_either_way(net.bounds.inset(-BLEED).size, settings.printable_size)
