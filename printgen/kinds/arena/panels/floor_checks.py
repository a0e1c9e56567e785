"""Checks that the floors of a user's own pattern can be played on once it is folded."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from printgen.art.scenery.grid import FloorGrid
from printgen.kinds.arena.faces import STEEPEST_FLOOR, UP, FoldedNet
from printgen.kinds.arena.spec import ArenaSpec
from printgen.model.diagnostic import LocatedStr, Report
from printgen.model.geometry import format_mm
from printgen.model.geometry3d import dot
from printgen.model.net import Panel, PanelSide
from printgen.source.square_names import format_square

_FLUSH = 0.05
# No figure stands under anything lower than this.
_HEADROOM = 15
_DIRECTION = "check the direction (valley or mountain) and angle of the folds that lead to it"


def check_floors(spec: ArenaSpec, folded_net: FoldedNet, report: Report, must_balance: bool) -> None:
    """Report the floors of one piece that face down, slope or are covered, and a piece that would tip over."""
    errors, net = report.errors_seen, folded_net.net
    for name, panel in spec.panels.items():
        if not panel.squares or name not in folded_net.frames:
            continue
        at = panel.at("squares")
        slope = math.degrees(math.acos(max(-1, min(1, dot(folded_net.get_normal(name, panel.squares), UP)))))
        if slope > 90.5:
            other = "back" if panel.squares == "front" else "front"
            message = f"once folded, the squares of {name} face down when those of {net.ground} face up"
            report.error("fold-facing", message, at, f"write squares: {other}, or {_DIRECTION}")
        elif slope > STEEPEST_FLOOR + 0.01:
            message = f"once folded, {name} is at {format_mm(slope)}° to {net.ground}, so they cannot both lie level"
            report.error("fold-level", message, at, f"remove its squares, or {_DIRECTION}")
        elif slope > 0.5:
            report.note("fold-level", f"once folded, {name} is a slope of {format_mm(slope)}°", at)
        if slope <= STEEPEST_FLOOR + 0.01:
            _check_cover(spec, folded_net, name, panel.squares, report)
    if must_balance and report.errors_seen == errors and any(panel.squares for panel in spec.panels.values()):
        _check_balance(folded_net, report)


def _check_cover(spec: ArenaSpec, folded_net: FoldedNet, floor: LocatedStr, side: PanelSide, report: Report) -> None:
    """Report the squares of a floor that other panels hide.

    It is an error if they lie on half of it, and a warning if they lie on less, or are too low over it for a figure.
    """
    net, frame, face = folded_net.net, folded_net.frames[floor], folded_net.get_face(floor, side)
    specs, way = {str(name): panel for name, panel in spec.panels.items()}, 1 if side == "front" else -1

    def get_stack_height(panel: Panel) -> float:
        return panel.layer * dot(folded_net.frames[panel.name].normal, UP)

    lying, low = dict[str, BaseGeometry](), dict[str, BaseGeometry]()
    shape = shapely.Polygon(face.to_face_coordinates(net[floor].outline))
    for panel in net.panels:
        heights = [way * frame.signed_distance(folded_net.frames[panel.name](corner)) for corner in panel.outline]
        landed = shapely.Polygon(
            face.to_face_coordinates(folded_net.map_onto(panel.name, floor).map_points(panel.outline))
        )
        covered, own = shape.intersection(landed.buffer(0)), specs[panel.name]
        is_flush = max(map(abs, heights)) < _FLUSH
        if is_flush and get_stack_height(panel) <= get_stack_height(net[floor]):
            continue
        if is_flush and (covered.area > shape.area / 2 or not own.squares):
            lying[panel.name] = covered
        elif min(heights) > -_FLUSH and max(heights) < _HEADROOM and not own.squares:
            low[panel.name] = covered
    grid, at = FloorGrid.centered(face.box, spec.square), spec.panels[floor].at("squares")
    cells = {
        (x, y): shapely.Polygon(grid.get_range_box((x, y), (x, y)).corners)
        for y in range(grid.rows)
        for x in range(grid.columns)
    }
    for covers in (lying, low):
        union = shapely.union_all(list(covers.values()))
        if hidden := [
            format_square(*cell) for cell, box in cells.items() if box.intersection(union).area > box.area / 3
        ]:
            cover = max(covers, key=lambda name: covers[name].area)
            which = f"{hidden[0]} to {hidden[-1]}" if hidden[1:] else hidden[0]
            if covers is lying and union.area > 0.49 * shape.area:
                message = f"once folded, the squares of {floor} are face to face with {cover}, which hides {which}"
                report.error("fold-facing", message, at, f"put the squares on its other side, or {_DIRECTION}")
            else:
                message = f"once folded, {cover} hides {which} of {floor}"
                report.warning("fold-facing", message, at, f"make {cover} smaller, or {_DIRECTION}")
            return


def _check_balance(folded_net: FoldedNet, report: Report) -> None:
    """Warn unless the arena, with its floor level, balances on whatever touches the table."""
    net, frames = folded_net.net, folded_net.frames
    corners = [(panel, frames[panel.name](corner)) for panel in net.panels for corner in panel.outline]
    table = max(z for _, (_, _, z) in corners)
    feet = [(panel, (x, y)) for panel, (x, y, z) in corners if z > table - _FLUSH]
    shapes = [(frames[panel.name], shapely.Polygon(panel.outline)) for panel in net.panels]
    weights = [(frame((shape.centroid.x, shape.centroid.y)), shape.area) for frame, shape in shapes]
    total = sum(area for _, area in weights)
    middle = shapely.Point([sum(center[axis] * area for center, area in weights) / total for axis in (0, 1)])
    if table > _FLUSH and not shapely.MultiPoint([foot for _, foot in feet]).convex_hull.contains(middle):
        lowest = feet[0][0]
        message = (
            f"once folded, {lowest.name} reaches {format_mm(table)} mm below {net.ground}, which then cannot lie level"
        )
        hint = "check the direction (valley or mountain) of its fold, or add a leg of the same length opposite"
        report.warning("fold-level", message, lowest.at, hint)
