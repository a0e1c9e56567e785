"""Makes a tower's battlements: a strip that is folded double and glued round its top."""

import math
from dataclasses import replace
from itertools import accumulate
from random import Random

from printgen.art.random_shapes import shade
from printgen.art.scenery.walls import draw_course
from printgen.kinds import PartContext
from printgen.kinds.common.net_marks import CAPTION_STYLE
from printgen.kinds.common.skins import make_surface_skin
from printgen.kinds.common.solid_pieces import FoldedObject
from printgen.kinds.common.surface import Surface
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import Box, Point, Polyline, list_edges
from printgen.model.geometry3d import RigidTransform, normalize
from printgen.model.net import LiesOn, Net, Panel, Pose
from printgen.model.outline import join_outlines, rect
from printgen.nets.piece import make_net_piece, make_panel_outline

# The strip covers this much of the wall, stands this high above it, and has notches this deep.
_SKIRT, _HEIGHT, _NOTCH = 5, 8, 4.5
_PITCH = 11
_BLEED = 1


def add_battlements(
    tower: FoldedObject, top: Box, level: float, sides: Surface, thickness: float, context: PartContext
) -> FoldedObject:
    """Return the tower with battlements round `top`, at the height `level`, in as few strips as fit the paper."""
    a, b, c, d = top.inset(-thickness).corners
    walls = list_edges((d, c, b, a))
    lengths = [math.dist(*wall) for wall in walls]
    per_strip = next(
        (n for n in (4, 2, 1) if max(sum(lengths[:n]), lengths[1]) < context.settings.printable_size[1] - 12), 0
    )
    if not per_strip:
        message = f"{tower.name} is longer than the paper, so it has no battlements"
        context.render.report.note(
            "no-battlements", message, tower.pieces[0].at, "use larger paper, or battlements: false"
        )
        return tower
    for first in range(0, 4, per_strip):
        net = _build_strip_net(lengths[first : first + per_strip], first, thickness)
        name = context.render.get_label("arena.battlements", name=tower.name)
        words = context.render.typesetter.wrap(name, net.bounds.w, CAPTION_STYLE)
        caption = words.draw(Box(0, net.bounds.bottom + 1.5, net.bounds.w, words.height))
        piece = make_net_piece(
            name, net, _paint_strip(net, sides, name, context) + caption, bleed=_BLEED, at=tower.pieces[0].at
        )
        piece = replace(piece, box=piece.box._replace(h=piece.box.h + words.height + 1))
        (x, y), (to_x, to_y) = walls[first]
        place = RigidTransform((x, y, -level - _HEIGHT), normalize((to_x - x, to_y - y, 0)), (0, 0, 1))
        tower = replace(tower, pieces=(*tower.pieces, piece), places=(*tower.places, place))
    return tower


def _build_strip_net(lengths: list[float], first: int, thickness: float) -> Net:
    """Return walls in a row, each with a lining that folds down behind it. The fold between them is at y = 0."""
    panels, constraints = list[Panel](), []
    for number, (x, length) in enumerate(zip(accumulate(lengths, initial=0.0), lengths, strict=False), first + 1):
        name, crest = f"battlement {number}", _outline_crest(x, length)
        outline = (*crest, (x + length, _HEIGHT + _SKIRT), (x, _HEIGHT + _SKIRT))
        parent = f"battlement {number - 1}" if panels else None
        panels.append(Panel(name, outline, parent, -90 * bool(parent), layer=1, step=2))
        # A lining stops short of the corners, where it would meet the next.
        left, right = x + 0.3 + thickness, x + length - 0.3 - thickness
        lining = ((left, 0), *((u, -v) for u, v in crest[1:-1]), (right, 0), (right, -_HEIGHT), (left, -_HEIGHT))
        panels.append(Panel(f"lining {number}", lining, name, -180, step=1))
        constraints.append(LiesOn(f"lining {number}", name))
    return Net(tuple(panels), (Pose(constraints=tuple(constraints)),), view=(-20, 50))


def _outline_crest(x: float, length: float) -> Polyline:
    count = max(1, round(length / _PITCH) - 1)
    step, points = length / (2 * count + 1), list[Point]()
    for n in range(count):
        start, end = x + (2 * n + 1.08) * step, x + (2 * n + 1.92) * step
        points += (start, 0), (start, _NOTCH), (end, _NOTCH), (end, 0)
    return (x, 0), *points, (x + length, 0)


def _paint_strip(net: Net, sides: Surface, seed: str, context: PartContext) -> Drawing:
    skin, box = make_surface_skin(sides.drop_image(), seed, context.render), net.bounds
    drawing = skin.draw(box.inset(-_BLEED))
    if sides.material != "blank":
        pale = shade(skin.tone, -0.4)
        drawing += draw_course(Box(0, -1.3, box.w, 2.6), sides.material, pale, Random(seed))
        drawing += draw_course(Box(0, _HEIGHT - 0.5, box.w, 2.6), sides.material, pale, Random(seed))
        corbels = (rect(Box(x, _HEIGHT + 2.1, 2.2, _SKIRT), 0.3) for x in range(1, int(box.w), 5))
        shadow = PathItem(rect(Box(0, _HEIGHT + 2.1, box.w, _SKIRT)), shade(skin.tone, 0.5), role="decor")
        drawing += shadow, PathItem(join_outlines(corbels), pale, shade(skin.tone, 0.7), 0.2)
    shape = join_outlines(map(make_panel_outline, net.panels))
    return PathItem(shape, None, skin.tone, 2 * _BLEED, "decor", round=True), group(drawing, clip=shape)
