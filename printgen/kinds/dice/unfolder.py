"""Unfolds a die into a net: its belt of faces is unrolled, and the other faces hang from the belt."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

from printgen.kinds.dice.solids import Facet, Solid, build_solid
from printgen.model.diagnostic import Position
from printgen.model.geometry import (
    IDENTITY,
    Affine,
    Box,
    Edge,
    Point,
    Polyline,
    interpolate,
    list_edges,
    rotate,
    scale,
    translate,
)
from printgen.model.geometry3d import Vector, add, cross, dot, normalize
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.model.polar import measure_angle
from printgen.nets.tabs import make_tab

_TAB_DEPTH = 6
_TAB_SHARE = 0.3
# Degrees left for the scissors between a tab and the face next to it.
_CLEARANCE = 5


@dataclass(frozen=True)
class PlacedFace:
    """A face placed in the net.

    `place` transforms the upright face shape into the net. `corners` gives the solid's corner for each corner of that
    shape.
    """

    facet: Facet
    corners: tuple[int, ...]
    place: Affine


@dataclass(frozen=True)
class TabJoin:
    """A tab, and the edge under which it is glued."""

    tab: Panel
    edge: Edge


@dataclass(frozen=True)
class UnfoldedDie:
    """A die's net, with its faces and joins.

    `shape` is the outline of every face: clockwise, upright, and centred on its inscribed circle. `faces` are in the
    order of the die's values, so the first is opposite the last. `joins` are in gluing order.
    """

    shape: Polyline
    faces: tuple[PlacedFace, ...]
    joins: tuple[TabJoin, ...]
    net: Net


def unfold(count: int, size: float, at: Position | None = None) -> UnfoldedDie:
    """Return the net of a die with `count` faces, whose longest edge is `size`."""
    body = build_solid(count)
    shape = _build_face_shape(body, size)
    parents = _build_hinge_tree(body)
    faces = [_turn_upright(face, shape) for face in _level_belt(_place_faces(parents, shape), shape)]
    values = _order_by_value(faces)
    names = {face.facet: f"face {number}" for number, face in enumerate(values, 1)}
    panels = {}
    for face in faces:
        parent, step = parents[face.facet], 1 if _is_in_belt(face.facet, body) else 2
        holder, angle = (names[parent], _measure_fold(face.facet, parent)) if parent else (None, 0)
        panels[face.facet] = Panel(names[face.facet], face.place.map_points(shape), holder, angle, step=step, at=at)
    claims: list[Constraint] = [FacesToward(names[a.facet], "back", names[b.facet]) for a, b in _pair_neighbours(faces)]
    joins: list[TabJoin] = []
    # The earlier face of each pair carries the tab, so the last has none and closes the die like a lid.
    for mine, theirs in sorted(combinations(faces, 2), key=lambda pair: faces.index(pair[1])):
        if (sides := _find_shared_side(mine, theirs)) and parents[theirs.facet] != mine.facet:
            panel, target = panels[mine.facet], panels[theirs.facet]
            edge, other = list_edges(panel.outline)[sides[0]], list_edges(target.outline)[sides[1]]
            depth, tapers = min(_TAB_DEPTH, _TAB_SHARE * size), _choose_tapers(edge, target.outline, sides[1])
            flap = make_tab(
                f"tab {len(joins) + 1}", panel, edge, _measure_fold(mine.facet, theirs.facet), depth, tapers
            )
            joins.append(TabJoin(flap, other))
            claims += EdgesMeet(panel.name, target.name, (edge, other)), LiesOn(flap.name, target.name)
    every = (*panels.values(), *(join.tab for join in joins))
    net = Net(every, (Pose(constraints=tuple(claims)),), "face 1", "back", (-28, 38) if count <= 6 else (-12, 62))
    return UnfoldedDie(shape, tuple(values), tuple(joins), net)


def _pair_neighbours(faces: list[PlacedFace]) -> list[tuple[PlacedFace, PlacedFace]]:
    """Pair each face with the next, and the last with the first."""
    return list(zip(faces, faces[1:] + faces[:1], strict=True))


def _build_face_shape(body: Solid, size: float) -> Polyline:
    """Return the outline of a face, upright and centred on its inscribed circle."""
    facet = body.facets[0]
    corners = [body.corners[index] for index in facet.corners]
    right = normalize(cross(facet.normal, corners[0]))
    down = cross(facet.normal, right)
    points = tuple((dot(corner, right), dot(corner, down)) for corner in corners)
    # The inscribed circle's centre is where the second corner's bisector crosses the upright axis.
    corner = points[1]
    before, after = (interpolate(corner, points[n], 1 / math.dist(corner, points[n])) for n in (0, 2))
    x, y = interpolate(before, after)
    points = translate(0, -interpolate(corner, (x, y), corner[0] / (corner[0] - x))[1]).map_points(points)
    # A square stands on a side, where the other shapes point upwards.
    tilt = rotate(-45 if len(body.facets) == 6 else 0)
    return (tilt @ scale(size / max(math.dist(*edge) for edge in list_edges(points)))).map_points(points)


def _is_in_belt(facet: Facet, body: Solid) -> bool:
    """Return whether the facet crosses the equator."""
    return len({body.corners[index][2] > 0 for index in facet.corners}) == 2


def _build_hinge_tree(body: Solid) -> dict[Facet, Facet | None]:
    """Return the facet that each facet is hinged to, with parents before their children."""

    def measure_longitude(facet: Facet) -> float:
        return round(math.atan2(facet.normal[1], facet.normal[0]), 6)

    belt = sorted((facet for facet in body.facets if _is_in_belt(facet, body)), key=measure_longitude)
    parents: dict[Facet, Facet | None] = dict(zip(belt, [None, *belt], strict=False))
    # Starting from the belt's second face makes a cube's net the familiar cross.
    for holder in belt[1:] + belt[:1]:
        for facet in body.facets:
            if facet not in parents and len(set(facet.corners) & set(holder.corners)) == 2:
                parents[facet] = holder
    return parents


def _find_shared_side(a: PlacedFace, b: PlacedFace) -> tuple[int, int] | None:
    """Return the index in each face of the side that the two share on the solid, if there is one."""
    theirs = {(b.corners[(i + 1) % len(b.corners)], corner): i for i, corner in enumerate(b.corners)}
    mine = ((corner, a.corners[(i + 1) % len(a.corners)]) for i, corner in enumerate(a.corners))
    return next(((index, theirs[side]) for index, side in enumerate(mine) if side in theirs), None)


def _place_faces(parents: dict[Facet, Facet | None], shape: Polyline) -> list[PlacedFace]:
    """Place each face flat against its parent."""
    faces: dict[Facet, PlacedFace] = {}
    for facet, parent in parents.items():
        face = PlacedFace(facet, facet.corners, IDENTITY)
        if parent and (sides := _find_shared_side(face, faces[parent])):
            mine, theirs = list_edges(shape)[sides[0]], list_edges(faces[parent].place.map_points(shape))[sides[1]]
            swing = rotate(measure_angle(theirs) + 180 - measure_angle(mine))
            face = replace(face, place=translate(*theirs[1]) @ swing @ translate(-mine[0][0], -mine[0][1]))
        faces[facet] = face
    return list(faces.values())


def _level_belt(faces: list[PlacedFace], shape: Polyline) -> list[PlacedFace]:
    """Rotate the net so that the belt runs across the page, and move it to the origin.

    The centres of alternate belt faces lie on a straight line, which gives the angle.
    """
    level = rotate(-measure_angle((faces[0].place((0, 0)), faces[2].place((0, 0)))))
    box = Box.around(point for face in faces for point in (level @ face.place).map_points(shape))
    return [replace(face, place=translate(-box.x, -box.y) @ level @ face.place) for face in faces]


def _turn_upright(face: PlacedFace, shape: Polyline) -> PlacedFace:
    """Return the face turned to whichever of its symmetric rotations is most upright on the sheet."""
    count = len(shape)
    steps = [n for n in range(count) if math.dist(rotate(360 * n / count)(shape[0]), shape[n]) < 1e-6]
    best = max(steps, key=lambda n: round((face.place @ rotate(360 * n / count)).d, 6))
    return PlacedFace(face.facet, face.corners[best:] + face.corners[:best], face.place @ rotate(360 * best / count))


def _order_by_value(faces: list[PlacedFace]) -> list[PlacedFace]:
    """Order the faces so that opposite values have the same sum, and high values lie among low ones.

    A d4 has no opposite faces, and keeps its order.
    """
    pairs = [(a, b) for a, b in combinations(faces, 2) if math.hypot(*add(a.facet.normal, b.facet.normal)) < 1e-6]
    # Assign the extreme values first, orienting each pair so that high numbers do not gather on one side.
    lean: Vector = (0, 0, 0)
    lows, highs = [], []
    for weight in range(len(pairs), 0, -1):
        ways = [way for a, b in pairs for way in ((a, b), (b, a))]
        pulls = [round(dot(low.facet.normal, lean), 6) for low, _ in ways]
        low, high = ways[pulls.index(max(pulls))]
        pairs = [pair for pair in pairs if low not in pair]
        lean = add(lean, high.facet.normal, weight)
        lows.append(low)
        highs.append(high)
    return lows + highs[::-1] or faces


def _measure_fold(a: Facet, b: Facet) -> float:
    """Return the fold angle between two facets, in degrees."""
    return -math.degrees(math.acos(dot(a.normal, b.normal)))


def _measure_angle(corner: Point, a: Point, b: Point) -> float:
    """Return the angle at `corner` between `a` and `b`, in degrees."""
    return abs((measure_angle((corner, a)) - measure_angle((corner, b)) + 180) % 360 - 180)


def _choose_tapers(edge: Edge, target: Polyline, side: int) -> tuple[float, float]:
    """Return the taper angle at each end of a tab.

    It is half the target face's corner angle, so that two tabs under one face never meet, or less where the net leaves
    only a narrow notch.
    """
    before, start, end, after = (target[(side + step) % len(target)] for step in (-1, 0, 1, 2))

    def choose_taper(mine: Point, far: Point, corner: Point, along: Point, beyond: Point) -> float:
        notch = _measure_angle(mine, far, along) if math.dist(mine, corner) < 1e-6 else 180
        return min(_measure_angle(corner, along, beyond) / 2, notch - _CLEARANCE)

    return choose_taper(edge[0], edge[1], end, start, after), choose_taper(edge[1], edge[0], start, end, before)
