"""Draws trees, ivy, brambles and other plants."""

import math
from random import Random

from printgen.draw.freehand import fills, mottled, scatter, shade, speck, steps, strokes
from printgen.draw.scenery.item import Scenery, inked
from printgen.draw.textures.ground import tuft
from printgen.model.bearings import ahead
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Item, group
from printgen.model.geometry import Box, Point, move, scale, turn
from printgen.model.outline import Outline, joined, polygon, polyline, rect, smooth

_BARK = Color.of("#4d3d36")
_TWIG = 0.6
_LEAF = Outline("MCCZ", (0, 0, 0.25, -0.42, 0.7, -0.36, 1, 0, 0.7, 0.36, 0.25, 0.42, 0, 0))


def _leaf(stalk: Point, length: float, angle: float) -> Outline:
    return _LEAF.transformed(move(*stalk) @ turn(angle) @ scale(length))


def _limbs(start: Point, angle: float, length: float, girth: float, rng: Random) -> list[list[Point]]:
    """Return the polygons of a branch and, recursively, of those that fork from it."""
    spine, left, right = start, [], []
    for share in (1, 0.86, 0.76, 0.68 if girth > _TWIG else 0.05):
        left.append(ahead(spine, angle - 90, girth * share / 2))
        right.append(ahead(spine, angle + 90, girth * share / 2))
        end, angle = spine, angle + rng.uniform(-19, 19)
        spine = ahead(spine, angle, length / 3)
    limbs = [[*left, ahead(end, angle, girth * (0.3 if girth > _TWIG else 2)), *right[::-1]]]
    if girth > _TWIG:
        angle += (-90 - angle) * 0.25
        for sign in (-1, 1):
            fork = angle + sign * rng.uniform(20, 46)
            limbs += _limbs(end, fork, length * rng.uniform(0.55, 0.8), girth * rng.uniform(0.52, 0.66), rng)
    return limbs


def dead_tree(box: Box, color: Color, rng: Random) -> Drawing:
    import shapely

    roots = [(-9, 0), (-4.6, -2.4), (-3.4, -7), (3.4, -7), (4.8, -2), (9.5, 0)]
    # As one shape, so that no outline shows where limbs cross.
    whole = shapely.union_all([shapely.Polygon(limb).buffer(0) for limb in (roots, *_limbs((0, -4), -90, 24, 8, rng))])
    wood = joined(polygon(ring.coords[:-1]) for ring in shapely.get_rings(shapely.get_parts(whole)))
    reach = 2 * max(-wood.bounds.x, wood.bounds.right)
    place = move(box.center[0], box.bottom) @ scale(
        min(1.15 * box.w / reach, box.h / wood.bounds.h), box.h / wood.bounds.h
    )
    wood = wood.transformed(place)
    bark = [
        polyline([(x, -1), (x * 0.5, -6), (x * 0.45, -rng.uniform(8, 12))]).transformed(place) for x in (-2.6, 0.4, 3)
    ]
    return inked(wood, color, 0.2), *strokes(bark, shade(color, -0.2), 0.25)


def _fir(foot: Point, height: float, rng: Random) -> Outline:
    (x, y), tiers = foot, max(4, min(9, round(height / 7)))
    sides = []
    for sign in (-1, 1):
        side: list[Point] = []
        for tier in range(1, tiers + 1):
            reach, level = (
                height * 0.2 * (tier / tiers) ** 0.8 * rng.uniform(0.85, 1.15),
                y - height * (1 - 0.9 * tier / tiers),
            )
            side += (x + sign * reach, level + rng.uniform(-0.6, 0.6)), (x + sign * reach * 0.5, level - height * 0.012)
        sides.append([*side[:-1], (x + sign * height * 0.02, y - height * 0.11), (x + sign * height * 0.025, y)])
    return polygon([(x, y - height), *sides[1], *sides[0][::-1]])


def fir(box: Box, color: Color, rng: Random) -> Drawing:
    x, tree = box.center[0], _fir((box.center[0], box.bottom), box.h, rng)
    dark = fills(
        [polygon([(x, box.y), (box.right + 9, box.y), (box.right + 9, box.bottom), (x + box.h * 0.03, box.bottom)])],
        shade(color, 0.22),
    )
    boughs = [polyline([(u - 1.2, v + 0.9), (u, v), (u + 1.2, v + 0.9)]) for u, v in scatter(box, 4.6, rng, 0.7)]
    trunk = fills([rect(Box(x - box.h * 0.03, box.bottom - box.h * 0.1, box.h * 0.06, box.h * 0.1))], _BARK)
    details = group([*dark, *strokes(boughs, shade(color, -0.2), 0.25), *trunk], clip=tree)
    return inked(tree, color, 0.5), details


