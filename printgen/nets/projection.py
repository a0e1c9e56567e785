"""Draws folded pieces in 3D. The projection is parallel, so each panel's artwork needs only a transform."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Figure, Item, PathItem, group
from printgen.model.geometry import IDENTITY, Affine, Box, Point, Polyline, interpolate, list_edges
from printgen.model.geometry3d import RigidTransform, Vector, add, cross, dot, normalize
from printgen.model.layers import cull_to_box
from printgen.model.net import Panel
from printgen.model.outline import Outline, join_outlines, polygon, rect
from printgen.model.piece import Part, Piece
from printgen.nets.fold import compute_preview_angles, fold_net
from printgen.nets.hinges import signed_area
from printgen.nets.piece import make_panel_outline

SHADOW = Color.from_hex("#c6bdae")
_MOST_LOOSE = 30
_THICKNESS = 0.04
_COPLANAR_TOLERANCE = 0.01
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


@dataclass(frozen=True)
class _Fragment:
    """The part of a panel that is inside the convex `window`."""

    piece: Piece
    panel: Panel
    frame: RigidTransform
    window: Polyline
    tint: Color | None


def draw_folded(
    scene: Sequence[PosedPiece], angles: tuple[float, float] | None = None, shadow: Color | None = None
) -> Figure:
    """Draw the pieces, in millimetres, as seen from `angles` (see `Net.view`; by default the first net's).

    `shadow` is the colour of the shadow on the table, if one is wanted.
    """
    first = scene[0].piece.net
    screen = make_screen(angles or (first.view if first else (0, 90)))
    right, eye = screen.x, screen.normal
    light = normalize(add(add((0, 0, -1.25), right, -0.75), eye, 0.55))
    fragments = [fragment for standing in scene for fragment in _make_fragments(standing)]
    solids = [[fragment.frame(point) for point in fragment.panel.outline] for fragment in fragments]
    points = [screen.project(corner) for corners in solids for corner in corners]
    items: list[Item] = []
    if shadow:
        cast = _cast_shadow(solids, screen, add((0, 0, -2.6), light))
        items.append(PathItem(cast, shadow, shadow, 1.2, "decor", round=True))
        points += cast.points
    # A diagram is shown small whatever its size, so its lines are as thick as it is large.
    pen = max(Box.around(points)[2:]) / 170
    for fragment in _sort_far_to_near(fragments, eye):
        items += _paint_fragment(fragment, screen, light, pen)
    return Figure(tuple(items), Box.around(points).inset(-0.7))


def make_screen(angles: tuple[float, float]) -> RigidTransform:
    """Return the plane that pictures from `angles` are projected on. Its front faces the eye."""
    around, above = map(math.radians, angles)
    eye = (-math.sin(around) * math.cos(above), math.cos(around) * math.cos(above), -math.sin(above))
    right = (math.cos(around), math.sin(around), 0.0)
    return RigidTransform((0, 0, 0), right, cross(right, eye))


def draw_assembly(part: Part, shadow: Color | None = None) -> Figure:
    """Draw a part with every piece where its `assembly` puts it."""
    assert part.assembly
    objects = part.assembly.objects if part.assembly.glued else part.assembly.objects[:_MOST_LOOSE]
    scene = [PosedPiece(part.pieces[index], place, pose) for each in objects for index, place, pose in each.placements]
    return draw_folded([each for each in scene if not each.piece.secret] or scene, part.assembly.view, shadow)


def _make_fragments(standing: PosedPiece) -> Iterator[_Fragment]:
    piece, place = standing.piece, standing.motion
    tints = standing.tints or {}
    if (net := piece.net) is None:
        outline, *holes = (ring[:-1] for ring in piece.silhouette.flatten(0.05))
        yield _Fragment(piece, Panel(piece.name, outline, holes=tuple(holes)), place, piece.box.corners, tints.get(""))
        return
    frames = fold_net(net, compute_preview_angles(net, net.poses[standing.pose], standing.progress))
    for panel in net.panels:
        frame = place @ frames[panel.name]
        frame = frame._replace(origin=add(frame.origin, frame.normal, panel.layer * _THICKNESS))
        yield _Fragment(piece, panel, frame, Box.around(panel.outline).corners, tints.get(panel.name, tints.get("")))


def _cast_shadow(solids: list[list[Vector]], screen: RigidTransform, sun: Vector) -> Outline:
    table = max(corner[2] for corners in solids for corner in corners)
    rings = (tuple(screen.project(add(c, sun, (table - c[2]) / sun[2])) for c in corners) for corners in solids)
    return join_outlines(polygon(ring if signed_area(ring) > 0 else ring[::-1]) for ring in rings)


def _sort_far_to_near(fragments: list[_Fragment], eye: Vector) -> Iterator[_Fragment]:
    """Yield fragments from far to near by binary space partition, splitting any that crosses another's plane."""
    stack: list[list[_Fragment] | _Fragment] = [fragments]
    while stack:
        work = stack.pop()
        if isinstance(work, _Fragment):
            yield work
        elif work:
            plane = _choose_partition(work)
            toward = 1 if dot(plane.normal, eye) > 0 else -1
            far, level, near = [], [], []
            for fragment in work:
                heights = _measure_heights(fragment, plane, toward)
                if min(heights) >= -_COPLANAR_TOLERANCE and max(heights) <= _COPLANAR_TOLERANCE:
                    level.append(fragment)
                elif min(heights) >= -_COPLANAR_TOLERANCE:
                    near.append(fragment)
                elif max(heights) <= _COPLANAR_TOLERANCE:
                    far.append(fragment)
                else:
                    near.append(_clip_fragment(fragment, heights))
                    far.append(_clip_fragment(fragment, [-height for height in heights]))
            stack += [near, *reversed(level), far]


def _measure_heights(fragment: _Fragment, plane: RigidTransform, sign: int = 1) -> list[float]:
    normal, frame = plane.normal, fragment.frame
    base, dx, dy = dot(add(frame.origin, plane.origin, -1), normal), dot(frame.x, normal), dot(frame.y, normal)
    return [sign * (base + x * dx + y * dy) for x, y in fragment.window]


def _choose_partition(fragments: list[_Fragment]) -> RigidTransform:
    """Return, of a few planes, the one that splits the fewest panels and divides the rest most evenly."""
    sample = fragments[:: len(fragments) // 48 + 1]

    def cost(plane: RigidTransform) -> float:
        sides = [
            (min(h) < -_COPLANAR_TOLERANCE, max(h) > _COPLANAR_TOLERANCE)
            for h in (_measure_heights(each, plane) for each in sample)
        ]
        return 5 * sides.count((True, True)) + max(sides.count((True, False)), sides.count((False, True)))

    return min((fragment.frame for fragment in sample[:: len(sample) // 12 + 1]), key=cost)


def _clip_fragment(fragment: _Fragment, heights: list[float]) -> _Fragment:
    """Return the part of a fragment on the side of a plane where `heights` are positive."""
    kept: list[Point] = []
    for (a, b), low, high in zip(list_edges(fragment.window), heights, heights[1:] + heights[:1], strict=True):
        if low >= 0:
            kept.append(a)
        if low * high < 0:
            kept.append(interpolate(a, b, low / (low - high)))
    return replace(fragment, window=tuple(kept))


def _paint_fragment(fragment: _Fragment, screen: RigidTransform, light: Vector, pen: float) -> Iterable[Item]:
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
    box = Box.around(fragment.window).inset(0.05)
    artwork = (
        cull_to_box(piece.front, box)
        if sees_front
        else (group(cull_to_box(piece.back or (), piece.flip.map_box(box)), piece.flip),)
    )
    cover = rect(shape.bounds.inset(-1))
    shade = PathItem(cover, _SHADE, opacity=round(min(0.3, max(0, 0.25 * (0.8 - lit))), 2))
    face = group([PathItem(cover, WHITE), *artwork, shade], clip=shape)
    edge = PathItem(shape.transform(transform), None, INK, 0.22, "mark", round=True)
    window = polygon(_grow_outline(corners, 0.14))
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
