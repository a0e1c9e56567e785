"""Builds an arena of blocks: a flat floor, and a solid to fold for each thing that stands on it."""

import math
from itertools import pairwise

import shapely

from printgen.art.scenery.grid import FloorGrid
from printgen.art.scenery.walls import draw_shadows
from printgen.imposition.tiling import split_board
from printgen.kinds import PartContext
from printgen.kinds.arena.block_spec import SHAPES
from printgen.kinds.arena.blocks.battlements import add_battlements
from printgen.kinds.arena.blocks.painter import WITH_WALLS, BlockPainter
from printgen.kinds.arena.blocks.shapes import BlockShaper
from printgen.kinds.arena.blocks.stacking import COMPASS_STEPS, BlockStack, StackedBlock
from printgen.kinds.arena.faces import STEEPEST_FLOOR
from printgen.kinds.arena.props.placer import PaintedProp, PropPlacer, split_by_flatness
from printgen.kinds.arena.props.surfaces import PropFloor, is_area_fill
from printgen.kinds.arena.spec import ArenaSpec
from printgen.kinds.common.glued_faces import GluePatch, draw_patches
from printgen.kinds.common.skins import make_surface_skin
from printgen.kinds.common.solid_pieces import check_name, fold_solids
from printgen.kinds.common.surface import Surface
from printgen.layout.banner import shorten_text
from printgen.model.assembly import AssembledFloor, AssembledObject, Assembly, PiecePlacement
from printgen.model.drawing import Drawing, PathItem, group, make_shared_group
from printgen.model.geometry import Box
from printgen.model.geometry3d import RigidTransform
from printgen.model.outline import rect
from printgen.model.piece import Part, Piece, make_box_cut
from printgen.source import limits
from printgen.source.square_names import format_column

_BLEED = 1.5


def make(spec: ArenaSpec, context: PartContext) -> Part:
    """Stack, unfold and paint the blocks, and paint the floor with the place of each."""
    render, (columns, rows) = context.render, spec.squares
    grid = FloorGrid(Box(0, 0, columns * spec.square, rows * spec.square), columns, rows, spec.square)
    limits.enforce(round(max(grid.box.size)), limits.BOARD_SIDE_MM, "this floor's side", "mm", spec.at("squares"))
    walls = [f"{each.label} {side}" for each in spec.blocks if each.shape in WITH_WALLS for side in COMPASS_STEPS]
    props, stack = PropPlacer(spec, render, ["inside"], walls), BlockStack(spec, render.report)
    shaper = BlockShaper(stack, spec.square, context.paper_thickness)
    surface = Surface.from_texture("flagstones").override_with(spec.inside.floor if spec.inside else None)
    painted = props.draw_on_floor("inside", PropFloor("the floor", grid.box, grid.box, grid), surface.tone)
    top_props = tuple(item for prop in painted if not prop.fills for item in prop.drawing)
    squares: Drawing = (make_shared_group(grid.draw(spec.grid)),)
    painters = [BlockPainter(block, spec, shaper, props, top_props, squares, render) for block in stack.blocks]
    solids = [painter.paint_solids() for painter in painters]
    area = sum(face.shape.area for parts in solids for face in parts[0].solid.faces)
    limits.enforce(round(area), limits.BLOCKS_MM2, "the surface of these blocks", "mm²", spec.at("blocks"))
    _check_playable(spec, stack, shaper, context)
    names = [_name_block(block, format_column(number), context) for number, block in enumerate(stack.blocks)]
    patches = [
        GluePatch(face.frame, face.shape, format_column(number), names[number])
        for number, (main, *_) in enumerate(solids)
        for face in main.solid.faces
        if face.is_open
    ]
    pieces = list(_make_floor(spec, grid, surface, painted, squares, patches, context))
    objects = [AssembledObject(render.get_label("arena.floor"), tuple(map(PiecePlacement, range(len(pieces)))))]
    for number, (block, painter, parts) in enumerate(zip(stack.blocks, painters, solids, strict=True)):
        thing = fold_solids(
            names[number], parts, context, at=block.spec.at(), letter=format_column(number), patches=patches
        )
        if _has_battlements(block, stack):
            top = shaper.get_footprint(block)
            thing = add_battlements(thing, top, block.top, painter.sides, context.paper_thickness, context)
        objects.append(thing.stand(len(pieces)))
        pieces += thing.pieces
    topics = ["scenery.fold", "arena.blocks"] * bool(stack.blocks)
    topics = ["arena.tiles"] * (len(objects[0].placements) > 1) + topics
    topics += ["arena.crown"] * any(_has_battlements(block, stack) for block in stack.blocks)
    return Part(
        tuple(pieces),
        advice=tuple(map(render.get_label, topics)),
        facts={"floor_squares": columns * rows, "blocks": len(stack.blocks)},
        assembly=Assembly(tuple(objects), (AssembledFloor("inside", columns, rows, spec.square),), (-28, 40)),
    )


