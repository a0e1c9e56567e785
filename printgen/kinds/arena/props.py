"""Puts an arena's props on its floors and walls, and warns of those that will not be seen."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from printgen.draw.scenery import scenery
from printgen.draw.scenery.litter import path
from printgen.draw.studio import Studio
from printgen.kinds.arena.places import Block
from printgen.kinds.arena.prop_art import draw_prop
from printgen.kinds.arena.sites import Floor, Wall, fills
from printgen.kinds.arena.spec import ArenaSpec, PropSpec
from printgen.model.color import Color
from printgen.model.diagnostic import Problem, position_of, quoted, suggest
from printgen.model.drawing import Drawing, group
from printgen.model.geometry import Box, Point, mm, turn
from printgen.preflight.margins import BLANK
from printgen.source import limits
from printgen.source.values import square_name

ZONES = ("inside", "outside")
_CONTENTS = ("icon", "image", "text", "texture")
# However small, a prop takes some time to draw, so it counts as this many mm² towards the limit.
_LEAST_AREA = 2_000


class Painted(NamedTuple):
    """A prop drawn for a floor. A `flat` one goes under the grid lines."""

    drawing: Drawing
    flat: bool
    flap: str | None


class _Entry(NamedTuple):
    """A prop with its zone, its walls (none if it is on a floor) and its random seed."""

    prop: PropSpec
    zone: str
    walls: Sequence[str]
    seed: str


def _called(prop: PropSpec) -> str:
    return quoted(prop.draw or prop.icon or prop.image or prop.text or prop.texture or "")


class Props:
    """Checks an arena's props, and draws those of each floor and wall.

    `floors` are zones, the first of which is the default. Only in the zone `flapped` may a prop be limited to one flap.
    """

    def __init__(
        self, spec: ArenaSpec, studio: Studio, floors: Sequence[str], walls: Sequence[str], flapped: str = ""
    ) -> None:
        self._studio, self._report = studio, studio.report
        self._at, self._painted = spec.at("props"), 0
        self._entries: list[_Entry] = []
        for prop in spec.props:
            with self._report.catching():
                _check_contents(prop)
                zone, names = _site(prop, floors, walls)
                if prop.flap and (names or zone != flapped):
                    message = "flap is only for a prop on the inside floor of a gatehouse"
                    raise Problem("bad-value", message, prop.at("flap"), "remove it")
                # The seed ignores the prop's index, so that adding a prop does not change the others.
                seed = (
                    f"{spec.seed} {zone} {prop.draw} {prop.place.x} {[str(block.name) for block in prop.place.blocks]}"
                )
                self._entries.append(_Entry(prop, zone, names, seed))

    def on_floor(self, zone: str, floor: Floor, ground: Color) -> list[Painted]:
        """Draw the props that belong on the floor of `zone`."""
        painted = []
        for prop, _, _, seed in (entry for entry in self._entries if entry.zone == zone and not entry.walls):
            rng, flat = Random(seed), _is_flat(prop)
            with self._report.catching():
                if prop.draw == "path" and len(prop.place.blocks) > 1:
                    drawing = self._path(prop, floor, rng)
                else:
                    drawing = ()
                    for box in self._floor_boxes(prop, floor):
                        upright = turn(floor.turned, box.center)
                        drawing += (group(self._draw(prop, box, ground, rng, not flat), upright),)
                painted.append(Painted(drawing, flat and not prop.text, prop.flap))
        return painted

    def on_wall(self, zone: str, name: str, wall: Wall, ground: Color) -> Drawing:
        """Draw the props that belong on the wall `name` of `zone`."""
        drawing: Drawing = ()
        for prop, _, _, seed in (entry for entry in self._entries if entry.zone == zone and name in entry.walls):
            rng = Random(f"{seed} {name}")
            with self._report.catching():
                for box in wall.places(prop):
                    if self._shows(prop, box, wall):
                        drawing += self._draw(prop, box, ground, rng, False)
        return drawing

    def _warn(self, code: str, prop: PropSpec, fault: str, hint: str) -> None:
        at = prop.at("at")
        self._report.warning(code, f"the prop {_called(prop)} {fault}", at, hint, cause=at)

    def _on_grid(self, prop: PropSpec, floor: Floor) -> list[Block]:
        """Return the prop's squares that are on the floor, and warn of the rest."""
        for block in prop.place.blocks:
            if not floor.has(block):
                last = square_name(floor.grid.columns - 1, floor.grid.rows - 1)
                fault = f"is left out at {block.name}, which is off {floor.name}"
                self._warn(
                    "prop-off",
                    prop,
                    fault,
                    f"the squares there run from A1 to {last}" + " at most" * bool(floor.missing),
                )
        return [block for block in prop.place.blocks if floor.has(block)]

    def _floor_boxes(self, prop: PropSpec, floor: Floor) -> list[Box]:
        boxes = [floor.place(prop, block) for block in self._on_grid(prop, floor)]
        boxes = [
            box for box in boxes or [floor.place(prop, None)] * (not prop.place.blocks) if self._shows(prop, box, floor)
        ]
        if floor.swept and not _is_flat(prop) and any(map(floor.swept, boxes)):
            hint = "move it, hinge the door on another side, or make it mere decoration with flat: true"
            self._warn("prop-swing", prop, "is where the door passes as it opens", hint)
        return boxes

    def _shows(self, prop: PropSpec, box: Box, site: Floor | Wall) -> bool:
        """Return whether to draw the prop in `box`, and warn if it will be hidden or cut off."""
        whole, middle = site.whole if isinstance(site, Wall) else site.box, Box(*box.center, 0, 0)
        if not whole.contains(middle):
            hint = f"it measures {mm(site.box.w)} × {mm(site.box.h)} mm, from its top left corner"
            self._warn("prop-off", prop, f"is left out, since it is off {site.name}", hint)
            return False
        if fills(prop) or (_is_flat(prop) and not prop.text):
            return True
        # A shape seldom reaches the corners of its box.
        body = turn(prop.rotate, box.center).box(box.inset(box.w * 0.05, box.h * 0.05))
        if isinstance(site, Wall) and any(gap.contains(middle) for gap in site.gaps):
            if not prop.wall:
                # Scenery that goes on every wall by default skips doorways without a warning.
                return False
            self._warn("prop-hidden", prop, f"is hidden by the doorway in {site.name}", "move it aside with at")
        elif prop.draw and scenery(prop.draw).wild:
            return True
        elif not whole.contains(body):
            self._warn("prop-off", prop, f"runs over the edge of {site.name}", "move it, or give it a smaller size")
        elif not site.printable.contains(body):
            fault = f"is within {BLANK} mm of the paper's edge, which printers leave blank"
            self._warn("printer-margin", prop, fault, "move it inwards, or give it a smaller size")
        return True

    def _path(self, prop: PropSpec, floor: Floor, rng: Random) -> Drawing:
        stops = [floor.grid.block(block.first, block.last).center for block in self._on_grid(prop, floor)]
        if len(stops) < 2:
            return ()
        side = floor.grid.side
        width = min(prop.size) if isinstance(prop.size, tuple) else prop.size or side * 1.05
        way = (*_way_out(stops[0], floor), *stops, *_way_out(stops[-1], floor))
        self._spend(floor.box.w * floor.box.h)
        return path(way, width, prop.texture or "dirt", prop.color, rng)

    def _draw(self, prop: PropSpec, box: Box, ground: Color, rng: Random, standing: bool) -> Drawing:
        self._spend(box.w * box.h)
        return draw_prop(prop, box, ground, standing, self._studio, rng)

    def _spend(self, area: float) -> None:
        """Add `area` to the total painted, and enforce the limit on it."""
        self._painted += max(round(area), _LEAST_AREA)
        limits.enforce(
            self._painted, limits.PROPS_MM2, "the area of this arena's props", "mm²", self._at, "remove some"
        )


