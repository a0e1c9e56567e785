"""Draws the guides of a template: each face's outline, its name, and an arrow to its top."""

import math
import re

import shapely

from printgen.art.context import RenderContext
from printgen.art.line_styles import draw_cuts_and_folds
from printgen.model.color import WHITE, Color
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import IDENTITY, PT, Affine, Box, rotate, translate
from printgen.model.geometry3d import RigidTransform, Vector, dot
from printgen.model.net import Panel, PanelSide
from printgen.model.outline import polygon, rect
from printgen.model.piece import Part, Piece
from printgen.nets.fold import fold_net
from printgen.source.labels import list_labels
from printgen.text.typesetter import TextStyle

_BLUE = Color.from_hex("#1766b5")
_DIRECTIONS: dict[str, Vector] = {
    "north": (0, -1, 0),
    "east": (1, 0, 0),
    "south": (0, 1, 0),
    "west": (-1, 0, 0),
    "top": (0, 0, -1),
    "underside": (0, 0, 1),
}


def draw_guides(part: Part, piece: Piece, side: PanelSide, render: RenderContext) -> Drawing:
    """Draw the guides of one side of a piece, in that side's coordinates."""
    flip = piece.flip if side == "back" else IDENTITY
    items: list[Item] = [*piece.overlays[side == "back"], *draw_cuts_and_folds(piece.lines.transform(flip))]
    index = part.pieces.index(piece)
    stood = next((each for each in part.assembly.placements if each.piece == index), None) if part.assembly else None
    panels = piece.net.panels if piece.net else (Panel(piece.name, piece.box.corners),)
    frames = fold_net(piece.net) if piece.net else {piece.name: RigidTransform()}
    # Dice have no top, and a tuck box is shown lying down: both are painted as they lie on the sheet.
    stands = stood is not None or (part.noun != "die" and len(part.pieces) > 1)
    for panel in (panel for panel in panels if panel.tab_number is None or side == "back"):
        frame = (stood.place if stood else RigidTransform()) @ frames[panel.name] if stands else RigidTransform()
        up = _DIRECTIONS["north" if abs(frame.normal[2]) > 0.999 else "top"]
        if stood and len(piece.net.poses if piece.net else ()) > 1 and up[1]:
            # A pattern that stands in several ways has no north: its floors are seen facing its first wall.
            up = 0, math.copysign(1, frames[panels[0].name].origin[1] - frame(Box.around(panel.outline).center)[1]), 0
        angle = frame.measure_tilt(up, side == "back")
        name = _name_face(panel, frame, side, render) if stood else panel.name
        items += _draw_label(
            name, shapely.Polygon(flip.map_points(panel.outline), [*map(flip.map_points, panel.holes)]), angle, render
        )
    return tuple(items)


def _name_face(panel: Panel, frame: RigidTransform, side: PanelSide, render: RenderContext) -> str:
    """Return a panel's name or, if the unfolder only numbered it, the direction in which it looks."""
    if not re.fullmatch(r"(solid \d+ )?face \d+", panel.name):
        key = f"template.{panel.name.replace(' ', '-')}"
        return render.get_label(key) if key in list_labels() else panel.name
    direction = max(_DIRECTIONS, key=lambda name: dot(frame.normal, _DIRECTIONS[name]))
    return render.get_label(f"template.{direction if side == 'front' else 'inside'}")


def _draw_label(name: str, shape: shapely.Polygon, angle: float, render: RenderContext) -> Drawing:
    """Draw a name under an arrow, in the roomiest spot of a face and as large as fits there."""
    spoke = shapely.maximum_inscribed_circle(shape.buffer(0), 0.1)
    room = min(spoke.length, 9)
    center = shape.centroid if shape.contains(shape.centroid.buffer(0.9 * room)) else shapely.get_point(spoke, 0)
    style = TextStyle(10, color=_BLUE, bold=True, align="center", valign="middle")
    width, height = render.typesetter.measure_width(name, style) + 2, 10 * PT * 1.2
    zoom = min(1, room / 5, max(2 * spoke.length, math.sqrt(shape.area) * 0.8) / width)
    arrow = polygon([(0, -4.6), (1.9, -2.2), (0.6, -2.2), (0.6, -0.4), (-0.6, -0.4), (-0.6, -2.2), (-1.9, -2.2)])
    items = (
        PathItem(arrow, _BLUE, WHITE, 0.2),
        PathItem(rect(Box.centered((0, 2.2), width, height), 1), WHITE, opacity=0.8),
        *render.typesetter.draw_label(name, (0, 2.2), style),
    )
    return (group(items, translate(center.x, center.y) @ rotate(angle) @ Affine(zoom, 0, 0, zoom)),)
