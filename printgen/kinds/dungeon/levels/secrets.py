"""Works out what the players may see: at first, and after each secret door that they find."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import shapely

from printgen.kinds.dungeon.levels.zones import ZoneLink, Zones
from printgen.model.floor_plan import FloorPlan, Opening, Room
from printgen.model.shapes import Shape, ShapeIndex, list_lines, shape_to_points, subtract_shape, unite_shapes

_PLAIN_DOORS = ("locked-door", "trapped-door")


class SecretGroup(NamedTuple):
    """What is found at one time: floor, which may be none, and the `ways` to it. `depth` counts the secrets passed."""

    depth: int
    shape: Shape
    ways: tuple[Opening, ...]


class Secrets:
    """The secrets of a plan. If they are `shown`, only hidden things, locks and traps are kept from the players."""

    def __init__(self, plan: FloorPlan, shown: bool = False) -> None:
        self.plan, self._shown = plan, shown
        self._has_any = any(room.secret for room in plan.rooms) or any(map(_is_secret, plan.openings))

    @cached_property
    def zones(self) -> Zones:
        return Zones(self.plan)

    def release_zones(self) -> None:
        """Free the zones, which are large in a large map. They are worked out again if they are needed."""
        for name in ("zones", "_regions", "_link_depths"):
            vars(self).pop(name, None)

    def _is_barrier(self, source: int, target: int, link: ZoneLink) -> bool:
        """Return whether a step needs a search. A secret passage and the door at its end are one secret."""
        here, there = self.zones.rooms[source], self.zones.rooms[target]
        return (there.secret and not here.secret) or (_is_secret(link.opening) and not (here.secret and here.passage))

    def _is_plain(self, source: int, target: int, link: ZoneLink) -> bool:
        return not self._is_barrier(source, target, link) and not self._is_barrier(target, source, link)

    @cached_property
    def _depths(self) -> list[int]:
        """The fewest secrets that must be found to reach each zone."""
        zones = self.zones
        every = range(len(zones.rooms))
        entrances, stairs = (set(zones.find_ways_in(type)) for type in ("entrance", "stairs-up"))
        doors = set(zones.find_outer_doors())
        depths = [len(every) + 1] * len(every)
        waiting: deque[int] = deque()
        for region in zones.walk(every):
            shown = [zone for zone in region if not zones.rooms[zone].secret]
            starts = list(entrances.intersection(shown) or stairs.intersection(shown) or doors.intersection(shown))
            # With no way in drawn, the players start in the largest part.
            starts = starts or max(zones.walk(shown, self._is_plain), key=self._measure_area, default=region)[:1]
            for zone in starts:
                depths[zone] = int(zones.rooms[zone].secret)
                waiting.append(zone)
        while waiting:
            zone = waiting.popleft()
            for other, link in zones.neighbours[zone]:
                if depths[zone] + (cost := self._is_barrier(zone, other, link)) < depths[other]:
                    depths[other] = depths[zone] + cost
                    (waiting.append if cost else waiting.appendleft)(other)
        return depths

    def _measure_area(self, region: list[int]) -> float:
        return sum(self.zones.index.shapes[zone].area for zone in region)

    def get_depth(self, zone: int) -> int:
        return self._depths[zone] if self._has_any and not self._shown else 0

    @cached_property
    def secret_rooms(self) -> list[Room]:
        """The rooms, passages aside, that lie wholly or partly behind a secret, even if secrets are shown."""
        pairs = zip(self.zones.rooms, self._depths, strict=True) if self._has_any else ()
        return list(dict.fromkeys(room for room, depth in pairs if depth and not room.passage))

    @cached_property
    def _regions(self) -> list[list[int]]:
        """The hidden zones, in groups that are found at one time."""
        depths = self._depths

        def is_joined(source: int, target: int, link: ZoneLink) -> bool:
            both = self._is_barrier(source, target, link) and self._is_barrier(target, source, link)
            return depths[source] == depths[target] and not both

        return list(self.zones.walk((zone for zone, depth in enumerate(depths) if depth), is_joined))

    @cached_property
    def _link_depths(self) -> list[tuple[ZoneLink, int, int | None]]:
        """Each link, the depth at which it appears, and the region that it opens if it is a way to one."""
        region_of = {zone: index for index, region in enumerate(self._regions) for zone in region}
        found: list[tuple[ZoneLink, int, int | None]] = []
        for link in self.zones.links:
            second = link.first if link.second is None else link.second
            near, far = sorted((link.first, second), key=self._depths.__getitem__)
            if self._depths[near] < self._depths[far]:
                found.append((link, self._depths[far], region_of[far]))
            else:
                joined = (
                    near != far
                    and near in region_of
                    and region_of[near] == region_of[far]
                    and self.zones.rooms[near].secret != self.zones.rooms[far].secret
                )
                alone = _is_secret(link.opening) and not joined
                found.append((link, self._depths[far] + alone, -1 if alone else None))
        return found

    @cached_property
    def groups(self) -> list[SecretGroup]:
        """What there is to find, the nearest first. There is nothing if secrets are shown."""
        if self._shown or not self._has_any:
            return []
        ways: list[list[Opening]] = [[] for _ in self._regions]
        groups = []
        for link, depth, region in self._link_depths:
            if region == -1 and link.opening:
                groups.append(SecretGroup(depth, shapely.Polygon(), (link.opening,)))
            elif region is not None:
                ways[region] += [link.opening] if link.opening else _make_gaps(link)
        for zones, each in zip(self._regions, ways, strict=True):
            shape = unite_shapes([self.zones.index.shapes[zone] for zone in zones])
            groups.append(SecretGroup(self._depths[zones[0]], shape, tuple(each)))
        return sorted(groups, key=lambda group: (group.depth, group.ways[0].middle[::-1] if group.ways else (0, 0)))

    def list_open_edges(self) -> list[Shape]:
        """Return the lines where hidden floor is open to other floor. To the players, they are walls."""
        links = self._link_depths if self.groups else ()
        return [shapely.LineString(edge) for link, _, region in links if region is not None for edge in link.edges]

    def reveal(self, depth: int) -> FloorPlan:
        """Return the plan as the players see it once they have found the secrets down to `depth`."""
        plan = self.plan
        rooms, partitions, openings, fixtures = plan.rooms, plan.partitions, plan.openings, plan.fixtures
        floorings = plan.floorings
        hidden = ShapeIndex(group.shape for group in self.groups if group.depth > depth and not group.shape.is_empty)
        if self.groups:
            lost = {link.opening for link, each, _ in self._link_depths if each > depth}
            openings = tuple(
                each._replace(type="door") if _is_secret(each) else each for each in openings if each not in lost
            )
        if hidden.shapes:
            rooms = self._list_rooms(depth)
            touched = set(hidden.tree.query(list(partitions), "dwithin", 0.001)[0].tolist()) if partitions else set()
            partitions = tuple(
                part
                for index, line in enumerate(partitions)
                for part in (
                    list_lines(subtract_shape(line, hidden.unite_near(line, 0.001).buffer(0.001)))
                    if index in touched
                    else [line]
                )
                if part.length > 0.01
            )
            owners = hidden.find_each([each.center for each in fixtures])
            fixtures = tuple(each for each, owner in zip(fixtures, owners, strict=True) if owner is None)
            seen = ShapeIndex(room.shape for room in rooms)
            floorings = tuple(
                (area, flooring)
                for area, flooring in floorings
                if not hidden.find_near(area) or seen.unite_near(area).intersection(area).area > 0.01
            )
        return replace(
            plan,
            rooms=rooms,
            partitions=partitions,
            floorings=floorings,
            openings=tuple(each._replace(type="door") if each.type in _PLAIN_DOORS else each for each in openings),
            fixtures=tuple(each._replace(note="", number="") for each in fixtures if each.is_drawn and not each.secret),
            pools=tuple(
                pool._replace(secret=False)
                for pool in plan.pools
                if not pool.secret or self._is_found(pool.shape, depth)
            ),
            hides_floor=bool(hidden.shapes),
            title="",
            text="",
        )

    def reveal_without(self, depth: int, others: Sequence[Shape]) -> FloorPlan:
        """Return the plan down to `depth`, with the floor of `others`, which are as deep, still hidden."""
        rest = Secrets(self.plan)
        rest.zones, hidden = self.zones, ShapeIndex(others)
        inside = set(hidden.tree.query(shapely.point_on_surface(self.zones.index.shapes), "intersects")[0].tolist())
        rest._depths = [each + (zone in inside) for zone, each in enumerate(self._depths)]
        return rest.reveal(depth)

    def _is_found(self, water: Shape, depth: int) -> bool:
        """Return whether secret water is a hidden passage that has been found. Under an open floor it never shows."""
        point = water.representative_point()
        zone = self.zones.index.find_at((point.x, point.y))
        return zone is not None and self.zones.rooms[zone].secret and self.get_depth(zone) <= depth

    def _list_rooms(self, depth: int) -> tuple[Room, ...]:
        seen: dict[Room, list[Shape]] = {}
        cut = set()
        for zone, room in enumerate(self.zones.rooms):
            if self._depths[zone] <= depth:
                seen.setdefault(room, []).append(self.zones.index.shapes[zone])
            else:
                cut.add(room)
        return tuple(
            replace(room, shape=unite_shapes(shapes)) if room in cut else room for room, shapes in seen.items()
        )


def _is_secret(opening: Opening | None) -> bool:
    return opening is not None and opening.type == "secret-door"


def _make_gaps(link: ZoneLink) -> list[Opening]:
    """Return an opening for each straight stretch of an open edge."""
    lines = list_lines(shapely.line_merge(shapely.MultiLineString(link.edges)).simplify(0.15))
    stretches = (pair for line in lines for points in [shape_to_points(line)] for pair in pairwise(points))
    return [Opening("gap", start, end) for start, end in stretches if start != end]
