"""Loads a dungeon's levels, and gives them one numbering. A dungeon without `levels` has one."""

from dataclasses import dataclass, replace
from functools import cached_property

from printgen.kinds import PartContext
from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.levels.map_loader import LoadedMap, load_map
from printgen.kinds.dungeon.levels.numbering import (
    KeyEntry,
    drop_repeated_numbers,
    iter_note_letters,
    list_key_entries,
    number_rooms,
)
from printgen.kinds.dungeon.levels.places import read_legend
from printgen.kinds.dungeon.levels.secrets import Secrets
from printgen.kinds.dungeon.levels.stair_links import link_stairs
from printgen.kinds.dungeon.painting.floor_painter import FloorPainter
from printgen.kinds.dungeon.painting.style import PaintStyle, read_paint_style
from printgen.kinds.dungeon.spec import DungeonSpec, MapSpec
from printgen.model.diagnostic import AlreadyReported, KitError
from printgen.model.floor_plan import Room
from printgen.source import limits
from printgen.source.maps.grid_map import MapSquare

_OF_ONE_MAP = "map", "rooms", "generate", "imported", "doors", "partitions", "places", "furniture", "pillars"


@dataclass(frozen=True)
class Level:
    """One map of a dungeon, ready to be drawn. `usual_floor` is a generator's choice, where the kit made none."""

    spec: MapSpec
    title: str
    map: LoadedMap
    legend: dict[str, MapSquare]
    usual_floor: Surface | None
    paint_style: PaintStyle
    square: float
    secrets: Secrets
    numbers: dict[Room, str]
    entries: list[KeyEntry]

    @cached_property
    def painters(self) -> list[FloorPainter]:
        """A painter of what the players see at first, and one for each depth of secrets that they may find."""
        deepest = max((group.depth for group in self.secrets.groups), default=0)
        limits.enforce(
            deepest,
            limits.SECRET_DEPTH,
            "this map",
            "secret doors one behind another",
            self.spec.at(),
            "write secrets: shown",
        )
        return [
            FloorPainter(self.secrets.reveal(depth), self.paint_style, self.square, self.map.picture)
            for depth in range(deepest + 1)
        ]


def load_levels(spec: DungeonSpec, context: PartContext) -> list[Level]:
    render, report = context.render, context.render.report
    for name in (name.replace("imported", "import") for name in _OF_ONE_MAP if spec.levels and spec.is_given(name)):
        raise KitError(
            "bad-value", f"{context.name} has both levels and {name}", spec.at(name), "move it into one of the levels"
        )
    specs: tuple[MapSpec, ...] = spec.levels or (spec,)
    shared = read_legend(spec.legend, report)
    legends = [shared | read_legend(each.legend, report) if spec.levels else shared for each in specs]
    maps, taken = [], set[str]()
    for index, (each, legend) in enumerate(zip(specs, legends, strict=True)):
        with report.capture():
            name = f"level {index + 1} of {context.name}" if spec.levels else context.name
            loaded = load_map(
                each, legend, each.grid or spec.grid, bool(each.floor or spec.floor), index, name, spec.square, render
            )
            maps.append(replace(loaded, plan=drop_repeated_numbers(loaded.plan, taken, report)))
            area = sum(round(done.plan.bounds.w * done.plan.bounds.h) for done in maps)
            limits.enforce(
                area,
                (limits.MAP_SIDE + 1) ** 2,
                "with all its levels, this dungeon",
                "squares",
                each.at(),
                "divide it into several parts",
            )
    if len(maps) < len(specs):
        raise AlreadyReported
    plans = [each.plan for each in maps]
    numbers, letters = number_rooms(plans), iter_note_letters(plans)
    levels = []
    for each, loaded, legend, stairs in zip(specs, maps, legends, link_stairs(plans, numbers, render), strict=True):
        floor, plan = each.floor or spec.floor, loaded.plan
        usual = Surface.from_texture("dirt") if not floor and each.generate and each.generate.style == "caves" else None
        paint_style = read_paint_style(spec, floor or usual, plan, render)
        title = getattr(each, "title", None) or plan.title
        entries = list_key_entries(plan, numbers, letters, stairs)
        levels.append(
            Level(
                each,
                title,
                loaded,
                legend,
                usual,
                paint_style,
                spec.square,
                Secrets(plan, spec.secrets == "shown"),
                numbers,
                entries,
            )
        )
    return levels
