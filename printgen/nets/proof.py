"""Proves that a net folds: its panels neither overlap nor cross, and each pose meets its constraints."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import shapely

from printgen.model.diagnostic import Diagnostic, Problem
from printgen.model.geometry import Box, Edge, mm
from printgen.model.net import Claim, Faces, Lands, Meets, Net, Panel
from printgen.nets.fold import fold
from printgen.nets.hinges import borders, hinges
from printgen.nets.space import Frame, Vector, add, cross, dot, unit

_CLOSE = 0.02
_DIRECTION = "check the direction (valley or mountain) and angle of each fold between them"


def prove(net: Net) -> list[Diagnostic]:
    """Return every fault in a net. Later checks are skipped if earlier ones fail, as they would only repeat them."""
    faults = list(_flat_faults(net))
    try:
        hinges(net)
    except Problem as problem:
        return faults or [problem.diagnostic]
    for pose in net.poses:
        if not faults:
            frames = fold(net, pose.angles)
            placed = {panel.name: _Placed(panel, frames[panel.name]) for panel in net.panels}
            once = f"once folded as {pose.name}" if pose.name else "once folded"
            faults = [fault for constraint in pose.claims if (fault := _broken(constraint, placed, once))]
            faults = faults or list(_crossings(net, placed, once))
    return faults


def _fault(code: str, message: str, panel: Panel, hint: str) -> Diagnostic:
    return Diagnostic("error", code, message, panel.at, hint)


def _polygon(panel: Panel) -> shapely.Polygon:
    return shapely.Polygon(panel.outline, panel.holes)


def _flat_faults(net: Net) -> Iterator[Diagnostic]:
    sound = []
    for panel in net.panels:
        if len(panel.outline) > 2 and (shape := _polygon(panel)).is_valid and shape.area > _CLOSE:
            sound.append((panel, shape, Box.around(panel.outline)))
        else:
            message = f"the outline of {panel.name} crosses itself or encloses nothing"
            yield _fault("fold-outline", message, panel, "list its corners in order, and keep holes inside it")
    for (a, a_shape, a_box), (b, b_shape, b_box) in combinations(sound, 2):
        if a_box.overlaps(b_box) and (area := shapely.intersection(a_shape, b_shape, grid_size=1e-5).area) > _CLOSE:
            message = f"the panels {a.name} and {b.name} overlap by {mm(area)} mm² when flat"
            yield _fault("fold-overlap", message, b, "move or shrink one of them")


@dataclass
class _Placed:
    """A panel at its place in space."""

    panel: Panel
    frame: Frame

    @cached_property
    def corners(self) -> list[Vector]:
        return [self.frame(point) for point in self.panel.outline]

    @cached_property
    def shape(self) -> shapely.Polygon:
        return _polygon(self.panel)

    @cached_property
    def center(self) -> Vector:
        point = self.shape.centroid
        return self.frame((point.x, point.y))

    @cached_property
    def extent(self) -> list[tuple[float, float]]:
        return [(min(values), max(values)) for values in zip(*self.corners, strict=True)]

    def ends(self, edge: Edge) -> tuple[Vector, Vector]:
        return self.frame(edge[0]), self.frame(edge[1])


def _broken(constraint: Claim, placed: dict[str, _Placed], once: str) -> Diagnostic | None:
    mine = placed[constraint.panel]
    match constraint:
        case Faces(name, side, toward):
            if mine.frame.height(placed[toward].center) * (1 if side == "front" else -1) < _CLOSE:
                message = f"{once}, the print is on the wrong side: the {side} of {name} does not look towards {toward}"
                return _fault("fold-facing", message, mine.panel, _DIRECTION)
        case Lands(name, target, exactly):
            if not _lands(mine, placed[target]) or (exactly and not _lands(placed[target], mine)):
                message = f"{once}, {name} does not land {'exactly ' * exactly}on {target}"
                return _fault("fold-miss", message, mine.panel, f"check their sizes, and {_DIRECTION[6:]}")
        case Meets(name, other, None):
            theirs = [placed[other].ends(edge) for edge in borders(placed[other].panel)]
            if not any(_alongside(mine.ends(edge), each) for edge in borders(mine.panel) for each in theirs):
                message = f"{once}, {name} and {other} do not meet along an edge"
                return _fault("fold-gap", message, mine.panel, f"check their sizes, and {_DIRECTION[6:]}")
        case Meets(name, other, (edge, other_edge)):
            ends, other_ends = mine.ends(edge), placed[other].ends(other_edge)
            gap = min(max(map(math.dist, ends, order)) for order in (other_ends, other_ends[::-1]))
            if gap > _CLOSE:
                message = f"{once}, the edges of {name} and {other} that should meet are {mm(gap)} mm apart"
                return _fault("fold-gap", message, mine.panel, f"check their sizes, and {_DIRECTION[6:]}")
    return None


def _lands(tab: _Placed, target: _Placed) -> bool:
    if any(abs(target.frame.height(corner)) > _CLOSE for corner in tab.corners):
        return False
    return target.shape.buffer(_CLOSE).contains(shapely.Polygon(map(target.frame.flat, tab.corners)))


def _alongside(first: tuple[Vector, Vector], second: tuple[Vector, Vector]) -> bool:
    start, length = first[0], math.dist(*first)
    if length < _CLOSE:
        return False
    direction = unit(add(first[1], start, -1))
    offsets = [add(end, start, -1) for end in second]
    if any(math.hypot(*cross(offset, direction)) > _CLOSE for offset in offsets):
        return False
    low, high = sorted(dot(offset, direction) for offset in offsets)
    return min(high, length) - max(low, 0) > 10 * _CLOSE


def _crossings(net: Net, placed: dict[str, _Placed], once: str) -> Iterator[Diagnostic]:
    for a, b in combinations(_planes(net, placed), 2):
        near = all(p[0] < q[1] + _CLOSE and q[0] < p[1] + _CLOSE for p, q in zip(a.extent, b.extent, strict=True))
        if near and _straddles(a, b) and _straddles(b, a) and _pierces(a, b):
            message = f"{once}, {b.panel.name} passes through {a.panel.name}"
            yield _fault("fold-crossing", message, b.panel, "shorten one of them, or change a fold's angle")


def _planes(net: Net, placed: dict[str, _Placed]) -> list[_Placed]:
    """Merge panels whose hinge is not folded. Otherwise another could pass between them undetected."""
    planes = dict(placed)
    for hinge in reversed(hinges(net)):
        name, parent = hinge.panel.name, planes[hinge.panel.parent or ""]
        if math.dist(planes[name].frame.front, parent.frame.front) < 1e-9:
            whole = shapely.union(parent.shape, planes[name].shape, grid_size=1e-5)
            if isinstance(whole, shapely.Polygon):
                outline, *holes = (tuple((x, y) for x, y in r.coords[:-1]) for r in (whole.exterior, *whole.interiors))
                planes[parent.panel.name] = _Placed(
                    replace(parent.panel, outline=outline, holes=tuple(holes)), parent.frame
                )
                del planes[name]
    return list(planes.values())


def _straddles(a: _Placed, b: _Placed) -> bool:
    """Return whether `a` has corners on both sides of the plane of `b`."""
    heights = [b.frame.height(corner) for corner in a.corners]
    return min(heights) < -_CLOSE and max(heights) > _CLOSE


def _pierces(a: _Placed, b: _Placed) -> bool:
    """Return whether both panels hold some stretch of the line in which their planes cross."""
    direction = unit(cross(a.frame.front, b.frame.front))
    towards = cross(direction, a.frame.front)
    point = add(a.center, towards, -b.frame.height(a.center) / dot(towards, b.frame.front))
    reach = sum(math.dist(*zip(*each.extent, strict=True)) for each in (a, b)) + math.dist(point, a.center)
    spans = []
    for each in (a, b):
        line = shapely.LineString([each.frame.flat(add(point, direction, far)) for far in (-reach, reach)])
        inside = shapely.get_parts(each.shape.buffer(-_CLOSE).intersection(line))
        along = ([dot(each.frame(xy), direction) for xy in part.coords] for part in inside if not part.is_empty)
        spans.append([(min(values), max(values)) for values in along])
    return any(min(p[1], q[1]) - max(p[0], q[0]) > _CLOSE for p in spans[0] for q in spans[1])
