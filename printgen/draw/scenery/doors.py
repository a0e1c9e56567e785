"""Draws doors and ramps, as seen from either side."""

from collections.abc import Callable
from random import Random
from typing import Literal

from printgen.draw.freehand import blob, fills, mottled, shade, speck, strokes
from printgen.draw.scenery.item import PENCIL, inked, veil
from printgen.draw.scenery.walls import SHADOW
from printgen.draw.textures.sheeting import grain
from printgen.model.color import INK, WHITE, Color
from printgen.model.drawing import Drawing, Item, Path, group
from printgen.model.geometry import IDENTITY, Affine, Box, mirror_x, move, scale
from printgen.model.outline import Outline, circle, joined, line, polygon, polyline, rect, smooth

DoorStyle = Literal["planks", "plates", "bars", "blank"]
Hinge = Literal["left", "right", "bottom"]
_IRON = Color.of("#45434a")
_BRASS = Color.of("#d1a94c")
_NIGHT = Color.of("#8794ab")
# Doors are drawn at least this large and then scaled, so that a small one keeps its ironwork.
_WIDTH, _HEIGHT = 40, 45


def door(box: Box, style: DoorStyle, hinge: Hinge, color: Color | None, rng: Random) -> Drawing:
    """Draw one face of a door. `hinge` is the hinged side as one looks at this face."""
    draw, usual = _STYLES[style]
    zoom = min(box.w / _WIDTH, box.h / _HEIGHT)
    leaf = Box(0, 0, box.w / zoom, box.h / zoom)
    recess = polygon([(0, 0), (leaf.w, 0), (leaf.w, 2), (1.2, 2), (1.2, leaf.h), (0, leaf.h)])
    face = group(draw(leaf, color or usual, hinge == "bottom", rng), mirror_x(leaf.w) if hinge == "right" else IDENTITY)
    shadow = [] if style == "blank" else [veil(recess, SHADOW, 0.25)]
    return (group([face, *shadow], move(box.x, box.y) @ scale(zoom), rect(leaf)),)


def _straps(leaf: Box, ramp: bool, iron: Color) -> Drawing:
    """Draw strap hinges, each with its knuckle on the fold."""
    reach = leaf.h * 0.42 if ramp else leaf.w * 0.72
    half = [(0, -1.7), (reach - 6, -1.1), (reach - 4.5, -2.6), (reach, 0)]
    strap = (
        inked(polygon([*half, *((x, -y) for x, y in half[-2::-1])]), iron),
        inked(rect(Box(0, -3, 2.2, 6), 0.8), shade(iron, -0.15)),
        *strokes((speck((reach * share, 0)) for share in (0.18, 0.4, 0.62, 0.85)), shade(iron, -0.6), 0.9),
    )
    return _hung(strap, leaf, ramp, (0.13, 0.84))


def _knuckles(leaf: Box, ramp: bool, color: Color) -> Drawing:
    """Draw plain hinges, for a door with no room for straps."""
    hinge = (
        inked(rect(Box(0, -3.4, 6, 6.8), 1), color),
        inked(joined(rect(Box(0, y, 2.4, 3), 0.6) for y in (-4.5, -1.5, 1.5)), shade(color, -0.3)),
        *strokes([speck((4.2, -1.7)), speck((4.2, 1.7))], shade(color, -0.6), 0.9),
    )
    return _hung(hinge, leaf, ramp, (0.3, 0.78))


def _hung(hinge: Drawing, leaf: Box, ramp: bool, heights: tuple[float, float]) -> Drawing:
    """Draw `hinge` twice: along the foot of a ramp, or else down the left side at those shares of its height."""
    if ramp:
        return tuple(group(hinge, Affine(0, -1, 1, 0, leaf.w * share, leaf.h)) for share in (0.2, 0.8))
    return tuple(group(hinge, move(0, leaf.h * share)) for share in heights)


def _ring(x: float, y: float, color: Color) -> Drawing:
    ring = circle((x, y + 2.6), 2.6)
    plate = polygon([(x, y - 3), (x + 2.3, y), (x, y + 3), (x - 2.3, y)])
    return inked(plate, _IRON), Path(ring, None, INK, 1.3), Path(ring, None, color, 0.7, "decor")