def _is_flat(prop: PropSpec) -> bool:
    return prop.flat or fills(prop) or bool(prop.draw and scenery(prop.draw).home == "floor")


def _way_out(stop: Point, floor: Floor) -> tuple[Point, ...]:
    """Return a point off the floor for a path that ends on a border square, or else nothing."""
    (x, y), box, side = stop, floor.grid.box, floor.grid.side
    beyond = ((x, y - 1.5 * side), (x, y + 1.5 * side), (x - 1.5 * side, y), (x + 1.5 * side, y))
    return tuple(point for point in beyond if not box.inset(-side / 2).contains(Box(*point, 0, 0)))[:1]


def _check_contents(prop: PropSpec) -> None:
    given = [name for name in _CONTENTS if getattr(prop, name) is not None]
    if not given and not prop.draw:
        raise Problem("missing-key", "this prop shows nothing", prop.at(), "give it icon, image, draw, text or texture")
    if prop.texture and prop.draw not in (None, "path"):
        given = ["draw", "texture"]
    if len(given) > 1:
        message = f"a prop cannot have both {given[0]} and {given[1]}"
        raise Problem("bad-value", message, prop.at(given[1]), "make two props of it")


def _site(prop: PropSpec, floors: Sequence[str], walls: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return a prop's zone and its walls. A prop on a floor has no walls."""
    names = [_known(name, walls, "wall") for name in prop.wall]
    if not names and prop.draw and scenery(prop.draw).home != "floor" and not prop.place.blocks:
        names = list(walls)
    if names and prop.place.blocks:
        hint = "give the distance from its left end in millimetres, or leave out wall to put it on the floor"
        raise Problem("bad-value", f"a wall has no square {prop.place.blocks[0].name}", prop.at("at"), hint)
    if names:
        return _known(prop.zone or "inside", ZONES, "zone"), names
    if not floors:
        raise Problem("missing-key", "this arena has no floor with squares", prop.at(), "give the prop a wall")
    if prop.copies > 1:
        hint = "on a floor, list the squares: at: [A1, C3]"
        raise Problem("bad-value", "copies is only for a prop on a wall", prop.at("copies"), hint)
    if prop.zone is None or (prop.zone.strip().lower() == "inside" and "inside" not in floors):
        return floors[0], ()
    return _known(prop.zone, floors, "floor"), ()


def _known(name: str, known: Sequence[str], what: str) -> str:
    """Return the entry of `known` that `name` means, ignoring case, or raise with a suggestion."""
    for each in known:
        if name == each or (name not in known and name.strip().casefold() == each.casefold()):
            return each
    raise Problem("bad-value", f"this arena has no {what} {quoted(name)}", position_of(name), suggest(name, known))
