"""Builds the tray: a floor inside four walls, glued at the corners."""

from printgen.draw.scenery.grid import Grid
from printgen.draw.scenery.walls import frame, shadows
from printgen.kinds import Context
from printgen.kinds.arena.joins import mark_join
from printgen.kinds.arena.props import Props
from printgen.kinds.arena.scene import Scene
from printgen.kinds.arena.sites import Floor, Wall
from printgen.kinds.arena.spec import ArenaSpec, ZoneSpec
from printgen.kinds.arena.tray_net import WALLS, Tray, panel_name, tray_net
from printgen.kinds.surface import Surface
from printgen.model.drawing import shared
from printgen.model.geometry import Box, edges
from printgen.model.net import Side
from printgen.model.piece import Part


def make(spec: ArenaSpec, context: Context) -> Part:
    """Build and paint a tray."""
    props = Props(spec, context.studio, ["inside"], WALLS)
    tray = tray_net(spec, context.studio.report)
    scene = Scene(spec, context, tray.net)
    inside, outside = (zone or ZoneSpec.model_construct() for zone in (spec.inside, spec.outside))
    walls = Surface.plain("stone").unless(inside.walls)
    _floor(scene, props, Surface.plain("flagstones").unless(inside.floor), walls)
    if outside.floor:
        face = scene.folding.face("floor", "back")
        scene.paint(face, scene.cover(Surface.plain("blank").unless(outside.floor), face.box, "underside"))
    for name in WALLS:
        _wall(scene, tray, props, name, "front", walls)
        _wall(scene, tray, props, name, "back", walls.unless(outside.walls))
    for number, (tab, target) in enumerate(tray.joins, 1):
        mark_join(scene, tab, target, number)
    scene.mark_dimensions(["floor", *map(panel_name, WALLS)])
    advice = tuple(context.studio.label(f"arena.{name}") for name in ("two-sides", "tray"))
    facts = {"floor_squares": spec.squares[0] * spec.squares[1]}
    return Part((scene.piece(),), "page", advice=advice, facts=facts)


def _floor(scene: Scene, props: Props, surface: Surface, walls: Surface) -> None:
    face = scene.folding.floor("floor")
    floor = Floor("the floor", face.box, scene.printable(face), Grid.centered(face.box, scene.spec.square))
    feet = edges(face.box.corners) if walls.material != "blank" or walls.image else []
    painted = props.on_floor("inside", floor, surface.tone)
    scene.bleed("floor", "front", surface)
    scene.paint(face, scene.floor(scene.ground(surface, face.box, "floor"), floor.grid, painted, feet))


def _wall(scene: Scene, tray: Tray, props: Props, name: str, side: Side, surface: Surface) -> None:
    face, zone = scene.folding.face(panel_name(name), side), "inside" if side == "front" else "outside"
    gaps = [face.own(gap if side == "front" else gap[::-1]) for gap in tray.gaps[name]]
    wall = Wall(f"the {face.panel}", face.box, scene.printable(face), gaps=tuple(map(Box.around, gaps)))
    drawing = scene.wall(surface, face.box, f"{zone} {name}") + props.on_wall(zone, name, wall, surface.tone)
    if side == "front" and surface.material != "blank":
        drawing += shadows(edges(face.box.corners)[1::2], 4, 0.06)
    for gap in gaps if not surface.image else ():
        width = min(4, Box.around(gap).y * 0.6)
        drawing += frame(gap, width, surface.material, surface.tone, scene.random(name))
    picture = (shared(drawing),)
    scene.bleed(face.panel, side, surface)
    scene.paint(face, picture)
    # A tab is glued over the outside of this wall, so it carries the part of the picture that it hides.
    for tab in (tab for tab, target in tray.joins if target == face.panel and side == "back"):
        scene.bleed(tab, side, surface)
        scene.paint(scene.folding.continued(face, tab), picture)
