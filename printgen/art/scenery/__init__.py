"""The catalogue of wall and floor scenery. Fixed shapes are data in content/scenery; the rest are drawn here."""

from functools import cache

from printgen.art.scenery import backdrops, floor_decals, plants
from printgen.art.scenery.fixed_shapes import load_fixed_shapes
from printgen.art.scenery.item import Scenery


@cache
def _load_catalogue() -> dict[str, Scenery]:
    return load_fixed_shapes() | backdrops.SCENERY | plants.SCENERY | floor_decals.SCENERY


def list_scenery_names() -> list[str]:
    return sorted(_load_catalogue())


def get_scenery(name: str) -> Scenery:
    return _load_catalogue()[name]
