"""Draws trees, ivy, brambles and other plants."""

import math
from random import Random

from printgen.art.random_shapes import (
    fill_mottled,
    fill_shapes,
    make_speck,
    scatter_points,
    shade,
    split_randomly,
    stroke_lines,
)
from printgen.art.scenery.item import Scenery, fill_outlined
from printgen.art.textures.ground import make_tuft
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Item, group
from printgen.model.geometry import Box, Point, rotate, scale, translate
from printgen.model.outline import Outline, polygon, polyline, rect, smooth_curve
from printgen.model.polar import move_point

_BARK = Color.from_hex("#4d3d36")
_TWIG_GIRTH = 0.6
_LEAF = Outline("MCCZ", (0, 0, 0.25, -0.42, 0.7, -0.36, 1, 0, 0.7, 0.36, 0.25, 0.42, 0, 0))


def _make_leaf(stalk: Point, length: float, angle: float) -> Outline:
    return _LEAF.transform(translate(*stalk) @ rotate(angle) @ scale(length))


def _grow_limbs(start: Point, angle: float, length: float, girth: float, rng: Random) -> list[list[Point]]:
    """Return the polygons of a branch and, recursively, of those that fork from it."""
    spine, left, right = start, [], []
    for share in (1, 0.86, 0.76, 0.68 if girth > _TWIG_GIRTH else 0.05):
        left.append(move_point(spine, angle - 90, girth * share / 2))
        right.append(move_point(spine, angle + 90, girth * share / 2))
        end, angle = spine, angle + rng.uniform(-19, 19)
        spine = move_point(spine, angle, length / 3)
    limbs = [[*left, move_point(end, angle, girth * (0.3 if girth > _TWIG_GIRTH else 2)), *right[::-1]]]
    if girth > _TWIG_GIRTH:
        angle += (-90 - angle) * 0.25
        for sign in (-1, 1):
            fork = angle + sign * rng.uniform(20, 46)
            limbs += _grow_limbs(end, fork, length * rng.uniform(0.55, 0.8), girth * rng.uniform(0.52, 0.66), rng)
    return limbs


def draw_dead_tree(box: Box, color: Color, rng: Random) -> Drawing:
    import shapely

    from printgen.model.shapes import shape_to_outline

    roots = [(-9, 0), (-4.6, -2.4), (-3.4, -7), (3.4, -7), (4.8, -2), (9.5, 0)]
    # As one shape, so that no outline shows where limbs cross.
    whole = shapely.union_all(
        [shapely.Polygon(limb).buffer(0) for limb in (roots, *_grow_limbs((0, -4), -90, 24, 8, rng))]
    )
    wood = shape_to_outline(whole)
    reach = 2 * max(-wood.bounds.x, wood.bounds.right)
    zoom = box.h / wood.bounds.h
    place = translate(box.center[0], box.bottom) @ scale(min(1.15 * box.w / reach, zoom), zoom)
    wood = wood.transform(place)
    bark = [
        polyline([(x, -1), (x * 0.5, -6), (x * 0.45, -rng.uniform(8, 12))]).transform(place) for x in (-2.6, 0.4, 3)
    ]
    return fill_outlined(wood, color, 0.2), *stroke_lines(bark, shade(color, -0.2), 0.25)


def _make_fir_outline(foot: Point, height: float, rng: Random) -> Outline:
    (x, y), tiers = foot, max(4, min(9, round(height / 7)))
    sides = []
    for sign in (-1, 1):
        side: list[Point] = []
        for tier in range(1, tiers + 1):
            reach = height * 0.2 * (tier / tiers) ** 0.8 * rng.uniform(0.85, 1.15)
            level = y - height * (1 - 0.9 * tier / tiers)
            side += (x + sign * reach, level + rng.uniform(-0.6, 0.6)), (x + sign * reach * 0.5, level - height * 0.012)
        sides.append([*side[:-1], (x + sign * height * 0.02, y - height * 0.11), (x + sign * height * 0.025, y)])
    return polygon([(x, y - height), *sides[1], *sides[0][::-1]])


def draw_fir(box: Box, color: Color, rng: Random) -> Drawing:
    x, tree = box.center[0], _make_fir_outline((box.center[0], box.bottom), box.h, rng)
    dark = fill_shapes(
        [polygon([(x, box.y), (box.right + 9, box.y), (box.right + 9, box.bottom), (x + box.h * 0.03, box.bottom)])],
        shade(color, 0.22),
    )
    boughs = [polyline([(u - 1.2, v + 0.9), (u, v), (u + 1.2, v + 0.9)]) for u, v in scatter_points(box, 4.6, rng, 0.7)]
    trunk = fill_shapes([rect(Box(x - box.h * 0.03, box.bottom - box.h * 0.1, box.h * 0.06, box.h * 0.1))], _BARK)
    details = group([*dark, *stroke_lines(boughs, shade(color, -0.2), 0.25), *trunk], clip=tree)
    return fill_outlined(tree, color, 0.5), details


