"""Draws folded pieces in 3D. The projection is parallel, so each panel's artwork needs only a transform."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from printgen.model.assembly import AssembledObject
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Figure, Item, PathItem, group
from printgen.model.geometry import IDENTITY, Affine, Box, Point, Polyline, list_edges, translate
from printgen.model.geometry3d import RigidTransform, Vector, add, cross, dot, normalize
from printgen.model.layers import cull_to_box
from printgen.model.net import Panel
from printgen.model.outline import Outline, join_outlines, polygon, rect
from printgen.model.piece import Part, Piece
from printgen.nets.depth_sort import PanelFragment, sort_far_to_near
from printgen.nets.fold import compute_preview_angles, fold_net
from printgen.nets.hinges import signed_area
from printgen.nets.piece import make_panel_outline

SHADOW = Color.from_hex("#c6bdae")
# A picture of loose things shows no more than this.
MOST_SHOWN = 28
_THICKNESS = 0.04
_SHADE = Color.from_hex("#1c1626")


class PosedPiece(NamedTuple):
    """A piece on the table. `place` moves and turns it there; unmoved, its ground panel lies where it does when flat.

    `pose` indexes the net's poses, and `progress` runs from flat (0) to finished (1). With `tints`, it is drawn as a
    diagram: each panel in the colour under its name, or else under "", in place of the artwork.
    """

    piece: Piece
    place: Affine | RigidTransform = IDENTITY
    pose: int = 0
    progress: float = 1
    tints: Mapping[str, Color] | None = None

    @property
    def motion(self) -> RigidTransform:
        return RigidTransform.from_affine(self.place) if isinstance(self.place, Affine) else self.place


def pose_objects(part: Part, objects: Iterable[AssembledObject]) -> list[PosedPiece]:
    """Return the pieces of these objects of a part's assembly, each in its place."""
    return [PosedPiece(part.pieces[index], place, pose) for each in objects for index, place, pose in each.placements]


def draw_folded(
    scene: Sequence[PosedPiece],
    angles: tuple[float, float] | None = None,
    shadow: Color | None = None,
    ceiling: float | None = None,
) -> Figure:
    """Draw the pieces, in millimetres, as seen from `angles` (see `Net.view`; by default the first net's).

    `shadow` is the colour of the shadow on the table, if one is wanted. Panels that are wholly higher than `ceiling`
    are left out.
    """
    first = scene[0].piece.net
    screen = make_screen(angles or (first.view if first else (0, 90)))
    right, eye = screen.x, screen.normal
    light = normalize(add(add((0, 0, -1.25), right, -0.75), eye, 0.55))
    fragments = [fragment for posed in scene for fragment in _make_fragments(posed)]
    if ceiling is not None:
        fragments = [each for each in fragments if any(-each.frame(at)[2] < ceiling for at in each.panel.outline)]
    solids = [[fragment.frame(point) for point in fragment.panel.outline] for fragment in fragments]
    points = [screen.project(corner) for corners in solids for corner in corners]
    items: list[Item] = []
    if shadow:
        cast = _cast_shadow(solids, screen, add((0, 0, -2.6), light))
        items.append(PathItem(cast, shadow, shadow, 1.2, "decor", round=True))
        points += cast.points
    # A diagram is shown small whatever its size, so its lines are as thick as it is large.
    pen = max(Box.around(points).size) / max(170, 18 * math.sqrt(len(fragments)))
    for fragment in sort_far_to_near(fragments, eye):
        items += _paint_fragment(fragment, screen, light, pen)
    return Figure(tuple(items), Box.around(points).inset(-0.7))


def draw_lying_flat(piece: Piece, face: Drawing, flip: Affine = IDENTITY) -> Figure:
    """Draw one side of a piece from straight above, cut out and with its shadow."""
    shape = piece.silhouette.transform(flip)
    drop = min(1.2, piece.box.w / 45)
    shadow = group([PathItem(shape, SHADOW, role="decor")], translate(drop * 0.7, drop))
    items = (
        shadow,
        group([PathItem(shape, WHITE), *face], clip=shape),
        PathItem(shape, None, INK.lighten(0.35), 0.12, "mark"),
    )
    return Figure(items, piece.box)


def make_screen(angles: tuple[float, float]) -> RigidTransform:
    """Return the plane that pictures from `angles` are projected on. Its front faces the eye."""
    around, above = map(math.radians, angles)
    eye = (-math.sin(around) * math.cos(above), math.cos(around) * math.cos(above), -math.sin(above))
    right = (math.cos(around), math.sin(around), 0.0)
    return RigidTransform((0, 0, 0), right, cross(right, eye))


