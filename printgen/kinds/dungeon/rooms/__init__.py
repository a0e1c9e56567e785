"""The `rooms` style: prints the map as pieces of floor whose walls fold up."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from printgen.imposition.tiling import NOTE_DEPTH
from printgen.kinds import PartContext
from printgen.kinds.dungeon.levels.numbering import name_square
from printgen.kinds.dungeon.levels.secrets import Secrets
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.pieces import PlacedPiece
from printgen.kinds.dungeon.rooms.block_pieces import RoomPieceBuilder
from printgen.kinds.dungeon.rooms.blocks import BlockCutter, FloorBlock, TooLargeError
from printgen.kinds.dungeon.rooms.facets import facet_plan
from printgen.kinds.dungeon.rooms.wall_frames import RoomDimensions
from printgen.kinds.dungeon.rooms.wall_painter import BLEED
from printgen.model.diagnostic import KitError, Position
from printgen.model.geometry import format_mm
from printgen.source.square_names import format_column

# Left free on every sheet for its name and scale bar.
_CAPTION = 2 * NOTE_DEPTH


def make_rooms(
    painters: Sequence[FloorPainter],
    secrets: Secrets,
    wall: float,
    prefix: str,
    context: PartContext,
    at: Position | None,
) -> list[PlacedPiece]:
    """Divide the map into blocks, and make a lettered piece for each. Secret pieces are named S1, S2 and so on.

    `painters` show the map at each depth of secrecy.
    """
    (w, h), square, report = context.settings.printable_size, painters[0].square, context.render.report
    dimensions = RoomDimensions(square, wall, (w - 2 * BLEED, h - 2 * BLEED - _CAPTION))
    faces, walls = facet_plan(secrets)
    plans, room = [each.plan for each in painters], (dimensions.sheet[0] / square, dimensions.sheet[1] / square)
    cutter = BlockCutter(plans, walls, room, wall / square, square, dimensions.has_doorways)
    try:
        blocks = sorted(cutter.cut_blocks(faces), key=_order_block)
    except TooLargeError as error:
        paper = context.settings.paper.name
        message = f"a square of {format_mm(square)} mm with walls of {format_mm(wall)} mm does not fit on {paper} paper"
        raise KitError("too-large", message, at, "make wall or square smaller, or use larger paper") from error
    if not walls:
        hint = "draw them under rooms or partitions, or use style: poster"
        report.warning("no-walls", "this map has no walls, so its pieces are flat", at, hint)
    for opening in (each for each in plans[0].openings if each.middle not in cutter.hung):
        message = f"the door at {name_square(opening.middle)} has no straight wall to stand in, and is left out"
        report.warning("misplaced-door", message, opening.at or at, "move it, or make it narrower", cause="unhung")
    # The floor is painted as far as the facets reach, which may be a little beyond the true wall.
    faceted = [
        FloorPainter(
            replace(
                each.plan, rooms=tuple(replace(face.room, shape=face.shape) for face in faces if face.depth <= depth)
            ),
            each.style,
            square,
            each.picture,
            standing="walls and doors" if dimensions.has_doorways else "walls",
        )
        for depth, each in enumerate(painters)
    ]
    builder, counts = RoomPieceBuilder(faceted, dimensions, context, at), Counter[bool]()

    def make_label(secret: bool) -> str:
        counts[secret] += 1
        return prefix + (f"S{counts[True]}" if secret else format_column(counts[False] - 1))

    pieces = [piece for block in blocks for piece in builder.make_pieces(block, make_label(block.depth > 0))]
    ways = (way for group in secrets.groups for way in group.ways if way.width > 0.3)
    return pieces + [builder.make_found_door(way, make_label(True)) for way in ways]


def _order_block(block: FloorBlock) -> tuple[int, bool, int, float]:
    left, top = block.floor.bounds[:2] if block.floor else block.walls[0].start
    return block.depth, block.floor is None, math.floor(top + 0.3), left
