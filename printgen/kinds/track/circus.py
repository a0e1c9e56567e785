"""Draws the scenery that makes an oval a Roman circus.

As on a mosaic, upright things are laid flat, leaning away from the sand.
"""

from collections import defaultdict
from random import Random

from printgen.art.arcs import arc
from printgen.art.textures import draw_texture
from printgen.assets.icons import draw_icon
from printgen.kinds.track.course import Course
from printgen.model.color import INK, PARCHMENT, Color
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import Box, rotate, scale, translate
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, rect
from printgen.source.colors import NAMED

_MARBLE = Color.from_hex("#f1eadb")
_STONE = Color.from_hex("#d9c8a5")
_SHADE = Color.from_hex("#54433a")
_GOLD = NAMED["gold"]
_TOGAS = [
    Color.from_hex(code) for code in ("#fbf7ee", "#fbf7ee", "#a8483a", "#48709f", "#dfb748", "#5d8259", "#7b5590")
]
_HEADS = [Color.from_hex(code) for code in ("#e5b990", "#c8905f", "#8a5a3b")]
# The stands are designed this deep, and scaled to suit the lane.
_DEPTH = 22
_PODIUM, _TIER, _TIERS = 3.4, 4.2, 3
_ARCADE = _PODIUM + _TIER * _TIERS


def measure_stands_depth(course: Course) -> float:
    """Return the depth of the stands, which grows with the lane's width."""
    return min(_DEPTH, max(12, (course.outer - course.inner) * 0.4))


def place_plaque(course: Course) -> Box:
    """Return the box for the oval's name, in the middle of the infield."""
    width = min(course.straight * 0.42, course.inner * 4)
    return Box.centered((0, 0), width, min(course.inner * 0.9, width * 0.4))


def draw_stands(course: Course, seed: str, accent: Color) -> Drawing:
    """Draw the stands round the track, with their crowd, gates and imperial box."""
    zoom = measure_stands_depth(course) / _DEPTH
    stands = Course(0, course.outer / zoom, course.straight / zoom, 0, 0, 0)
    r = stands.outer
    items: list[Item] = [PathItem(stands.ring(r + _DEPTH), _STONE.lighten(0.25), INK, 0.5)]
    arch = Outline("MLCCLZ", (-1.7, 0, -1.7, 2.6, -1.7, 3.6, -1, 4.3, 0, 4.3, 1, 4.3, 1.7, 3.6, 1.7, 2.6, 1.7, 0))
    items.append(
        PathItem(
            join_outlines(arch.transform(at) for at in stands.place_around(r + _ARCADE, 5.4)), _SHADE, role="decor"
        )
    )
    items.append(PathItem(stands.ring(r + _DEPTH - 0.7), None, NAMED["red"].mix(_STONE, 0.3), 0.9, "decor"))
    for tier in range(_TIERS, 0, -1):
        items.append(PathItem(stands.ring(r + _PODIUM + tier * _TIER), _STONE.darken(0.07 * tier), _SHADE, 0.25))
    items += _draw_crowd(stands, Random(f"crowd {seed}"))
    items += _draw_stairs(stands)
    items.append(PathItem(stands.ring(r + _PODIUM), _MARBLE, INK, 0.35))
    swag = Outline("MCZ", (-3, _PODIUM - 0.2, -2, -0.2, 2, -0.2, 3, _PODIUM - 0.2))
    swags = [swag.transform(at) for at in stands.place_around(r, 6.4)]
    items += (
        PathItem(join_outlines(swags[::2]), accent, role="decor"),
        PathItem(join_outlines(swags[1::2]), _GOLD, role="decor"),
    )
    items.append(group(_draw_imperial_box(accent), translate(0, -r)))
    for side in (90, -90):
        items.append(group(_draw_gate(), rotate(side) @ translate(0, -r - stands.straight / 2)))
    return (group(items, scale(zoom)),)


