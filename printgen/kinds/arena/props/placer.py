"""Puts an arena's props on its floors and walls, and warns of those that will not be seen."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printgen.art.context import RenderContext
from printgen.art.scenery import get_scenery
from printgen.art.scenery.floor_decals import draw_trail
from printgen.kinds.arena.props.checks import check_contents, resolve_location
from printgen.kinds.arena.props.painter import draw_prop
from printgen.kinds.arena.props.positions import SquareRange
from printgen.kinds.arena.props.surfaces import PropFloor, PropWall, is_area_fill
from printgen.kinds.arena.spec import ArenaSpec, PropSpec
from printgen.model.color import Color
from printgen.model.diagnostic import KitError, quote_text
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Box, Point, format_size, rotate
from printgen.preflight.margins import UNPRINTABLE_MARGIN
from printgen.source import limits
from printgen.source.square_names import format_square

# However small, a prop takes some time to draw, so it counts as this many mm² towards the limit.
_LEAST_AREA = 2_000


class PaintedProp(NamedTuple):
    """A prop drawn for a floor. A `flat` one goes under the grid lines; one that `fills` is a patch of ground."""

    drawing: Drawing
    flat: bool
    flap: str | None
    fills: bool


class _PropEntry(NamedTuple):
    """A prop with its zone, its walls (none if it is on a floor) and its random seed."""

    prop: PropSpec
    zone: str
    walls: Sequence[str]
    seed: str


def split_by_flatness(props: Sequence[PaintedProp]) -> tuple[Drawing, Drawing]:
    """Return the props that go under a floor's grid, and those that go over it."""
    flat = tuple(item for prop in props if prop.flat for item in prop.drawing)
    return flat, tuple(item for prop in props if not prop.flat for item in prop.drawing)


def _describe_prop(prop: PropSpec) -> str:
    return quote_text(prop.draw or prop.icon or prop.image or prop.text or prop.texture or "")


