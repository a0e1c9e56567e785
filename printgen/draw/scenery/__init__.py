"""The catalogue of wall and floor scenery. Fixed shapes are data in content/scenery; the rest are drawn here."""

from functools import cache

from printgen.draw.scenery import backdrops, litter, plants
from printgen.draw.scenery.cutouts import cutouts
from printgen.draw.scenery.item import Scenery


@cache
def _catalogue() -> dict[str, Scenery]:
    return cutouts() | backdrops.SCENERY | plants.SCENERY | litter.SCENERY


def scenery_names() -> list[str]:
    return sorted(_catalogue())


def scenery(name: str) -> Scenery:
    return _catalogue()[name]
