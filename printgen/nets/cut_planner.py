"""Chooses which edges of a solid are folded and which are cut, and the side of each cut that carries its tab.

Every face starts as a piece of its own. Edges are tried in turn, and one becomes a fold if the two pieces that it
joins then fit the paper, do not overlap, and leave room for a tab on every cut. Several orders are tried.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from printgen.cache import fetch_or_make, make_key
from printgen.model.geometry import IDENTITY, Affine, Size
from printgen.model.geometry3d import Vector, add, dot, normalize
from printgen.nets.paper_fit import find_best_turn, find_hull
from printgen.nets.solid import NO_FEET, ClosedSolid, HalfEdge
from printgen.nets.tab_shapes import TabSizer, shrink_shape

# The number of orders tried falls as the faces grow in number, so that the time does not.
_FACE_BUDGET, _FEWEST_TRIES, _MOST_TRIES = 1500, 2, 14
# A millimetre more to cut and glue is as bad as this many mm² of paper.
_CUT_COST = 12
# A side is used for a tab only if that is at least this share as deep as one on the other side.
_FAIR_SHARE = 0.75


class CutPlan(NamedTuple):
    """The edges that are folded, each as either of its halves, and the half edges that carry a tab."""

    folds: list[HalfEdge]
    tabs: list[HalfEdge]


@dataclass
class _Island:
    """Faces that are hinged together. `shapes` are those faces and their possible tabs, and `keys` say which."""

    places: dict[int, Affine]
    keys: list[int | HalfEdge]
    shapes: np.ndarray
    hull: np.ndarray


def plan_cuts(solid: ClosedSolid, sizer: TabSizer, room: Size) -> CutPlan:
    """Return the plan with the fewest pieces, and among those the one that takes least paper and cutting."""
    key = make_key("cut plan", repr((solid, room)).encode())
    folds, tabs = json.loads(fetch_or_make(key, lambda: json.dumps(_search_plans(solid, sizer, room)).encode()))
    return CutPlan([(a, b) for a, b in folds], [(a, b) for a, b in tabs])


def _search_plans(solid: ClosedSolid, sizer: TabSizer, room: Size) -> CutPlan:
    starts = {n: _make_island(solid, sizer, n) for n, face in enumerate(solid.faces) if not face.is_open}
    tries = max(_FEWEST_TRIES, min(_MOST_TRIES, _FACE_BUDGET // len(solid.faces)))
    orders = (order for order, _ in zip(_iter_edge_orders(solid), range(tries), strict=False))
    best = min((_Attempt(solid, starts, room, order) for order in orders), key=_Attempt.measure_cost)
    best.free_the_lid()
    return CutPlan(best.folds, sorted(best.tabs))


def _make_island(solid: ClosedSolid, sizer: TabSizer, index: int) -> _Island:
    def is_fair(half: HalfEdge) -> bool:
        return sizer.find_smallest(half).depth >= _FAIR_SHARE * sizer.find_smallest((half[1], half[0])).depth

    face = solid.faces[index]
    halves = [
        half
        for half, other in solid.iter_neighbours(index)
        if (solid.faces[other].skin != NO_FEET if solid.faces[other].is_open else is_fair(half))
    ]
    tabs = (shapely.Polygon(sizer.find_smallest(half).outline(face.edges[half])) for half in halves)
    reach = [point for half in halves for point in sizer.find_largest(half).outline(face.edges[half])]
    shapes = np.array([shrink_shape(shape) for shape in (face.shape, *tabs)])
    return _Island({index: IDENTITY}, [index, *halves], shapes, find_hull(np.array([*face.outlines[0], *reach])))


def _iter_edge_orders(solid: ClosedSolid) -> Iterator[list[HalfEdge]]:
    """Yield orders in which to try the edges: belts round an axis, strips along it, the longest first, and others."""
    closed = [not face.is_open for face in solid.faces]
    edges = [(a, b) for (a, b), face in solid.owners.items() if a < b and closed[face] and closed[solid.owners[b, a]]]
    spans = {(a, b): add(solid.corners[b], solid.corners[a], -1) for a, b in edges}
    rng = Random(0)

    def sort_edges(weights: dict[HalfEdge, float]) -> list[HalfEdge]:
        return sorted(edges, key=lambda edge: -round(weights[edge], 6))

    def sort_by_axis(axis: Vector, sign: int) -> list[HalfEdge]:
        return sort_edges({edge: sign * abs(dot(normalize(span), axis)) for edge, span in spans.items()})

    yield sort_by_axis((0, 0, 1), 1)
    yield sort_edges({edge: math.hypot(*span) for edge, span in spans.items()})
    yield sort_by_axis((0, 0, 1), -1)
    yield sort_by_axis((1, 0, 0), 1)
    yield sort_by_axis((0, 1, 0), 1)
    while True:
        yield sort_edges({edge: math.hypot(*span) * (0.3 + rng.random()) for edge, span in spans.items()})


class _Attempt:
    """The pieces that one order of the edges gives.

    `tabs` always holds one half of each cut edge. `clashes` gives, for a possible tab, those that it would overlap.
    """

    def __init__(self, solid: ClosedSolid, starts: dict[int, _Island], room: Size, order: list[HalfEdge]) -> None:
        self.solid, self.room, self.islands = solid, room, dict(starts)
        self.possible = {key for island in starts.values() for key in island.keys if isinstance(key, tuple)}
        self.tabs = {(a, b) for a, b in self.possible if a < b or (b, a) not in self.possible}
        self.clashes: dict[HalfEdge, set[HalfEdge]] = defaultdict(set)
        self.folds: list[HalfEdge] = []
        for a, b in order:
            mine, theirs = self.islands[solid.owners[a, b]], self.islands[solid.owners[b, a]]
            if mine is not theirs:
                self._try_fold((a, b) if len(mine.places) >= len(theirs.places) else (b, a))

    def _try_fold(self, half: HalfEdge) -> None:
        face, other = self.solid.owners[half], self.solid.owners[half[1], half[0]]
        fixed, loose = self.islands[face], self.islands[other]
        move = fixed.places[face] @ self.solid.map_across(half) @ loose.places[other].inverse()
        turn, shift = np.array([move[:2], move[2:4]]), np.array(move[4:])
        hull = find_hull(np.vstack([fixed.hull, loose.hull @ turn + shift]))
        if np.ptp(hull, axis=0).max() > min(self.room) and not find_best_turn(hull, self.room):
            return
        moved = shapely.transform(loose.shapes, lambda points: points @ turn + shift)
        # All the edges that two faces share are on one line, so they fold together.
        folded = {each for (a, b), n in self.solid.iter_neighbours(face) if n == other for each in ((a, b), (b, a))}
        hits = shapely.STRtree(fixed.shapes).query(moved, "intersects").T.tolist()
        pairs = [(loose.keys[i], fixed.keys[j]) for i, j in sorted(hits)]
        if not self._make_room([pair for pair in pairs if folded.isdisjoint(pair)], folded):
            return
        keys = [*fixed.keys, *loose.keys]
        live = [isinstance(key, int) or key in self.possible for key in keys]
        places = fixed.places | {index: move @ place for index, place in loose.places.items()}
        shapes = np.concatenate([fixed.shapes, moved])[live]
        joined = _Island(places, [key for key, kept in zip(keys, live, strict=True) if kept], shapes, hull)
        self.islands |= dict.fromkeys(places, joined)
        self.folds.append(half)

    def _make_room(self, overlaps: list[tuple[int | HalfEdge, int | HalfEdge]], folded: set[HalfEdge]) -> bool:
        """Move tabs to the other side of their cuts until none overlaps anything. On failure, change nothing."""
        if any(isinstance(a, int) and isinstance(b, int) for a, b in overlaps):
            return False
        covered = {a for pair in overlaps for a, b in (pair, pair[::-1]) if isinstance(a, tuple) and isinstance(b, int)}
        clashing = [(a, b) for a, b in overlaps if isinstance(a, tuple) and isinstance(b, tuple)]
        before = self.possible, self.tabs
        self.possible, self.tabs = self.possible - covered - folded, self.tabs - folded
        for a, b in clashing:
            self.clashes[a].add(b)
            self.clashes[b].add(a)
        if all(tab not in self.tabs or self._move_tab(tab) for tab in sorted(covered)) and all(
            not {a, b} <= self.tabs or self._move_tab(a) or self._move_tab(b) for a, b in clashing
        ):
            return True
        self.possible, self.tabs = before
        for a, b in clashing:
            self.clashes[a].discard(b)
            self.clashes[b].discard(a)
        return False

    def _move_tab(self, tab: HalfEdge) -> bool:
        """Move a tab to the other side of its cut, and in turn those in its way. On failure, change nothing."""
        moving = [tab]
        for a, b in moving:
            if (b, a) not in self.possible or any((d, c) in moving for c, d in self.clashes[b, a]):
                return False
            moving += sorted(each for each in self.clashes[b, a] if each in self.tabs and each not in moving)
        self.tabs = self.tabs.difference(moving) | {(b, a) for a, b in moving}
        return True

    def free_the_lid(self) -> None:
        """Take the tabs off one face of a closed solid, so that it can be pressed down last, like a lid."""
        faces = self.solid.faces
        if not any(face.is_open for face in faces):
            cut = {half for a, b in self.tabs for half in ((a, b), (b, a))}
            lid = max(faces, key=lambda face: (len(cut & face.edges.keys()), round(face.frame.normal[2], 6)))
            for half in lid.edges:
                if half in self.tabs:
                    self._move_tab(half)

    def measure_cost(self) -> tuple[int, float]:
        hulls = {id(island): island.hull for island in self.islands.values()}.values()
        paper = sum((find_best_turn(hull, self.room) or (0, 0))[1] for hull in hulls)
        cuts = sum(math.dist(*self.solid.get_edge(half)) for half in sorted(self.tabs))
        return len(hulls), round(paper + _CUT_COST * cuts, 2)
