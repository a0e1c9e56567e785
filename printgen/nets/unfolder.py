"""The unfolder: a solid in, nets with numbered tabs out."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from printgen.model.diagnostic import Position
from printgen.model.geometry import IDENTITY, Affine, Box, Size, rotate, translate
from printgen.nets.cut_planner import plan_cuts
from printgen.nets.net_builder import FlatLayout, Unfolding, build_nets
from printgen.nets.paper_fit import divide_large_faces, find_best_turn, find_hull
from printgen.nets.solid import ClosedSolid, HalfEdge
from printgen.nets.tab_shapes import TabSizer


def unfold_solid(
    solid: ClosedSolid, room: Size, at: Position | None = None, first: int = 1, prefix: str = ""
) -> Unfolding:
    """Unfold a solid into as few nets as fit `room`, with the print outside.

    Tabs are numbered from `first`, and every panel's name starts with `prefix`.
    """
    solid = divide_large_faces(solid, room)
    sizer = TabSizer(solid)
    plan = plan_cuts(solid, sizer, room)
    folds, layouts = {half for a, b in plan.folds for half in ((a, b), (b, a))}, []
    waiting = [index for index, face in enumerate(solid.faces) if not face.is_open]
    while waiting:
        layout = lay_flat(solid, max(waiting, key=lambda index: round(solid.faces[index].shape.area, 6)), folds)
        layouts.append(_turn_to_fit(solid, sizer, layout, plan.tabs, room))
        waiting = [index for index in waiting if index not in layout.places]
    names = {index: f"{prefix}face {index + 1}" for index in range(len(solid.faces))}
    return build_nets(solid, sizer, layouts, _order_tabs(solid, layouts, plan.tabs), names, at, first, prefix)


def lay_flat(solid: ClosedSolid, root: int, folds: set[HalfEdge]) -> FlatLayout:
    """Lay flat the faces that can be reached from `root` across `folds`."""
    layout, queue = FlatLayout({root: IDENTITY}, {}), [root]
    for face in queue:
        for half, other in solid.iter_neighbours(face):
            if half in folds and other not in layout.places:
                layout.places[other], layout.hinges[other] = layout.places[face] @ solid.map_across(half), half
                queue.append(other)
    return layout


def _turn_to_fit(
    solid: ClosedSolid, sizer: TabSizer, layout: FlatLayout, tabs: list[HalfEdge], room: Size
) -> FlatLayout:
    """Turn a piece so that it takes least paper, with as much of it upright as can be, and move it to the origin."""
    outlines = [(place, solid.faces[face].outlines[0]) for face, place in layout.places.items()]
    outlines += [
        (layout.places[solid.owners[half]], sizer.find_largest(half).outline(solid.get_edge(half)))
        for half in tabs
        if solid.owners[half] in layout.places
    ]
    points = [point for place, outline in outlines for point in place.map_points(outline)]
    angle, _ = find_best_turn(find_hull(np.array(points)), (room[0] + 1e-6, room[1] + 1e-6)) or (0, 0)

    def measure_uprightness(turn: Affine) -> float:
        return round(sum((turn @ place).d * solid.faces[face].shape.area for face, place in layout.places.items()), 3)

    turn = max((rotate(angle + 90 * quarter) for quarter in range(4)), key=measure_uprightness)
    box = Box.around(turn.map_points(points))
    return layout.move(translate(-box.x, -box.y) @ turn)


def _order_tabs(solid: ClosedSolid, layouts: Sequence[FlatLayout], tabs: list[HalfEdge]) -> list[HalfEdge]:
    """Put tabs in gluing order: within each piece, those that close the fewest folds first; then between pieces."""
    paths: dict[int, frozenset[int]] = defaultdict(frozenset)
    pieces = {face: number for number, layout in enumerate(layouts) for face in layout.places}
    for layout in layouts:
        for face, half in layout.hinges.items():
            paths[face] = paths[solid.owners[half]] | {face}
    bearers = {solid.owners[half] for half in tabs}

    def rank_tab(half: HalfEdge) -> tuple[int, ...]:
        face, target = solid.owners[half], solid.owners[half[1], half[0]]
        mine, theirs = pieces[face], pieces.get(target, len(layouts))
        if mine != theirs:
            return 1, max(mine, theirs), min(mine, theirs)
        return 0, mine, target not in bearers, 0 if target not in bearers else len(paths[face] ^ paths[target]), target

    return sorted(tabs, key=rank_tab)
