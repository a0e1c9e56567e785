"""Draws dice faces within a line of text."""

import re

from printgen.draw.die_faces import die_face
from printgen.draw.studio import Studio
from printgen.model.color import WHITE
from printgen.model.diagnostic import Position, Problem
from printgen.model.drawing import Figure, group
from printgen.model.geometry import Box, fit
from printgen.source.colors import parse_color
from printgen.source.spec import Invalid

_COLORED = re.compile(r"\s*([^:\s][^:]*?)\s*:\s(.*)")
# A face is drawn in millimetres, and then measured in ems.
_DRAWN = Box(0, 0, 5, 5)
_IN_LINE = Box(0, 0, 1.2, 1.2)


def die_figures(typed: str, studio: Studio, at: Position) -> list[Figure]:
    """Draw a figure for each face that is typed between [[ and ]]."""
    color = WHITE
    if found := _COLORED.fullmatch(typed):
        try:
            color, typed = parse_color(found[1]), found[2]
        except Invalid as fault:
            raise Problem(fault.code, f"the colour of these dice {fault}", at, fault.hint) from fault
    faces = [word.rstrip(",") for word in typed.split() if word != ","]
    if not faces:
        raise Problem("bad-markdown", "these dice have no face", at, "write [[3]], or \\[[ to print the brackets")
    values = (int(face) if face in tuple("123456") else face.strip('"“”') for face in faces)
    drawings = (die_face(value, _DRAWN, studio.type, color, at) for value in values)
    return [Figure((group(drawing, fit(_DRAWN, _IN_LINE)),), _IN_LINE.inset(-0.03)) for drawing in drawings]
