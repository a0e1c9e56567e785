"""Builds the gatehouse: three walls, a door and two floors from one sheet, with no glue."""

import math
from collections.abc import Callable

from printgen.draw.freehand import shade
from printgen.draw.scenery.doors import DoorStyle, Hinge, door
from printgen.draw.scenery.grid import Grid
from printgen.draw.scenery.walls import battlements, course, frame, shadows
from printgen.kinds import Context
from printgen.kinds.arena.faces import Face, Folding
from printgen.kinds.arena.gatehouse_net import FLAPS, RIMS, WALLS, Measures, gatehouse_net, measure
from printgen.kinds.arena.preview import from_all_sides
from printgen.kinds.arena.props import ZONES, Props
from printgen.kinds.arena.scene import Scene
from printgen.kinds.arena.sites import Floor, Wall
from printgen.kinds.arena.spec import ArenaSpec, DoorSpec, ZoneSpec
from printgen.kinds.arena.underside import caption_box, underside
from printgen.kinds.surface import Surface
from printgen.model.drawing import Drawing, group, shared
from printgen.model.geometry import Box, Edge, edges, mm, turn
from printgen.model.net import Side
from printgen.model.piece import Part

_SIDES: dict[str, Side] = {"inside": "front", "outside": "back"}
_NOTHING = ZoneSpec.model_construct()


def make(spec: ArenaSpec, context: Context) -> Part:
    """Build and paint a gatehouse."""
    props = Props(spec, context.studio, ZONES, list(WALLS), flapped="inside")
    size = measure(spec, context)
    marked = [side for side in FLAPS if any(prop.flap == side for prop in spec.props)]
    net = gatehouse_net(size, spec, marked[-1] if marked else "right")
    yard = Box.around(net["yard"].outline)
    hint = f"the flaps close only if they are as long as the gate wall is wide: write flap: {mm(size.width)}"
    scene = Scene(spec, context, net, caption_box(yard), {"fold-miss": hint})
    painter = _Painter(scene, size, props)
    inside, outside = spec.inside or _NOTHING, spec.outside or _NOTHING
    walls = Surface.plain("stone").unless(inside.walls)
    outer = (Surface.plain("stone") if walls.image else walls).unless(outside.walls)
    grids = (
        painter.inside_floor(Surface.plain("flagstones").unless(inside.floor), walls),
        painter.yard(Surface.plain("grass").unless(outside.floor), outer),
    )
    painter.walls("inside", walls, inside.rim, outer)
    painter.walls("outside", outer, outside.rim, outer)
    painter.ramp_squares(grids[1])
    underside(scene, yard)
    scene.mark_dimensions(
        [*(RIMS.values() if size.rim else ()), *WALLS.values(), *["door"] * bool(size.door), "yard", *FLAPS.values()]
    )
    facts = {"floor_squares": sum(grid.columns * grid.rows for grid in grids)}
    # Look from lower down if there is a ledge, which would hide the walls.
    above = 27 if size.ledge and size.rim else 35
    preview = from_all_sides((0, (-27, 30)), (0, (163, above)), (1, (152, above)))
    return Part((scene.piece(),), "page", advice=_advice(context, size, marked), facts=facts, preview=preview)


def _advice(context: Context, size: Measures, marked: list[str]) -> tuple[str, ...]:
    flaps = "either-flap" if not marked else "each-flap" if len(marked) > 1 else f"{marked[0]}-flap"
    rim = ["ledge" if size.ledge else "upright"] * bool(size.rim)
    opening = ["ramp" if size.hinge == "bottom" else "door"] * bool(size.door)
    names = ["two-sides", "gatehouse", flaps, *rim, *opening]
    return tuple(context.studio.label(f"arena.{name}") for name in names)


