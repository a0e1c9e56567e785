"""Builds the tray: a floor inside four walls, glued at the corners."""

from printgen.art.scenery.grid import FloorGrid
from printgen.art.scenery.walls import draw_opening_frame, draw_shadows
from printgen.kinds import PartContext
from printgen.kinds.arena.joins import mark_join
from printgen.kinds.arena.props.placer import PropPlacer
from printgen.kinds.arena.props.surfaces import PropFloor, PropWall
from printgen.kinds.arena.scene import ArenaScene
from printgen.kinds.arena.spec import ArenaSpec, ZoneSpec
from printgen.kinds.arena.tray.net import WALLS, TrayNet, build_tray_net, name_wall_panel
from printgen.kinds.common.surface import Surface
from printgen.model.drawing import make_shared_group
from printgen.model.geometry import Box, list_edges
from printgen.model.net import PanelSide
from printgen.model.piece import Part


def make(spec: ArenaSpec, context: PartContext) -> Part:
    """Build and paint a tray."""
    props = PropPlacer(spec, context.render, ["inside"], WALLS)
    tray = build_tray_net(spec, context.render.report)
    scene = ArenaScene(spec, context, tray.net)
    inside, outside = (zone or ZoneSpec.model_construct() for zone in (spec.inside, spec.outside))
    walls = Surface.from_texture("stone").override_with(inside.walls)
    _paint_floor(scene, props, Surface.from_texture("flagstones").override_with(inside.floor), walls)
    if outside.floor:
        face = scene.folded_net.get_face("floor", "back")
        scene.paint(
            face, scene.draw_surface(Surface.from_texture("blank").override_with(outside.floor), face.box, "underside")
        )
    for name in WALLS:
        _paint_wall(scene, tray, props, name, "front", walls)
        _paint_wall(scene, tray, props, name, "back", walls.override_with(outside.walls))
    for tab, target in tray.joins:
        mark_join(scene, tab, target)
    scene.mark_dimensions(["floor", *map(name_wall_panel, WALLS)])
    advice = tuple(context.render.get_label(f"arena.{name}") for name in ("two-sides", "tray"))
    facts = {"floor_squares": spec.squares[0] * spec.squares[1]}
    return Part((scene.make_piece(),), "page", advice=advice, facts=facts, assembly=scene.make_assembly())


def _paint_floor(scene: ArenaScene, props: PropPlacer, surface: Surface, walls: Surface) -> None:
    face = scene.folded_net.get_upper_face("floor")
    floor = PropFloor(
        "the floor", face.box, scene.find_printable_box(face), FloorGrid.centered(face.box, scene.spec.square)
    )
    feet = list_edges(face.box.corners) if walls.material != "blank" or walls.image else []
    painted = props.draw_on_floor("inside", floor, surface.tone)
    scene.record_floor("inside", face, floor.grid)
    scene.add_bleed("floor", "front", surface)
    scene.paint(
        face, scene.compose_floor(scene.draw_floor_surface(surface, face.box, "floor"), floor.grid, painted, feet)
    )


def _paint_wall(
    scene: ArenaScene, tray: TrayNet, props: PropPlacer, name: str, side: PanelSide, surface: Surface
) -> None:
    face, zone = scene.folded_net.get_face(name_wall_panel(name), side), "inside" if side == "front" else "outside"
    gaps = [face.to_face_coordinates(gap if side == "front" else gap[::-1]) for gap in tray.gaps[name]]
    wall = PropWall(f"the {face.panel}", face.box, scene.find_printable_box(face), gaps=tuple(map(Box.around, gaps)))
    drawing = scene.draw_wall_surface(surface, face.box, f"{zone} {name}") + props.draw_on_wall(
        zone, name, wall, surface.tone
    )
    if side == "front" and surface.material != "blank":
        drawing += draw_shadows(list_edges(face.box.corners)[1::2], 4, 0.06)
    for gap in gaps if not surface.image else ():
        width = min(4, Box.around(gap).y * 0.6)
        drawing += draw_opening_frame(gap, width, surface.material, surface.tone, scene.make_rng(name))
    picture = (make_shared_group(drawing),)
    scene.add_bleed(face.panel, side, surface)
    scene.paint(face, picture)
    # A tab is glued over the outside of this wall, so it carries the part of the picture that it hides.
    for tab in (tab for tab, target in tray.joins if target == face.panel and side == "back"):
        scene.add_bleed(tab, side, surface)
        scene.paint(scene.folded_net.extend_face(face, tab), picture)
