"""Builds the nets of one block: a floor whose walls fold up, and strips for any walls that cannot lie beside it.

Round an inward corner, two walls would overlap when flat. One of them then hangs from the end of its neighbour, with
feet to glue under the floor. Where that fails too, it goes on a strip.

The unfolder cannot do this job. It takes a closed solid and cuts wherever that saves paper, but a block is open, has
doors that swing and walls that stand free, and must keep its floor in one piece.
"""

import math
from collections.abc import Iterator, Sequence

import shapely

from printgen.kinds.dungeon.rooms.blocks import BlockWall
from printgen.kinds.dungeon.rooms.wall_frames import BlockNet, RoomDimensions
from printgen.kinds.dungeon.rooms.wall_placer import WallLinks, WallPlacer
from printgen.kinds.dungeon.rooms.wall_tabs import finish_net
from printgen.model.geometry import IDENTITY, Affine
from printgen.model.polar import measure_turn


def build_block_nets(
    floor: shapely.Polygon | None, walls: Sequence[BlockWall], dimensions: RoomDimensions
) -> list[BlockNet]:
    """Return the net of a floor, given in millimetres, and then those of its strips. With no floor, only strips."""
    starts = {(round(wall.start[0], 3), round(wall.start[1], 3)): wall for wall in walls}
    meeting = ((wall, starts.get((round(wall.end[0], 3), round(wall.end[1], 3)))) for wall in walls)
    preceding = {
        second: first
        for first, second in meeting
        if second and math.dist(first.end, second.start) * dimensions.square < 0.003
    }
    following = {first: second for second, first in preceding.items()}
    nets, loose = [], list(walls)
    if floor:
        placer = _place_round_floor(floor, walls, following, preceding, dimensions)
        nets, loose = [finish_net(placer, following)], [wall for wall in walls if wall not in placer.frames]
    while loose:
        placer = WallPlacer(dimensions)
        first = next((wall for wall in loose if preceding.get(wall) not in loose), loose[0])
        if placer.add_wall(first, IDENTITY):
            placer.hang_neighbours(following, {}, set(loose))
            nets.append(finish_net(placer, following, -1 if floor else 1))
        loose = [wall for wall in loose if wall not in placer.frames and wall != first]
    return nets


def _place_round_floor(
    floor: shapely.Polygon,
    walls: Sequence[BlockWall],
    following: WallLinks,
    preceding: WallLinks,
    dimensions: RoomDimensions,
) -> WallPlacer:
    """Try several orders of the walls, and return the placing that needs fewest strips."""
    tries = []
    for order in _list_orders(walls, following):
        tries.append(placer := WallPlacer(dimensions, floor))
        for wall in order:
            placer.hinge_to_floor(wall)
        placer.hang_neighbours(following, preceding, set(walls))
        # A wall whose neighbours are both placed may yet fit against the floor, which saves a strip.
        for wall in walls:
            if all(each is None or each in placer.frames for each in (following.get(wall), preceding.get(wall))):
                placer.hinge_to_floor(wall)
        if len(placer.frames) == len(walls):
            break
    return min(tries, key=lambda each: (_count_runs(walls, each.frames, preceding), -len(each.frames)))


def _list_orders(walls: Sequence[BlockWall], following: WallLinks) -> Iterator[list[BlockWall]]:
    """Yield ways to choose the walls that are hinged to the floor."""
    ends = {wall for wall, after in following.items() if measure_turn(wall.edge, after.edge) < -0.01}
    starts = {following[wall] for wall in ends}
    yield sorted(walls, key=lambda wall: (wall in ends and wall in starts, -round(wall.length, 3)))
    yield [wall for wall in walls if wall not in starts]
    yield [wall for wall in walls if wall not in ends]
    yield [wall for wall in walls if not (wall in ends and wall in starts)]


def _count_runs(walls: Sequence[BlockWall], placed: dict[BlockWall, Affine], preceding: WallLinks) -> int:
    """Return about how many strips the walls that are not `placed` will need."""
    loose = {wall for wall in walls if wall not in placed}
    return sum(preceding.get(wall) not in loose for wall in loose) or bool(loose)