def _planks(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    count = round(leaf.w / 6.6)
    boards = [Box(0, index * leaf.w / count, leaf.h, leaf.w / count) for index in range(count)]
    tones = [color, shade(color, 0.1), shade(color, -0.08)]
    wood = (
        *mottled([rect(board) for board in boards], tones, shade(color, 0.7), 0.35, rng),
        *strokes((each for board in boards for each in grain(board, rng)), shade(color, 0.3), 0.17),
    )
    items: list[Item] = [group(wood, Affine(0, 1, 1, 0)), *_straps(leaf, ramp, _IRON)]
    if ramp:
        batten = inked(rect(Box(-1, 4, leaf.w + 2, 4)), shade(color, 0.2))
        return *items, batten, *_ring(6, 6, _BRASS), *_ring(leaf.w - 6, 6, _BRASS)
    grille = Box.centered((leaf.w / 2, leaf.h * 0.33), 11, 9)
    bars = (line((grille.x + x, grille.y), (grille.x + x, grille.bottom)) for x in (3.2, 5.5, 7.8))
    items += inked(rect(grille, 0.8), _IRON), inked(rect(grille.inset(1.2)), INK), *strokes(bars, _NIGHT, 0.6, "area")
    return *items, *_ring(leaf.w - 6.5, leaf.h * 0.54, _BRASS)


def _plates(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    band = Box(0, 0 if ramp else leaf.h - 5, leaf.w, 5)
    stripes = (
        polygon([(x, band.bottom), (x + 5, band.y), (x + 8.5, band.y), (x + 3.5, band.bottom)])
        for x in range(-5, int(leaf.w) + 1, 7)
    )
    panel, x = Box(3.5, 8 if ramp else 3.5, leaf.w - 7, leaf.h - 12), leaf.w / 2
    items: list[Item] = [inked(rect(leaf), color), inked(rect(panel, 3), shade(color, -0.25))]
    items += inked(rect(band), _BRASS), *fills(stripes, _IRON, "area")
    items += strokes(map(speck, panel.inset(2.2).corners), _IRON, 1, "area")
    if ramp:
        ys = [panel.y + 7 + 5 * index for index in range(int((panel.h - 11) / 5))]
        treads = [polyline([(x - 7, y + 3), (x, y), (x + 7, y + 3)]) for y in ys]
        items += *strokes(treads, shade(color, 0.4), 1.5, "area"), *strokes(treads, shade(color, -0.5), 0.6)
    else:
        port, wheel = (x, leaf.h * 0.3), (leaf.w - 11, leaf.h * 0.58)
        spokes = [line((wheel[0] - u, wheel[1] - v), (wheel[0] + u, wheel[1] + v)) for u, v in ((3, 3), (3, -3))]
        items += inked(circle(port, 6.5), _IRON), inked(circle(port, 4.8), Color.of("#9fd0d4"))
        items += strokes([circle(wheel, 4.2), *spokes], _IRON, 1.1, "area")
    return *items, *_knuckles(leaf, ramp, shade(color, 0.45))


def _bars(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    count = round(leaf.w / 5)
    xs = [leaf.w * index / count for index in range(1, count)]
    tips = [(x, 4 + 9 * (2 * x / leaf.w - 1) ** 2) for x in xs]
    spears = (polygon([(x, y - 2), (x + 1.3, y + 1.8), (x, y + 3), (x - 1.3, y + 1.8)]) for x, y in tips)
    rails = [line((0, leaf.h * share), (leaf.w, leaf.h * share)) for share in (0.5, 0.62, 0.93)]
    rails += [smooth([(0, 20), *((x, y + 6) for x, y in tips), (leaf.w, 20)]), rect(leaf.inset(0.7))]
    rings = [circle((x - leaf.w / count / 2, leaf.h * 0.56), 1.9) for x in [*xs, leaf.w]]
    mist = (blob((leaf.w * share, leaf.h * rng.uniform(0.6, 1)), 20, rng, 0.3) for share in (0.1, 0.5, 0.9))
    lock = Box(leaf.w - 9, leaf.h * 0.56 - 4.5, 7.5, 9)
    keyhole = circle((lock.center[0], lock.y + 3.6), 1) + rect(Box(lock.center[0] - 0.45, lock.y + 4, 0.9, 2.8))
    return (
        Path(rect(leaf), _NIGHT),
        *fills(mist, shade(_NIGHT, -0.35)),
        *strokes([*(line(tip, (tip[0], leaf.h)) for tip in tips), *rails], color, 1.1, "mark"),
        *strokes(rings, color, 0.55, "mark"),
        *fills(spears, color, "mark"),
        *_knuckles(leaf, ramp, shade(_IRON, -0.3)),
        inked(rect(lock, 1), _BRASS),
        *fills([keyhole], INK, "mark"),
    )


def _blank(leaf: Box, color: Color, ramp: bool, rng: Random) -> Drawing:
    knuckles: list[Outline] = [
        rect(Box(leaf.w * share - 3, leaf.h - 2.2, 6, 2.2) if ramp else Box(0, leaf.h * share - 3, 2.2, 6), 0.8)
        for share in (0.2, 0.8)
    ]
    knob = circle((leaf.w / 2, 5) if ramp else (leaf.w - 5, leaf.h * 0.54), 1.6)
    # With no colour of its own it is part of the wall: a door in the user's picture, or a secret one.
    fill = None if color is WHITE else color
    return Path(rect(leaf), fill, PENCIL, 0.5), Path(joined([*knuckles, knob]), fill, PENCIL, 0.4)


_STYLES: dict[DoorStyle, tuple[Callable[[Box, Color, bool, Random], Drawing], Color]] = {
    "planks": (_planks, Color.of("#96673f")),
    "plates": (_plates, Color.of("#a9b4ba")),
    "bars": (_bars, INK),
    "blank": (_blank, WHITE),
}
