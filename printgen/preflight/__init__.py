"""Read-only checks on what is about to be printed."""

from dataclasses import replace

from printgen.model.assembly import AssembledObject
from printgen.model.diagnostic import Report
from printgen.model.piece import Part, Piece
from printgen.model.sheet import Sheet
from printgen.preflight.legibility import LegibilityChecker
from printgen.preflight.margins import check_margins


def check_pieces(part: Part, report: Report) -> None:
    """Check that a part's nets fold and that its text is legible, before it is placed."""
    legibility = LegibilityChecker(report, whole=part.is_cards)
    proved = set()
    for piece in (*part.pieces, *part.extras):
        if piece.net and id(piece.net) not in proved:
            proved.add(id(piece.net))
            _check_net(piece, report)
        legibility.check(piece)
    things = part.assembly.objects if part.assembly and not report.errors_seen else ()
    for thing in {each.placements[0].piece: each for each in things if each.joins and each.placements}.values():
        _check_joins(part, thing, report)


def check_sheets(sheets: tuple[Sheet, ...], report: Report) -> None:
    """Check that the text on finished sheets is within the printer's reach."""
    for sheet in sheets:
        check_margins(sheet, report)


def check_cricut_sheets(sheets: tuple[Sheet, ...], report: Report) -> None:
    """Warn of cards that touch, which a program that traces a picture would cut out as one block."""
    for sheet in sheets:
        cards = [each for each in sheet.placements[:2] if each.grid]
        if len(cards) == 2 and cards[0].box.inset(-0.2).overlaps(cards[1].box):
            message = "these cards touch, so Cricut's program would cut each sheet of them as one block"
            report.warning("cards-touch", message, cards[0].piece.at, "add --gap 2", cause=cards[0].part)


def _check_joins(part: Part, thing: AssembledObject, report: Report) -> None:
    from printgen.nets.proof import prove_joins

    nets = [(net, place) for index, place, _ in thing.placements if (net := part.pieces[index].net)]
    names = {panel.name for net, _ in nets for panel in net.panels}
    for fault in prove_joins(nets, [join for join in thing.joins if {join.panel, join.target} <= names]):
        report.add(fault)


def _check_net(piece: Piece, report: Report) -> None:
    from printgen.nets.proof import prove_net

    assert piece.net
    for fault in prove_net(piece.net):
        placed = replace(fault, at=fault.at or piece.at)
        # One wrong fold turns many panels the wrong way.
        report.add(placed, cause=(piece.at, piece.name) if fault.code == "fold-facing" else fault.message)