def _draw_crowd(stands: Course, rng: Random) -> Drawing:
    """Draw the spectators. There are about a thousand, so each body and head is one short, round stroke."""
    strokes: dict[tuple[int, float, Color], list[Outline]] = defaultdict(list)
    for tier in range(_TIERS):
        for at in stands.place_around(stands.outer + _PODIUM + tier * _TIER, 3.3, tier / 2):
            if rng.random() < 0.07:
                continue
            x, y, layer = rng.uniform(-0.35, 0.35), rng.uniform(0.9, 1.35), (_TIERS - tier) * 4
            body, head = line(at((x, y - 0.2)), at((x, y + 0.1))), line(at((x, y + 1.7)), at((x, y + 1.85)))
            skin = rng.choice(_HEADS)
            if rng.random() < 0.18:
                side = rng.choice((-1, 1))
                strokes[layer + 3, 0.5, skin].append(line(at((x + side, y + 0.7)), at((x + side * 1.5, y + 2.6))))
            strokes[layer, 2.85, _SHADE].append(body)
            strokes[layer + 1, 2.5, rng.choice(_TOGAS)].append(body)
            strokes[layer + 2, 1.85, _SHADE].append(head)
            strokes[layer + 3, 1.5, skin].append(head)
    return tuple(
        PathItem(join_outlines(strokes[key]), None, key[2], key[1], "decor", round=True) for key in sorted(strokes)
    )


def _draw_stairs(stands: Course) -> Drawing:
    rise = _TIER * _TIERS
    flight = rect(Box(-2.2, 0, 4.4, rise))
    steps = join_outlines(line((-2.2, rise * step / 9), (2.2, rise * step / 9)) for step in range(1, 9))
    places = list(stands.place_around(stands.outer + _PODIUM, 58, 0.5))
    return (
        PathItem(join_outlines(flight.transform(at) for at in places), _MARBLE, _SHADE, 0.25),
        PathItem(join_outlines(steps.transform(at) for at in places), None, _STONE.darken(0.3), 0.2),
    )


def _draw_imperial_box(accent: Color) -> Drawing:
    """Draw the emperor's box as a small temple that stands on the origin."""
    columns = join_outlines(rect(Box(x - 1, -14.5, 2, 10)) for x in (-18, -12.5, -7, 7, 12.5, 18))
    hem = ((-8, -4.5), (8, -4.5), (8, -1), (0, 0), (-8, -1))
    return (
        PathItem(rect(Box(-20, -15, 40, 11)), accent.darken(0.25)),
        draw_icon("caesar", Box(-5, -14.2, 10, 10), _MARBLE, decor=True),
        PathItem(columns + rect(Box(-22, -4.5, 44, 4.5)) + rect(Box(-21, -16.3, 42, 1.8)), _MARBLE, INK, 0.3),
        PathItem(polygon(((-22.5, -16.3), (0, -22), (22.5, -16.3))), _MARBLE, INK, 0.3, round=True),
        PathItem(polygon(((-14, -17.1), (0, -20.7), (14, -17.1))), _GOLD, role="decor"),
        PathItem(polygon(hem), accent, _GOLD, 0.45),
    )


def _draw_gate() -> Drawing:
    """Draw a triumphal arch that stands on the origin."""

    def build_opening(x: float, half: float, height: float) -> Outline:
        top = arc((x, half - height), half, -90, 90)
        return Outline(f"ML{top.verbs[1:]}LZ", (x - half, 0, *top.coords, x + half, 0))

    piers = join_outlines(rect(Box(x - 0.7, -15.5, 1.4, 15.5)) for x in (-13.6, -6.2, 6.2, 13.6))
    return (
        PathItem(rect(Box(-15, -21, 30, 21)), _MARBLE, INK, 0.35),
        PathItem(build_opening(0, 4.4, 13.5) + build_opening(-9.9, 2.2, 8.5) + build_opening(9.9, 2.2, 8.5), _SHADE),
        PathItem(rect(Box(-9, -20, 18, 2.4)) + circle((-9.9, -12), 1.6) + circle((9.9, -12), 1.6), _GOLD, role="decor"),
        PathItem(piers + rect(Box(-16, -16.8, 32, 1.3)) + rect(Box(-16, -22, 32, 1.2)), _MARBLE, INK, 0.25),
    )


