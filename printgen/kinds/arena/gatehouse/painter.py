"""Paints a gatehouse's floors, walls, rim and door."""

import math
from collections.abc import Callable

from printgen.art.random_shapes import shade
from printgen.art.scenery.doors import DoorStyle, HingeSide, draw_door
from printgen.art.scenery.grid import FloorGrid
from printgen.art.scenery.walls import draw_battlements, draw_course, draw_opening_frame, draw_shadows
from printgen.kinds.arena.faces import FoldedNet, PanelFace
from printgen.kinds.arena.gatehouse.net import (
    FLAPS,
    RIMS,
    WALLS,
    GatehouseDimensions,
)
from printgen.kinds.arena.props.placer import PropPlacer
from printgen.kinds.arena.props.surfaces import PropFloor, PropWall
from printgen.kinds.arena.scene import ArenaScene
from printgen.kinds.arena.spec import DoorSpec
from printgen.kinds.common.surface import Surface
from printgen.model.drawing import Drawing, group, make_shared_group
from printgen.model.geometry import TOLERANCE, Box, Edge, list_edges, rotate
from printgen.model.net import PanelSide

_SIDES: dict[str, PanelSide] = {"inside": "front", "outside": "back"}


class GatehousePainter:
    def __init__(self, scene: ArenaScene, size: GatehouseDimensions, props: PropPlacer) -> None:
        self.scene, self.size, self.props, self.folded_net = scene, size, props, scene.folded_net
        # Squares are named as seen from outside the door, looking in: the direction of the gate wall's front.
        self.far = self.folded_net.get_normal(WALLS["gate"], "front")

    def _make_floor_surface(self, zone: str, faces: list[PanelFace]) -> PropFloor:
        box = faces[0].box
        grid = FloorGrid.centered(box, self.scene.spec.square)
        if zone == "inside" and grid.box.x <= box.h - grid.box.h + TOLERANCE:
            # In the L, the right flap's columns run on from the left flap's rows, so both have the same margin.
            grid = grid._replace(box=grid.box._replace(y=box.h - grid.box.x - grid.box.h))
        swept = self._make_swing_test(faces[0]) if (zone == "outside") == (self.size.hinge == "bottom") else None
        return PropFloor(
            f"the {zone} floor", box, self.scene.find_printable_box(*faces), grid, swept, 180 if zone == "inside" else 0
        )

    def _find_threshold(self, floor: PanelFace) -> Edge:
        """Return the foot of the door on `floor`, from its left end as seen on the sheet's front."""
        assert self.size.door
        right, left = floor.to_face_coordinates(
            self.folded_net.map_onto(WALLS["gate"], floor.panel).map_points(self.size.door.corners[2:])
        )
        return left, right

    def _make_swing_test(self, floor: PanelFace) -> Callable[[Box], bool] | None:
        """Return a test of whether the opening door passes over a box, or None if there is no door."""
        if not (gap := self.size.door):
            return None
        left, right = self._find_threshold(floor)
        if self.size.hinge == "bottom":
            lowered = Box(min(left[0], right[0]), 0, gap.w, gap.h)
            return lambda box: lowered.overlaps(box.inset(box.w * 0.15, box.h * 0.15))
        pivot, free = (left, right) if self.size.hinge == "left" else (right, left)

        def is_swept(box: Box) -> bool:
            radius, past = min(box.w, box.h) / 2, (pivot[0] - box.center[0]) * (free[0] - pivot[0]) / gap.w
            return past < radius and math.dist(box.center, pivot) < gap.w + radius

        return is_swept

    def _find_wall_feet(self, floor: PanelFace, walls: Surface, *names: str) -> list[Edge]:
        """Return the edges at which the named walls stand on `floor`. Blank walls have none."""
        if walls.material == "blank" and not walls.image:
            return []
        feet = []
        for name in names:
            corners = Box.around(self.scene.net[name].outline).corners[2:]
            start, end = floor.to_face_coordinates(self.folded_net.map_onto(name, floor.panel).map_points(corners))
            feet.append((start, end))
        return feet

    def paint_inside_floor(self, surface: Surface, walls: Surface) -> FloorGrid:
        """Paint the inside floor on both flaps, and return its grid."""
        left = self.folded_net.get_upper_face(FLAPS["left"], self.far)
        faces = {"left": left, "right": self.folded_net.extend_face(left, FLAPS["right"])}
        floor = self._make_floor_surface("inside", list(faces.values()))
        ground = (
            group(
                [make_shared_group(self.scene.draw_floor_surface(surface, floor.box, "inside floor"))],
                rotate(180, floor.box.center),
            ),
        )
        props = self.props.draw_on_floor("inside", floor, surface.tone)
        feet = self._find_wall_feet(left, walls, *WALLS.values())
        self.scene.record_floor("inside", left, floor.grid)
        self.scene.keep_grid(faces["right"], floor.grid)
        for side, face in faces.items():
            own = [prop for prop in props if prop.flap in (None, side)]
            self.scene.add_bleed(face.panel, face.side, surface)
            self.scene.paint(face, self.scene.compose_floor(ground, floor.grid, own, feet))
        return floor.grid

    def paint_yard(self, surface: Surface, walls: Surface) -> FloorGrid:
        """Paint the outside floor, and return its grid."""
        face = self.folded_net.get_upper_face("yard", self.far)
        floor = self._make_floor_surface("outside", [face])
        ground = self.scene.draw_floor_surface(surface, floor.box, "outside floor")
        props = self.props.draw_on_floor("outside", floor, surface.tone)
        self.scene.record_floor("outside", face, floor.grid)
        self.scene.add_bleed(face.panel, face.side, surface)
        self.scene.paint(
            face, self.scene.compose_floor(ground, floor.grid, props, self._find_wall_feet(face, walls, WALLS["gate"]))
        )
        return floor.grid

    def paint_ramp_squares(self, grid: FloorGrid) -> None:
        """Paint on the ramp those squares of the yard that it hides when lowered."""
        if self.size.hinge == "bottom":
            lowered = FoldedNet(self.scene.net, {"door": -180})
            ramp = lowered.extend_face(lowered.get_upper_face("yard", self.far), "door")
            self.scene.paint(ramp, grid.draw(self.scene.spec.grid))
            self.scene.keep_grid(ramp, grid)

    def paint_walls(self, zone: str, surface: Surface, rim: Surface | None, outer: Surface) -> None:
        """Paint the inside or the outside of the three walls, with their rim, props and door."""
        scene, size, side = self.scene, self.size, _SIDES[zone]
        faces = {name: self.folded_net.get_face(panel, side) for name, panel in WALLS.items()}
        # The three walls are one strip, flat or folded, so their texture runs on round the corners.
        gate, strip = faces["gate"], Box(-size.depth, 0, size.width + 2 * size.depth, size.wall)
        top = strip._replace(y=-size.rim, h=size.rim)
        scene.paint(gate, self._draw_rim(zone, top, surface, rim), top)
        scene.paint(gate, scene.draw_wall_surface(surface, strip, zone), strip)
        gaps = (Box.around(gate.to_face_coordinates(size.door.corners)),) if size.door else ()
        for name, face in faces.items():
            above = 0 if size.ledge else size.rim
            wall = PropWall(
                f"the {face.panel}", face.box, scene.find_printable_box(face), above, gaps if face is gate else ()
            )
            scene.add_bleed(face.panel, side, surface)
            if size.rim:
                scene.add_bleed(RIMS[name], side, surface.override_with(rim))
            scene.paint(face, self.props.draw_on_wall(zone, name, wall, surface.tone), wall.box_with_rim)
        if surface.material != "blank" and zone == "inside":
            scene.paint(gate, draw_shadows(list_edges(gate.box.corners)[1::2], 5, 0.06), strip)
        for gap in gaps:
            scene.add_bleed("door", side, surface)
            self._paint_door(gate, gap, surface, outer)

    def _draw_rim(self, zone: str, box: Box, walls: Surface, given: Surface | None) -> Drawing:
        scene, name = self.scene, f"{zone} rim"
        if not box.h:
            return ()
        surface = (Surface.from_texture("stone") if walls.image else walls).override_with(given)
        if surface.image or surface.material == "blank" or (given and not self.size.ledge):
            return scene.draw_surface(surface, box, name)
        if not self.size.ledge:
            return draw_battlements(box, surface.material, surface.tone, scene.make_seed(name))
        kerb, rng = min(3.6, box.h / 5), scene.make_rng(name)
        kerbs = (Box(box.x, y, box.w, kerb) for y in (box.y, box.bottom - kerb))
        edging = (
            item for each in kerbs for item in draw_course(each, surface.material, shade(surface.tone, -0.4), rng)
        )
        return *scene.draw_surface(surface, box, name), *(edging if zone == "outside" else ())

    def _paint_door(self, gate: PanelFace, gap: Box, walls: Surface, outer: Surface) -> None:
        spec, scene = self.scene.spec.door or DoorSpec.model_construct(), self.scene
        # The door's two faces must match, so the outside walls choose the style of both.
        usual: dict[str, DoorStyle] = {"metal": "plates", "blank": "planks" if outer.image else "blank"}
        style = spec.style or usual.get(outer.material, "planks")
        mirrored = gate.to_net.determinant < 0
        hinge: HingeSide = (
            "bottom" if spec.hinge == "bottom" else "left" if (spec.hinge == "left") != mirrored else "right"
        )
        width = min(5, gap.y * 0.55, gap.x * 0.8)
        a, b, c, d = gap.corners
        # Over the user's picture, a blank door is theirs to draw.
        is_theirs = walls.image and style == "blank" and not spec.color
        drawing = () if is_theirs else draw_door(gap, style, hinge, spec.color, scene.make_rng("door"))
        if not walls.image:
            drawing = (
                draw_opening_frame((d, a, b, c), width, walls.material, walls.tone, scene.make_rng("frame")) + drawing
            )
        scene.paint(gate, drawing, gate.box)
