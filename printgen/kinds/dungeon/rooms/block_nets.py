"""Builds the nets of one block: a floor whose walls fold up, and strips for any walls that cannot lie beside it.

Round an inward corner, two walls would overlap when flat. One of them then hangs from the end of its neighbour, with
feet to glue under the floor. Where that fails too, it goes on a strip.
"""

import math
from collections.abc import Iterator, Sequence

import shapely

from printgen.kinds.dungeon.rooms.block_net_builder import BlockNetBuilder
from printgen.kinds.dungeon.rooms.blocks import BlockWall
from printgen.kinds.dungeon.rooms.wall_frames import BlockNet, RoomDimensions, measure_turn
from printgen.model.geometry import IDENTITY, Affine


def build_block_nets(
    floor: shapely.Polygon | None, walls: Sequence[BlockWall], measures: RoomDimensions
) -> list[BlockNet]:
    """Return the net of a floor, given in millimetres, and then those of its strips. With no floor, only strips."""
    starts = {(round(wall.start[0], 3), round(wall.start[1], 3)): wall for wall in walls}
    meeting = ((wall, starts.get((round(wall.end[0], 3), round(wall.end[1], 3)))) for wall in walls)
    preceding = {
        second: first
        for first, second in meeting
        if second and math.dist(first.end, second.start) * measures.square < 0.003
    }
    following = {first: second for second, first in preceding.items()}
    nets, loose = [], list(walls)
    if floor:
        tries = []
        for order in _list_orders(walls, following):
            tries.append(builder := BlockNetBuilder(measures, following, floor))
            for wall in order:
                builder.hinge_to_floor(wall)
            builder.hang_neighbours(preceding, set(walls))
            # What is left goes on strips, unless a whole run of it can still be hinged.
            for wall in walls:
                if all(each is None or each in builder.frames for each in (following.get(wall), preceding.get(wall))):
                    builder.hinge_to_floor(wall)
            if len(builder.frames) == len(walls):
                break
        best = min(tries, key=lambda each: (_count_runs(walls, each.frames, preceding), -len(each.frames)))
        nets, loose = [best.finish()], [wall for wall in walls if wall not in best.frames]
    while loose:
        builder = BlockNetBuilder(measures, following)
        first = next((wall for wall in loose if preceding.get(wall) not in loose), loose[0])
        builder.add_wall(first, IDENTITY, None, 0, ())
        builder.hang_neighbours({}, set(loose))
        nets += [builder.finish(-1 if floor else 1)] if builder.frames else []
        loose = [wall for wall in loose if wall not in builder.frames and wall != first]
    return nets


def _list_orders(walls: Sequence[BlockWall], following: dict[BlockWall, BlockWall]) -> Iterator[list[BlockWall]]:
    """Yield ways to choose the walls that are hinged to the floor."""
    ends = {wall for wall, after in following.items() if measure_turn(wall, after) < -0.01}
    starts = {following[wall] for wall in ends}
    yield sorted(walls, key=lambda wall: (wall in ends and wall in starts, -round(wall.length, 3)))
    yield [wall for wall in walls if wall not in starts]
    yield [wall for wall in walls if wall not in ends]
    yield [wall for wall in walls if not (wall in ends and wall in starts)]


def _count_runs(
    walls: Sequence[BlockWall], placed: dict[BlockWall, Affine], preceding: dict[BlockWall, BlockWall]
) -> int:
    """Return about how many strips the walls that are not `placed` will need."""
    loose = {wall for wall in walls if wall not in placed}
    return sum(preceding.get(wall) not in loose for wall in loose) or bool(loose)
