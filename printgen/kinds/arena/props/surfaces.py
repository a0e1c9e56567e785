"""Works out the box that a prop takes on a floor or a wall."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from printgen.art.scenery import get_scenery
from printgen.art.scenery.grid import FloorGrid
from printgen.art.scenery.walls import compute_trim_height
from printgen.kinds.arena.props.positions import SquareRange
from printgen.kinds.arena.spec import PropSpec
from printgen.model.geometry import Box, Size

# The square's side and the wall's height at which scenery has its natural size.
_SQUARE = 22
_WALL = 70
_LEAST_ZOOM = 0.7


def find_inner_edges(*boxes: Box) -> Box:
    """Return the box within all of `boxes`. Unlike `intersect_boxes`, its size is negative if they do not meet."""
    x, y = max(box.x for box in boxes), max(box.y for box in boxes)
    return Box(x, y, min(box.right for box in boxes) - x, min(box.bottom for box in boxes) - y)


def is_area_fill(prop: PropSpec) -> bool:
    """Return whether a prop has no size of its own, and so may be cropped without harm."""
    return get_scenery(prop.draw).size is None if prop.draw else prop.texture is not None


def _apply_size(prop: PropSpec, natural: Size) -> Size:
    """Return `natural` adjusted to the prop's `size` key, if it has one."""
    if prop.size is None:
        return natural
    w, h = natural
    if isinstance(prop.size, tuple) and not (prop.draw and not is_area_fill(prop)):
        return prop.size
    zoom = min(prop.size[0] / w, prop.size[1] / h) if isinstance(prop.size, tuple) else prop.size / max(w, h)
    return w * zoom, h * zoom


@dataclass(frozen=True)
class PropFloor:
    """A floor that props can be placed on.

    `name` is what messages call it. `swept` says whether the door passes over a disc, given by its box. Pictures are
    `turned` by that many degrees, to be upright from where they are seen. `missing` are the squares that the floor's
    outline cuts into.
    """

    name: str
    box: Box
    printable: Box
    grid: FloorGrid
    swept: Callable[[Box], bool] | None = None
    turned: float = 0
    missing: frozenset[tuple[int, int]] = frozenset()

    def has_squares(self, squares: SquareRange) -> bool:
        """Return whether `squares` is on this floor."""
        within = squares.last[0] < self.grid.columns and squares.last[1] < self.grid.rows
        return within and not self.missing >= {squares.first, squares.last}

    def place_prop(self, prop: PropSpec, squares: SquareRange | None) -> Box:
        """Return the box that a prop takes on `squares`, or on the whole floor if that is None."""
        side = self.grid.side
        area = self.grid.get_range_box(squares.first, squares.last) if squares else self.box
        x, y = area.center
        center = (x if prop.place.x is None else prop.place.x, y if prop.place.y is None else prop.place.y)
        if is_area_fill(prop):
            if prop.size is None and prop.place.x is None:
                return self._extend_to_edges(area)
            return Box.centered(center, *_apply_size(prop, (side, side)))
        spread = squares is not None and squares.first != squares.last
        if prop.draw and (size := get_scenery(prop.draw).size):
            zoom = min((area.w - 3) / size[0], (area.h - 3) / size[1]) if spread else side / _SQUARE
            if spread and round(prop.rotate) % 180 == 90:
                zoom = min((area.h - 3) / size[0], (area.w - 3) / size[1])
            natural = size[0] * zoom, size[1] * zoom
        elif prop.text:
            natural = (area.w if spread else side) * 0.9, min(8, side * 0.4)
        else:
            natural = (area.w - side * 0.28, area.h - side * 0.28) if spread else (side * 0.72, side * 0.72)
        box = Box.centered(center, *_apply_size(prop, natural))
        return (
            self._nudge_out_of_margin(box, area, shrinks=prop.size is None) if squares and area.contains(box) else box
        )

    def _nudge_out_of_margin(self, box: Box, squares: Box, shrinks: bool) -> Box:
        """Move `box` out of the printer's margin, if that is possible without leaving its squares."""
        safe = find_inner_edges(self.printable, squares)
        zoom = min(1, safe.w / box.w, safe.h / box.h)
        if zoom < (_LEAST_ZOOM if shrinks else 1):
            return box
        x, y, w, h = Box.centered(box.center, box.w * zoom, box.h * zoom)
        return Box(min(max(x, safe.x), safe.right - w), min(max(y, safe.y), safe.bottom - h), w, h)

    def _extend_to_edges(self, area: Box) -> Box:
        """Extend `area` to the floor's edge on each side where it touches the border of the grid."""
        ends = ((box.x, box.y, box.right, box.bottom) for box in (area, self.grid.box, self.box))
        x, y, right, bottom = (far if math.isclose(a, b, abs_tol=1e-6) else a for a, b, far in zip(*ends, strict=True))
        return Box(x, y, right - x, bottom - y)


@dataclass(frozen=True)
class PropWall:
    """A wall that props can be placed on.

    `rim` is the height of what stands above `box`, and `gaps` are its doors and openings.
    """

    name: str
    box: Box
    printable: Box
    rim: float = 0
    gaps: tuple[Box, ...] = ()

    @property
    def box_with_rim(self) -> Box:
        return Box(0, -self.rim, self.box.w, self.box.h + self.rim)

    def place_copies(self, prop: PropSpec) -> list[Box]:
        """Return a box for each copy of a prop, spaced evenly from the first, at `at`, to its mirror image."""
        w, h = self._measure_prop(prop)
        home = get_scenery(prop.draw).home if prop.draw else "foot" if prop.texture else "middle"
        top = 0 if is_area_fill(prop) else compute_trim_height(self.box)
        levels = {"foot": self.box.h - h / 2, "top": top + h / 2, "rim": -self.rim / 2 if self.rim else top + h / 2}
        y = levels.get(home, self.box.h * 0.46) if prop.place.y is None else prop.place.y
        if is_area_fill(prop) and not isinstance(prop.size, tuple) and prop.place.x is not None:
            # A band as long as the wall can only go up or down.
            return [Box.centered((w / 2, prop.place.x if prop.place.y is None else y), w, h)]
        first = self.box.w / prop.copies / 2 if prop.place.x is None else prop.place.x
        step = (self.box.w - 2 * first) / max(1, prop.copies - 1)
        return [Box.centered((first + step * index, y), w, h) for index in range(prop.copies)]

    def _measure_prop(self, prop: PropSpec) -> Size:
        _, _, w, h = self.box
        item = get_scenery(prop.draw) if prop.draw else None
        if is_area_fill(prop):
            if prop.size is not None:
                return prop.size if isinstance(prop.size, tuple) else (w, prop.size)
            if item and item.home == "rim" and self.rim:
                return w, self.rim
            share = item.share if item else 0.4
            return w, share * (h + self.rim if share > 0.9 else h)
        if item and item.size:
            zoom = min(1, math.sqrt(h / _WALL), 0.95 * h / item.size[1], 0.95 * w / item.size[0])
            return _apply_size(prop, (item.size[0] * zoom, item.size[1] * zoom))
        if prop.text:
            return _apply_size(prop, (min(w * 0.8, 8 + 3.6 * len(prop.text)), min(9, h * 0.4)))
        side = min(w, h) * (0.6 if prop.image else 0.5)
        return _apply_size(prop, (min(side, 42 if prop.image else 18),) * 2)