class _Painter:
    """Paints a gatehouse's floors, walls, rim and door onto its scene."""

    def __init__(self, scene: Scene, size: Measures, props: Props) -> None:
        self.scene, self.size, self.props, self.folding = scene, size, props, scene.folding
        # Squares are named as seen from outside the door, looking in: the direction of the gate wall's front.
        self.far = self.folding.looks(WALLS["gate"], "front")

    def _floor(self, zone: str, faces: list[Face]) -> Floor:
        box = faces[0].box
        grid = Grid.centered(box, self.scene.spec.square)
        swept = self._swing(faces[0]) if (zone == "outside") == (self.size.hinge == "bottom") else None
        return Floor(
            f"the {zone} floor", box, self.scene.printable(*faces), grid, swept, 180 if zone == "inside" else 0
        )

    def _threshold(self, floor: Face) -> Edge:
        """Return the foot of the door on `floor`, from its left end as seen on the sheet's front."""
        assert self.size.door
        right, left = floor.own(self.folding.carry(WALLS["gate"], floor.panel).each(self.size.door.corners[2:]))
        return left, right

    def _swing(self, floor: Face) -> Callable[[Box], bool] | None:
        """Return a test of whether the opening door passes over a box, or None if there is no door."""
        if not (gap := self.size.door):
            return None
        left, right = self._threshold(floor)
        if self.size.hinge == "bottom":
            lowered = Box(min(left[0], right[0]), 0, gap.w, gap.h)
            return lambda box: lowered.overlaps(box.inset(box.w * 0.15, box.h * 0.15))
        pivot, free = (left, right) if self.size.hinge == "left" else (right, left)

        def swept(box: Box) -> bool:
            radius, past = min(box.w, box.h) / 2, (pivot[0] - box.center[0]) * (free[0] - pivot[0]) / gap.w
            return past < radius and math.dist(box.center, pivot) < gap.w + radius

        return swept

    def _feet(self, floor: Face, walls: Surface, *names: str) -> list[Edge]:
        """Return the edges at which the named walls stand on `floor`. Blank walls have none."""
        if walls.material == "blank" and not walls.image:
            return []
        feet = []
        for name in names:
            corners = Box.around(self.scene.net[name].outline).corners[2:]
            start, end = floor.own(self.folding.carry(name, floor.panel).each(corners))
            feet.append((start, end))
        return feet

    def inside_floor(self, surface: Surface, walls: Surface) -> Grid:
        """Paint the inside floor on both flaps, and return its grid."""
        left = self.folding.floor(FLAPS["left"], self.far)
        faces = {"left": left, "right": self.folding.continued(left, FLAPS["right"])}
        floor = self._floor("inside", list(faces.values()))
        ground = (group([shared(self.scene.ground(surface, floor.box, "inside floor"))], turn(180, floor.box.center)),)
        props = self.props.on_floor("inside", floor, surface.tone)
        feet = self._feet(left, walls, *WALLS.values())
        for side, face in faces.items():
            own = [prop for prop in props if prop.flap in (None, side)]
            self.scene.bleed(face.panel, face.side, surface)
            self.scene.paint(face, self.scene.floor(ground, floor.grid, own, feet))
        return floor.grid

    def yard(self, surface: Surface, walls: Surface) -> Grid:
        """Paint the outside floor, and return its grid."""
        face = self.folding.floor("yard", self.far)
        floor = self._floor("outside", [face])
        ground = self.scene.ground(surface, floor.box, "outside floor")
        props = self.props.on_floor("outside", floor, surface.tone)
        self.scene.bleed(face.panel, face.side, surface)
        self.scene.paint(face, self.scene.floor(ground, floor.grid, props, self._feet(face, walls, WALLS["gate"])))
        return floor.grid

    def ramp_squares(self, grid: Grid) -> None:
        """Paint on the ramp those squares of the yard that it hides when lowered."""
        if self.size.hinge == "bottom":
            lowered = Folding(self.scene.net, {"door": -180})
            self.scene.paint(lowered.continued(lowered.floor("yard", self.far), "door"), grid.draw())

    def walls(self, zone: str, surface: Surface, rim: Surface | None, outer: Surface) -> None:
        """Paint the inside or the outside of the three walls, with their rim, props and door."""
        scene, size, side = self.scene, self.size, _SIDES[zone]
        faces = {name: self.folding.face(panel, side) for name, panel in WALLS.items()}
        # The three walls are one strip, flat or folded, so their texture runs on round the corners.
        gate, strip = faces["gate"], Box(-size.depth, 0, size.width + 2 * size.depth, size.wall)
        top = strip._replace(y=-size.rim, h=size.rim)
        scene.paint(gate, self._rim(zone, top, surface, rim), top)
        scene.paint(gate, scene.wall(surface, strip, zone), strip)
        gaps = (Box.around(gate.own(size.door.corners)),) if size.door else ()
        for name, face in faces.items():
            above = 0 if size.ledge else size.rim
            wall = Wall(f"the {face.panel}", face.box, scene.printable(face), above, gaps if face is gate else ())
            scene.bleed(face.panel, side, surface)
            if size.rim:
                scene.bleed(RIMS[name], side, surface.unless(rim))
            scene.paint(face, self.props.on_wall(zone, name, wall, surface.tone), wall.whole)
        if surface.material != "blank" and zone == "inside":
            scene.paint(gate, shadows(edges(gate.box.corners)[1::2], 5, 0.06), strip)
        for gap in gaps:
            scene.bleed("door", side, surface)
            self._door(gate, gap, surface, outer)

    def _rim(self, zone: str, box: Box, walls: Surface, given: Surface | None) -> Drawing:
        scene, name = self.scene, f"{zone} rim"
        if not box.h:
            return ()
        surface = (Surface.plain("stone") if walls.image else walls).unless(given)
        if surface.image or surface.material == "blank" or (given and not self.size.ledge):
            return scene.cover(surface, box, name)
        if not self.size.ledge:
            return battlements(box, surface.material, surface.tone, scene.seed(name))
        kerb, rng = min(3.6, box.h / 5), scene.random(name)
        kerbs = (Box(box.x, y, box.w, kerb) for y in (box.y, box.bottom - kerb))
        edging = (item for each in kerbs for item in course(each, surface.material, shade(surface.tone, -0.4), rng))
        return *scene.cover(surface, box, name), *(edging if zone == "outside" else ())

    def _door(self, gate: Face, gap: Box, walls: Surface, outer: Surface) -> None:
        spec, scene = self.scene.spec.door or DoorSpec.model_construct(), self.scene
        # The door's two faces must match, so the outside walls choose the style of both.
        usual: dict[str, DoorStyle] = {"metal": "plates", "blank": "planks" if outer.image else "blank"}
        style = spec.style or usual.get(outer.material, "planks")
        mirrored = gate.to_net.determinant < 0
        hinge: Hinge = "bottom" if spec.hinge == "bottom" else "left" if (spec.hinge == "left") != mirrored else "right"
        width = min(5, gap.y * 0.55, gap.x * 0.8)
        a, b, c, d = gap.corners
        drawing = door(gap, style, hinge, spec.color, scene.random("door"))
        if not walls.image:
            drawing = frame((d, a, b, c), width, walls.material, walls.tone, scene.random("frame")) + drawing
        scene.paint(gate, drawing, gate.box)
