"""Stacks blocks on the floor in the order given, and refuses those that would collide or float."""

from dataclasses import dataclass
from itertools import product

from printgen.kinds.arena.block_spec import BlockSpec, CompassSide
from printgen.kinds.arena.spec import ArenaSpec
from printgen.model.diagnostic import AlreadyReported, KitError, Report
from printgen.model.geometry import TOLERANCE, format_mm
from printgen.source.square_names import format_square

GridCell = tuple[int, int]
COMPASS_STEPS: dict[CompassSide, GridCell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
# In squares.
_HEIGHTS = {"box": 1, "ramp": 1, "stairs": 1, "wall": 1.2, "tower": 2.5, "house": 1.8, "bridge": 0.7}
_FLAT_TOPPED = ("box", "tower")


@dataclass(frozen=True, eq=False)
class StackedBlock:
    """A block in its place. `base` is the height of what it stands on."""

    spec: BlockSpec
    base: float
    height: float

    @property
    def top(self) -> float:
        return self.base + self.height

    @property
    def cells(self) -> list[GridCell]:
        (left, top), (right, bottom) = self.spec.squares.first, self.spec.squares.last
        return [(x, y) for y, x in product(range(top, bottom + 1), range(left, right + 1))]

    @property
    def runs_east(self) -> bool:
        """Whether its length is from west to east: along its front if that is given, or else its longer side."""
        (left, top), (right, bottom) = self.spec.squares.first, self.spec.squares.last
        if self.spec.front and self.spec.shape in ("wall", "bridge"):
            return self.spec.front in ("north", "south")
        return right - left >= bottom - top

    @property
    def ends(self) -> tuple[CompassSide, CompassSide]:
        return ("west", "east") if self.runs_east else ("north", "south")

    def list_beyond(self, side: CompassSide) -> list[GridCell]:
        """Return the squares that are just outside one of its sides."""
        (dx, dy), cells = COMPASS_STEPS[side], set(self.cells)
        return sorted({(x + dx, y + dy) for x, y in cells} - cells)


class BlockStack:
    """An arena's blocks, each checked against those before it."""

    def __init__(self, spec: ArenaSpec, report: Report) -> None:
        self._spec, self.blocks = spec, list[StackedBlock]()
        self._piles: dict[GridCell, list[StackedBlock]] = {}
        for each in spec.blocks:
            with report.capture():
                self.blocks.append(block := self._place_block(each))
                for cell in block.cells:
                    self._piles.setdefault(cell, []).append(block)
        if len(self.blocks) < len(spec.blocks):
            raise AlreadyReported

    def get_pile(self, cell: GridCell) -> list[StackedBlock]:
        """Return the blocks on a square, from the floor up."""
        return self._piles.get(cell, [])

    def _get_level(self, cell: GridCell) -> float:
        return max((block.top for block in self.get_pile(cell)), default=0)

    def _place_block(self, spec: BlockSpec) -> StackedBlock:
        (columns, rows), at = self._spec.squares, spec.squares.name.at
        if spec.squares.last[0] >= columns or spec.squares.last[1] >= rows:
            hint = f"its squares run from A1 to {format_square(columns - 1, rows - 1)}: move it, or enlarge squares"
            raise KitError("block-off", f"the {spec.label} is off the floor", at, hint)
        block = StackedBlock(spec, 0, spec.height or round(_HEIGHTS[spec.shape] * self._spec.square))
        feet = block.cells
        if spec.shape == "bridge":
            axis = 0 if block.runs_east else 1
            feet = [cell for cell in feet if cell[axis] in (spec.squares.first[axis], spec.squares.last[axis])]
        base = max(map(self._get_level, feet))
        for cell in block.cells:
            for other in self.get_pile(cell)[-1:]:
                if other.spec.shape not in _FLAT_TOPPED if cell in feet else other.top > base + TOLERANCE:
                    message = f"the {spec.label} runs into the {other.spec.label} at {format_square(*cell)}"
                    hint = "move or shorten one of them: a block can stand only on the floor, a box or a tower"
                    if other.spec.shape == "bridge":
                        hint = "move it, or list it before a bridge whose ends stand at least as high as its top"
                    raise KitError("block-collision", message, at, hint)
        if (lowest := self._get_level(low := min(feet, key=self._get_level))) < base - TOLERANCE:
            high = max(feet, key=self._get_level)
            message = (
                f"the {spec.label} overlaps the {self.get_pile(high)[-1].spec.label} at {format_square(*high)},"
                f" so it would float {format_mm(base - lowest)} mm above {format_square(*low)}"
            )
            hint = "blocks stack in the order given: put it wholly on one level, or list what is beneath it first"
            raise KitError("block-floating", message, at, hint)
        return StackedBlock(spec, base, block.height)

    def meets_level(self, block: StackedBlock, side: CompassSide) -> bool:
        """Return whether, beyond one side of a block, there is another whose top is about as high as its own."""
        others = (other for cell in block.list_beyond(side) for other in self.get_pile(cell))
        return any(abs(other.top - block.top) < 3 and other.spec.shape not in ("wall", "house") for other in others)

    def find_high_side(self, block: StackedBlock) -> CompassSide:
        """Return the side on which a ramp or stairs are highest: as given, or where they reach another block."""
        reached = (side for side in COMPASS_STEPS if self.meets_level(block, side))
        return block.spec.up or next(reached, block.ends[0])