def draw_trees(box: Box, color: Color, rng: Random) -> Drawing:
    items: list[Item] = [*fill_shapes([rect(Box(box.x, box.y + box.h * 0.5, box.w, box.h * 0.5))], shade(color, 0.7))]
    for tall, tone in ((1, shade(color, 0.42)), (0.76, shade(color, 0.16)), (0.48, shade(color, -0.08))):
        for x, w in split_randomly(box.x - 8, box.right + 4, box.h * 0.13 + 2, box.h * 0.2 + 2, rng):
            height = box.h * tall * rng.uniform(0.78, 1)
            items += draw_fir(Box(x + w / 2 - height / 4, box.bottom - height, height / 2, height), tone, rng)
    return tuple(items)


def draw_ivy(box: Box, color: Color, rng: Random) -> Drawing:
    stems, leaves = [], []
    for x, _ in split_randomly(box.x + 2, box.right - 1, 2.5, 5, rng):
        point, angle = (box.center[0] + (x - box.center[0]) * 0.6, box.bottom), -90 + 40 * (x - box.center[0]) / box.w
        stem = [point]
        for _ in range(max(2, round(box.h / 2.4 * rng.uniform(0.5, 1) * (1 - abs(x - box.center[0]) / box.w)))):
            stem.append(point := move_point(point, angle + rng.uniform(-45, 45), 2.6))
            leaves += [
                _make_leaf(point, rng.uniform(2.2, 3.3), 90 + sign * rng.uniform(30, 110))
                for sign in (-1, 1)
                if rng.random() < 0.8
            ]
        stems.append(smooth_curve(stem))
    tones = [shade(color, 0.25), color, shade(color, -0.2)]
    return *stroke_lines(stems, _BARK, 0.35, "area"), *fill_mottled(leaves, tones, shade(color, 0.7), 0.16, rng)


def draw_brambles(box: Box, color: Color, rng: Random) -> Drawing:
    stems, thorns, leaves, berries = [], [], [], []
    inner = box.inset(min(4, box.w / 4), min(4, box.h / 4))
    for _ in range(math.ceil(box.w * box.h / 130)):
        point = rng.uniform(inner.x, inner.right), rng.uniform(inner.y, inner.bottom)
        angle = rng.uniform(0, 360)
        curl = rng.choice((-1, 1)) * rng.uniform(6, 14)
        stem = [point]
        for step in range(11):
            angle += curl * (1 + step * 0.35)
            stem.append(point := move_point(point, angle, 2.3 - step * 0.09))
            side = angle + (90 if step % 2 else -90)
            thorns.append(
                polygon(
                    [move_point(point, angle, -0.45), move_point(point, side, 1.15), move_point(point, angle, 0.45)]
                )
            )
            if rng.random() < 0.3:
                leaves.append(_make_leaf(point, rng.uniform(2.2, 3), side + 150))
        stems.append(smooth_curve(stem))
        if rng.random() < 0.4:
            berries += [make_speck(move_point(stem[3], turned, 0.5)) for turned in (0, 120, 240)]
    green = color.mix(Color.from_hex("#6f8f55"), 0.75)
    return (
        *fill_mottled(leaves, [green, shade(green, -0.2)], shade(green, 0.3), 0.13, rng),
        # Under the stems, a paler line is what --ink-saver keeps: a dark one would hide the squares.
        *stroke_lines(stems, shade(color, -0.5), 0.2, "area"),
        *stroke_lines(stems, color, 0.4),
        *fill_shapes(thorns, color),
        *stroke_lines(berries, Color.from_hex("#7a3550"), 0.85),
    )


def draw_leaves(box: Box, color: Color, rng: Random) -> Drawing:
    fallen = [
        _make_leaf((x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)), rng.uniform(2, 3.2), rng.uniform(0, 360))
        for x, y in scatter_points(box.inset(3), 13, rng, 0.6)
        for _ in range(rng.randint(1, 3))
    ]
    return fill_mottled(fallen, [color, shade(color, -0.3), shade(color, 0.12)], shade(color, 0.35), 0.13, rng)


def draw_weeds(box: Box, color: Color, rng: Random) -> Drawing:
    tufts = [
        make_tuft((x, box.bottom + 0.3), box.h * rng.uniform(0.45, 1), rng)
        for x, _ in split_randomly(box.x, box.right, 2, 8, rng)
    ]
    return *stroke_lines(tufts, shade(color, 0.65), 0.75), *stroke_lines(tufts, color, 0.4, "area")


SCENERY = {
    "dead-tree": Scenery(draw_dead_tree, _BARK, "foot", (46, 66), may_overhang=True),
    "fir": Scenery(draw_fir, Color.from_hex("#46664f"), "foot", (30, 60), may_overhang=True),
    "trees": Scenery(draw_trees, Color.from_hex("#46664f"), "foot", share=0.95),
    "ivy": Scenery(draw_ivy, Color.from_hex("#5d7d4a"), "foot", (22, 58), may_overhang=True),
    "weeds": Scenery(draw_weeds, Color.from_hex("#7d9562"), "foot", share=0.1),
    "brambles": Scenery(draw_brambles, Color.from_hex("#66564e"), "floor"),
    "leaves": Scenery(draw_leaves, Color.from_hex("#c2955a"), "floor"),
}
