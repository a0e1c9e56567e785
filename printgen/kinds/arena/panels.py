"""Builds an arena from the user's own fold pattern."""

from itertools import product

import shapely

from printgen.draw.scenery.grid import Grid
from printgen.kinds import Context
from printgen.kinds.arena.floor_checks import check_floors
from printgen.kinds.arena.joins import mark_join
from printgen.kinds.arena.panels_net import panels_net
from printgen.kinds.arena.props import Props
from printgen.kinds.arena.scene import Scene
from printgen.kinds.arena.sites import Floor, Wall
from printgen.kinds.arena.spec import ArenaSpec, ZoneSpec
from printgen.kinds.surface import Surface
from printgen.model.diagnostic import Located, Problem
from printgen.model.drawing import Drawing
from printgen.model.geometry import TOLERANCE, Edge, mm
from printgen.model.net import Side
from printgen.model.piece import Part
from printgen.nets.hinges import hinges

_ZONES: dict[Side, str] = {"front": "inside", "back": "outside"}


def make(spec: ArenaSpec, context: Context) -> Part:
    """Build, check and paint the user's own panels."""
    studio, panels = context.studio, spec.panels
    floors = [name for name, panel in panels.items() if panel.squares]
    props = Props(
        spec, studio, floors, [name for name, panel in panels.items() if not panel.squares and not panel.glue]
    )
    scene = Scene(spec, context, panels_net(spec, studio.report))
    check_floors(spec, scene.folding, studio.report)
    two_sided = bool(spec.outside) or any(panel.back or panel.squares == "back" for panel in panels.values())
    two_sided |= any((prop.zone or "").strip().lower() == "outside" for prop in spec.props)
    squares = 0
    for name, panel in panels.items():
        for side in list(_ZONES)[: 1 + two_sided]:
            with studio.report.catching():
                if panel.squares == side:
                    squares += _floor(scene, props, name, side)
                elif side == "back" or not panel.glue:
                    _wall(scene, props, name, side)
    tabs = [(name, panel.glue) for name, panel in panels.items() if panel.glue]
    for number, (tab, target) in enumerate(tabs, 1):
        mark_join(scene, tab, target, number, two_sided)
    scene.mark_dimensions(name for name, panel in panels.items() if not panel.glue)
    advice = ["two-sides"] * two_sided + ["tabs"] * bool(tabs)
    labels = tuple(studio.label(f"arena.{name}") for name in advice)
    return Part((scene.piece(),), "page", advice=labels, facts={"floor_squares": squares})


def _surface(spec: ArenaSpec, name: Located, side: Side) -> Surface:
    """Return what covers a side of a panel: its own surface, else its zone's, else its parent panel's texture."""
    panel = spec.panels[name]
    zone = (spec.inside if side == "front" else spec.outside) or ZoneSpec.model_construct()
    parent = _surface(spec, panel.hinge, side) if panel.hinge else Surface.plain("blank")
    usual = parent.model_copy(update={"image": None}).unless(zone.floor if panel.squares == side else zone.walls)
    own = panel.back if side == "back" else panel if panel.texture or panel.image or panel.color else None
    return usual.unless(own)


def _floor(scene: Scene, props: Props, name: Located, side: Side) -> int:
    """Paint a side of a panel as a floor, and return how many whole squares it has."""
    face, surface = scene.folding.face(name, side), _surface(scene.spec, name, side)
    grid = Grid.centered(face.box, scene.spec.square)
    shape = shapely.Polygon(face.own(scene.net[name].outline)).buffer(TOLERANCE)
    cells = list(product(range(grid.columns), range(grid.rows)))
    missing = frozenset(cell for cell in cells if not shape.contains(shapely.Polygon(grid.block(cell, cell).corners)))
    if len(missing) == len(cells):
        message = f"{name} is {mm(face.box.w)} × {mm(face.box.h)} mm, too small for a square of {mm(grid.side)} mm"
        raise Problem("bad-value", message, scene.spec.panels[name].at("squares"), "enlarge it, or make square smaller")
    feet: list[Edge] = []
    for hinge in hinges(scene.net) if surface.material != "blank" else ():
        if name in (hinge.panel.name, hinge.panel.parent) and hinge.panel.angle * (1 if side == "front" else -1) >= 45:
            feet += ((start, end) for start, end in map(face.own, hinge.stretches))
    painted = props.on_floor(name, Floor(name, face.box, scene.printable(face), grid, missing=missing), surface.tone)
    scene.bleed(name, side, surface)
    scene.paint(face, scene.floor(scene.ground(surface, face.box, name), grid, painted, feet))
    return len(cells) - len(missing)


def _wall(scene: Scene, props: Props, name: Located, side: Side) -> None:
    face, surface = scene.folding.face(name, side), _surface(scene.spec, name, side)
    upright = abs(scene.folding.looks(name, side)[2]) < 0.2 and face.box.h >= 12
    drawing: Drawing = (scene.wall if upright else scene.cover)(surface, face.box, f"{name} {side}")
    drawing += props.on_wall(_ZONES[side], name, Wall(name, face.box, scene.printable(face)), surface.tone)
    scene.bleed(name, side, surface)
    scene.paint(face, drawing)
