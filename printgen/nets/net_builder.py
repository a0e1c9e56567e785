"""Builds the panels, tabs and constraints of nets whose faces have been laid flat."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printgen.model.diagnostic import Position
from printgen.model.geometry import Affine, Edge, rotate
from printgen.model.geometry3d import RigidTransform
from printgen.model.net import Constraint, EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.model.polar import measure_angle
from printgen.model.records import value_record
from printgen.nets.fold import fold_net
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


@value_record
class Unfolding:
    """The nets of a solid. `joins` are in gluing order, and leave out the tabs along an open face."""

    solid: ClosedSolid
    pieces: tuple[UnfoldedPiece, ...]
    joins: tuple[TabJoin, ...]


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
    constraints = [list(_iter_facings(solid, layout, names)) for layout in layouts]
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
            constraints[piece] += (
                EdgesMeet(names[face], names[target], (edge, joins[-1].edge)),
                LiesOn(name, names[target]),
            )
    nets = (
        Net(tuple(each), (Pose(constraints=tuple(rules)),)) for each, rules in zip(panels, constraints, strict=True)
    )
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
            start, end = place.map_points(_find_fold_line(solid, face, parent))
            panel = replace(panel, parent=names[parent], angle=solid.measure_fold(half), along=(start, end))
        panels.append(panel)
    return panels


def _find_fold_line(solid: ClosedSolid, face: int, parent: int) -> Edge:
    """Return the stretch of a face's outline that covers the longest edge it shares with `parent`, and any in line."""
    shared = [solid.get_edge(half) for half, other in solid.iter_neighbours(face) if other == parent]
    longest = max(shared, key=lambda edge: math.dist(*edge))
    level = rotate(-measure_angle(longest), longest[0])
    ends = [end for edge in shared for end in edge if abs(level(end)[1] - longest[0][1]) < 1e-3]
    ends.sort(key=lambda end: level(end)[0])
    return ends[0], ends[-1]


def _stand_net(solid: ClosedSolid, net: Net, layout: FlatLayout) -> UnfoldedPiece:
    """Choose the panel that lies level when the net is shown alone, and find where the net stands in the solid."""
    root, flat = next(iter(layout.places.items()))
    wanted = solid.faces[root].frame @ RigidTransform.from_affine(flat.inverse())
    frames = fold_net(net)
    slopes = {name: round((wanted @ frame).normal[2], 6) for name, frame in frames.items()}
    ground = max(slopes, key=lambda name: abs(slopes[name]))
    net = replace(net, ground=ground, up="front" if slopes[ground] < 0 else "back")
    return UnfoldedPiece(net, layout.places, wanted @ fold_net(net)[net.panels[0].name].inverse())
