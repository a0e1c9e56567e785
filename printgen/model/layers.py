"""Flattens a drawing into its painted items, each with its transform and clips, and culls what is out of view."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from printgen.model.box_index import BoxIndex
from printgen.model.drawing import Drawing, Group, Image, Item, PathItem, Text
from printgen.model.geometry import IDENTITY, PT, Affine, Box, translate
from printgen.model.outline import Outline, rect

_UNBOUNDED = Box(-1e6, -1e6, 2e6, 2e6)
# A group of fewer items is not worth indexing, and a path of fewer steps is not worth trimming.
_MANY_ITEMS = 500
_MANY_STEPS = 200


class Layer(NamedTuple):
    """One painted item. `transform` and `clips`, outermost first, are in the coordinates of the whole drawing.

    `faded` says that it lies in a group with an opacity or a mask.
    """

    item: Item
    transform: Affine = IDENTITY
    clips: tuple[Outline, ...] = ()
    faded: bool = False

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
        extent, window = measure_item(self.item), self.window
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
    faded: bool = False,
) -> Iterator[Layer]:
    """Yield a drawing's layers from the bottom up. A group for which `opens` is false stays one layer."""
    for item in drawing:
        if isinstance(item, Group) and opens(item):
            inner = transform @ item.transform
            within = (*clips, item.clip.transform(inner)) if item.clip else clips
            if item.mask and (reach := measure_drawing(item.mask)):
                within = (*within, rect(reach).transform(inner))
            yield from iter_layers(item.items, opens, inner, within, faded or item.opacity < 1 or bool(item.mask))
        else:
            yield Layer(item, transform, clips, faded)


def cull_to_box(drawing: Drawing, box: Box, crop: Callable[[Image, Box], Image] | None = None) -> Drawing:
    """Return `drawing` without the items and the subpaths that lie outside `box` or their clips.

    `crop` cuts down an image that is partly outside.
    """
    if len(drawing) >= _MANY_ITEMS:
        drawing = tuple([drawing[number] for number in _index_items(drawing).find_overlapping(box)])
    kept: list[Item] = []
    for item in drawing:
        if not (extent := measure_item(item)) or not extent.overlaps(box):
            continue
        if isinstance(item, Group):
            item = item if _is_unclipped(item) and box.contains(extent) else _cull_group(item, box, crop)
        elif isinstance(item, PathItem) and not box.contains(extent):
            item = _cull_subpaths(item, box)
        elif isinstance(item, Image) and crop and not box.contains(extent):
            item = crop(item, box)
        kept.append(item)
    return tuple(kept)


def _is_unclipped(group: Group) -> bool:
    """Return whether a group plainly has no clip that could hide a part of it. A shared one is not looked into."""
    return not group.clip and all(type(each) is not Group or (each.shared and not each.clip) for each in group.items)


def _cull_group(group: Group, box: Box, crop: Callable[[Image, Box], Image] | None) -> Group:
    if group.shadow or not group.transform.determinant:
        return group
    view = intersect_boxes(group.transform.inverse().map_box(box), group.clip.bounds if group.clip else _UNBOUNDED)
    if group.shared and view and (whole := measure_drawing(group.items)):
        # One copy of an icon or a card's back is smaller than a trimmed copy for each use.
        seen = intersect_boxes(view, whole)
        if seen and seen.w * seen.h >= 0.7 * whole.w * whole.h:
            return group
    items = cull_to_box(group.items, view, crop) if view else ()
    return group if items == group.items else replace(group, items=items, shared=False)


def _cull_subpaths(path: PathItem, box: Box) -> PathItem:
    """Drop the subpaths that lie outside `box`. Under either fill rule, they change nothing within it."""
    if len(path.outline.verbs) < _MANY_STEPS:
        return path
    index, steps, points = _index_subpaths(path)
    # A mitred corner can reach five times the stroke's width.
    found = index.find_overlapping(box.inset(-path.width * (1 if path.round else 5) if path.stroke else 0))
    if len(found) == len(steps) - 1:
        return path
    verbs, coords = path.outline.verbs, path.outline.coords
    outline = type(path.outline)(
        "".join([verbs[steps[number] : steps[number + 1]] for number in found]),
        tuple(chain.from_iterable(coords[points[number] : points[number + 1]] for number in found)),
    )
    return replace(path, outline=outline)


@lru_cache(maxsize=256)
def _index_subpaths(path: PathItem) -> tuple[BoxIndex, Sequence[int], Sequence[int]]:
    """Return an index of a path's subpaths, and where each starts in its verbs and in its coordinates."""
    tails, coords = path.outline.verbs.split("M")[1:], path.outline.coords
    steps = array("L", accumulate((len(tail) + 1 for tail in tails), initial=0))
    points = array("L", accumulate((2 + 2 * tail.count("L") + 6 * tail.count("C") for tail in tails), initial=0))
    boxes = (Outline("M", coords[start:end]).bounds for start, end in pairwise(points))
    return BoxIndex(boxes, path.outline.bounds), steps, points


@lru_cache(maxsize=16)
def _index_items(drawing: Drawing) -> BoxIndex:
    boxes = [measure_item(item) for item in drawing]
    whole = Box.enclosing(filter(None, boxes)) if any(boxes) else _UNBOUNDED
    return BoxIndex((box or whole._replace(w=0, h=0) for box in boxes), whole)


def intersect_boxes(a: Box, b: Box) -> Box | None:
    """Return the area that two boxes share, or None."""
    (ax, ay, aw, ah), (bx, by, bw, bh) = a, b
    x, y, right, bottom = max(ax, bx), max(ay, by), min(ax + aw, bx + bw), min(ay + ah, by + bh)
    return Box(x, y, right - x, bottom - y) if right > x and bottom > y else None


def measure_drawing(drawing: Drawing) -> Box | None:
    """Return a box that holds all of a drawing's ink and perhaps a little more, or None if it has none."""
    boxes = list(filter(None, map(measure_item, drawing)))
    return Box.enclosing(boxes) if boxes else None


@lru_cache(maxsize=32768)
def measure_item(item: Item) -> Box | None:
    """Return a box that holds an item's ink, or None if it has none."""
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
    whole = measure_item(item.items[0]) if len(item.items) == 1 else measure_drawing(item.items)
    if whole and (shadow := item.shadow):
        whole = Box.enclosing([whole, translate(shadow.dx, shadow.dy).map_box(whole).inset(-shadow.reach)])
    shown = whole and intersect_boxes(whole, item.clip.bounds if item.clip else _UNBOUNDED)
    return shown and item.transform.map_box(shown)
