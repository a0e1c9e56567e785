"""Builds the tray's net: a floor, four walls with their openings, and a tab at each corner."""

import math
from dataclasses import dataclass

from printgen.kinds.arena.spec import ArenaSpec, OpeningSpec
from printgen.model.diagnostic import KitError, Report
from printgen.model.geometry import TOLERANCE, Box, Edge, Polyline, format_mm, list_edges
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.model.polar import sample_arc
from printgen.nets.tabs import make_tab_outline, offset_from_edge

# Clockwise, so that each wall's edge runs from left to right for someone who faces it from inside.
WALLS = ("north", "east", "south", "west")
_WALL = 30
_TAB = 12
_LEAST_TAB = 5
# The least wall that is left between two openings, and above one.
_PIER = 1.5
_LINTEL = 3
_ARCH_STEPS = 14


@dataclass(frozen=True)
class TrayNet:
    """A tray's net, with the outline of each wall's openings (`gaps`) and each tab and its target (`joins`)."""

    net: Net
    gaps: dict[str, list[Polyline]]
    joins: list[tuple[str, str]]


def name_wall_panel(wall: str) -> str:
    return f"{wall} wall"


def build_tray_net(spec: ArenaSpec, report: Report) -> TrayNet:
    """Build the net, putting each corner's tab where the openings leave room to glue it."""
    height = spec.wall or _WALL
    floor = Box(height, height, spec.squares[0] * spec.square, spec.squares[1] * spec.square)
    feet = dict(zip(WALLS, list_edges(floor.corners), strict=True))
    lengths = {wall: math.dist(*foot) for wall, foot in feet.items()}
    arches: dict[str, list[Polyline]] = {wall: [] for wall in WALLS}
    for opening in spec.openings:
        with report.capture():
            arches[opening.wall].append(
                _outline_opening(opening, spec, lengths[opening.wall], height, arches[opening.wall])
            )
    short = WALLS[1::2] if floor.w >= floor.h else WALLS[::2]
    panels = [Panel("floor", floor.corners)]
    gaps = {wall: [_map_arch_to_net(arch, feet[wall]) for arch in sorted(arches[wall])] for wall in WALLS}
    for wall, foot in feet.items():
        top = offset_from_edge(foot, 1, height), offset_from_edge(foot, 0, height)
        outline = foot[0], *(point for gap in gaps[wall] for point in gap), foot[1], *top
        panels.append(Panel(name_wall_panel(wall), outline, "floor", 90, step=1 if wall in short else 2))
    constraints: list[Constraint] = [FacesToward(name_wall_panel(wall), "front", "floor") for wall in WALLS]
    joins: list[tuple[str, str]] = []
    for before, after in zip(WALLS, WALLS[1:] + WALLS[:1], strict=True):
        # The corner's upright edge on each wall, clockwise, and the length of solid wall beside it.
        ends: dict[str, Edge] = {
            before: (offset_from_edge(feet[before], 1, height), feet[before][1]),
            after: (feet[after][0], offset_from_edge(feet[after], 0, height)),
        }
        room = {
            before: lengths[before] - max((arch[-1][0] for arch in arches[before]), default=lengths[before] / 2),
            after: min((arch[0][0] for arch in arches[after]), default=lengths[after] / 2),
        }
        target, owner = sorted(ends, key=lambda wall: (room[wall] < _LEAST_TAB, wall not in short))
        if room[target] < min(_LEAST_TAB, lengths[target] / 2):
            message = f"the openings in the {before} and {after} walls leave no room to glue their corner"
            raise KitError(
                "bad-value", message, spec.at("openings"), f"move one of them {_LEAST_TAB} mm from the corner"
            )
        name = f"tab {len(joins) + 1}"
        outline = make_tab_outline(ends[owner], min(_TAB, height, room[target]), (78, 78))
        panels.append(Panel(name, outline, name_wall_panel(owner), 90, layer=-1, step=3, tab_number=len(joins) + 1))
        constraints += (
            EdgesMeet(name_wall_panel(before), name_wall_panel(after), (ends[before], ends[after])),
            LiesOn(name, name_wall_panel(target)),
        )
        joins.append((name, name_wall_panel(target)))
    return TrayNet(Net(tuple(panels), (Pose(constraints=tuple(constraints)),), view=(-24, 42)), gaps, joins)


def _map_arch_to_net(arch: Polyline, foot: Edge) -> Polyline:
    """Convert an opening's outline from distances along and up its wall to the net's coordinates."""
    return tuple(offset_from_edge(foot, along / math.dist(*foot), up) for along, up in arch)


def _outline_opening(
    opening: OpeningSpec, spec: ArenaSpec, length: float, wall: float, others: list[Polyline]
) -> Polyline:
    """Check an opening, and return its outline from left to right as distances along the wall and up it."""
    middle, squares = _locate_opening(opening, spec, length)
    width = opening.width or squares * spec.square - min(4, spec.square / 5)
    height = opening.height or min(0.7 * wall, wall - _LINTEL)
    left, right = middle - width / 2, middle + width / 2
    if height > wall - _LINTEL + TOLERANCE:
        message = f"an opening {format_mm(height)} mm high leaves too little of a wall {format_mm(wall)} mm high"
        raise KitError("bad-value", message, opening.at("height"), f"make it {format_mm(wall - _LINTEL)} mm at most")
    if left < _PIER / 2 or right > length - _PIER / 2:
        span = f"from {format_mm(left)} to {format_mm(right)} mm"
        message = f"this opening runs {span} along a wall that is {format_mm(length)} mm long"
        raise KitError("bad-value", message, opening.at("at"), "move it or narrow it, leaving some wall at each end")
    if any(left < other[-1][0] + _PIER and other[0][0] < right + _PIER for other in others):
        message = f"this opening runs into another in the {opening.wall} wall"
        raise KitError("bad-value", message, opening.at("at"), "say where each one goes with at")
    if opening.shape == "square":
        return (left, 0), (left, height), (right, height), (right, 0)
    rise = min(width / 2, height * 0.6)
    curve = sample_arc((middle, height - rise), (width / 2, rise), 180, 0, _ARCH_STEPS)
    return (left, 0), *curve, (right, 0)


def _locate_opening(opening: OpeningSpec, spec: ArenaSpec, length: float) -> tuple[float, int]:
    """Return how far along the wall an opening's middle is, and how many squares it is beside."""
    place, (columns, rows) = opening.place, spec.squares
    if len(place.ranges) > 1 or place.y is not None:
        raise KitError(
            "bad-value", "an opening is at one square or one distance", opening.at("at"), "write at: C1 or at: 40"
        )
    if not place.ranges:
        return length / 2 if place.x is None else place.x, 1
    name, (left, top), (right, bottom) = place.ranges[0]
    touching = {"north": top == 0, "east": right == columns - 1, "south": bottom == rows - 1, "west": left == 0}
    if right >= columns or bottom >= rows or not touching[opening.wall]:
        hint = "north is beside row 1, and west beside column A"
        raise KitError("bad-value", f"{name} is not beside the {opening.wall} wall", name.at, hint)
    first, last = (left, right) if opening.wall in WALLS[::2] else (top, bottom)
    middle = (first + last + 1) / 2 * spec.square
    return middle if opening.wall in WALLS[:2] else length - middle, last - first + 1
