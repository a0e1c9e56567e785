"""Works out the gatehouse's dimensions and builds its net."""

from dataclasses import dataclass

from printgen.kinds import PartContext
from printgen.kinds.arena.spec import SMALLEST_DOOR, ArenaSpec, DoorSpec, RimSpec
from printgen.model.diagnostic import KitError
from printgen.model.geometry import TOLERANCE, Box, Polyline, format_mm, format_size
from printgen.model.net import EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.model.sheet import PAPERS

WALLS = {"left": "left wall", "gate": "gate wall", "right": "right wall"}
RIMS = {"left": "left rim", "gate": "gate rim", "right": "right rim"}
FLAPS = {"left": "left flap", "right": "right flap"}
_A4 = PAPERS["a4"]
_WALL, _DOOR, _DEPTH, _RIM = 70, 60, 91, 25
# A rim wider than this would cover too much of the room when folded in.
_WIDEST_RIM = 35
_JAMB = 4


@dataclass(frozen=True)
class GatehouseDimensions:
    """A gatehouse's lengths in millimetres, and its door. `door` is in the net's coordinates."""

    width: float
    depth: float
    wall: float
    flap: float
    yard: float
    rim: float
    ledge: bool
    door: Box | None
    hinge: str


def measure_gatehouse(spec: ArenaSpec, context: PartContext) -> GatehouseDimensions:
    """Work out the dimensions, and check that they fit the paper.

    Lengths that are not given are chosen to fill the sheet. Paper larger than A4 takes the A4 pattern.
    """
    paper = context.settings.paper
    door = spec.door or DoorSpec.model_construct()
    rim = spec.rim or RimSpec.model_construct()
    roomy = paper.width > _A4.width and paper.height > _A4.height
    wall, flap, yard = spec.wall or _WALL, spec.flap or spec.width, spec.yard or spec.width
    depth = spec.depth or (_DEPTH if roomy else round((paper.height - spec.width) / 2, 6))
    spare = _RIM if roomy else round(paper.width - wall - max(flap, yard), 6)
    height = rim.height or (_RIM if spare > _WIDEST_RIM else spare if spare >= 1 else 0)
    height = 0 if rim.style == "none" else height
    across, down = spec.width + 2 * max(depth, 0), height + wall + max(flap, yard)
    if any(side > most + TOLERANCE for side, most in zip(sorted((across, down)), paper[1:], strict=True)):
        message = (
            f"{context.name} is {format_mm(across)} mm across (width + 2 × depth)"
            f" and {format_mm(down)} mm down (rim + wall + flap"
            f" or yard), but {paper.name} paper is {format_size((paper.height, paper.width))}"
        )
        given = next((name for name in ("depth", "wall", "yard", "flap", "width", "rim") if spec.is_given(name)), None)
        raise KitError("too-large", message, spec.at(given), "make it smaller" + ", or use --paper a3" * (not roomy))
    for name, length in (("width", spec.width), ("depth", depth), ("yard", yard)):
        if length + TOLERANCE < spec.square:
            message = f"a {name} of {format_mm(length)} mm has no room for a square of {format_mm(spec.square)} mm"
            at = spec.at(next((key for key in (name, "square", "width") if spec.is_given(key)), None))
            raise KitError("bad-value", message, at, f"make the {name} larger, or the square smaller")
    if spec.depth is None and paper != _A4 and not roomy:
        _warn_of_shorter_walls(spec, context, depth)
    gap = None if door.hinge == "none" else _place_doorway(spec, door, Box(depth, height, spec.width, wall))
    return GatehouseDimensions(spec.width, depth, wall, flap, yard, height, rim.style == "ledge", gap, door.hinge)


