"""Lays out the net of a die for the unfolder: its belt of faces is unrolled, and the other faces hang from the belt."""

import math
from dataclasses import dataclass, replace
from itertools import combinations

from printgen.kinds.dice.solids import Facet, Polyhedron, build_polyhedron
from printgen.model.diagnostic import Position
from printgen.model.geometry import Affine, Box, Polyline, interpolate, list_edges, rotate, scale, translate
from printgen.model.geometry3d import RigidTransform, Vector, add, cross, dot, normalize
from printgen.model.net import Net
from printgen.model.polar import measure_angle
from printgen.nets.net_builder import FlatLayout, TabJoin, build_nets
from printgen.nets.solid import ClosedSolid, make_face
from printgen.nets.tab_shapes import TAB_DEPTH, TabSizer
from printgen.nets.unfolder import lay_flat

_TAB_SHARE = 0.3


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
class UnfoldedDie:
    """A die's net, with its faces and joins.

    `shape` is the outline of every face: clockwise, upright, and centred on its inscribed circle. `faces` are in the
    order of the die's values, so the first is opposite the last. `joins` are in gluing order.
    """

    shape: Polyline
    faces: tuple[PlacedFace, ...]
    joins: tuple[TabJoin, ...]
    net: Net


def unfold_die(count: int, size: float, at: Position | None = None) -> UnfoldedDie:
    """Return the net of a die with `count` faces, whose longest edge is `size`."""
    body = build_polyhedron(count)
    shape = _build_face_shape(body, size)
    solid, parents = _make_solid(body, shape), _build_hinge_tree(body)
    order = [body.facets.index(facet) for facet in parents]
    sides = {(face, other): half for face in order for half, other in solid.iter_neighbours(face)}
    hinges = {
        body.facets.index(facet): sides[body.facets.index(parent), body.facets.index(facet)]
        for facet, parent in parents.items()
        if parent
    }
    places = lay_flat(solid, order[0], set(hinges.values())).places
    layout = _level_belt(FlatLayout({face: places[face] for face in order}, hinges), shape)
    placed = (PlacedFace(body.facets[face], body.facets[face].corners, place) for face, place in layout.places.items())
    values = _order_by_value([_turn_upright(face, shape) for face in placed])
    names = {body.facets.index(face.facet): f"face {number}" for number, face in enumerate(values, 1)}
    # The earlier face of each pair carries the tab, so the last has none and closes the die like a lid.
    pairs = sorted(combinations(order, 2), key=lambda pair: order.index(pair[1]))
    tabs = [sides[pair] for pair in pairs if pair in sides and hinges.get(pair[1]) != sides[pair]]
    unfolding = build_nets(
        solid, TabSizer(solid, min(TAB_DEPTH, _TAB_SHARE * size), squarer=False), [layout], tabs, names, at
    )
    net, caps = unfolding.pieces[0].net, {names[face] for face in order if not _is_in_belt(body.facets[face], body)}
    panels = tuple(
        replace(panel, step=2) if (panel.parent if panel.tab_number else panel.name) in caps else panel
        for panel in net.panels
    )
    net = Net(panels, net.poses, "face 1", "back", (-28, 38) if count <= 6 else (-12, 62))
    return UnfoldedDie(shape, tuple(values), unfolding.joins, net)


def _make_solid(body: Polyhedron, shape: Polyline) -> ClosedSolid:
    """Return the polyhedron at the size of `shape`, which is the outline of each face in its own coordinates."""
    first, second = (body.corners[index] for index in body.facets[0].corners[:2])
    # The scale is negative because a facet's corners run the other way round from a solid's.
    corners = [add((0, 0, 0), corner, -math.dist(*shape[:2]) / math.dist(first, second)) for corner in body.corners]
    faces = []
    for facet in body.facets:
        face = make_face(corners, [facet.corners], "", False)
        swing = rotate(measure_angle(list_edges(face.outlines[0])[0]) - measure_angle(list_edges(shape)[0]))
        onto = translate(*face.outlines[0][0]) @ swing @ translate(-shape[0][0], -shape[0][1])
        faces.append(replace(face, outlines=(shape,), frame=face.frame @ RigidTransform.from_affine(onto)))
    return ClosedSolid(tuple(corners), tuple(faces))


def _build_face_shape(body: Polyhedron, size: float) -> Polyline:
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


def _is_in_belt(facet: Facet, body: Polyhedron) -> bool:
    """Return whether the facet crosses the equator."""
    return len({body.corners[index][2] > 0 for index in facet.corners}) == 2


def _build_hinge_tree(body: Polyhedron) -> dict[Facet, Facet | None]:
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


def _level_belt(layout: FlatLayout, shape: Polyline) -> FlatLayout:
    """Rotate the net so that the belt runs across the page, and move it to the origin.

    The centres of alternate belt faces lie on a straight line, which gives the angle.
    """
    places = list(layout.places.values())
    level = rotate(-measure_angle((places[0]((0, 0)), places[2]((0, 0)))))
    box = Box.around(point for place in places for point in (level @ place).map_points(shape))
    return layout.move(translate(-box.x, -box.y) @ level)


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
