"""Checks for text in the strip round the paper's edge that a home printer leaves blank."""

from collections.abc import Iterator

from printgen.model.diagnostic import Report, quote_text
from printgen.model.drawing import Drawing, Group, Text
from printgen.model.geometry import Affine, Box
from printgen.model.hit_test import is_inside_clip
from printgen.model.sheet import Sheet

UNPRINTABLE_MARGIN = 6


def check_margins(sheet: Sheet, report: Report) -> None:
    """Warn of each text, on either side of a sheet, that lies in the unprintable margin."""
    printable = Box(0, 0, *sheet.size).inset(UNPRINTABLE_MARGIN)
    for piece, place, *_ in sheet.placements:
        faces = [(piece.front, place)]
        if piece.back:
            faces.append((piece.back, sheet.flip @ place @ piece.flip))
        for face, transform in faces:
            if printable.contains(transform.map_box(piece.box)):
                continue
            for text, box in _iter_visible_text(face, transform, ()):
                if not printable.contains(box) and box.overlaps(transform.map_box(piece.box)):
                    where = f"within {UNPRINTABLE_MARGIN} mm of the paper's edge"
                    message = f"{quote_text(text.string)} is {where}, which printers leave blank"
                    hint = "move it inwards, or use larger paper"
                    report.warning("printer-margin", message, text.at or piece.at, hint, cause=text.at or piece.name)


def _iter_visible_text(
    drawing: Drawing, transform: Affine, clips: tuple[tuple[Group, Affine], ...]
) -> Iterator[tuple[Text, Box]]:
    """Yield each text that no clip hides, with its box on the sheet."""
    for item in drawing:
        if isinstance(item, Group):
            inner = transform @ item.transform
            yield from _iter_visible_text(item.items, inner, (*clips, (item, inner)) if item.clip else clips)
        elif isinstance(item, Text):
            box = transform.map_box(item.box)
            if all(is_inside_clip(group, frame.inverse()(box.center)) for group, frame in clips):
                yield item, box
