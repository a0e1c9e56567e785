"""Draws the parts of buildings: roof tiles, timber frames, doorways, cottage windows and copings."""

import math
from itertools import pairwise
from random import Random

from printgen.art.random_shapes import fill_mottled, make_speck, shade, stroke_lines
from printgen.art.scenery.doors import draw_door
from printgen.art.scenery.item import fill_outlined
from printgen.art.scenery.walls import count_segments, draw_course, draw_opening_frame
from printgen.art.textures import TextureName
from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, PathItem
from printgen.model.geometry import Box, Polyline, interpolate
from printgen.model.outline import Outline, join_outlines, line, polygon, rect

TIMBER = Color.from_hex("#7a563a")
_GLASS = Color.from_hex("#f0d68c")
_SHUTTER = Color.from_hex("#63836f")
_TILE, _TILE_ROW = 4.6, 3.9


def draw_roof_tiles(box: Box, color: Color, rng: Random) -> Drawing:
    """Draw rows of round-ended tiles, each lapping the one below, under a ridge."""
    items: Drawing = (PathItem(rect(box.inset(-1)), shade(color, 0.3)),)
    tones = [color, shade(color, 0.1), shade(color, -0.1), shade(color, -0.18)]
    for row in range(math.ceil(box.h / _TILE_ROW) + 1):
        y = box.bottom - row * _TILE_ROW
        xs = (box.x + (n - row % 2 / 2) * _TILE for n in range(int(box.w / _TILE) + 2))
        tiles = [
            Outline(
                "MLCLZ", (x, y - 6, x, y - 1.5, x, y + 0.5, x + _TILE, y + 0.5, x + _TILE, y - 1.5, x + _TILE, y - 6)
            )
            for x in xs
        ]
        items += fill_mottled(tiles, tones, shade(color, 0.55), 0.18, rng)
    return *items, *draw_course(box._replace(h=2.4), "stone", shade(color, 0.18), rng)


def draw_timber_frame(wall: Polyline, eaves: float, bays: int) -> Drawing:
    """Draw the beams of a wall whose outline is `wall`. Above `eaves` is its gable, if it has one."""
    box = Box.around(wall)
    xs = [box.x + box.w * n / bays for n in range(bays + 1)]
    beams = [polygon(wall), line((box.x, eaves), (box.right, eaves)), *(line((x, box.bottom), (x, eaves)) for x in xs)]
    reach = min(5, (box.bottom - eaves) / 3)
    beams += (line((x, eaves + reach), (x + way * reach, eaves)) for x in xs for way in (-1, 1))
    if eaves > box.y + 1:
        foot, top = (box.center[0], eaves), (box.center[0], box.y)
        beams += line(foot, top), *(line(foot, interpolate(top, (x, eaves))) for x in (box.x, box.right))
    frame = join_outlines(beams)
    return PathItem(frame, None, INK, 2.1, "decor"), PathItem(frame, None, TIMBER, 1.7)


def draw_doorway(gap: Box, material: TextureName, color: Color, rng: Random) -> Drawing:
    a, b, c, d = gap.corners
    frame = draw_opening_frame((d, a, b, c), gap.w / 6, material, color, rng)
    return frame + draw_door(gap, "planks", "left", None, rng)


def draw_cottage_window(box: Box) -> Drawing:
    """Draw a lit window of four panes, with a shutter on each side of `box`."""
    (x, y), leaf = box.center, box.w * 0.42
    shutters = [Box(left, box.y, leaf, box.h) for left in (box.x - leaf, box.right)]
    return (
        fill_outlined(join_outlines(map(rect, shutters)), _SHUTTER),
        *stroke_lines(
            (line((s.center[0], s.y), (s.center[0], s.bottom)) for s in shutters), shade(_SHUTTER, 0.45), 0.15
        ),
        fill_outlined(rect(box), _GLASS),
        *stroke_lines([line((x, box.y), (x, box.bottom)), line((box.x, y), (box.right, y))], TIMBER, 0.5, "area"),
        fill_outlined(rect(Box(box.x - 0.8, box.bottom, box.w + 1.6, 1)), TIMBER),
    )


def draw_coping(path: Polyline, color: Color, width: float) -> Drawing:
    """Draw a pegged beam or a kerb along a line. Half of its width shows if the line is a face's edge."""
    band = join_outlines(line(a, b) for a, b in pairwise(path))
    pegs = (
        make_speck((x, y + way * width / 4))
        for a, b in pairwise(path)
        for count in [count_segments((a, b), 7)]
        for x, y in (interpolate(a, b, (n + 0.5) / count) for n in range(count))
        for way in (-1, 1)
    )
    return (
        PathItem(band, None, INK, width + 0.5, "decor", round=True),
        PathItem(band, None, color, width, "decor", round=True),
        *stroke_lines(pegs, shade(color, 0.6), 0.6),
    )
