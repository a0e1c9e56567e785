"""Draws doors and ramps, as seen from either side."""

from collections.abc import Callable
from random import Random
from typing import Literal

from printgen.art.random_shapes import fill_mottled, fill_shapes, make_blob, make_speck, shade, stroke_lines
from printgen.art.scenery.item import PENCIL, fill_outlined, fill_translucent
from printgen.art.scenery.walls import SHADOW
from printgen.art.textures.planks_and_plates import make_grain
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import IDENTITY, Affine, Box, mirror_x, scale, translate
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, polyline, rect, smooth_curve

DoorStyle = Literal["planks", "plates", "bars", "blank"]
HingeSide = Literal["left", "right", "bottom"]
_IRON = Color.from_hex("#45434a")
_BRASS = Color.from_hex("#d1a94c")
_NIGHT = Color.from_hex("#8794ab")
# Doors are drawn at least this large and then scaled, so that a small one keeps its ironwork.
_MIN_WIDTH, _MIN_HEIGHT = 40, 45


def draw_door(box: Box, style: DoorStyle, hinge: HingeSide, color: Color | None, rng: Random) -> Drawing:
    """Draw one face of a door. `hinge` is the hinged side as one looks at this face."""
    draw, usual = _STYLES[style]
    zoom = min(box.w / _MIN_WIDTH, box.h / _MIN_HEIGHT)
    leaf = Box(0, 0, box.w / zoom, box.h / zoom)
    recess = polygon([(0, 0), (leaf.w, 0), (leaf.w, 2), (1.2, 2), (1.2, leaf.h), (0, leaf.h)])
    face = group(draw(leaf, color or usual, hinge == "bottom", rng), mirror_x(leaf.w) if hinge == "right" else IDENTITY)
    shadow = [] if style == "blank" else [fill_translucent(recess, SHADOW, 0.25)]
    return (group([face, *shadow], translate(box.x, box.y) @ scale(zoom), rect(leaf)),)


def _draw_strap_hinges(leaf: Box, ramp: bool, iron: Color) -> Drawing:
    """Draw strap hinges, each with its knuckle on the fold."""
    reach = leaf.h * 0.42 if ramp else leaf.w * 0.72
    half = [(0, -1.7), (reach - 6, -1.1), (reach - 4.5, -2.6), (reach, 0)]
    strap = (
        fill_outlined(polygon([*half, *((x, -y) for x, y in half[-2::-1])]), iron),
        fill_outlined(rect(Box(0, -3, 2.2, 6), 0.8), shade(iron, -0.15)),
        *stroke_lines((make_speck((reach * share, 0)) for share in (0.18, 0.4, 0.62, 0.85)), shade(iron, -0.6), 0.9),
    )
    return _place_hinges(strap, leaf, ramp, (0.13, 0.84))


def _draw_plain_hinges(leaf: Box, ramp: bool, color: Color) -> Drawing:
    """Draw plain hinges, for a door with no room for straps."""
    hinge = (
        fill_outlined(rect(Box(0, -3.4, 6, 6.8), 1), color),
        fill_outlined(join_outlines(rect(Box(0, y, 2.4, 3), 0.6) for y in (-4.5, -1.5, 1.5)), shade(color, -0.3)),
        *stroke_lines([make_speck((4.2, -1.7)), make_speck((4.2, 1.7))], shade(color, -0.6), 0.9),
    )
    return _place_hinges(hinge, leaf, ramp, (0.3, 0.78))


def _place_hinges(hinge: Drawing, leaf: Box, ramp: bool, heights: tuple[float, float]) -> Drawing:
    """Draw `hinge` twice: along the foot of a ramp, or else down the left side at those shares of its height."""
    if ramp:
        return tuple(group(hinge, Affine(0, -1, 1, 0, leaf.w * share, leaf.h)) for share in (0.2, 0.8))
    return tuple(group(hinge, translate(0, leaf.h * share)) for share in heights)


def _draw_ring_handle(x: float, y: float, color: Color) -> Drawing:
    ring = circle((x, y + 2.6), 2.6)
    plate = polygon([(x, y - 3), (x + 2.3, y), (x, y + 3), (x - 2.3, y)])
    return fill_outlined(plate, _IRON), PathItem(ring, None, INK, 1.3), PathItem(ring, None, color, 0.7, "decor")


