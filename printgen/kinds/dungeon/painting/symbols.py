"""Keeps the symbols of a map, so that each is stored once however often it is stamped."""

from functools import cache

from printgen.art.random_shapes import shade
from printgen.kinds.dungeon.painting import fittings
from printgen.kinds.dungeon.painting.fittings import UNIT
from printgen.kinds.dungeon.painting.furniture import draw_furniture, draw_secret_border
from printgen.kinds.dungeon.painting.style import PaintStyle
from printgen.model.color import Color
from printgen.model.drawing import Group, Item, group, make_shared_group
from printgen.model.floor_plan import Fixture
from printgen.model.geometry import rotate
from printgen.source.maps.grid_map import STAIRS


class SymbolPainter:
    """Draws doors and fixtures in a paint style, centred on the origin. `weight` thickens their lines."""

    def __init__(self, style: PaintStyle, weight: float) -> None:
        self._style, self._weight = style, weight
        self._fixture = cache(self._make_fixture)
        self.get_door = cache(self._make_door)

    def get_fixture(self, fixture: Fixture, floor: Color) -> Group:
        """Return the symbol of a fixture that stands on a floor of this colour."""
        return self._fixture(fixture._replace(center=(0, 0), note="", number="", at=None), floor)

    def _make_door(self, type: str, width: float) -> Group:
        door = fittings.draw_door(type, width * UNIT, self._style.accent, self._weight)
        # The marks of the game master's doors are white on a dark disc, in any look.
        return make_shared_group(door if type == "secret-door" else self._style.apply_look(door))

    def _make_fixture(self, fixture: Fixture, floor: Color) -> Group:
        style, (w, h) = self._style, fixture.size
        items: list[Item] = []
        if fixture.type in STAIRS:
            items += fittings.draw_stairs(fixture.type, (w * UNIT, h * UNIT), style.accent, self._weight)
        items += draw_furniture(fixture, floor)
        items = list(style.apply_look(tuple(items)))
        items += style.get_picture(fixture.image, fixture.size) if fixture.image else ()
        items += [draw_secret_border(fixture, style.accent)] if fixture.secret else []
        # A pillar is not turned, so that its shadow falls the same way as the walls'.
        pillar = (
            fittings.draw_pillar(6.2 * min(w, h), shade(floor, 0.22), self._weight) if fixture.type == "pillar" else ()
        )
        return make_shared_group([*style.apply_look(pillar), group(items, rotate(fixture.rotate or 0))])