class PropPlacer:
    """Checks an arena's props, and draws those of each floor and wall.

    `floors` are zones, the first of which is the default. Only in the zone `flapped` may a prop be limited to one flap.
    """

    def __init__(
        self, spec: ArenaSpec, render: RenderContext, floors: Sequence[str], walls: Sequence[str], flapped: str = ""
    ) -> None:
        self._render, self._report = render, render.report
        self._at, self._painted = spec.at("props"), 0
        self._entries: list[_PropEntry] = []
        for prop in spec.props:
            with self._report.capture():
                check_contents(prop)
                zone, names = resolve_location(prop, floors, walls)
                if prop.flap and (names or zone != flapped):
                    message = "flap is only for a prop on the inside floor of a gatehouse"
                    raise KitError("bad-value", message, prop.at("flap"), "remove it")
                # The seed ignores the prop's index, so that adding a prop does not change the others.
                squares = [str(each.name) for each in prop.place.ranges]
                seed = f"{spec.seed} {zone} {prop.draw} {prop.place.x} {squares}"
                self._entries.append(_PropEntry(prop, zone, names, seed))

    def draw_on_floor(self, zone: str, floor: PropFloor, ground: Color) -> list[PaintedProp]:
        """Draw the props that belong on the floor of `zone`."""
        painted = []
        for prop, _, _, seed in (entry for entry in self._entries if entry.zone == zone and not entry.walls):
            rng, flat = Random(seed), _is_flat(prop)
            with self._report.capture():
                if prop.draw == "path" and len(prop.place.ranges) > 1:
                    drawing = self._draw_path(prop, floor, rng)
                else:
                    drawing = ()
                    for box in self._place_on_floor(prop, floor):
                        upright = rotate(floor.turned, box.center)
                        drawing += (group(self._draw(prop, box, ground, rng, not flat), upright),)
                painted.append(PaintedProp(drawing, flat and not prop.text, prop.flap, is_area_fill(prop)))
        return painted

    def draw_on_wall(self, zone: str, name: str, wall: PropWall, ground: Color) -> Drawing:
        """Draw the props that belong on the wall `name` of `zone`."""
        drawing: Drawing = ()
        for prop, _, _, seed in (entry for entry in self._entries if entry.zone == zone and name in entry.walls):
            rng = Random(f"{seed} {name}")
            with self._report.capture():
                for box in wall.place_copies(prop):
                    if self._check_visibility(prop, box, wall):
                        drawing += self._draw(prop, box, ground, rng, False)
        return drawing

    def _warn(self, code: str, prop: PropSpec, fault: str, hint: str) -> None:
        at = prop.at("at")
        self._report.warning(code, f"the prop {_describe_prop(prop)} {fault}", at, hint, cause=at)

    def _filter_to_grid(self, prop: PropSpec, floor: PropFloor) -> list[SquareRange]:
        """Return the prop's squares that are on the floor, and warn of the rest."""
        for squares in prop.place.ranges:
            if not floor.has_squares(squares):
                last = format_square(floor.grid.columns - 1, floor.grid.rows - 1)
                fault = f"is left out at {squares.name}, which is off {floor.name}"
                self._warn(
                    "prop-off",
                    prop,
                    fault,
                    f"the squares there run from A1 to {last}" + " at most" * bool(floor.missing),
                )
        return [squares for squares in prop.place.ranges if floor.has_squares(squares)]

    def _place_on_floor(self, prop: PropSpec, floor: PropFloor) -> list[Box]:
        boxes = [floor.place_prop(prop, squares) for squares in self._filter_to_grid(prop, floor)]
        boxes = [
            box
            for box in boxes or [floor.place_prop(prop, None)] * (not prop.place.ranges)
            if self._check_visibility(prop, box, floor)
        ]
        if floor.swept and not _is_flat(prop) and any(map(floor.swept, boxes)):
            hint = "move it, hinge the door on another side, or make it mere decoration with flat: true"
            self._warn("prop-swing", prop, "is where the door passes as it opens", hint)
        return boxes

    def _check_visibility(self, prop: PropSpec, box: Box, site: PropFloor | PropWall) -> bool:
        """Return whether to draw the prop in `box`, and warn if it will be hidden or cut off."""
        whole = site.box_with_rim if isinstance(site, PropWall) else site.box
        middle = Box(*box.center, 0, 0)
        if not whole.contains(middle):
            hint = f"it measures {format_size(site.box.size)}, from its top left corner"
            self._warn("prop-off", prop, f"is left out, since it is off {site.name}", hint)
            return False
        if is_area_fill(prop) or (_is_flat(prop) and not prop.text):
            return True
        # A shape seldom reaches the corners of its box.
        body = rotate(prop.rotate, box.center).map_box(box.inset(box.w * 0.05, box.h * 0.05))
        if isinstance(site, PropWall) and any(gap.contains(middle) for gap in site.gaps):
            if not prop.wall:
                # Scenery that goes on every wall by default skips doorways without a warning.
                return False
            self._warn("prop-hidden", prop, f"is hidden by the doorway in {site.name}", "move it aside with at")
        elif prop.draw and get_scenery(prop.draw).may_overhang:
            return True
        elif not whole.contains(body):
            self._warn("prop-off", prop, f"runs over the edge of {site.name}", "move it, or give it a smaller size")
        elif not site.printable.contains(body):
            fault = f"is within {UNPRINTABLE_MARGIN} mm of the paper's edge, which printers leave blank"
            self._warn("printer-margin", prop, fault, "move it inwards, or give it a smaller size")
        return True

    def _draw_path(self, prop: PropSpec, floor: PropFloor, rng: Random) -> Drawing:
        stops = [
            floor.grid.get_range_box(squares.first, squares.last).center
            for squares in self._filter_to_grid(prop, floor)
        ]
        if len(stops) < 2:
            return ()
        side = floor.grid.side
        width = min(prop.size) if isinstance(prop.size, tuple) else prop.size or side * 1.05
        way = (*_extend_off_floor(stops[0], floor), *stops, *_extend_off_floor(stops[-1], floor))
        self._count_area(floor.box.w * floor.box.h)
        return draw_trail(way, width, prop.texture or "dirt", prop.color, rng)

    def _draw(self, prop: PropSpec, box: Box, ground: Color, rng: Random, standing: bool) -> Drawing:
        self._count_area(box.w * box.h)
        return draw_prop(prop, box, ground, standing, self._render, rng)

    def _count_area(self, area: float) -> None:
        """Add `area` to the total painted, and enforce the limit on it."""
        self._painted += max(round(area), _LEAST_AREA)
        limits.enforce(
            self._painted, limits.PROPS_MM2, "the area of this arena's props", "mm²", self._at, "remove some"
        )


def _is_flat(prop: PropSpec) -> bool:
    return prop.flat or is_area_fill(prop) or bool(prop.draw and get_scenery(prop.draw).home == "floor")


def _extend_off_floor(stop: Point, floor: PropFloor) -> tuple[Point, ...]:
    """Return a point off the floor for a path that ends on a border square, or else nothing."""
    (x, y), box, side = stop, floor.grid.box, floor.grid.side
    beyond = ((x, y - 1.5 * side), (x, y + 1.5 * side), (x - 1.5 * side, y), (x + 1.5 * side, y))
    return tuple(point for point in beyond if not box.inset(-side / 2).contains(Box(*point, 0, 0)))[:1]
