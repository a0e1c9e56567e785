"""Makes the piece for a die that is cut out, folded and glued."""

from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.art.edge_highlight import choose_edge_color
from printgen.art.joins import paint_net_body
from printgen.kinds.common.net_marks import NET_MARGIN, NetMarker
from printgen.kinds.dice.face_painter import DieFacePainter
from printgen.kinds.dice.net_layout import unfold_die
from printgen.kinds.dice.spec import DieSpec
from printgen.model.drawing import group
from printgen.model.outline import join_outlines, polygon
from printgen.model.piece import Piece
from printgen.nets.piece import make_net_piece

_BLEED = 1.0


def make_folded_die(die: DieSpec, name: str, size: float, font: str, render: RenderContext) -> Piece:
    """Return a die's net as a piece, with its faces, numbered tabs and name."""
    flat = unfold_die(len(die.faces), size, die.at())
    painter = DieFacePainter(die, flat.shape, min(0.9, size * 0.04), font, render)
    body = join_outlines(polygon(face.place.map_points(flat.shape)) for face in flat.faces)
    rim = choose_edge_color(painter.color)
    marks = NetMarker(flat.net, render.typesetter)
    items = list(paint_net_body(body, rim, _BLEED, marks.draw_joins(flat.joins)))
    for face, spec in zip(flat.faces, die.faces, strict=True):
        with render.report.capture(spec.at()):
            drawing = painter.draw_d4_face([die.faces[i] for i in face.corners]) if len(die.faces) == 4 else None
            items.append(group(drawing or painter.draw_face(spec), face.place))
    if die.name:
        items += marks.draw_caption(die.name)
    # A d4 reads the corner that its lowest face lacks.
    values = [die.faces[6 - sum(face.corners)] for face in flat.faces] if len(die.faces) == 4 else die.faces
    faces = (painter.describe_face(values[n], face.place, f"face {n + 1}") for n, face in enumerate(flat.faces))
    piece = make_net_piece(name, flat.net, tuple(items), copies=die.copies, bleed=NET_MARGIN, at=die.at())
    return replace(piece, faces=tuple(faces))
