"""Checks for text in the strip round the paper's edge that a home printer leaves blank."""

from collections.abc import Iterator

from printgen.model.diagnostic import Report, quoted
from printgen.model.drawing import Drawing, Group, Text
from printgen.model.geometry import Affine, Box
from printgen.model.sheet import Sheet
from printgen.preflight.ground import shows

BLANK = 6


def check_margins(sheet: Sheet, report: Report) -> None:
    """Warn of each text, on either side of a sheet, that lies in the unprintable margin."""
    printable = Box(0, 0, *sheet.size).inset(BLANK)
    for piece, place, _ in sheet.placements:
        faces = [(piece.front, place)]
        if piece.back:
            faces.append((piece.back, sheet.flip @ place @ piece.flip))
        for face, transform in faces:
            if printable.contains(transform.box(piece.box)):
                continue
            for text, box in _visible(face, transform, ()):
                if not printable.contains(box) and box.overlaps(transform.box(piece.box)):
                    message = (
                        f"{quoted(text.string)} is within {BLANK} mm of the paper's edge, which printers leave blank"
                    )
                    hint = "move it inwards, or use larger paper"
                    report.warning("printer-margin", message, text.at or piece.at, hint, cause=text.at or piece.name)


def _visible(
    drawing: Drawing, transform: Affine, clips: tuple[tuple[Group, Affine], ...]
) -> Iterator[tuple[Text, Box]]:
    """Yield each text that no clip hides, with its box on the sheet."""
    for item in drawing:
        if isinstance(item, Group):
            inner = transform @ item.transform
            yield from _visible(item.items, inner, (*clips, (item, inner)) if item.clip else clips)
        elif isinstance(item, Text):
            box = transform.box(item.box)
            if all(shows(group, frame.inverse()(box.center)) for group, frame in clips):
                yield item, box
