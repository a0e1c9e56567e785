"""Scenery that runs the length of a wall."""

from random import Random

from printgen.art.random_shapes import (
    fill_mottled,
    fill_shapes,
    make_blob,
    make_speck,
    shade,
    split_randomly,
    stroke_lines,
)
from printgen.art.scenery.item import Scenery, fill_outlined, fill_translucent
from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, Item, PathItem
from printgen.model.geometry import Box, scale, translate
from printgen.model.outline import Outline, circle, join_outlines, line, polygon, polyline, rect

_SKINS = [Color.from_hex(code) for code in ("#e8c4a0", "#cf9c72", "#9a6a48", "#f0d7bd")]
_CLOTHES = [Color.from_hex(code) for code in ("#b5533f", "#e3d5b8", "#4f8088", "#c99b45", "#77588a")]
_HAIR = Outline("MCZ", (-1, -0.2, -1, -1.4, 1, -1.4, 1, -0.2))


def _space_posts(box: Box, gap: float) -> list[float]:
    count = max(1, round(box.w / gap))
    return [box.x + box.w * index / count for index in range(count + 1)]


def draw_crowd(box: Box, color: Color, rng: Random) -> Drawing:
    items: list[Item] = [PathItem(rect(box), color)]
    rows = max(2, min(8, round(box.h / 5.5)))
    head = max(0.8, box.h / (rows + 0.9) * 0.34)
    for row in range(rows):
        # The further back a row is, the more it fades into the background.
        fade = 0.5 * (1 - (row + 1) / rows)
        skins, clothes = ([each.mix(color, fade) for each in tones] for tones in (_SKINS, _CLOTHES))
        level = box.y + box.h * (row + 1.05) / (rows + 0.9)
        people = [
            (x, level + rng.uniform(-0.4, 0.4) * head)
            for x, _ in split_randomly(box.x, box.right, 3.1 * head, 4.2 * head, rng)
        ]
        raised = [(x, y, side) for x, y in people for side in (-head, head) if rng.random() < 0.28]
        arms = [
            polyline([(x + side, y + 1.7 * head), (x + 1.7 * side, y + 0.5 * head), (x + 1.6 * side, y - head)])
            for x, y, side in raised
        ]
        bodies = [
            rect(Box(x - 1.45 * head, y + 0.9 * head, 2.9 * head, min(5 * head, box.bottom - y - 0.9 * head)), head)
            for x, y in people
        ]
        hair = (_HAIR.transform(translate(x, y) @ scale(head)) for x, y in people if rng.random() < 0.7)
        items += *stroke_lines(arms, INK, head * 0.62 + 0.3), *stroke_lines(arms, skins[1], head * 0.62, "area")
        items += fill_mottled(bodies, clothes, INK, 0.16, rng)
        items += fill_mottled([circle(each, head) for each in people], skins, INK, 0.16, rng)
        items += fill_shapes(hair, shade(color, 0.4))
        eyes = (make_speck((x + dx * head, y + 0.1 * head)) for x, y in people for dx in (-0.36, 0.36))
        mouths = (make_speck((x, y + 0.55 * head)) for x, y, _ in raised)
        items += *stroke_lines(eyes, INK, head * 0.2), *stroke_lines(mouths, INK, head * 0.38)
    return tuple(items)


def draw_cage(box: Box, color: Color, rng: Random) -> Drawing:
    xs = _space_posts(box, 5.5)
    bars = [line((x, box.y), (x, box.bottom)) for x in xs]
    rails = join_outlines(rect(Box(box.x - 1, y, box.w + 2, 1.7)) for y in (box.y, box.bottom - 1.7))
    rivets = (make_speck((x, y)) for x in xs for y in (box.y + 0.85, box.bottom - 0.85))
    return (
        *stroke_lines(bars, INK, 0.85),
        *stroke_lines(bars, color, 0.45, "mark"),
        fill_outlined(rails, color),
        *stroke_lines(rivets, INK, 0.55),
    )


def draw_railings(box: Box, color: Color, rng: Random) -> Drawing:
    xs, top = _space_posts(box, 4.6), box.y + box.h * 0.42
    tips = [
        (x + rng.uniform(-0.9, 0.9) * (rng.random() < 0.2), top - index % 2 * box.h * 0.08)
        for index, x in enumerate(xs)
    ]
    bars = [line((x, box.bottom), tip) for x, tip in zip(xs, tips, strict=True)]
    bars += [line((box.x, y), (box.right, y)) for y in (top + box.h * 0.17, box.bottom - box.h * 0.1)]
    spears = (polygon([(x, y - 2.8), (x + 1.05, y), (x, y + 1), (x - 1.05, y)]) for x, y in tips)
    return *stroke_lines(bars, color, 0.7, "mark"), *fill_shapes(spears, color, "mark")


def draw_pipes(box: Box, color: Color, rng: Random) -> Drawing:
    items: list[Item] = []
    for share, girth, tone in ((0.04, 0.5, color), (0.64, 0.3, shade(color, 0.3))):
        pipe = Box(box.x - 1, box.y + box.h * share, box.w + 2, box.h * girth)
        collars = (
            rect(Box(x, pipe.y - 0.45, 1.8, pipe.h + 0.9), 0.4)
            for x, _ in split_randomly(box.x + 30 * share + 5, box.right, 17, 32, rng)
        )
        items += (
            fill_outlined(rect(pipe), tone),
            *fill_shapes([rect(Box(pipe.x, pipe.y + pipe.h * 0.2, pipe.w, pipe.h * 0.2))], shade(tone, -0.4)),
        )
        items.append(fill_outlined(join_outlines(collars), shade(tone, -0.2)))
    return tuple(items)


def draw_stripe(box: Box, color: Color, rng: Random) -> Drawing:
    bands = (Box(box.x - 1, box.y + box.h * y, box.w + 2, box.h * h) for y, h in ((0, 0.1), (0.2, 0.6), (0.9, 0.1)))
    return (fill_outlined(join_outlines(map(rect, bands)), color, 0.18),)


def draw_mist(box: Box, color: Color, rng: Random) -> Drawing:
    def make_bank() -> Outline:
        count = max(2, round(box.w * box.h / 900))
        centers = [
            (rng.uniform(box.x, box.right), rng.uniform(box.y + min(4, box.h / 2), box.bottom)) for _ in range(count)
        ]
        return join_outlines(make_blob(center, rng.uniform(14, 26), rng, 0.17, 9) for center in centers)

    return tuple(fill_translucent(make_bank(), color, 0.2) for _ in range(3))


SCENERY = {
    "crowd": Scenery(draw_crowd, Color.from_hex("#3a3140"), "top", share=0.55),
    "cage": Scenery(draw_cage, Color.from_hex("#a7b0b4"), "top", share=0.55),
    "railings": Scenery(draw_railings, Color.from_hex("#1f1c24"), "rim", share=0.4),
    "pipes": Scenery(draw_pipes, Color.from_hex("#b8804f"), "top", share=0.12),
    "stripe": Scenery(draw_stripe, Color.from_hex("#b5533f"), "middle", share=0.2),
    "mist": Scenery(draw_mist, Color.from_hex("#f2f6f4"), "foot", share=0.25),
}
