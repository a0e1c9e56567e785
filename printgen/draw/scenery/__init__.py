"""What stands on walls and lies on floors. Fixed shapes are data in content/scenery; those that grow are drawn here."""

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
