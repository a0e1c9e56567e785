"""The net of a user's own panels, and whether its floors can be played on."""

import math
from dataclasses import replace

import shapely

from printgen.kinds.arena.faces import UP, Folding
from printgen.kinds.arena.spec import ArenaSpec, PanelSpec
from printgen.model.diagnostic import Located, Problem, Report, Reported, quoted, suggest
from printgen.model.geometry import Box, mm
from printgen.model.net import Claim, Lands, Meets, Net, Panel, Pose
from printgen.nets.space import dot

# Figures slide off a slope steeper than this, in degrees.
_STEEPEST = 30
_FLUSH = 0.05
_DIRECTION = "check the direction (valley or mountain) and angle of the folds that lead to it"


def panels_net(spec: ArenaSpec, report: Report) -> Net:
    errors, panels, claims = report.errors_seen, [], list[Claim]()
    for name, panel in spec.panels.items():
        with report.catching():
            panels.append(_panel(name, panel))
        for other in (*panel.meets, *filter(None, [panel.glue])):
            if other not in spec.panels or other == name:
                others = [each for each in spec.panels if each != name]
                report.error("bad-value", f"there is no other panel {quoted(other)}", other.at, suggest(other, others))
        claims += (Meets(name, other) for other in panel.meets)
        claims += [Lands(name, panel.glue)] if panel.glue else []
    if report.errors_seen > errors:
        raise Reported
    panels.sort(key=lambda panel: panel.parent is not None)
    if not panels or panels[0].parent is not None:
        hint = "list one panel, usually the floor, with no hinge"
        raise Problem("fold-loose", "there is no panel for the others to be folded from", spec.at("panels"), hint)
    sides = {str(name): panel.squares for name, panel in spec.panels.items()}
    ground = next((panel for panel in panels if sides[panel.name]), panels[0])
    return Net(
        _stacked(panels), (Pose(claims=tuple(claims)),), ground.name, sides[ground.name] or "front", _view(ground)
    )


def _view(ground: Panel) -> tuple[float, float]:
    """From nearer one end than the side, so that a wall along a narrow floor does not hide it."""
    _, _, w, h = Box.around(ground.outline)
    return (-58 if w > 1.8 * h else -28), 44


def _panel(name: Located, spec: PanelSpec) -> Panel:
    outline = spec.rect.corners if spec.rect else spec.polygon
    if outline is None or (spec.rect and spec.polygon):
        message = f"the panel {name} needs either rect or polygon" + ", not both" * bool(outline)
        raise Problem(
            "bad-value" if outline else "missing-key", message, spec.at(), "write rect: [x, y, width, height]"
        )
    if len(outline) < 3:
        raise Problem("fold-outline", f"{name} needs three corners or more", spec.at("polygon"), "write [[x, y], ...]")
    if spec.glue and spec.squares:
        raise Problem(
            "bad-value", f"{name} cannot be both a tab and a floor", spec.at("glue"), "remove glue or squares"
        )
    angle = spec.angle * (1 if spec.fold == "valley" else -1) if spec.hinge else 0
    along = (spec.along[0], spec.along[1]) if spec.along else None
    outline = outline[:-1] if outline[0] == outline[-1] else outline
    return Panel(name, outline, spec.hinge, angle, along, layer=-1 if spec.glue else 0, at=name.at)


def _stacked(panels: list[Panel]) -> tuple[Panel, ...]:
    """A panel that is folded right over lies on its parent, not in it. Tabs are folded last."""
    done = {panels[0].name: panels[0]}
    for _ in panels:
        for panel in panels:
            if panel.name not in done and (parent := done.get(panel.parent or "")):
                over = -parent.layer - panel.angle / 180 if abs(panel.angle) == 180 else 0
                layer = panel.layer or over or (parent.layer if panel.angle == 0 else 0)
                done[panel.name] = replace(panel, layer=layer, step=2 if panel.layer else 1)
    return tuple(done.get(panel.name, panel) for panel in panels)


def check_floors(spec: ArenaSpec, folding: Folding, report: Report) -> None:
    errors, net = report.errors_seen, folding.net
    for name, panel in spec.panels.items():
        if not panel.squares:
            continue
        at, slope = (
            panel.at("squares"),
            math.degrees(math.acos(max(-1, min(1, dot(folding.looks(name, panel.squares), UP))))),
        )
        if slope > 90.5:
            other = "back" if panel.squares == "front" else "front"
            message = f"once folded, the squares of {name} face down when those of {net.ground} face up"
            report.error("fold-facing", message, at, f"write squares: {other}, or {_DIRECTION}")
        elif slope > _STEEPEST + 0.01:
            message = f"once folded, {name} is at {mm(slope)}° to {net.ground}, so they cannot both lie level"
            report.error("fold-level", message, at, f"remove its squares, or {_DIRECTION}")
        elif cover := _cover(folding, name):
            message = f"once folded, the squares of {name} are face to face with {cover}, which hides them"
            report.error("fold-facing", message, at, f"put the squares on its other side, or {_DIRECTION}")
        elif slope > 0.5:
            report.note("fold-level", f"once folded, {name} is a slope of {mm(slope)}°", at)
    if report.errors_seen == errors and any(panel.squares for panel in spec.panels.values()):
        _check_footing(folding, report)


def _cover(folding: Folding, floor: str) -> str | None:
    """The panel that lies on most of a floor."""
    net, frame = folding.net, folding.frames[floor]

    def level(panel: Panel) -> float:
        return panel.layer * dot(folding.frames[panel.name].front, UP)

    shape = shapely.Polygon(net[floor].outline)
    for panel in net.panels:
        heights = (frame.height(folding.frames[panel.name](corner)) for corner in panel.outline)
        if all(abs(height) < _FLUSH for height in heights) and level(panel) > level(net[floor]):
            landed = shapely.Polygon(folding.carry(panel.name, floor).each(panel.outline))
            if shape.intersection(landed).area > 0.5 * shape.area:
                return panel.name
    return None


def _check_footing(folding: Folding, report: Report) -> None:
    """With its floor level, the whole must balance on whatever touches the table."""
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
        message = f"once folded, {lowest.name} reaches {mm(table)} mm below {net.ground}, which then cannot lie level"
        hint = "check the direction (valley or mountain) of its fold, or add a leg of the same length opposite"
        report.warning("fold-level", message, lowest.at, hint)
