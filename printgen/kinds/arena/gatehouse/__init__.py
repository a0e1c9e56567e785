"""Builds the gatehouse: three walls, a door and two floors from one sheet, with no glue."""

from printgen.kinds import PartContext
from printgen.kinds.arena.gatehouse.net import (
    FLAPS,
    RIMS,
    WALLS,
    GatehouseDimensions,
    build_gatehouse_net,
    measure_gatehouse,
)
from printgen.kinds.arena.gatehouse.painter import GatehousePainter
from printgen.kinds.arena.gatehouse.preview import make_multi_view_preview
from printgen.kinds.arena.gatehouse.underside import paint_underside, place_caption
from printgen.kinds.arena.props.checks import ZONES
from printgen.kinds.arena.props.placer import PropPlacer
from printgen.kinds.arena.scene import ArenaScene
from printgen.kinds.arena.spec import ArenaSpec, ZoneSpec
from printgen.kinds.common.surface import Surface
from printgen.model.geometry import Box, format_mm
from printgen.model.piece import Part

_NOTHING = ZoneSpec.model_construct()


def make(spec: ArenaSpec, context: PartContext) -> Part:
    """Build and paint a gatehouse."""
    props = PropPlacer(spec, context.render, ZONES, list(WALLS), flapped="inside")
    size = measure_gatehouse(spec, context)
    marked = [side for side in FLAPS if any(prop.flap == side for prop in spec.props)]
    net = build_gatehouse_net(size, spec, marked[-1] if marked else "right")
    yard = Box.around(net["yard"].outline)
    hint = f"the flaps close only if they are as long as the gate wall is wide: write flap: {format_mm(size.width)}"
    scene = ArenaScene(spec, context, net, place_caption(yard), {"fold-miss": hint})
    painter = GatehousePainter(scene, size, props)
    inside, outside = spec.inside or _NOTHING, spec.outside or _NOTHING
    walls = Surface.from_texture("stone").override_with(inside.walls)
    outer = (Surface.from_texture("stone") if walls.image else walls).override_with(outside.walls)
    grids = (
        painter.paint_inside_floor(Surface.from_texture("flagstones").override_with(inside.floor), walls),
        painter.paint_yard(Surface.from_texture("grass").override_with(outside.floor), outer),
    )
    painter.paint_walls("inside", walls, inside.rim, outer)
    painter.paint_walls("outside", outer, outside.rim, outer)
    painter.paint_ramp_squares(grids[1])
    paint_underside(scene, yard)
    scene.mark_dimensions(
        [*(RIMS.values() if size.rim else ()), *WALLS.values(), *["door"] * bool(size.door), "yard", *FLAPS.values()]
    )
    facts = {"floor_squares": sum(grid.columns * grid.rows for grid in grids)}
    # Look from lower down if there is a ledge, which would hide the walls.
    above = 27 if size.ledge and size.rim else 35
    preview = make_multi_view_preview((0, (-27, 30)), (0, (163, above)), (1, (152, above)))
    return Part(
        (scene.make_piece(),),
        "page",
        advice=_list_advice(context, size, marked),
        facts=facts,
        preview=preview,
        assembly=scene.make_assembly(),
    )


def _list_advice(context: PartContext, size: GatehouseDimensions, marked: list[str]) -> tuple[str, ...]:
    flaps = "either-flap" if not marked else "each-flap" if len(marked) > 1 else f"{marked[0]}-flap"
    rim = ["ledge" if size.ledge else "upright"] * bool(size.rim)
    opening = ["ramp" if size.hinge == "bottom" else "door"] * bool(size.door)
    names = ["two-sides", "gatehouse", flaps, *rim, *opening]
    return tuple(context.render.get_label(f"arena.{name}") for name in names)