def draw_assembly(part: Part, shadow: Color | None = None) -> Figure:
    """Draw a part with every piece where its `assembly` puts it."""
    assert part.assembly
    objects = part.assembly.objects if part.assembly.glued else part.assembly.objects[:MOST_SHOWN]
    scene = pose_objects(part, objects)
    return draw_folded([each for each in scene if not each.piece.secret] or scene, part.assembly.view, shadow)


def _make_fragments(posed: PosedPiece) -> Iterator[PanelFragment]:
    piece, place = posed.piece, posed.motion
    tints = posed.tints or {}
    if (net := piece.net) is None:
        outline, *holes = (ring[:-1] for ring in piece.silhouette.flatten(0.05))
        yield PanelFragment(
            piece, Panel(piece.name, outline, holes=tuple(holes)), place, piece.box.corners, tints.get("")
        )
        return
    frames = fold_net(net, compute_preview_angles(net, net.poses[posed.pose], posed.progress))
    for panel in net.panels:
        frame = (place @ frames[panel.name]).lift(panel.layer * _THICKNESS)
        yield PanelFragment(piece, panel, frame, _find_window(panel.outline), tints.get(panel.name, tints.get("")))


def _find_window(outline: Polyline) -> Polyline:
    """Return a convex shape of few corners that holds an outline."""
    return outline if len(outline) == 3 else _find_hull(outline) if len(outline) < 9 else Box.around(outline).corners


@lru_cache(maxsize=4096)
def _find_hull(outline: Polyline) -> Polyline:
    import shapely

    return tuple(
        (x, y) for x, y in shapely.get_coordinates(shapely.convex_hull(shapely.linestrings(outline)))[:-1].tolist()
    )


def _cast_shadow(solids: list[list[Vector]], screen: RigidTransform, sun: Vector) -> Outline:
    table = max(corner[2] for corners in solids for corner in corners)
    rings = (tuple(screen.project(add(c, sun, (table - c[2]) / sun[2])) for c in corners) for corners in solids)
    return join_outlines(polygon(ring if signed_area(ring) > 0 else ring[::-1]) for ring in rings)


def _paint_fragment(fragment: PanelFragment, screen: RigidTransform, light: Vector, pen: float) -> Iterable[Item]:
    piece, frame = fragment.piece, fragment.frame
    transform = Affine(*screen.project(frame.x), *screen.project(frame.y), *screen.project(frame.origin))
    if abs(transform.determinant) < 1e-3:
        return ()
    sees_front = transform.determinant > 0
    lit = dot(frame.normal, light) * (1 if sees_front else -1)
    shape, corners = make_panel_outline(fragment.panel), [transform(point) for point in fragment.window]
    if tint := fragment.tint:
        fill = tint.lighten(0.5 * (not sees_front)).mix(_SHADE, min(0.3, max(0, 0.22 * (0.8 - lit))))
        plain = PathItem(shape.transform(transform), fill, INK, pen, round=True, even_odd=True)
        return (group([plain], clip=polygon(_grow_outline(corners, pen))),)
    darkness, window = round(min(0.3, max(0, 0.25 * (0.8 - lit))), 2), polygon(_grow_outline(corners, 0.14))
    if not sees_front and not piece.back:
        bare = PathItem(shape.transform(transform), WHITE.mix(_SHADE, darkness), INK, 0.22, round=True, even_odd=True)
        return (group([bare], clip=window),)
    box = Box.around(fragment.window).inset(0.05)
    artwork = (
        cull_to_box(piece.front, box)
        if sees_front
        else (group(cull_to_box(piece.back or (), piece.flip.map_box(box)), piece.flip),)
    )
    cover = rect(shape.bounds.inset(-1))
    shade = PathItem(cover, _SHADE, opacity=darkness)
    face = group([PathItem(cover, WHITE), *artwork, shade], clip=shape)
    edge = PathItem(shape.transform(transform), None, INK, 0.22, "mark", round=True)
    return (group([group([face], transform), edge], clip=window),)


def _grow_outline(points: list[Point], by: float) -> list[Point]:
    """Push a convex outline outwards, so that no seam shows where a panel was split."""
    way = by if signed_area(tuple(points)) > 0 else -by
    grown: list[Point] = []
    for a, b in list_edges(tuple(points)):
        if (length := math.dist(a, b)) > 1e-6:
            dx, dy = (b[1] - a[1]) / length * way, (a[0] - b[0]) / length * way
            grown += (a[0] + dx, a[1] + dy), (b[0] + dx, b[1] + dy)
    return grown or points