def _name_block(block: StackedBlock, letter: str, context: PartContext) -> str:
    usual = context.render.get_label(f"arena.{block.spec.shape}-block", squares=block.spec.range_name)
    if block.spec.name:
        check_name(block.spec.name, context, block.spec.at("name"))
    return f"{letter} · {shorten_text(block.spec.name or usual, 40)}"


def _has_battlements(block: StackedBlock, stack: BlockStack) -> bool:
    is_bare = all(stack.get_pile(cell)[-1] is block for cell in block.cells)
    usual = (
        block.spec.shape == "tower" and is_bare and not any(stack.meets_level(block, side) for side in COMPASS_STEPS)
    )
    return usual if block.spec.battlements is None else block.spec.battlements


def _make_floor(
    spec: ArenaSpec,
    grid: FloorGrid,
    surface: Surface,
    props: list[PaintedProp],
    squares: Drawing,
    patches: list[GluePatch],
    context: PartContext,
) -> tuple[Piece, ...]:
    """Return the floor, in tiles if it is larger than a sheet."""
    render, box = context.render, grid.box
    if render.ink_saver:
        surface = surface.drop_texture()
    skin = make_surface_skin(surface, f"{spec.seed} floor", render)
    flat, upright = split_by_flatness(props)
    rings = (
        [each.frame((x, y))[:2] for x, y in each.shape.exterior.coords]
        for each in patches
        if each.frame.origin[2] > -1e-6
    )
    shadows = draw_shadows(
        [edge for ring in rings for edge in pairwise(ring)], 3.5, 0.06 * (surface.material != "blank")
    )
    places = draw_patches(patches, RigidTransform(), shapely.Polygon(box.corners), render.typesetter)
    artwork = group([*skin.draw(box), *flat, *shadows, *squares, *upright, *places], clip=rect(box.inset(-0.2)))
    front = PathItem(rect(box.inset(-_BLEED)), skin.tone, role="decor"), artwork
    name, overlays = render.get_label("arena.floor"), ((*squares, *places), ())
    floor = Piece(name, box, front, make_box_cut(box), bleed=_BLEED, at=spec.at("squares"), overlays=overlays)
    return split_board(floor, context.settings, render)


def _check_playable(spec: ArenaSpec, stack: BlockStack, shaper: BlockShaper, context: PartContext) -> None:
    """Warn of props that a block hides, and note ramps that figures would slide down."""
    report = context.render.report
    for prop in spec.props:
        # A patch of ground stays on the floor, where it shows only under a bridge.
        hiding = set(SHAPES) - {"bridge"} if is_area_fill(prop) else {"house", "wall"}
        for squares in prop.place.ranges if prop.draw != "path" else ():
            piles = [stack.get_pile(cell) for cell in (squares.first, squares.last)]
            if all(piles) and piles[0][-1] is piles[1][-1] and (block := piles[0][-1]).spec.shape in hiding:
                message = f"the prop at {squares.name} is hidden under the {block.spec.label}"
                hint = "move it, give that block a top, or paint it on one of its sides with wall:"
                report.warning("prop-hidden", message, squares.name.at, hint)
    for block in (block for block in stack.blocks if block.spec.shape == "ramp"):
        run = shaper.get_footprint(block)[2 if stack.find_high_side(block) in ("east", "west") else 3]
        if (slope := math.degrees(math.atan2(block.height, run))) > STEEPEST_FLOOR:
            message = (
                f"the {block.spec.label} is a slope of {slope:.0f}°, and figures slide off more than {STEEPEST_FLOOR}°"
            )
            report.note("fold-level", message, block.spec.at(), "make it longer or lower, or use stairs")
