"""Finds where one solid is glued against another, and hatches the place."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import shapely

from printgen.art.line_styles import draw_hatching, draw_join_number
from printgen.model.color import WHITE
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box
from printgen.model.geometry3d import RigidTransform, dot
from printgen.model.outline import rect
from printgen.model.shapes import shape_to_outline
from printgen.nets.solid import ClosedSolid, SolidFace
from printgen.text.typesetter import TextStyle, Typesetter

_FLUSH = 0.05
# The hatching stops this short of what is glued on it, so that none shows if that is a little out of place.
_INSET = 0.9
_NAME = TextStyle(8, bold=True, align="center", valign="middle")


class GluePatch(NamedTuple):
    """An area to be glued, in the coordinates of the plane `frame`, and the letter that both its sides carry.

    `name` says what is glued there.
    """

    frame: RigidTransform
    shape: shapely.Polygon
    letter: str
    name: str = ""


def project_shape(shape: shapely.Polygon, source: RigidTransform, onto: RigidTransform) -> shapely.Polygon:
    """Return a shape of the plane `source` as it is seen on the plane `onto`."""
    outline, *holes = ([onto.project(source((x, y))) for x, y in r.coords] for r in (shape.exterior, *shape.interiors))
    return shapely.Polygon(outline, holes)


def _is_in_plane(frame: RigidTransform, plane: RigidTransform) -> bool:
    return abs(dot(frame.normal, plane.normal)) > 0.9999 and abs(plane.signed_distance(frame.origin)) < _FLUSH


def iter_contacts(solids: Sequence[ClosedSolid]) -> Iterator[tuple[RigidTransform, shapely.Polygon]]:
    """Yield each area, with its plane, over which two of the solids lie face to face."""
    for first, second in combinations(solids, 2):
        for a, b in product(first.faces, second.faces):
            if dot(a.frame.normal, b.frame.normal) < 0 and _is_in_plane(b.frame, a.frame):
                shared = shapely.get_parts(a.shape.intersection(project_shape(b.shape, b.frame, a.frame)))
                yield from ((a.frame, part) for part in shared if part.area > 4)


def draw_patches(
    patches: Sequence[GluePatch], frame: RigidTransform, within: shapely.Polygon, typesetter: Typesetter
) -> Drawing:
    """Draw the patches that lie on the area `within` of the plane `frame`, in that plane's coordinates."""
    drawing: Drawing = ()
    for patch in (patch for patch in patches if _is_in_plane(patch.frame, frame)):
        landed = project_shape(patch.shape, patch.frame, frame).buffer(-_INSET, join_style="mitre").intersection(within)
        for part in (part for part in shapely.get_parts(landed) if part.area > 1):
            shape, spot = shape_to_outline(part), part.representative_point()
            hatching = draw_hatching(shape.bounds.corners)
            drawing += (group([PathItem(shape, WHITE), *hatching], clip=shape),)
            plate = (
                Box.centered((spot.x, spot.y), typesetter.measure_width(patch.name, _NAME) + 2, 4)
                if patch.name
                else None
            )
            if plate and part.contains(shapely.Polygon(plate.corners)):
                drawing += PathItem(rect(plate, 1), WHITE), *typesetter.draw_label(patch.name, plate.center, _NAME)
            else:
                drawing += draw_join_number(patch.letter, (spot.x, spot.y), typesetter)
    return drawing


def draw_face_patches(patches: Sequence[GluePatch], face: SolidFace, typesetter: Typesetter) -> Drawing:
    return draw_patches(patches, face.frame, face.shape, typesetter)
