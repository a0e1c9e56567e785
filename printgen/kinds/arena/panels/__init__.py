"""Builds an arena from the user's own fold pattern."""

from dataclasses import replace
from itertools import product

import shapely

from printgen.art.scenery.grid import FloorGrid
from printgen.kinds import PartContext
from printgen.kinds.arena.faces import FoldedNet
from printgen.kinds.arena.joins import mark_join
from printgen.kinds.arena.panels.floor_checks import check_floors
from printgen.kinds.arena.panels.gluing import list_joins_between, place_pieces
from printgen.kinds.arena.panels.nets import build_panels_nets
from printgen.kinds.arena.props.placer import PropPlacer
from printgen.kinds.arena.props.surfaces import PropFloor, PropWall
from printgen.kinds.arena.scene import ArenaScene
from printgen.kinds.arena.spec import ArenaSpec, ZoneSpec
from printgen.kinds.common.surface import Surface
from printgen.model.assembly import AssembledObject, Assembly, PiecePlacement
from printgen.model.diagnostic import KitError, LocatedStr
from printgen.model.drawing import Drawing
from printgen.model.geometry import TOLERANCE, Edge, format_mm, format_size
from printgen.model.net import PanelSide
from printgen.model.piece import Part
from printgen.nets.hinges import find_hinges

_ZONES: dict[PanelSide, str] = {"front": "inside", "back": "outside"}


def make(spec: ArenaSpec, context: PartContext) -> Part:
    """Build, check and paint the user's own panels."""
    render, panels = context.render, spec.panels
    floors = [name for name, panel in panels.items() if panel.squares]
    props = PropPlacer(
        spec, render, floors, [name for name, panel in panels.items() if not panel.squares and not panel.glue]
    )
    nets = build_panels_nets(spec, render.report)
    names = [context.name] if len(nets) == 1 else [net.panels[0].name for net in nets]
    scenes = [ArenaScene(spec, replace(context, name=name), net) for name, net in zip(names, nets, strict=True)]
    places = place_pieces(spec, nets, render.report)
    owners = {panel.name: number for number, net in enumerate(nets) for panel in net.panels}
    for scene, (place, *_) in zip(scenes, places, strict=True):
        scene.folded_net = FoldedNet(scene.net, place=place)
        check_floors(spec, scene.folded_net, render.report, must_balance=len(nets) == 1)
    two_sided = bool(spec.outside) or any(panel.back or panel.squares == "back" for panel in panels.values())
    two_sided |= any((prop.zone or "").strip().lower() == "outside" for prop in spec.props)
    squares = 0
    for name, panel in panels.items():
        for side in list(_ZONES)[: 1 + two_sided]:
            with render.report.capture():
                if panel.squares == side:
                    squares += _paint_floor(scenes[owners[name]], props, name, side)
                elif side == "back" or not panel.glue:
                    _paint_wall(scenes[owners[name]], props, name, side)
    tabs = [(name, panel.glue) for name, panel in panels.items() if panel.glue]
    for tab, target in tabs:
        mine, theirs = owners[tab], owners[target]
        copies = [FoldedNet(nets[mine], place=place) for place in places[mine] if mine != theirs]
        mark_join(scenes[mine], tab, target, two_sided, scenes[theirs], copies)
    pieces = []
    for number, scene in enumerate(scenes):
        scene.mark_dimensions(name for name, panel in panels.items() if not panel.glue and owners[name] == number)
        first = next(panel for name, panel in panels.items() if name == scene.net.panels[0].name)
        pieces.append(replace(scene.make_piece(), copies=len(places[number]) if first.copies is None else first.copies))
    placements = (PiecePlacement(n, place) for n, piece in enumerate(pieces) for place in places[n][: piece.copies])
    whole = AssembledObject(context.name, tuple(placements), tuple(list_joins_between(spec, nets)))
    assembly = Assembly((whole,), tuple(floor for scene in scenes for floor in scene.floors), nets[0].view)
    advice = ["two-sides"] * two_sided + ["tabs"] * bool(tabs)
    labels = tuple(render.get_label(f"arena.{name}") for name in advice)
    return Part(tuple(pieces), "page", advice=labels, facts={"floor_squares": squares}, assembly=assembly)


def _resolve_surface(spec: ArenaSpec, name: LocatedStr, side: PanelSide) -> Surface:
    """Return what covers a side of a panel: its own surface, else its zone's, else its parent panel's texture."""
    panel = spec.panels[name]
    zone = (spec.inside if side == "front" else spec.outside) or ZoneSpec.model_construct()
    parent = _resolve_surface(spec, panel.hinge, side) if panel.hinge else Surface.from_texture("blank")
    usual = parent.drop_image().override_with(zone.floor if panel.squares == side else zone.walls)
    own = panel.back if side == "back" else panel if panel.texture or panel.image or panel.color else None
    return usual.override_with(own)


def _paint_floor(scene: ArenaScene, props: PropPlacer, name: LocatedStr, side: PanelSide) -> int:
    """Paint a side of a panel as a floor, and return how many whole squares it has."""
    face, surface = scene.folded_net.get_face(name, side), _resolve_surface(scene.spec, name, side)
    grid = FloorGrid.centered(face.box, scene.spec.square)
    shape = shapely.Polygon(face.to_face_coordinates(scene.net[name].outline)).buffer(TOLERANCE)
    cells = list(product(range(grid.columns), range(grid.rows)))
    missing = frozenset(
        cell for cell in cells if not shape.contains(shapely.Polygon(grid.get_range_box(cell, cell).corners))
    )
    if len(missing) == len(cells):
        size = format_size(face.box.size)
        message = f"{name} is {size}, too small for a square of {format_mm(grid.side)} mm"
        raise KitError(
            "bad-value", message, scene.spec.panels[name].at("squares"), "enlarge it, or make square smaller"
        )
    feet: list[Edge] = []
    for hinge in find_hinges(scene.net) if surface.material != "blank" else ():
        if name in (hinge.panel.name, hinge.panel.parent) and hinge.panel.angle * (1 if side == "front" else -1) >= 45:
            feet += ((start, end) for start, end in map(face.to_face_coordinates, hinge.stretches))
    painted = props.draw_on_floor(
        name, PropFloor(name, face.box, scene.find_printable_box(face), grid, missing=missing), surface.tone
    )
    scene.record_floor(name, face, grid)
    scene.add_bleed(name, side, surface)
    scene.paint(face, scene.compose_floor(scene.draw_floor_surface(surface, face.box, name), grid, painted, feet))
    return len(cells) - len(missing)


def _paint_wall(scene: ArenaScene, props: PropPlacer, name: LocatedStr, side: PanelSide) -> None:
    face, surface = scene.folded_net.get_face(name, side), _resolve_surface(scene.spec, name, side)
    upright = abs(scene.folded_net.get_normal(name, side)[2]) < 0.2 and face.box.h >= 12
    drawing: Drawing = (scene.draw_wall_surface if upright else scene.draw_surface)(surface, face.box, f"{name} {side}")
    drawing += props.draw_on_wall(
        _ZONES[side], name, PropWall(name, face.box, scene.find_printable_box(face)), surface.tone
    )
    scene.add_bleed(name, side, surface)
    scene.paint(face, drawing)
