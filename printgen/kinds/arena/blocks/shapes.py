"""Builds the solid of each sort of block."""

import math
from collections.abc import Callable
from itertools import pairwise

from printgen.kinds.arena.block_spec import CompassSide
from printgen.kinds.arena.blocks.stacking import COMPASS_STEPS, BlockStack, StackedBlock
from printgen.model.geometry import Box, Point, Polyline
from printgen.model.geometry3d import Vector
from printgen.nets.primitives import make_extrusion
from printgen.nets.solid import ClosedSolid

# The shortest edge that takes a tab.
_LEAST = 4
# In squares: a wall's thickness, and the short step before the tread on which a figure stands.
_WALL, _SHORT_STEP = 0.36, 0.3
_BRIDGE_SLOPE = math.tan(math.radians(27))


class BlockShaper:
    """Builds solids on squares of side `square`. Each is `thickness` smaller all round, to fit among the others."""

    def __init__(self, stack: BlockStack, square: float, thickness: float) -> None:
        self._stack, self._square, self._thickness = stack, square, min(thickness, square / 10)

    def get_footprint(self, block: StackedBlock) -> Box:
        (left, top), (right, bottom), side = block.spec.squares.first, block.spec.squares.last, self._square
        box = Box(left * side, top * side, (right - left + 1) * side, (bottom - top + 1) * side)
        if block.spec.shape == "wall":
            # A wall is thinner than its squares, and reaches on to any other that it meets at a right angle.
            spare = side * (1 - _WALL) / 2
            start, end = (spare * self._meets_wall(block, each) for each in block.ends)
            x, y, w, h = box
            along_x = Box(x - start, y + spare, w + start + end, h - 2 * spare)
            box = along_x if block.runs_east else Box(x + spare, y - start, w - 2 * spare, h + start + end)
        return box.inset(self._thickness)

    def _meets_wall(self, block: StackedBlock, side: CompassSide) -> bool:
        return all(
            any(
                other.spec.shape == "wall" and other.runs_east != block.runs_east and other.base == block.base
                for other in self._stack.get_pile(cell)
            )
            for cell in block.list_beyond(side)
        )

    def build_solid(self, block: StackedBlock) -> ClosedSolid:
        """Return a block's solid: its outline from one side, drawn out across its footprint."""
        shape, height = block.spec.shape, block.height
        toward = self._stack.find_high_side(block) if shape in ("ramp", "stairs") else block.ends[1]
        if shape == "house":
            toward = "south" if block.runs_east else "east"
        length, depth, place = self._lay_axes(block, toward)
        top: Polyline = (length, height), (0, height)
        if shape == "ramp":
            top = ((length, height),)
        elif shape == "stairs":
            top = self._outline_stairs(length, height)[::-1]
        elif shape == "house":
            eaves = self.measure_eaves(block)
            top = (length, eaves), (length / 2, height), (0, eaves)
        elif shape == "bridge":
            return make_extrusion(self._outline_bridge(block, length), depth, place)
        return make_extrusion(((0, 0), (length, 0), *top), depth, place)

    def measure_eaves(self, house: StackedBlock) -> float:
        """Return the height of a house's eaves above its base."""
        return house.height - min(0.42 * house.height, 0.5 * min(self.get_footprint(house).size))

    def build_chimney(self, house: StackedBlock) -> ClosedSolid | None:
        """Return a chimney that stands on one slope of a house's roof, if that is large enough."""
        length, depth, place = self._lay_axes(house, "south" if house.runs_east else "east")
        if length < 36:
            return None
        slope, near = (house.height - self.measure_eaves(house)) / (length / 2), length / 2 + 3
        crown, low, high = house.height + 4, house.height - 3 * slope, house.height - 12 * slope
        profile = (near, low), (near + 9, high), (near + 9, crown), (near, crown)
        return make_extrusion(profile, 9, lambda across, along, up: place(across, along + depth * 0.7, up))

    def _lay_axes(
        self, block: StackedBlock, toward: CompassSide
    ) -> tuple[float, float, Callable[[float, float, float], Vector]]:
        """Return a block's length towards one side, its depth, and a function from those and a height into space."""
        box, (dx, dy) = self.get_footprint(block), COMPASS_STEPS[toward]
        x, y = box.right if dx < 0 else box.x, box.bottom if dy < 0 else box.y

        def place(across: float, along: float, up: float) -> Vector:
            return x + dx * across + abs(dy) * along, y + dy * across + abs(dx) * along, -block.base - up

        return (box.w, box.h, place) if dx else (box.h, box.w, place)

    def _outline_stairs(self, length: float, height: float) -> Polyline:
        """Return the steps from the lowest up: two to a square where they are high enough to fold, or else one."""
        side, squares = self._square, round(length / self._square)
        starts = [0.0, *(n * side - self._thickness for n in range(1, squares))]
        if height / squares / 2 >= _LEAST <= side * _SHORT_STEP:
            starts = [start + offset for start in starts for offset in (0, side * _SHORT_STEP)]
        rise = height / len(starts)
        return tuple((x, rise * n) for n, span in enumerate(pairwise([*starts, length]), 1) for x in span)

    def _outline_bridge(self, bridge: StackedBlock, length: float) -> Polyline:
        """Return a bridge from the side. Its end squares slope down, unless they meet something at their own level."""
        side, height = self._square, bridge.height
        squares, lip = round(length / side), max(_LEAST, height - side * _BRIDGE_SLOPE)
        slopes = [squares > 2 and lip < height - 2 and not self._stack.meets_level(bridge, end) for end in bridge.ends]
        run = side - self._thickness
        left: list[Point] = [(run, height), (0, lip)] if slopes[0] else [(0, height)]
        right: list[Point] = [(length, lip), (length - run, height)] if slopes[1] else [(length, height)]
        leg, rise = side * (0.8 if squares > 2 else 0.3), height - _LEAST - 0.5
        haunch = min(rise * 1.3, (length - 2 * leg) / 3)
        arch = (
            [(leg, 0), (leg + haunch * 0.3, rise * 0.65), (leg + haunch, rise)]
            if rise >= 7
            else [(leg, 0), (leg + haunch, rise)]
        )
        arch = [*arch, *((length - x, y) for x, y in arch[::-1])] if rise >= 3 and haunch >= 3 else []
        return (0, 0), *arch, (length, 0), *right, *left
