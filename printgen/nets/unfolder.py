"""The unfolder: a solid in, nets with numbered tabs out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from printgen.model.diagnostic import Position
from printgen.model.geometry import IDENTITY, Affine, Box, Edge, Size, rotate, translate
from printgen.model.geometry3d import RigidTransform
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.nets.cut_planner import plan_cuts
from printgen.nets.fold import fold_net
from printgen.nets.paper_fit import divide_large_faces, find_best_turn, find_hull
from printgen.nets.solid import ClosedSolid, HalfEdge
from printgen.nets.tab_fitting import fit_tabs
from printgen.nets.tab_shapes import TabSizer


class FlatLayout(NamedTuple):
    """The faces of one piece, laid flat. `places` takes each from its own coordinates, parents before children.

    `hinges` gives, for all but the first, the half edge of its parent that it hangs from.
    """

    places: dict[int, Affine]
    hinges: dict[int, HalfEdge]

    def move(self, transform: Affine) -> "FlatLayout":
        return self._replace(places={face: transform @ place for face, place in self.places.items()})


class UnfoldedPiece(NamedTuple):
    """A net, where each face of the solid lies in it, and the motion that takes it, once folded, on to the solid."""

    net: Net
    places: dict[int, Affine]
    place: RigidTransform


class TabJoin(NamedTuple):
    """A tab of the piece `piece`, and the `edge` of the face `target`, on `target_piece`, under which it is glued."""

    tab: Panel
    piece: int
    target: str
    target_piece: int
    edge: Edge


@dataclass(frozen=True)
class Unfolding:
    """The nets of a solid. `joins` are in gluing order, and leave out the tabs along an open face."""

    solid: ClosedSolid
    pieces: tuple[UnfoldedPiece, ...]
    joins: tuple[TabJoin, ...]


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


def build_nets(
    solid: ClosedSolid,
    sizer: TabSizer,
    layouts: Sequence[FlatLayout],
    tabs: Sequence[HalfEdge],
    names: Mapping[int, str],
    at: Position | None = None,
    first: int = 1,
    prefix: str = "",
) -> Unfolding:
    """Build the net of each layout. `tabs` are the half edges that carry one, in gluing order; `names` name faces."""
    pieces = {face: number for number, layout in enumerate(layouts) for face in layout.places}
    panels = [_make_face_panels(solid, layout, names, at) for layout in layouts]
    outlines = {half: tab for layout in layouts for half, tab in fit_tabs(solid, sizer, layout.places, tabs).items()}
    claims = [list(_iter_facings(solid, layout, names)) for layout in layouts]
    joins: list[TabJoin] = []
    for half in tabs:
        face, target = solid.owners[half], solid.owners[twin := (half[1], half[0])]
        piece, outline, number = pieces[face], outlines[half], first + len(joins) if target in pieces else 0
        name = f"{prefix}tab {number}" if number else f"{prefix}foot {len(panels[piece])} of {names[face]}"
        edge = outline[0], outline[3]
        tab = Panel(name, outline, names[face], solid.measure_fold(half), edge, layer=-1, at=at, tab_number=number)
        panels[piece].append(tab)
        if number:
            start, end = layouts[pieces[target]].places[target].map_points(solid.get_edge(twin))
            joins.append(TabJoin(tab, piece, names[target], pieces[target], (start, end)))
        if pieces.get(target) == piece:
            claims[piece] += EdgesMeet(names[face], names[target], (edge, joins[-1].edge)), LiesOn(name, names[target])
    nets = (Net(tuple(each), (Pose(constraints=tuple(rules)),)) for each, rules in zip(panels, claims, strict=True))
    made = (_stand_net(solid, net, layout) for net, layout in zip(nets, layouts, strict=True))
    return Unfolding(solid, tuple(made), tuple(joins))


def _iter_facings(solid: ClosedSolid, layout: FlatLayout, names: Mapping[int, str]) -> Iterator[Constraint]:
    """Yield, for the proof, which side of each face looks towards its parent, wherever the solid makes that plain."""
    for face, half in layout.hinges.items():
        parent = solid.faces[solid.owners[half]]
        middle = parent.frame((parent.shape.centroid.x, parent.shape.centroid.y))
        if abs(height := solid.faces[face].frame.signed_distance(middle)) > 0.1:
            yield FacesToward(names[face], "front" if height > 0 else "back", names[solid.owners[half]])


def _make_face_panels(
    solid: ClosedSolid, layout: FlatLayout, names: Mapping[int, str], at: Position | None
) -> list[Panel]:
    panels = []
    for face, place in layout.places.items():
        outline, *holes = map(place.map_points, solid.faces[face].outlines)
        panel = Panel(names[face], outline, holes=tuple(holes), at=at)
        if half := layout.hinges.get(face):
            parent = solid.owners[half]
            shared = (solid.get_edge(each) for each, other in solid.iter_neighbours(face) if other == parent)
            ends = sorted((end for edge in shared for end in edge), key=lambda end: (round(end[0], 4), end[1]))
            along = place(ends[0]), place(ends[-1])
            panel = replace(panel, parent=names[parent], angle=solid.measure_fold(half), along=along)
        panels.append(panel)
    return panels


def _stand_net(solid: ClosedSolid, net: Net, layout: FlatLayout) -> UnfoldedPiece:
    """Choose the panel that lies level when the net is shown alone, and find where the net stands in the solid."""
    root, flat = next(iter(layout.places.items()))
    wanted = solid.faces[root].frame @ RigidTransform.from_affine(flat.inverse())
    frames = fold_net(net)
    slopes = {name: round((wanted @ frame).normal[2], 6) for name, frame in frames.items()}
    ground = max(slopes, key=lambda name: abs(slopes[name]))
    net = replace(net, ground=ground, up="front" if slopes[ground] < 0 else "back")
    return UnfoldedPiece(net, layout.places, wanted @ fold_net(net)[net.panels[0].name].inverse())