def trees(box: Box, color: Color, rng: Random) -> Drawing:
    items: list[Item] = [*fills([rect(Box(box.x, box.y + box.h * 0.5, box.w, box.h * 0.5))], shade(color, 0.7))]
    for tall, tone in ((1, shade(color, 0.42)), (0.76, shade(color, 0.16)), (0.48, shade(color, -0.08))):
        for x, w in steps(box.x - 8, box.right + 4, box.h * 0.13 + 2, box.h * 0.2 + 2, rng):
            height = box.h * tall * rng.uniform(0.78, 1)
            items += fir(Box(x + w / 2 - height / 4, box.bottom - height, height / 2, height), tone, rng)
    return tuple(items)


def ivy(box: Box, color: Color, rng: Random) -> Drawing:
    stems, leaves = [], []
    for x, _ in steps(box.x + 2, box.right - 1, 2.5, 5, rng):
        point, angle = (box.center[0] + (x - box.center[0]) * 0.6, box.bottom), -90 + 40 * (x - box.center[0]) / box.w
        stem = [point]
        for _ in range(max(2, round(box.h / 2.4 * rng.uniform(0.5, 1) * (1 - abs(x - box.center[0]) / box.w)))):
            stem.append(point := ahead(point, angle + rng.uniform(-45, 45), 2.6))
            leaves += [
                _leaf(point, rng.uniform(2.2, 3.3), 90 + sign * rng.uniform(30, 110))
                for sign in (-1, 1)
                if rng.random() < 0.8
            ]
        stems.append(smooth(stem))
    tones = [shade(color, 0.25), color, shade(color, -0.2)]
    return *strokes(stems, _BARK, 0.35, "area"), *mottled(leaves, tones, shade(color, 0.7), 0.16, rng)


def brambles(box: Box, color: Color, rng: Random) -> Drawing:
    stems, thorns, leaves, berries = [], [], [], []
    inner = box.inset(min(4, box.w / 4), min(4, box.h / 4))
    for _ in range(math.ceil(box.w * box.h / 130)):
        point = rng.uniform(inner.x, inner.right), rng.uniform(inner.y, inner.bottom)
        angle, curl, stem = rng.uniform(0, 360), rng.choice((-1, 1)) * rng.uniform(6, 14), [point]
        for step in range(11):
            angle += curl * (1 + step * 0.35)
            stem.append(point := ahead(point, angle, 2.3 - step * 0.09))
            side = angle + (90 if step % 2 else -90)
            thorns.append(polygon([ahead(point, angle, -0.45), ahead(point, side, 1.15), ahead(point, angle, 0.45)]))
            if rng.random() < 0.3:
                leaves.append(_leaf(point, rng.uniform(2.2, 3), side + 150))
        stems.append(smooth(stem))
        berries += [speck(ahead(stem[3], turned, 0.5)) for turned in (0, 120, 240)] * (rng.random() < 0.4)
    green = color.mix(Color.of("#6f8f55"), 0.75)
    return (
        *mottled(leaves, [green, shade(green, -0.2)], shade(green, 0.3), 0.13, rng),
        # Under the stems, a paler line is what --ink-saver keeps: a dark one would hide the squares.
        *strokes(stems, shade(color, -0.5), 0.2, "area"),
        *strokes(stems, color, 0.4),
        *fills(thorns, color),
        *strokes(berries, Color.of("#7a3550"), 0.85),
    )


def leaves(box: Box, color: Color, rng: Random) -> Drawing:
    fallen = [
        _leaf((x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)), rng.uniform(2, 3.2), rng.uniform(0, 360))
        for x, y in scatter(box.inset(3), 13, rng, 0.6)
        for _ in range(rng.randint(1, 3))
    ]
    return mottled(fallen, [color, shade(color, -0.3), shade(color, 0.12)], shade(color, 0.35), 0.13, rng)


def weeds(box: Box, color: Color, rng: Random) -> Drawing:
    tufts = [
        tuft((x, box.bottom + 0.3), box.h * rng.uniform(0.45, 1), rng) for x, _ in steps(box.x, box.right, 2, 8, rng)
    ]
    return *strokes(tufts, shade(color, 0.65), 0.75), *strokes(tufts, color, 0.4, "area")


SCENERY = {
    "dead-tree": Scenery(dead_tree, _BARK, "foot", (46, 66), wild=True),
    "fir": Scenery(fir, Color.of("#46664f"), "foot", (30, 60), wild=True),
    "trees": Scenery(trees, Color.of("#46664f"), "foot", share=0.95),
    "ivy": Scenery(ivy, Color.of("#5d7d4a"), "foot", (22, 58), wild=True),
    "weeds": Scenery(weeds, Color.of("#7d9562"), "foot", share=0.1),
    "brambles": Scenery(brambles, Color.of("#66564e"), "floor"),
    "leaves": Scenery(leaves, Color.of("#c2955a"), "floor"),
}
