"""Unfolds a die into a net: its belt of faces is unrolled, and the other faces hang from the belt."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

from printgen.kinds.dice.solids import Facet, Solid, solid
from printgen.model.bearings import heading
from printgen.model.diagnostic import Position
from printgen.model.geometry import IDENTITY, Affine, Box, Edge, Point, Polyline, between, edges, move, scale, turn
from printgen.model.net import Claim, Faces, Lands, Meets, Net, Panel, Pose
from printgen.nets.space import Vector, add, cross, dot, unit
from printgen.nets.tabs import tab

_TAB_DEPTH = 6
_TAB_SHARE = 0.3
# Degrees left for the scissors between a tab and the face next to it.
_CLEARANCE = 5


@dataclass(frozen=True)
class Laid:
    """A face placed in the net.

    `place` transforms the upright face shape into the net. `corners` gives the solid's corner for each corner of that
    shape.
    """

    facet: Facet
    corners: tuple[int, ...]
    place: Affine


@dataclass(frozen=True)
class Join:
    """A tab, and the edge under which it is glued."""

    tab: Panel
    edge: Edge


@dataclass(frozen=True)
class Unfolded:
    """A die's net, with its faces and joins.

    `shape` is the outline of every face: clockwise, upright, and centred on its inscribed circle. `faces` are in the
    order of the die's values, so the first is opposite the last. `joins` are in gluing order.
    """

    shape: Polyline
    faces: tuple[Laid, ...]
    joins: tuple[Join, ...]
    net: Net


def unfold(count: int, size: float, at: Position | None = None) -> Unfolded:
    """Return the net of a die with `count` faces, whose longest edge is `size`."""
    body = solid(count)
    shape = _shape(body, size)
    parents = _tree(body)
    faces = [_upright(face, shape) for face in _levelled(_laid(parents, shape), shape)]
    values = _in_value_order(faces)
    names = {face.facet: f"face {number}" for number, face in enumerate(values, 1)}
    panels = {}
    for face in faces:
        parent, step = parents[face.facet], 1 if _in_belt(face.facet, body) else 2
        holder, angle = (names[parent], _fold(face.facet, parent)) if parent else (None, 0)
        panels[face.facet] = Panel(names[face.facet], face.place.each(shape), holder, angle, step=step, at=at)
    claims: list[Claim] = [Faces(names[a.facet], "back", names[b.facet]) for a, b in _neighbours(faces)]
    joins: list[Join] = []
    # The earlier face of each pair carries the tab, so the last has none and closes the die like a lid.
    for mine, theirs in sorted(combinations(faces, 2), key=lambda pair: faces.index(pair[1])):
        if (sides := _common_side(mine, theirs)) and parents[theirs.facet] != mine.facet:
            panel, target = panels[mine.facet], panels[theirs.facet]
            edge, other = edges(panel.outline)[sides[0]], edges(target.outline)[sides[1]]
            depth, tapers = min(_TAB_DEPTH, _TAB_SHARE * size), _tapers(edge, target.outline, sides[1])
            flap = tab(f"tab {len(joins) + 1}", panel, edge, _fold(mine.facet, theirs.facet), depth, tapers)
            joins.append(Join(flap, other))
            claims += Meets(panel.name, target.name, (edge, other)), Lands(flap.name, target.name)
    every = (*panels.values(), *(join.tab for join in joins))
    net = Net(every, (Pose(claims=tuple(claims)),), "face 1", "back", (-28, 38) if count <= 6 else (-12, 62))
    return Unfolded(shape, tuple(values), tuple(joins), net)


def _neighbours(faces: list[Laid]) -> list[tuple[Laid, Laid]]:
    """Pair each face with the next, and the last with the first."""
    return list(zip(faces, faces[1:] + faces[:1], strict=True))


def _shape(body: Solid, size: float) -> Polyline:
    """Return the outline of a face, upright and centred on its inscribed circle."""
    facet = body.facets[0]
    corners = [body.corners[index] for index in facet.corners]
    right = unit(cross(facet.normal, corners[0]))
    down = cross(facet.normal, right)
    points = tuple((dot(corner, right), dot(corner, down)) for corner in corners)
    # The inscribed circle's centre is where the second corner's bisector crosses the upright axis.
    corner = points[1]
    before, after = (between(corner, points[n], 1 / math.dist(corner, points[n])) for n in (0, 2))
    x, y = between(before, after)
    points = move(0, -between(corner, (x, y), corner[0] / (corner[0] - x))[1]).each(points)
    # A square stands on a side, where the other shapes point upwards.
    tilt = turn(-45 if len(body.facets) == 6 else 0)
    return (tilt @ scale(size / max(math.dist(*edge) for edge in edges(points)))).each(points)


def _in_belt(facet: Facet, body: Solid) -> bool:
    """Return whether the facet crosses the equator."""
    return len({body.corners[index][2] > 0 for index in facet.corners}) == 2


def _tree(body: Solid) -> dict[Facet, Facet | None]:
    """Return the facet that each facet is hinged to, with parents before their children."""

    def longitude(facet: Facet) -> float:
        return round(math.atan2(facet.normal[1], facet.normal[0]), 6)

    belt = sorted((facet for facet in body.facets if _in_belt(facet, body)), key=longitude)
    parents: dict[Facet, Facet | None] = dict(zip(belt, [None, *belt], strict=False))
    # Starting from the belt's second face makes a cube's net the familiar cross.
    for holder in belt[1:] + belt[:1]:
        for facet in body.facets:
            if facet not in parents and len(set(facet.corners) & set(holder.corners)) == 2:
                parents[facet] = holder
    return parents


def _common_side(a: Laid, b: Laid) -> tuple[int, int] | None:
    """Return the index in each face of the side that the two share on the solid, if there is one."""
    theirs = {(b.corners[(i + 1) % len(b.corners)], corner): i for i, corner in enumerate(b.corners)}
    mine = ((corner, a.corners[(i + 1) % len(a.corners)]) for i, corner in enumerate(a.corners))
    return next(((index, theirs[side]) for index, side in enumerate(mine) if side in theirs), None)


def _laid(parents: dict[Facet, Facet | None], shape: Polyline) -> list[Laid]:
    """Place each face flat against its parent."""
    faces: dict[Facet, Laid] = {}
    for facet, parent in parents.items():
        face = Laid(facet, facet.corners, IDENTITY)
        if parent and (sides := _common_side(face, faces[parent])):
            mine, theirs = edges(shape)[sides[0]], edges(faces[parent].place.each(shape))[sides[1]]
            swing = turn(heading(theirs) + 180 - heading(mine))
            face = replace(face, place=move(*theirs[1]) @ swing @ move(-mine[0][0], -mine[0][1]))
        faces[facet] = face
    return list(faces.values())


def _levelled(faces: list[Laid], shape: Polyline) -> list[Laid]:
    """Rotate the net so that the belt runs across the page, and move it to the origin.

    The centres of alternate belt faces lie on a straight line, which gives the angle.
    """
    level = turn(-heading((faces[0].place((0, 0)), faces[2].place((0, 0)))))
    box = Box.around(point for face in faces for point in (level @ face.place).each(shape))
    return [replace(face, place=move(-box.x, -box.y) @ level @ face.place) for face in faces]


def _upright(face: Laid, shape: Polyline) -> Laid:
    """Return the face turned to whichever of its symmetric rotations is most upright on the sheet."""
    count = len(shape)
    steps = [n for n in range(count) if math.dist(turn(360 * n / count)(shape[0]), shape[n]) < 1e-6]
    best = max(steps, key=lambda n: round((face.place @ turn(360 * n / count)).d, 6))
    return Laid(face.facet, face.corners[best:] + face.corners[:best], face.place @ turn(360 * best / count))


def _in_value_order(faces: list[Laid]) -> list[Laid]:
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


def _fold(a: Facet, b: Facet) -> float:
    """Return the fold angle between two facets, in degrees."""
    return -math.degrees(math.acos(dot(a.normal, b.normal)))


def _angle(corner: Point, a: Point, b: Point) -> float:
    """Return the angle at `corner` between `a` and `b`, in degrees."""
    return abs((heading((corner, a)) - heading((corner, b)) + 180) % 360 - 180)


def _tapers(edge: Edge, target: Polyline, side: int) -> tuple[float, float]:
    """Return the taper angle at each end of a tab.

    It is half the target face's corner angle, so that two tabs under one face never meet, or less where the net leaves
    only a narrow notch.
    """
    before, start, end, after = (target[(side + step) % len(target)] for step in (-1, 0, 1, 2))

    def taper(mine: Point, far: Point, corner: Point, along: Point, beyond: Point) -> float:
        notch = _angle(mine, far, along) if math.dist(mine, corner) < 1e-6 else 180
        return min(_angle(corner, along, beyond) / 2, notch - _CLEARANCE)

    return taper(edge[0], edge[1], end, start, after), taper(edge[1], edge[0], start, end, before)
