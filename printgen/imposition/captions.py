"""Draws a sheet's captions: its name, a scale bar and the legend of its folds."""

from collections.abc import Iterator
from functools import lru_cache

from printgen.art.context import RenderContext
from printgen.art.line_styles import draw_styled_line
from printgen.model.color import INK
from printgen.model.diagnostic import get_position
from printgen.model.drawing import Drawing, Item, PathItem, group, make_shared_group
from printgen.model.geometry import Affine, Box, Size, rotate, translate
from printgen.model.lines import CutFoldLines
from printgen.model.outline import join_outlines, line
from printgen.model.records import record
from printgen.text.typesetter import MIN_FONT_SIZE, TextStyle

SCALE_BAR_LENGTH = 50
_HEIGHT = 2.4
_SPACE = 5
_STYLE = TextStyle(MIN_FONT_SIZE + 0.5, color=INK.lighten(0.2), valign="middle")
# From the paper's edge. Every printer reaches the first two; the rest are for sheets that leave no other room.
_CLEARANCES = (7.0, 6.0, 5.0, 4.0, 3.3)
PRINTABLE_MARGIN = 6.0


@record
class CaptionLine:
    """One line of small print, starting at the origin."""

    drawing: Drawing
    width: float


class CaptionWriter:
    """Writes the small print of sheets that have one title."""

    def __init__(self, render: RenderContext, title: str) -> None:
        self._render = render
        self._name = title if title == render.title else f"{render.title} · {title}"
        # A letter that no font has is reported at the title that holds it.
        self._at = get_position(title if render.typesetter.find_missing_letters(title, _STYLE) else render.title)
        self._legend = lru_cache(self._make_legend)
        self._bar = self._make_bar()

    def make_captions(self, number: str, lines: CutFoldLines, room: float) -> list[CaptionLine]:
        """Return a sheet's name, scale bar and any legend, most important first. A long name is cut short."""
        name = self._name
        named = self._make_text(f"{name} · {number}")
        while len(name) > 8 and named.width > room:
            name = name[: min(120, len(name) - 4)].rstrip() + "…"
            named = self._make_text(f"{name} · {number}")
        roles = tuple(role for role, layer in lines.group_by_role().items() if layer)
        legend = [self._legend(roles)] if lines.valley or lines.mountain else []
        return [named, self._bar, *legend]

    def _make_text(self, text: str, x: float = 0) -> CaptionLine:
        paragraph = self._render.typesetter.wrap(" ".join(text.split()), 1e9, _STYLE, self._at)
        return CaptionLine(paragraph.draw(Box(x, 0, 0, _HEIGHT)), x + paragraph.width)

    def _make_bar(self) -> CaptionLine:
        ticks = [
            line((x, _HEIGHT - 0.4), (x, 0.3 if x % SCALE_BAR_LENGTH == 0 else 1.1))
            for x in range(0, SCALE_BAR_LENGTH + 1, 10)
        ]
        rule = line((0, _HEIGHT - 0.4), (SCALE_BAR_LENGTH, _HEIGHT - 0.4))
        words = self._make_text(f"{SCALE_BAR_LENGTH} mm", SCALE_BAR_LENGTH + 1.2)
        paths = PathItem(rule, None, INK, 0.2, "mark"), PathItem(join_outlines(ticks), None, INK, 0.15, "mark")
        return CaptionLine((make_shared_group(paths + words.drawing),), words.width)

    def _make_legend(self, roles: tuple[str, ...]) -> CaptionLine:
        items: list[Item] = []
        x = 0.0
        for role in roles:
            words = self._make_text(self._render.get_label(f"sheets.{role}"), x + 9.2)
            items += draw_styled_line(role, line((x, _HEIGHT / 2), (x + 8.2, _HEIGHT / 2))), *words.drawing
            x = words.width + 3
        return CaptionLine(tuple(items), x - 3)


def place_in_box(tags: list[CaptionLine], box: Box) -> Drawing:
    """Place captions side by side in a box, on as many rows as they need."""
    items = []
    x, y = box.x, box.y
    for tag in tags:
        if x > box.x and x + tag.width > box.right:
            x, y = box.x, y + 2 * _HEIGHT
        items.append(group(tag.drawing, translate(x, y)))
        x += tag.width + _SPACE
    return tuple(items)


def place_in_margins(tags: list[CaptionLine], size: Size, taken: tuple[Box, ...], clear: float) -> Drawing | None:
    """Place each caption in the first free spot along the paper's edges.

    Returns None if the name or the scale bar finds no spot at least `clear` from the edge.
    """
    places = _choose_spots(tuple(tag.width for tag in tags), size, taken, clear)
    if None in places[:2]:
        return None
    return tuple(group(tag.drawing, place) for tag, place in zip(tags, places, strict=True) if place)


@lru_cache(maxsize=32)
def _choose_spots(widths: tuple[float, ...], size: Size, taken: tuple[Box, ...], clear: float) -> list[Affine | None]:
    places = []
    for index, width in enumerate(widths):
        places.append(place := next(_iter_free_spots(width, size, taken, clear if index < 2 else 0), None))
        if place is not None:
            taken += (place.map_box(Box(0, 0, width, _HEIGHT).inset(-_SPACE + 1, -1)),)
    return places


def _iter_free_spots(width: float, size: Size, taken: tuple[Box, ...], least: float) -> Iterator[Affine]:
    """Yield the free spots for a caption along the four edges, those furthest from the edge first."""
    w, h = size
    for clear in (each for each in _CLEARANCES if each >= least):
        far = clear + _HEIGHT
        upwards = rotate(-90)
        strips = (
            (translate(0, h - far), w),
            (translate(0, clear), w),
            (translate(clear, h) @ upwards, h),
            (translate(w - far, h) @ upwards, h),
        )
        for strip, length in strips:
            inverse = strip.inverse()
            band = Box(0, -0.4, length, _HEIGHT + 0.8)
            x = 10.0
            for box in sorted(box for box in map(inverse.map_box, taken) if box.overlaps(band)):
                if x + width + 1 <= box.x:
                    break
                x = max(x, box.right + 1.5)
            if x + width <= length - 7:
                yield strip @ translate(x, 0)
