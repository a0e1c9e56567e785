"""Works out where each piece of a user's own pattern stands, from the tabs that glue it to another."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from printgen.art.scenery.grid import FloorGrid
from printgen.kinds.arena.faces import FoldedNet
from printgen.kinds.arena.spec import ArenaSpec, PanelSpec
from printgen.model.diagnostic import AlreadyReported, KitError, Report
from printgen.model.geometry import IDENTITY, Affine, Box, mirror_y, rotate, translate
from printgen.model.geometry3d import RigidTransform
from printgen.model.lines import find_overlap
from printgen.model.net import LiesOn, Net
from printgen.model.polar import make_edge_transform
from printgen.nets.fold import list_folded_corners
from printgen.nets.hinges import find_hinges, list_panel_edges
from printgen.nets.proof import prove_joins

_SAME_LENGTH = 0.02
_GAP = 10


def list_joins_between(spec: ArenaSpec, nets: Sequence[Net]) -> list[LiesOn]:
    """Return the tabs that are glued on another piece."""
    owners = {panel.name: index for index, net in enumerate(nets) for panel in net.panels}
    return [
        LiesOn(name, each.glue) for name, each in spec.panels.items() if each.glue and owners[name] != owners[each.glue]
    ]


def place_pieces(spec: ArenaSpec, nets: Sequence[Net], report: Report) -> list[list[RigidTransform]]:
    """Return the place of each piece, or its several places if it is glued on several squares.

    The first stays where it is. One that is glued to none before it stands beside them.
    """
    joins, places = list_joins_between(spec, nets), {0: [RigidTransform()]}
    names = [{panel.name for panel in net.panels} for net in nets]
    while waiting := [index for index in range(len(nets)) if index not in places]:
        standing = [(nets[index], each[0]) for index, each in places.items()]
        known = set().union(*(names[index] for index in places))
        links = {
            n: [j for j in joins if {j.panel, j.target} & names[n] and {j.panel, j.target} & known] for n in waiting
        }
        index = next((n for n in waiting if links[n]), waiting[0])
        if links[index]:
            places[index] = _glue_piece(spec, nets[index], standing, links[index], report)
        else:
            places[index] = [_stand_beside(nets[index], standing)]
    return [places[index] for index in range(len(nets))]


def _stand_beside(net: Net, standing: Sequence[tuple[Net, RigidTransform]]) -> RigidTransform:
    xs, ys, zs = zip(*(corner for each in standing for corner in list_folded_corners(*each)), strict=True)
    own_xs, own_ys, own_zs = zip(*list_folded_corners(net, RigidTransform()), strict=True)
    return RigidTransform((max(xs) + _GAP - min(own_xs), max(ys) - max(own_ys), max(zs) - max(own_zs)))


def _glue_piece(
    spec: ArenaSpec, net: Net, standing: list[tuple[Net, RigidTransform]], joins: list[LiesOn], report: Report
) -> list[RigidTransform]:
    """Return the places of a piece at which all of `joins` hold and nothing crosses."""
    folded_nets = {
        panel.name: FoldedNet(each, place=place)
        for each, place in [*standing, (net, RigidTransform())]
        for panel in each.panels
    }
    join = next((each for each in joins if _get_tab(spec, each).is_given("place")), joins[0])
    tab, target = folded_nets[join.panel], folded_nets[join.target]

    def find_place(onto: Affine) -> RigidTransform:
        """Return the piece's place if `onto` takes the tab's flat coordinates to its target's."""
        landing = target.frames[join.target] @ RigidTransform.from_affine(onto) @ tab.frames[join.panel].inverse()
        return landing if tab.net is net else landing.inverse()

    stated = [find_place(each) for each in _iter_stated_landings(spec, join, joins, tab, target)]
    if not _get_tab(spec, join).is_given("place"):
        options = [*map(find_place, _iter_edge_landings(join, tab.net, target.net)), *stated]
        is_floor = any(panel.squares for name, panel in spec.panels.items() if name == join.target)

        def rank_place(place: RigidTransform) -> tuple[int, bool]:
            depth = max(z for _, _, z in list_folded_corners(net, place))
            return len(prove_joins([*standing, (net, place)], joins)), is_floor and depth > _SAME_LENGTH

        stated = [min(options, key=rank_place)]
    for count, place in enumerate(stated):
        others = [(_rename_panels(net, number), each) for number, each in enumerate(stated[:count])]
        if faults := prove_joins([*standing, *others, (net, place)], joins):
            for fault in faults:
                report.error(
                    fault.code, fault.message, fault.at, "check their sizes, or say where the tab lands with at"
                )
            raise AlreadyReported
    return stated


def _rename_panels(net: Net, number: int) -> Net:
    """Return a net whose panels' names tell them from those of another copy."""
    suffix = f" (copy {number + 1})"
    panels = (replace(p, name=p.name + suffix, parent=p.parent and p.parent + suffix) for p in net.panels)
    return replace(net, panels=tuple(panels), ground=net.ground and net.ground + suffix)


def _get_tab(spec: ArenaSpec, join: LiesOn) -> PanelSpec:
    return next(panel for name, panel in spec.panels.items() if name == join.panel)


def _iter_edge_landings(join: LiesOn, tab_net: Net, target_net: Net) -> Iterator[Affine]:
    """Yield each way to lay a tab's hinge along a free edge of its target that is as long: under it, then over it."""
    hinges = [hinge.stretches[0] for hinge in find_hinges(tab_net) if hinge.panel.name == join.panel]
    folds = [edge for hinge in find_hinges(target_net) for edge in hinge.stretches]
    edges = [
        edge
        for edge in list_panel_edges(target_net[join.target])
        if not any(find_overlap(edge, each) for each in folds)
    ]
    for mirrored, hinge, edge in product((False, True), hinges, edges):
        if abs(math.dist(*hinge) - math.dist(*edge)) < _SAME_LENGTH:
            turned = translate(math.dist(*edge), 0) @ rotate(180) @ mirror_y(0) if mirrored else IDENTITY
            yield make_edge_transform(edge) @ turned @ make_edge_transform(hinge).inverse()


def _iter_stated_landings(
    spec: ArenaSpec, join: LiesOn, joins: list[LiesOn], tab: FoldedNet, target: FoldedNet
) -> Iterator[Affine]:
    """Yield transforms that lay a piece's tabs face down on their target, centred on each spot that `at` gives."""
    own = _get_tab(spec, join)
    side = next(p.squares for name, p in spec.panels.items() if name == join.target)
    face = target.get_face(join.target, side or "front")
    feet = [each.panel for each in joins if each.target == join.target]
    x, y = Box.around(
        p for name in feet for p in tab.map_onto(name, join.panel).map_points(tab.net[name].outline)
    ).center
    grid, spots = FloorGrid.centered(face.box, spec.square), []
    for squares in own.place.ranges:
        if not side or squares.last[0] >= grid.columns or squares.last[1] >= grid.rows:
            hint = "give a square that it has, or [x, y] in millimetres from its top left corner"
            raise KitError("bad-value", f"{join.target} has no square {squares.name}", squares.name.at, hint)
        spots.append(grid.get_range_box(squares.first, squares.last).center)
    middle_x, middle_y = face.box.center
    typed = middle_x if own.place.x is None else own.place.x, middle_y if own.place.y is None else own.place.y
    for spot in spots or [typed]:
        yield face.to_net @ translate(*spot) @ rotate(own.rotate) @ mirror_y(0) @ translate(-x, -y)