def _warn_of_shorter_walls(spec: ArenaSpec, context: PartContext, depth: float) -> None:
    usual = (_A4.height - spec.width) / 2
    rows, usual_rows = (int((length + TOLERANCE) / spec.square) for length in (depth, usual))
    if rows < usual_rows:
        message = (
            f"on {context.settings.paper.name} paper the side walls of {context.name}"
            f" shorten from {format_mm(usual)} to"
            f" {format_mm(depth)} mm, so the inside is {rows} square{'s' * (rows > 1)} deep instead of {usual_rows}"
        )
        hint = f"use A4 paper for the whole floor, or write depth: {format_mm(depth)} to accept this"
        context.render.report.warning("shorter-walls", message, spec.at(), hint)


def _place_doorway(spec: ArenaSpec, door: DoorSpec, gate: Box) -> Box:
    height = door.height or min(_DOOR, gate.h - max(_JAMB, gate.h / 7))
    for name, length, most in (("width", door.width, gate.w - 2 * _JAMB), ("height", height, gate.h - _JAMB)):
        if length > most + TOLERANCE:
            wall = format_size(gate.size)
            message = f"a door {name} of {format_mm(length)} mm leaves too little of a gate wall of {wall}"
            remedy = (
                f"give the door a {name} of {format_mm(most)} mm at most"
                if most >= SMALLEST_DOOR
                else "enlarge the wall"
            )
            hint = f"{remedy}, or write door: none"
            raise KitError("bad-value", message, door.at(name) or spec.at("width"), hint)
    return Box(gate.center[0] - door.width / 2, gate.bottom - height, door.width, height)


def build_gatehouse_net(size: GatehouseDimensions, spec: ArenaSpec, top_flap: str) -> Net:
    """Build the net with its two poses, U and L. `top_flap` is the flap that lies on the other."""
    gate = Box(size.depth, size.rim, size.width, size.wall)
    walls = {"left": gate._replace(x=0, w=size.depth), "gate": gate, "right": gate._replace(x=gate.right, w=size.depth)}
    yard = Box(gate.x, gate.bottom, gate.w, size.yard)
    panels = [Panel(WALLS["gate"], _cut_door_notch(gate, size.door)), Panel("yard", yard.corners, WALLS["gate"], -90)]
    for side, name in FLAPS.items():
        flap = Box(walls[side].x, gate.bottom, size.depth, size.flap)
        panels.append(Panel(WALLS[side], walls[side].corners, WALLS["gate"], 90, step=2))
        panels.append(Panel(name, flap.corners, WALLS[side], 90, layer=side == top_flap, at=spec.at("flap")))
    for side, name in RIMS.items() if size.rim else ():
        rim = walls[side]._replace(y=0, h=size.rim)
        layer = -(size.ledge and side == "gate")
        panels.append(Panel(name, rim.corners, WALLS[side], 90 * size.ledge, layer=layer, step=2 + size.ledge))
    shown = {}
    if size.door and size.hinge == "bottom":
        panels.append(Panel("door", size.door.corners, "yard", -90))
        shown = {"door": -176.0}
    elif size.door:
        x = size.door.x if size.hinge == "left" else size.door.right
        hinge = (x, size.door.y), (x, size.door.bottom)
        # The door needs a fold so that it can swing. The angle shows it ajar in previews.
        panels.append(Panel("door", size.door.corners, WALLS["gate"], 28, hinge, step=2))
    upright = (
        FacesToward("yard", "back", WALLS["gate"]),
        *(FacesToward(name, "front", WALLS["gate"]) for name in FLAPS.values()),
    )
    u = Pose("U", (*upright, LiesOn(FLAPS["right"], FLAPS["left"], exactly=True)), preview_angles=shown)
    ell = Pose("L", (*upright, EdgesMeet(FLAPS["left"], FLAPS["right"])), {WALLS["right"]: 0}, shown)
    return Net(tuple(panels), (u, ell), "yard", "back", (151, 49))


def _cut_door_notch(wall: Box, door: Box | None) -> Polyline:
    if door is None:
        return wall.corners
    left, right, foot = door.x, door.right, wall.bottom
    return *wall.corners[:3], (right, foot), (right, door.y), (left, door.y), (left, foot), wall.corners[3]
