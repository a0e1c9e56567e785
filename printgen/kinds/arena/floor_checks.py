"""Checks that the floors of a user's own pattern can be played on once it is folded."""

import math

import shapely

from printgen.kinds.arena.faces import UP, FoldedNet
from printgen.kinds.arena.spec import ArenaSpec
from printgen.model.diagnostic import Report
from printgen.model.geometry import format_mm
from printgen.model.geometry3d import dot
from printgen.model.net import Panel

# Figures slide off a slope steeper than this, in degrees.
_STEEPEST = 30
_FLUSH = 0.05
_DIRECTION = "check the direction (valley or mountain) and angle of the folds that lead to it"


def check_floors(spec: ArenaSpec, folding: FoldedNet, report: Report) -> None:
    """Report floors that face down, slope or are covered, and an arena that would tip over."""
    errors, net = report.errors_seen, folding.net
    for name, panel in spec.panels.items():
        if not panel.squares:
            continue
        at, slope = (
            panel.at("squares"),
            math.degrees(math.acos(max(-1, min(1, dot(folding.get_normal(name, panel.squares), UP))))),
        )
        if slope > 90.5:
            other = "back" if panel.squares == "front" else "front"
            message = f"once folded, the squares of {name} face down when those of {net.ground} face up"
            report.error("fold-facing", message, at, f"write squares: {other}, or {_DIRECTION}")
        elif slope > _STEEPEST + 0.01:
            message = f"once folded, {name} is at {format_mm(slope)}° to {net.ground}, so they cannot both lie level"
            report.error("fold-level", message, at, f"remove its squares, or {_DIRECTION}")
        elif cover := _find_covering_panel(folding, name):
            message = f"once folded, the squares of {name} are face to face with {cover}, which hides them"
            report.error("fold-facing", message, at, f"put the squares on its other side, or {_DIRECTION}")
        elif slope > 0.5:
            report.note("fold-level", f"once folded, {name} is a slope of {format_mm(slope)}°", at)
    if report.errors_seen == errors and any(panel.squares for panel in spec.panels.values()):
        _check_balance(folding, report)


def _find_covering_panel(folding: FoldedNet, floor: str) -> str | None:
    """Return the name of the panel that lies on most of `floor`, if any does."""
    net, frame = folding.net, folding.frames[floor]

    def get_stack_height(panel: Panel) -> float:
        return panel.layer * dot(folding.frames[panel.name].normal, UP)

    shape = shapely.Polygon(net[floor].outline)
    for panel in net.panels:
        heights = (frame.signed_distance(folding.frames[panel.name](corner)) for corner in panel.outline)
        if all(abs(height) < _FLUSH for height in heights) and get_stack_height(panel) > get_stack_height(net[floor]):
            landed = shapely.Polygon(folding.map_onto(panel.name, floor).map_points(panel.outline))
            if shape.intersection(landed).area > 0.5 * shape.area:
                return panel.name
    return None


def _check_balance(folding: FoldedNet, report: Report) -> None:
    """Warn unless the arena, with its floor level, balances on whatever touches the table."""
    net, frames = folding.net, folding.frames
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
