"""Draws a sheet's marks: crop marks, its name, a scale bar and the legend of its folds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from printgen.draw.guides import guide
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST, Style
from printgen.model.color import INK
from printgen.model.diagnostic import position_of
from printgen.model.drawing import Drawing, Item, Path, group, shared
from printgen.model.geometry import Affine, Box, Edge, Size, move, turn
from printgen.model.lines import Lines
from printgen.model.outline import joined, line

BAR = 50
_HEIGHT = 2.4
_SPACE = 5
_STYLE = Style(SMALLEST + 0.5, color=INK.lighter(0.2), valign="middle")
# From the paper's edge. Every printer reaches the first two; the rest are for sheets that leave no other room.
_CLEARANCES = (7.0, 6.0, 5.0, 4.0, 3.3)
PRINTABLE = 6.0


@dataclass(frozen=True)
class Tag:
    """One line of small print, starting at the origin."""

    drawing: Drawing
    width: float


@lru_cache(maxsize=4)
def surround(
    placed: tuple[tuple[Box, Affine, Box], ...], size: Size, crop_bleed: float | None
) -> tuple[Drawing, tuple[Box, ...]]:
    """Return the crop marks, and the boxes that captions must avoid.

    `placed` holds each piece's box, transform and window. A `crop_bleed` of None means no marks. Cached, since every
    full sheet of a deck has the same.
    """
    cards = [place.box(box) for box, place, _ in placed]
    crops = [] if crop_bleed is None else _crop_marks(cards, crop_bleed, size)
    block = Box.enclosing(place.box(window) for _, place, window in placed)
    drawing = (Path(joined(line(*mark) for mark in crops), None, INK, 0.15, "mark"),) if crops else ()
    return drawing, (block, *(Box.around(mark).inset(-0.2) for mark in crops))


def _crop_marks(cards: list[Box], bleed: float, size: Size) -> list[Edge]:
    """Return a short line in line with every cut, outside the block of cards and its bleed."""
    block = Box.enclosing(cards)
    xs = sorted({round(x, 4) for card in cards for x in (card.x, card.right)})
    ys = sorted({round(y, 4) for card in cards for y in (card.y, card.bottom)})

    def reaches(low: float, high: float, limit: float) -> list[tuple[float, float]]:
        start = bleed + 0.5
        spans = (max(1.0, low - start - 5), low - start), (high + start, min(limit - 1, high + start + 5))
        return [(a, b) for a, b in spans if b > a]

    down = [((x, a), (x, b)) for a, b in reaches(block.y, block.bottom, size[1]) for x in xs]
    return down + [((a, y), (b, y)) for a, b in reaches(block.x, block.right, size[0]) for y in ys]


class Captions:
    """Writes the small print of one part's sheets."""

    def __init__(self, studio: Studio, title: str) -> None:
        self._studio = studio
        self._name = title if title == studio.title else f"{studio.title} · {title}"
        # A letter that no font has is reported at the title that holds it.
        self._at = position_of(title if studio.type.lacking(title, _STYLE) else studio.title)
        self._legend = lru_cache(self._make_legend)
        self._bar = self._make_bar()

    def tags(self, number: str, lines: Lines, room: float) -> list[Tag]:
        """Return a sheet's name, scale bar and any legend, most important first. A long name is cut short."""
        name = self._name
        named = self._text(f"{name} · {number}")
        while len(name) > 8 and named.width > room:
            name = name[: min(120, len(name) - 4)].rstrip() + "…"
            named = self._text(f"{name} · {number}")
        roles = tuple(role for role, layer in lines.layers().items() if layer)
        legend = [self._legend(roles)] if lines.valley or lines.mountain else []
        return [named, self._bar, *legend]

    def _text(self, text: str, x: float = 0) -> Tag:
        paragraph = self._studio.type.wrap(" ".join(text.split()), 1e9, _STYLE, self._at)
        return Tag(paragraph.draw(Box(x, 0, 0, _HEIGHT)), x + paragraph.width)

    def _make_bar(self) -> Tag:
        ticks = [line((x, _HEIGHT - 0.4), (x, 0.3 if x % BAR == 0 else 1.1)) for x in range(0, BAR + 1, 10)]
        rule = line((0, _HEIGHT - 0.4), (BAR, _HEIGHT - 0.4))
        words = self._text(f"{BAR} mm", BAR + 1.2)
        paths = Path(rule, None, INK, 0.2, "mark"), Path(joined(ticks), None, INK, 0.15, "mark")
        return Tag((shared(paths + words.drawing),), words.width)

    def _make_legend(self, roles: tuple[str, ...]) -> Tag:
        items: list[Item] = []
        x = 0.0
        for role in roles:
            words = self._text(self._studio.label(f"sheets.{role}"), x + 9.2)
            items += guide(role, line((x, _HEIGHT / 2), (x + 8.2, _HEIGHT / 2))), *words.drawing
            x = words.width + 3
        return Tag(tuple(items), x - 3)


def in_box(tags: list[Tag], box: Box) -> Drawing:
    """Place captions side by side in a box, on as many rows as they need."""
    items = []
    x, y = box.x, box.y
    for tag in tags:
        if x > box.x and x + tag.width > box.right:
            x, y = box.x, y + 2 * _HEIGHT
        items.append(group(tag.drawing, move(x, y)))
        x += tag.width + _SPACE
    return tuple(items)


def in_margins(tags: list[Tag], size: Size, taken: tuple[Box, ...], clear: float) -> Drawing | None:
    """Place each caption in the first free spot along the paper's edges.

    Returns None if the name or the scale bar finds no spot at least `clear` from the edge.
    """
    places = _first_places(tuple(tag.width for tag in tags), size, taken, clear)
    if None in places[:2]:
        return None
    return tuple(group(tag.drawing, place) for tag, place in zip(tags, places, strict=True) if place)


@lru_cache(maxsize=32)
def _first_places(widths: tuple[float, ...], size: Size, taken: tuple[Box, ...], clear: float) -> list[Affine | None]:
    places = []
    for index, width in enumerate(widths):
        places.append(place := next(_places(width, size, taken, clear if index < 2 else 0), None))
        if place is not None:
            taken += (place.box(Box(0, 0, width, _HEIGHT).inset(-_SPACE + 1, -1)),)
    return places


def _places(width: float, size: Size, taken: tuple[Box, ...], least: float) -> Iterator[Affine]:
    """Yield the free spots for a caption along the four edges, those furthest from the edge first."""
    w, h = size
    for clear in (each for each in _CLEARANCES if each >= least):
        far = clear + _HEIGHT
        upwards = turn(-90)
        strips = (
            (move(0, h - far), w),
            (move(0, clear), w),
            (move(clear, h) @ upwards, h),
            (move(w - far, h) @ upwards, h),
        )
        for strip, length in strips:
            inverse = strip.inverse()
            band = Box(0, -0.4, length, _HEIGHT + 0.8)
            x = 10.0
            for box in sorted(box for box in map(inverse.box, taken) if box.overlaps(band)):
                if x + width + 1 <= box.x:
                    break
                x = max(x, box.right + 1.5)
            if x + width <= length - 7:
                yield strip @ move(x, 0)