def draw_ruts(course: Course, seed: str, sand: Color) -> Drawing:
    """Draw pairs of wheel ruts, broken where the sand was raked."""
    rng, lane = Random(f"ruts {seed}"), course.outer - course.inner
    paths = []
    for share in (0.14, 0.36, 0.6):
        dash = tuple(rng.uniform(0.25, 1.4) * lane for _ in range(6))
        pair = course.ring(course.inner + lane * share) + course.ring(course.inner + lane * (share + 0.07))
        paths.append(PathItem(pair, None, sand.darken(0.07), lane * 0.012, "decor", dash, round=True))
    return tuple(paths)


def draw_spina(course: Course, seed: str) -> Drawing:
    """Draw the central barrier: a basin between marble walls, lap-counting dolphins, obelisks and turning posts."""
    r, end = course.inner, course.straight / 2
    basin = Box(-end, -r * 0.66, 2 * end, r * 1.32)
    joints = join_outlines(line(at((0, 0)), at((0, r * 0.14))) for at in course.place_around(r * 0.86, r * 0.3))
    items: list[Item] = [
        PathItem(course.ring(r), _MARBLE, INK, 0.6),
        PathItem(joints, None, _STONE.darken(0.25), 0.2, "decor"),
        PathItem(course.ring(r * 0.86), _STONE, _SHADE, 0.3),
        PathItem(course.ring(r * 0.77), None, NAMED["red"].mix(_STONE, 0.3), r * 0.04, "decor", (r * 0.06, r * 0.04)),
        group(draw_texture("water", basin, seed), clip=rect(basin, r * 0.1)),
        PathItem(rect(basin, r * 0.1), None, _SHADE, 0.4),
    ]
    start = place_plaque(course).right + place_plaque(course).h * 0.28
    room = end - start - r * 0.55
    size = min(r * 1.15, room * 0.5)
    for side in (-1, 1):
        items.append(group(_draw_turning_posts(), translate(side * end, 0) @ scale(r / 34)))
        if size > 4:
            items.append(group(_draw_obelisk(), translate(side * (start + room * 0.27), 0) @ scale(size / 38)))
            dolphin = draw_icon("dolphin", Box.centered((0, 0), size * 0.78, size * 0.78), _GOLD, _SHADE, 0.35)
            items.append(group([dolphin], translate(side * (start + room * 0.72), 0) @ scale(-side, 1)))
    return tuple(items)


def _draw_obelisk() -> Drawing:
    granite = Color.from_hex("#c98a72")
    signs = [circle((0, y), 0.75) if n % 2 else line((-1, y), (1, y)) for n, y in enumerate(range(-19, 12, 3))]
    return (
        PathItem(rect(Box(-8, 17, 16, 3)) + rect(Box(-6, 13, 12, 4)), _MARBLE, INK, 0.35),
        PathItem(polygon(((-4, 13), (-2.6, -23), (2.6, -23), (4, 13))), granite, INK, 0.35),
        PathItem(polygon(((2, 12.8), (1.4, -22.8), (2.4, -22.8), (3.8, 12.8))), granite.darken(0.18), role="decor"),
        PathItem(join_outlines(signs), None, granite.darken(0.5), 0.35, "decor", round=True),
        PathItem(polygon(((-2.6, -23), (0, -28), (2.6, -23))), _GOLD, INK, 0.35, round=True),
    )


def _draw_turning_posts() -> Drawing:
    """Draw the turning posts: three gilded cones on a round base."""
    items: list[Item] = [
        PathItem(circle((0, 0), 22.5), _MARBLE, _SHADE, 0.4),
        PathItem(circle((0, 0), 20), PARCHMENT, _GOLD, 0.6),
    ]
    for x, top in ((-7.5, -11), (7.5, -11), (0, -15)):
        cone = polygon(((x - 3.6, 10), (x - 0.5, top), (x + 0.5, top), (x + 3.6, 10)))
        bands = join_outlines(line((x - 4, y), (x + 4, y)) for y in (-4, 1, 6))
        items += PathItem(cone, _GOLD), group([PathItem(bands, None, _GOLD.darken(0.35), 0.9, "decor")], clip=cone)
        items += PathItem(cone, None, INK, 0.35), PathItem(circle((x, top - 1), 1.4), _GOLD, INK, 0.35)
    return *items, PathItem(rect(Box(-12.5, 10, 25, 3.5)), _STONE, INK, 0.35)
