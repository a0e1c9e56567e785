"""Read-only checks on what is about to be printed."""

from dataclasses import replace

from printgen.model.diagnostic import Report
from printgen.model.piece import Part
from printgen.model.sheet import Sheet


def check_pieces(part: Part, report: Report) -> None:
    """Before placing."""
    for piece in part.pieces:
        if piece.net:
            from printgen.nets.proof import prove

            for fault in prove(piece.net):
                placed = fault if fault.at else replace(fault, at=piece.at)
                report.add(placed, cause=(placed.at, fault.code) if fault.code == "fold-facing" else fault.message)


def check_sheets(sheets: tuple[Sheet, ...], report: Report) -> None:
    """After placing."""
