"""Makes the stickers for a blank six-sided die."""

from printgen.art.context import RenderContext
from printgen.art.edge_highlight import choose_edge_color
from printgen.kinds.dice.face_painter import DieFacePainter
from printgen.kinds.dice.spec import DieSpec
from printgen.model.diagnostic import KitError
from printgen.model.drawing import Item, PathItem, group
from printgen.model.geometry import Box, translate
from printgen.model.lines import CutFoldLines
from printgen.model.outline import join_outlines, rect
from printgen.model.piece import Piece
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

_BLEED = 1.5
_GAP = 0.8
_HEADING = 5
# Six labels larger than this are too long for a sheet, and go in two rows.
_LARGE = 40


def make_sticker_row(die: DieSpec, name: str, size: float, font: str, render: RenderContext) -> Piece:
    """Return one piece with the die's six stickers in a row under its name."""
    if len(die.faces) != 6:
        message = f"{name} has {len(die.faces)} faces, but stickers are for dice with 6"
        raise KitError("bad-value", message, die.at("faces"), "give it 6 faces, or move it to a part with style: nets")
    painter = DieFacePainter(die, Box.centered((0, 0), size, size).corners, 0, font, render)
    pitch, across = size + 2 * _BLEED + _GAP, 6 if size <= _LARGE else 3
    labels = [Box(index % across * pitch, _HEADING + index // across * pitch, size, size) for index in range(6)]
    corner = size * 0.18
    items: list[Item] = []
    for label, face in zip(labels, die.faces, strict=True):
        color = face.color or painter.color
        items.append(PathItem(rect(label.inset(-_BLEED), corner + _BLEED), color, role="decor"))
        with render.report.capture(face.at()):
            items.append(group(painter.draw_face(face), translate(*label.center)))
        items.append(PathItem(rect(label, corner), None, choose_edge_color(color), 0.35, "decor"))
    box = Box(0, 0, labels[-1].right, labels[-1].bottom)
    if die.name:
        style = TextStyle(MIN_FONT_SIZE + 1.5, bold=True, valign="middle")
        items += render.typesetter.draw_fitted(die.name, Box(0, 0, box.w, _HEADING - _BLEED - 0.3), style)
    shape = join_outlines(rect(label, corner) for label in labels)
    faces = tuple(painter.describe_face(face, translate(*labels[n].center)) for n, face in enumerate(die.faces))
    lines = CutFoldLines(shape.flatten())
    return Piece(name, box, tuple(items), lines, None, die.copies, _BLEED, shape, at=die.at(), faces=faces)
