"""Makes the stickers for a blank six-sided die."""

from printgen.draw.piping import edge_color
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style
from printgen.kinds.dice.faces import Painter
from printgen.kinds.dice.spec import DieSpec
from printgen.model.diagnostic import Problem
from printgen.model.drawing import Item, Path, group
from printgen.model.geometry import Box, move
from printgen.model.lines import Lines
from printgen.model.outline import joined, rect
from printgen.model.piece import Piece

_BLEED = 1.5
_GAP = 0.8
_HEADING = 5
# Six labels larger than this are too long for a sheet, and go in two rows.
_LARGE = 40


def sticker_row(die: DieSpec, name: str, size: float, font: str, studio: Studio) -> Piece:
    """Return one piece with the die's six stickers in a row under its name."""
    if len(die.faces) != 6:
        message = f"{name} has {len(die.faces)} faces, but stickers are for dice with 6"
        raise Problem("bad-value", message, die.at("faces"), "give it 6 faces, or move it to a part with style: nets")
    painter = Painter(die, Box.centered((0, 0), size, size).corners, 0, font, studio)
    pitch, across = size + 2 * _BLEED + _GAP, 6 if size <= _LARGE else 3
    labels = [Box(index % across * pitch, _HEADING + index // across * pitch, size, size) for index in range(6)]
    corner = size * 0.18
    items: list[Item] = []
    for label, face in zip(labels, die.faces, strict=True):
        color = face.color or painter.color
        items.append(Path(rect(label.inset(-_BLEED), corner + _BLEED), color, role="decor"))
        with studio.report.catching(face.at()):
            items.append(group(painter.face(face), move(*label.center)))
        items.append(Path(rect(label, corner), None, edge_color(color), 0.35, "decor"))
    box = Box(0, 0, labels[-1].right, labels[-1].bottom)
    if die.name:
        style = Style(SMALLEST + 1.5, bold=True, valign="middle")
        items += studio.type.fit(die.name, Box(0, 0, box.w, _HEADING - _BLEED - 0.3), style)
    shape = joined(rect(label, corner) for label in labels)
    return Piece(name, box, tuple(items), Lines(shape.flattened()), None, die.copies, _BLEED, shape, at=die.at())
