"""Flattens a drawing into its painted items, each with its transform and clips, and culls what is out of view."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from printgen.model.drawing import Drawing, Group, Image, Item, PathItem, Text
from printgen.model.geometry import IDENTITY, PT, Affine, Box, translate
from printgen.model.outline import Outline

_UNBOUNDED = Box(-1e6, -1e6, 2e6, 2e6)


class Layer(NamedTuple):
    """One painted item. `transform` and `clips`, outermost first, are in the coordinates of the whole drawing."""

    item: Item
    transform: Affine = IDENTITY
    clips: tuple[Outline, ...] = ()

    @property
    def window(self) -> Box | None:
        """The box that the clips leave open."""
        window: Box | None = _UNBOUNDED
        for clip in self.clips:
            window = window and intersect_boxes(window, clip.bounds)
        return window

    @property
    def box(self) -> Box | None:
        """A box that holds all the ink that shows, and perhaps a little more."""
        extent, window = _measure_extent(self.item), self.window
        return extent and window and intersect_boxes(self.transform.map_box(extent), window)

    def to_item(self) -> Item:
        """Return an item that paints this layer on its own."""
        item = self.item if self.transform == IDENTITY else Group((self.item,), self.transform)
        for clip in reversed(self.clips):
            item = Group((item,), clip=clip)
        return item


def iter_layers(
    drawing: Drawing,
    opens: Callable[[Group], bool] = lambda group: True,
    transform: Affine = IDENTITY,
    clips: tuple[Outline, ...] = (),
) -> Iterator[Layer]:
    """Yield a drawing's layers from the bottom up. A group for which `opens` is false stays one layer."""
    for item in drawing:
        if isinstance(item, Group) and opens(item):
            inner = transform @ item.transform
            yield from iter_layers(
                item.items, opens, inner, (*clips, item.clip.transform(inner)) if item.clip else clips
            )
        else:
            yield Layer(item, transform, clips)


def cull_to_box(drawing: Drawing, box: Box) -> Drawing:
    """Return `drawing` without what lies wholly outside `box`, which a viewer would draw for nothing."""
    kept: list[Item] = []
    for item in drawing:
        if (extent := _measure_extent(item)) and extent.overlaps(box):
            if isinstance(item, Group) and not item.shadow and not box.contains(extent):
                items = cull_to_box(item.items, item.transform.inverse().map_box(box))
                item = item if items == item.items else replace(item, items=items, shared=False)
            kept.append(item)
    return tuple(kept)


def intersect_boxes(a: Box, b: Box) -> Box | None:
    """Return the area that two boxes share, or None."""
    x, y, right, bottom = max(a.x, b.x), max(a.y, b.y), min(a.right, b.right), min(a.bottom, b.bottom)
    return Box(x, y, right - x, bottom - y) if right > x and bottom > y else None


def measure_drawing(drawing: Drawing) -> Box | None:
    """Return a box that holds all of a drawing's ink and perhaps a little more, or None if it has none."""
    boxes = list(filter(None, map(_measure_extent, drawing)))
    return Box.enclosing(boxes) if boxes else None


@lru_cache(maxsize=32768)
def _measure_extent(item: Item) -> Box | None:
    if isinstance(item, Image):
        return item.box
    if isinstance(item, Text):
        # Room for accents, descenders and the overhang of italics.
        em = item.size * PT
        box = Box(item.x - 0.1 * em, item.y - em, item.width + 0.25 * em, 1.3 * em)
        return box.inset(-item.stroke_width) if item.stroke else box
    if isinstance(item, PathItem):
        painted = item.outline and (item.fill or item.stroke)
        return item.outline.bounds.inset(-item.width / 2 if item.stroke else 0) if painted else None
    whole = measure_drawing(item.items)
    if whole and (shadow := item.shadow):
        whole = Box.enclosing([whole, translate(shadow.dx, shadow.dy).map_box(whole).inset(-shadow.reach)])
    shown = whole and intersect_boxes(whole, item.clip.bounds if item.clip else _UNBOUNDED)
    return shown and item.transform.map_box(shown)
