"""Scenery that runs the length of a wall."""

from random import Random

from printgen.draw.freehand import blob, fills, mottled, shade, speck, steps, strokes
from printgen.draw.scenery.item import Scenery, inked, veil
from printgen.model.color import INK, Color
from printgen.model.drawing import Drawing, Item, Path
from printgen.model.geometry import Box, move, scale
from printgen.model.outline import Outline, circle, joined, line, polygon, polyline, rect

_SKINS = [Color.of(code) for code in ("#e8c4a0", "#cf9c72", "#9a6a48", "#f0d7bd")]
_CLOTHES = [Color.of(code) for code in ("#b5533f", "#e3d5b8", "#4f8088", "#c99b45", "#77588a")]
_HAIR = Outline("MCZ", (-1, -0.2, -1, -1.4, 1, -1.4, 1, -0.2))


def _posts(box: Box, gap: float) -> list[float]:
    count = max(1, round(box.w / gap))
    return [box.x + box.w * index / count for index in range(count + 1)]


def crowd(box: Box, color: Color, rng: Random) -> Drawing:
    items: list[Item] = [Path(rect(box), color)]
    rows = max(2, min(8, round(box.h / 5.5)))
    head = max(0.8, box.h / (rows + 0.9) * 0.34)
    for row in range(rows):
        dusk = 0.5 * (1 - (row + 1) / rows)
        skins, clothes = ([each.mix(color, dusk) for each in tones] for tones in (_SKINS, _CLOTHES))
        level = box.y + box.h * (row + 1.05) / (rows + 0.9)
        people = [
            (x, level + rng.uniform(-0.4, 0.4) * head) for x, _ in steps(box.x, box.right, 3.1 * head, 4.2 * head, rng)
        ]
        raised = [(x, y, sign) for x, y in people for sign in (-head, head) if rng.random() < 0.28]
        arms = [
            polyline([(x + sign, y + 1.7 * head), (x + 1.7 * sign, y + 0.5 * head), (x + 1.6 * sign, y - head)])
            for x, y, sign in raised
        ]
        bodies = [
            rect(Box(x - 1.45 * head, y + 0.9 * head, 2.9 * head, min(5 * head, box.bottom - y - 0.9 * head)), head)
            for x, y in people
        ]
        hair = (_HAIR.transformed(move(x, y) @ scale(head)) for x, y in people if rng.random() < 0.7)
        items += *strokes(arms, INK, head * 0.62 + 0.3), *strokes(arms, skins[1], head * 0.62, "area")
        items += mottled(bodies, clothes, INK, 0.16, rng)
        items += mottled([circle(each, head) for each in people], skins, INK, 0.16, rng)
        items += fills(hair, shade(color, 0.4))
        items += strokes(
            (speck((x + sign * head, y + 0.1 * head)) for x, y in people for sign in (-0.36, 0.36)), INK, head * 0.2
        )
        items += strokes((speck((x, y + 0.55 * head)) for x, y, _ in raised), INK, head * 0.38)
    return tuple(items)


def cage(box: Box, color: Color, rng: Random) -> Drawing:
    bars = [line((x, box.y), (x, box.bottom)) for x in _posts(box, 5.5)]
    rails = joined(rect(Box(box.x - 1, y, box.w + 2, 1.7)) for y in (box.y, box.bottom - 1.7))
    rivets = (speck((x, y)) for x in _posts(box, 5.5) for y in (box.y + 0.85, box.bottom - 0.85))
    return (
        *strokes(bars, INK, 0.85),
        *strokes(bars, color, 0.45, "mark"),
        inked(rails, color),
        *strokes(rivets, INK, 0.55),
    )


def railings(box: Box, color: Color, rng: Random) -> Drawing:
    xs, top = _posts(box, 4.6), box.y + box.h * 0.42
    tips = [
        (x + rng.uniform(-0.9, 0.9) * (rng.random() < 0.2), top - index % 2 * box.h * 0.08)
        for index, x in enumerate(xs)
    ]
    bars = [line((x, box.bottom), tip) for x, tip in zip(xs, tips, strict=True)]
    bars += [line((box.x, y), (box.right, y)) for y in (top + box.h * 0.17, box.bottom - box.h * 0.1)]
    spears = (polygon([(x, y - 2.8), (x + 1.05, y), (x, y + 1), (x - 1.05, y)]) for x, y in tips)
    return *strokes(bars, color, 0.7, "mark"), *fills(spears, color, "mark")


def pipes(box: Box, color: Color, rng: Random) -> Drawing:
    items: list[Item] = []
    for share, girth, tone in ((0.04, 0.5, color), (0.64, 0.3, shade(color, 0.3))):
        pipe = Box(box.x - 1, box.y + box.h * share, box.w + 2, box.h * girth)
        collars = (
            rect(Box(x, pipe.y - 0.45, 1.8, pipe.h + 0.9), 0.4)
            for x, _ in steps(box.x + 30 * share + 5, box.right, 17, 32, rng)
        )
        items += (
            inked(rect(pipe), tone),
            *fills([rect(Box(pipe.x, pipe.y + pipe.h * 0.2, pipe.w, pipe.h * 0.2))], shade(tone, -0.4)),
        )
        items.append(inked(joined(collars), shade(tone, -0.2)))
    return tuple(items)


def stripe(box: Box, color: Color, rng: Random) -> Drawing:
    bands = ((0, 0.1), (0.2, 0.6), (0.9, 0.1))
    return (
        inked(joined(rect(Box(box.x - 1, box.y + box.h * y, box.w + 2, box.h * h)) for y, h in bands), color, 0.18),
    )


def mist(box: Box, color: Color, rng: Random) -> Drawing:
    def bank() -> Outline:
        count = max(2, round(box.w * box.h / 900))
        centers = [
            (rng.uniform(box.x, box.right), rng.uniform(box.y + min(4, box.h / 2), box.bottom)) for _ in range(count)
        ]
        return joined(blob(center, rng.uniform(14, 26), rng, 0.17, 9) for center in centers)

    return tuple(veil(bank(), color, 0.2) for _ in range(3))


SCENERY = {
    "crowd": Scenery(crowd, Color.of("#3a3140"), "top", share=0.55),
    "cage": Scenery(cage, Color.of("#a7b0b4"), "top", share=0.55),
    "railings": Scenery(railings, Color.of("#1f1c24"), "rim", share=0.4),
    "pipes": Scenery(pipes, Color.of("#b8804f"), "top", share=0.12),
    "stripe": Scenery(stripe, Color.of("#b5533f"), "middle", share=0.2),
    "mist": Scenery(mist, Color.of("#f2f6f4"), "foot", share=0.25),
}