def _draw_plank_door(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    count = round(leaf.w / 6.6)
    # Grain runs from left to right, so the boards are drawn lying down and then stood up.
    boards = [Box(0, index * leaf.w / count, leaf.h, leaf.w / count) for index in range(count)]
    tones = [color, shade(color, 0.1), shade(color, -0.08)]
    wood = (
        *fill_mottled([rect(board) for board in boards], tones, shade(color, 0.7), 0.35, rng),
        *stroke_lines((each for board in boards for each in make_grain(board, rng)), shade(color, 0.3), 0.17),
    )
    items: list[Item] = [group(wood, Affine(0, 1, 1, 0)), *_draw_strap_hinges(leaf, ramp, _IRON)]
    if ramp:
        batten = fill_outlined(rect(Box(-1, 4, leaf.w + 2, 4)), shade(color, 0.2))
        return *items, batten, *_draw_ring_handle(6, 6, _BRASS), *_draw_ring_handle(leaf.w - 6, 6, _BRASS)
    grille = Box.centered((leaf.w / 2, leaf.h * 0.33), 11, 9)
    bars = (line((grille.x + x, grille.y), (grille.x + x, grille.bottom)) for x in (3.2, 5.5, 7.8))
    items += (
        fill_outlined(rect(grille, 0.8), _IRON),
        fill_outlined(rect(grille.inset(1.2)), INK),
        *stroke_lines(bars, _NIGHT, 0.6, "area"),
    )
    return *items, *_draw_ring_handle(leaf.w - 6.5, leaf.h * 0.54, _BRASS)


def _draw_plate_door(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    band = Box(0, 0 if ramp else leaf.h - 5, leaf.w, 5)
    stripes = (
        polygon([(x, band.bottom), (x + 5, band.y), (x + 8.5, band.y), (x + 3.5, band.bottom)])
        for x in range(-5, int(leaf.w) + 1, 7)
    )
    panel, x = Box(3.5, 8 if ramp else 3.5, leaf.w - 7, leaf.h - 12), leaf.w / 2
    items: list[Item] = [fill_outlined(rect(leaf), color), fill_outlined(rect(panel, 3), shade(color, -0.25))]
    items += fill_outlined(rect(band), _BRASS), *fill_shapes(stripes, _IRON, "area")
    items += stroke_lines(map(make_speck, panel.inset(2.2).corners), _IRON, 1, "area")
    if ramp:
        ys = [panel.y + 7 + 5 * index for index in range(int((panel.h - 11) / 5))]
        treads = [polyline([(x - 7, y + 3), (x, y), (x + 7, y + 3)]) for y in ys]
        items += *stroke_lines(treads, shade(color, 0.4), 1.5, "area"), *stroke_lines(treads, shade(color, -0.5), 0.6)
    else:
        port, wheel = (x, leaf.h * 0.3), (leaf.w - 11, leaf.h * 0.58)
        spokes = [line((wheel[0] - u, wheel[1] - v), (wheel[0] + u, wheel[1] + v)) for u, v in ((3, 3), (3, -3))]
        items += fill_outlined(circle(port, 6.5), _IRON), fill_outlined(circle(port, 4.8), Color.from_hex("#9fd0d4"))
        items += stroke_lines([circle(wheel, 4.2), *spokes], _IRON, 1.1, "area")
    return *items, *_draw_plain_hinges(leaf, ramp, shade(color, 0.45))


def _draw_barred_door(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    count = round(leaf.w / 5)
    xs = [leaf.w * index / count for index in range(1, count)]
    tips = [(x, 4 + 9 * (2 * x / leaf.w - 1) ** 2) for x in xs]
    spears = (polygon([(x, y - 2), (x + 1.3, y + 1.8), (x, y + 3), (x - 1.3, y + 1.8)]) for x, y in tips)
    rails = [line((0, leaf.h * share), (leaf.w, leaf.h * share)) for share in (0.5, 0.62, 0.93)]
    rails += [smooth_curve([(0, 20), *((x, y + 6) for x, y in tips), (leaf.w, 20)]), rect(leaf.inset(0.7))]
    rings = [circle((x - leaf.w / count / 2, leaf.h * 0.56), 1.9) for x in [*xs, leaf.w]]
    mist = (make_blob((leaf.w * share, leaf.h * rng.uniform(0.6, 1)), 20, rng, 0.3) for share in (0.1, 0.5, 0.9))
    lock = Box(leaf.w - 9, leaf.h * 0.56 - 4.5, 7.5, 9)
    keyhole = circle((lock.center[0], lock.y + 3.6), 1) + rect(Box(lock.center[0] - 0.45, lock.y + 4, 0.9, 2.8))
    return (
        PathItem(rect(leaf), _NIGHT),
        *fill_shapes(mist, shade(_NIGHT, -0.35)),
        *stroke_lines([*(line(tip, (tip[0], leaf.h)) for tip in tips), *rails], color, 1.1, "mark"),
        *stroke_lines(rings, color, 0.55, "mark"),
        *fill_shapes(spears, color, "mark"),
        *_draw_plain_hinges(leaf, ramp, shade(_IRON, -0.3)),
        fill_outlined(rect(lock, 1), _BRASS),
        *fill_shapes([keyhole], INK, "mark"),
    )


def _draw_blank_door(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    knuckles: list[Outline] = [
        rect(Box(leaf.w * share - 3, leaf.h - 2.2, 6, 2.2) if ramp else Box(0, leaf.h * share - 3, 2.2, 6), 0.8)
        for share in (0.2, 0.8)
    ]
    knob = circle((leaf.w / 2, 5) if ramp else (leaf.w - 5, leaf.h * 0.54), 1.6)
    # With no colour of its own it is part of the wall: a door in the user's picture, or a secret one.
    fill = None if color is WHITE else color
    return PathItem(rect(leaf), fill, PENCIL, 0.5), PathItem(join_outlines([*knuckles, knob]), fill, PENCIL, 0.4)


_STYLES: dict[DoorStyle, tuple[Callable[[Box, Color, bool, Random], Drawing], Color]] = {
    "planks": (_draw_plank_door, Color.from_hex("#96673f")),
    "plates": (_draw_plate_door, Color.from_hex("#a9b4ba")),
    "bars": (_draw_barred_door, INK),
    "blank": (_draw_blank_door, WHITE),
}
