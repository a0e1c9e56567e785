"""Divides a plan's floor at every wall and room edge, and finds how the parts connect."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from printgen.model.floor_plan import FloorPlan, Opening, Room
from printgen.model.geometry import Edge
from printgen.model.graphs import iter_connected
from printgen.model.shapes import ShapeIndex, iter_edges
from printgen.source.maps.tracing import find_faces


class ZoneLink(NamedTuple):
    """A way between two zones: through an `opening`, or else across open `edges`. `second` is None for the outside."""

    first: int
    second: int | None
    opening: Opening | None = None
    edges: tuple[Edge, ...] = ()


class Zones:
    """The zones of a plan: its rooms, split by the partitions that cross them. They are known by their indices."""

    def __init__(self, plan: FloorPlan) -> None:
        self.plan = plan
        faces = find_faces([*(room.shape.boundary for room in plan.rooms), *plan.partitions])
        held, owners = plan.room_index.tree.query(shapely.point_on_surface(faces), "intersects")
        found = sorted(dict(zip(held.tolist(), owners.tolist(), strict=True)).items(), key=lambda pair: pair[::-1])
        self.index = ShapeIndex(faces[face] for face, _ in found)
        self.rooms: list[Room] = [plan.rooms[room] for _, room in found]

    @cached_property
    def links(self) -> list[ZoneLink]:
        return [*self._find_open_edges(), *self._link_openings()]

    def _link_openings(self) -> Iterator[ZoneLink]:
        openings = self.plan.openings
        rights, lefts = (self.index.find_each([each.locate(0, side) for each in openings]) for side in (0.17, -0.17))
        for opening, right, left in zip(openings, rights, lefts, strict=True):
            if right is not None:
                yield ZoneLink(right, left, opening)
            elif left is not None:
                yield ZoneLink(left, None, opening)

    def _find_open_edges(self) -> Iterator[ZoneLink]:
        owners: dict[Edge, int] = {}
        shared: list[tuple[int, int, Edge]] = []
        for zone, shape in enumerate(self.index.shapes):
            for a, b in iter_edges(shapely.get_rings(shape)):
                if (other := owners.setdefault((min(a, b), max(a, b)), zone)) != zone:
                    shared.append((other, zone, (a, b)))
        if not shared:
            return
        middles = shapely.points(np.array([edge for _, _, edge in shared]).mean(axis=1))
        walled = set(self.plan.partition_index.tree.query(middles, "dwithin", 0.001)[0].tolist())
        edges: dict[tuple[int, int], list[Edge]] = {}
        for first, second, edge in (each for index, each in enumerate(shared) if index not in walled):
            edges.setdefault((first, second), []).append(edge)
        for (first, second), each in edges.items():
            if shapely.MultiLineString(each).length > 0.02:
                yield ZoneLink(first, second, None, tuple(each))

    @cached_property
    def neighbours(self) -> list[list[tuple[int, ZoneLink]]]:
        """For each zone, the zones that one can walk to, and by which link."""
        found: list[list[tuple[int, ZoneLink]]] = [[] for _ in self.rooms]
        for link in self.links:
            if link.second is not None and not (link.opening and link.opening.type == "window"):
                found[link.first].append((link.second, link))
                found[link.second].append((link.first, link))
        return found

    def walk(
        self, starts: Iterable[int], passable: Callable[[int, int, ZoneLink], bool] = lambda *_: True
    ) -> Iterator[list[int]]:
        """Yield each group of joined zones, in breadth-first order from the first of `starts` that is in it."""
        return iter_connected(
            starts, lambda zone: (other for other, link in self.neighbours[zone] if passable(zone, other, link))
        )

    def find_outer_doors(self) -> list[int]:
        """Return the zones that have a plain way out through an outer wall."""
        outer = (link for link in self.links if link.second is None and link.opening)
        return [link.first for link in outer if link.opening and link.opening.type not in ("window", "secret-door")]

    def find_ways_in(self, type: str) -> list[int]:
        """Return the zones that have an entrance, or stairs, of this type that is no secret."""
        doors = [link.first for link in self.links if link.opening and link.opening.type == type]
        points = (each.center for each in self.plan.fixtures if each.type == type and not each.secret)
        return doors + [zone for point in points if (zone := self.index.find_at(point)) is not None]
