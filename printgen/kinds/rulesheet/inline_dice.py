"""Draws dice faces within a line of text."""

import re

from printgen.art.context import RenderContext
from printgen.art.die_faces import draw_die_face
from printgen.model.color import WHITE
from printgen.model.diagnostic import KitError, Position
from printgen.model.drawing import Figure, group
from printgen.model.geometry import Box, scale_to_fit
from printgen.source.colors import parse_color
from printgen.source.validation import InvalidValue

_COLORED = re.compile(r"\s*([^:\s][^:]*?)\s*:\s(.*)")
# A face is drawn in millimetres, and then measured in ems.
_DRAWN = Box(0, 0, 5, 5)
_IN_LINE = Box(0, 0, 1.2, 1.2)


def draw_inline_dice(typed: str, render: RenderContext, at: Position) -> list[Figure]:
    """Draw a figure for each face that is typed between [[ and ]]."""
    color = WHITE
    if found := _COLORED.fullmatch(typed):
        try:
            color, typed = parse_color(found[1]), found[2]
        except InvalidValue as fault:
            raise KitError(fault.code, f"the colour of these dice {fault}", at, fault.hint) from fault
    faces = [word.rstrip(",") for word in typed.split() if word != ","]
    if not faces:
        raise KitError("bad-markdown", "these dice have no face", at, "write [[3]], or \\[[ to print the brackets")
    values = (int(face) if face in tuple("123456") else face.strip('"“”') for face in faces)
    drawings = (draw_die_face(value, _DRAWN, render.typesetter, color, at) for value in values)
    return [Figure((group(drawing, scale_to_fit(_DRAWN, _IN_LINE)),), _IN_LINE.inset(-0.03)) for drawing in drawings]
