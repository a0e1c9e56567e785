"""Proves that a net folds: its panels neither overlap nor cross, and each pose meets its constraints."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np
import shapely

from printgen.model.diagnostic import Diagnostic, KitError
from printgen.model.geometry import Box, Edge, format_mm
from printgen.model.geometry3d import RigidTransform, Vector, add, cross, dot, normalize
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel
from printgen.model.shapes import list_rings, measure_overlap
from printgen.nets.fold import fold_net
from printgen.nets.hinges import find_hinges, list_panel_edges

_TOLERANCE = 0.02
_LEAST_AREA = 1e-6
_DIRECTION_HINT = "check the direction (valley or mountain) and angle of each fold between them"


def prove_net(net: Net) -> list[Diagnostic]:
    """Return every fault in a net. Later checks are skipped if earlier ones fail, as they would only repeat them."""
    faults = list(_check_flat_panels(net))
    try:
        find_hinges(net)
    except KitError as problem:
        return faults or [problem.diagnostic]
    for pose in net.poses:
        if not faults:
            frames = fold_net(net, pose.angles)
            placed = {panel.name: FoldedPanel(panel, frames[panel.name]) for panel in net.panels}
            once = f"once folded as {pose.name}" if pose.name else "once folded"
            faults = [
                fault for constraint in pose.constraints if (fault := _check_constraint(constraint, placed, once))
            ]
            faults = faults or list(_find_crossings(_merge_coplanar(net, placed), once))
    return faults


def prove_joins(nets: Sequence[tuple[Net, RigidTransform]], joins: Sequence[LiesOn]) -> list[Diagnostic]:
    """Return the faults of nets that are glued together, each moved to its place: missed tabs, and crossings."""
    placed = {
        panel.name: FoldedPanel(panel, place @ frames[panel.name])
        for net, place in nets
        for frames in [fold_net(net)]
        for panel in net.panels
    }
    once = "once glued together"
    faults = [fault for join in joins if (fault := _check_constraint(join, placed, once))]
    return faults or list(_find_crossings(list(placed.values()), once))


def _make_fault(code: str, message: str, panel: Panel, hint: str) -> Diagnostic:
    return Diagnostic("error", code, message, panel.at, hint)


def _to_polygon(panel: Panel) -> shapely.Polygon:
    return shapely.Polygon(panel.outline, panel.holes)


def _check_flat_panels(net: Net) -> Iterator[Diagnostic]:
    sound = []
    for panel in net.panels:
        if len(panel.outline) > 2 and (shape := _to_polygon(panel)).is_valid and shape.area > _LEAST_AREA:
            sound.append((panel, shape, Box.around(panel.outline)))
        else:
            message = f"the outline of {panel.name} crosses itself or encloses nothing"
            yield _make_fault("fold-outline", message, panel, "list its corners in order, and keep holes inside it")
    for (a, a_shape, a_box), (b, b_shape, b_box) in combinations(sound, 2):
        if a_box.overlaps(b_box) and (area := measure_overlap(a_shape, b_shape)) > _TOLERANCE:
            message = f"the panels {a.name} and {b.name} overlap by {format_mm(area)} mm² when flat"
            yield _make_fault("fold-overlap", message, b, "move or shrink one of them")


@dataclass
class FoldedPanel:
    """A panel at its place in space."""

    panel: Panel
    frame: RigidTransform

    @cached_property
    def corners(self) -> list[Vector]:
        return [self.frame(point) for point in self.panel.outline]

    @cached_property
    def shape(self) -> shapely.Polygon:
        return _to_polygon(self.panel)

    @cached_property
    def center(self) -> Vector:
        point = self.shape.centroid
        return self.frame((point.x, point.y))

    @cached_property
    def extent(self) -> list[tuple[float, float]]:
        return [(min(values), max(values)) for values in zip(*self.corners, strict=True)]

    def map_edge(self, edge: Edge) -> tuple[Vector, Vector]:
        return self.frame(edge[0]), self.frame(edge[1])


def _check_constraint(constraint: Constraint, placed: dict[str, FoldedPanel], once: str) -> Diagnostic | None:
    mine = placed[constraint.panel]
    match constraint:
        case FacesToward(name, side, toward):
            if mine.frame.signed_distance(placed[toward].center) * (1 if side == "front" else -1) < _TOLERANCE:
                message = f"{once}, the print is on the wrong side: the {side} of {name} does not look towards {toward}"
                return _make_fault("fold-facing", message, mine.panel, _DIRECTION_HINT)
        case LiesOn(name, target, exactly):
            if not _lies_on(mine, placed[target]) or (exactly and not _lies_on(placed[target], mine)):
                message = f"{once}, {name} does not land {'exactly ' * exactly}on {target}"
                return _make_fault("fold-miss", message, mine.panel, f"check their sizes, and {_DIRECTION_HINT[6:]}")
        case EdgesMeet(name, other, None):
            theirs = [placed[other].map_edge(edge) for edge in list_panel_edges(placed[other].panel)]
            if not any(
                _edges_overlap(mine.map_edge(edge), each) for edge in list_panel_edges(mine.panel) for each in theirs
            ):
                message = f"{once}, {name} and {other} do not meet along an edge"
                return _make_fault("fold-gap", message, mine.panel, f"check their sizes, and {_DIRECTION_HINT[6:]}")
        case EdgesMeet(name, other, (edge, other_edge)):
            ends, other_ends = mine.map_edge(edge), placed[other].map_edge(other_edge)
            gap = min(max(map(math.dist, ends, order)) for order in (other_ends, other_ends[::-1]))
            if gap > _TOLERANCE:
                message = f"{once}, the edges of {name} and {other} that should meet are {format_mm(gap)} mm apart"
                return _make_fault("fold-gap", message, mine.panel, f"check their sizes, and {_DIRECTION_HINT[6:]}")
    return None


def _lies_on(tab: FoldedPanel, target: FoldedPanel) -> bool:
    if any(abs(target.frame.signed_distance(corner)) > _TOLERANCE for corner in tab.corners):
        return False
    return target.shape.buffer(_TOLERANCE).contains(shapely.Polygon(map(target.frame.project, tab.corners)))


def _edges_overlap(first: tuple[Vector, Vector], second: tuple[Vector, Vector]) -> bool:
    start, length = first[0], math.dist(*first)
    if length < _TOLERANCE:
        return False
    direction = normalize(add(first[1], start, -1))
    offsets = [add(end, start, -1) for end in second]
    if any(math.hypot(*cross(offset, direction)) > _TOLERANCE for offset in offsets):
        return False
    low, high = sorted(dot(offset, direction) for offset in offsets)
    return min(high, length) - max(low, 0) > 10 * _TOLERANCE


def _find_crossings(panels: Sequence[FoldedPanel], once: str) -> Iterator[Diagnostic]:
    for a, b in iter_crossings(panels):
        message = f"{once}, {b.panel.name} passes through {a.panel.name}"
        yield _make_fault("fold-crossing", message, b.panel, "shorten one of them, or change a fold's angle")


def iter_crossings(panels: Sequence[FoldedPanel]) -> Iterator[tuple[FoldedPanel, FoldedPanel]]:
    """Yield each pair of panels that pass through one another."""
    low, high = np.moveaxis(np.array([panel.extent for panel in panels]), 2, 0)
    reaches = (low[:, None] < high[None] + _TOLERANCE).all(axis=2)
    for i, j in np.argwhere(np.triu(reaches & reaches.T, 1)).tolist():
        a, b = panels[i], panels[j]
        if _straddles_plane(a, b) and _straddles_plane(b, a) and _panels_intersect(a, b):
            yield a, b


def _merge_coplanar(net: Net, placed: dict[str, FoldedPanel]) -> list[FoldedPanel]:
    """Merge panels whose hinge is not folded. Otherwise another could pass between them undetected."""
    planes = dict(placed)
    for hinge in reversed(find_hinges(net)):
        name, parent = hinge.panel.name, planes[hinge.panel.parent or ""]
        if math.dist(planes[name].frame.normal, parent.frame.normal) < 1e-9:
            whole = shapely.union(parent.shape, planes[name].shape, grid_size=1e-5)
            if isinstance(whole, shapely.Polygon):
                outline, *holes = list_rings(whole)
                planes[parent.panel.name] = FoldedPanel(
                    replace(parent.panel, outline=outline, holes=tuple(holes)), parent.frame
                )
                del planes[name]
    return list(planes.values())


def _straddles_plane(a: FoldedPanel, b: FoldedPanel) -> bool:
    """Return whether `a` has corners on both sides of the plane of `b`."""
    heights = [b.frame.signed_distance(corner) for corner in a.corners]
    return min(heights) < -_TOLERANCE and max(heights) > _TOLERANCE


def _panels_intersect(a: FoldedPanel, b: FoldedPanel) -> bool:
    """Return whether both panels hold some stretch of the line in which their planes cross."""
    direction = normalize(cross(a.frame.normal, b.frame.normal))
    towards = cross(direction, a.frame.normal)
    point = add(a.center, towards, -b.frame.signed_distance(a.center) / dot(towards, b.frame.normal))
    reach = sum(math.dist(*zip(*each.extent, strict=True)) for each in (a, b)) + math.dist(point, a.center)
    spans = []
    for each in (a, b):
        line = shapely.LineString([each.frame.project(add(point, direction, far)) for far in (-reach, reach)])
        inside = shapely.get_parts(each.shape.buffer(-_TOLERANCE).intersection(line))
        along = ([dot(each.frame(xy), direction) for xy in part.coords] for part in inside if not part.is_empty)
        spans.append([(min(values), max(values)) for values in along])
    return any(min(p[1], q[1]) - max(p[0], q[0]) > _TOLERANCE for p in spans[0] for q in spans[1])
