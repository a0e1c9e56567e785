"""Where a part's pieces stand once it is assembled.

The space is in millimetres: x runs east, y south, and z down, so heights are negative.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from printgen.model.geometry3d import RigidTransform
from printgen.model.net import LiesOn
from printgen.model.records import value_record


class PiecePlacement(NamedTuple):
    """One piece in its place. `piece` indexes the part's pieces, and `pose` the poses of its net.

    `place` moves the piece from where `fold_net` leaves it or, if it has no net, from where it lies flat.
    """

    piece: int
    place: RigidTransform = RigidTransform()
    pose: int = 0


@value_record
class AssembledObject:
    """Pieces that are glued into one thing, such as a floor, a tower or one copy of a pillar.

    `joins` are the tabs that land on another of its pieces; no two of its panels have the same name.
    """

    name: str
    placements: tuple[PiecePlacement, ...]
    joins: tuple[LiesOn, ...] = ()


class AssembledFloor(NamedTuple):
    """A grid of squares. `place` has its origin at the outer corner of A1, x along row 1 and y along column A."""

    name: str
    columns: int
    rows: int
    square: float
    place: RigidTransform = RigidTransform()


@value_record
class Assembly:
    """A whole part, assembled. `view` is where pictures look from, as in `Net`.

    If `glued`, each object is glued on those before it. Otherwise they are loose, and stand side by side for show.
    """

    objects: tuple[AssembledObject, ...]
    floors: tuple[AssembledFloor, ...] = ()
    view: tuple[float, float] = (-28, 38)
    glued: bool = True

    @property
    def placements(self) -> list[PiecePlacement]:
        return [placement for each in self.objects for placement in each.placements]

    def spread_copies(self, copies: Sequence[int]) -> "Assembly":
        """Return this assembly for a part in which each piece is replaced by that many pieces, one for each copy."""
        firsts, used = list(accumulate(copies, initial=0)), Counter[int]()

        def take_copy(placement: PiecePlacement) -> PiecePlacement:
            used[placement.piece] += 1
            return placement._replace(
                piece=firsts[placement.piece] + (used[placement.piece] - 1) % copies[placement.piece]
            )

        objects = (replace(each, placements=tuple(map(take_copy, each.placements))) for each in self.objects)
        return replace(self, objects=tuple(objects))
