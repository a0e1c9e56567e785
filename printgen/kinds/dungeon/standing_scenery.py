"""Makes a model to fold for each pillar and piece of furniture, to stand on its drawing."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

from printgen.art.scenery.models import load_models
from printgen.kinds import PartContext
from printgen.kinds.common.models import fold_model, measure_model
from printgen.kinds.common.solid_pieces import FoldedObject
from printgen.kinds.common.surface import Surface
from printgen.kinds.dungeon.levels.level import Level
from printgen.kinds.dungeon.painting.fittings import UNIT
from printgen.model.color import Color
from printgen.model.diagnostic import Position
from printgen.model.floor_plan import Fixture
from printgen.model.geometry import Affine, rotate, translate
from printgen.source import limits

_MODELS = {"barrels": "barrel", "crates": "crate", "long-table": "table"}
# Repeated furniture has a model on each square of its block. Upright furniture is drawn lying north to south.
_REPEATED, _UPRIGHT = ("barrel", "bookshelf", "crate"), ("bed", "sarcophagus")
# A model is made no smaller than this share of its usual size, since it could not be folded.
_SMALLEST = 0.45


class StandingModel(NamedTuple):
    """A model's pieces, and the place of each copy on the map, in millimetres."""

    folded: FoldedObject
    places: list[Affine]
    secret: bool


def make_standing_scenery(level: Level, context: PartContext, at: Position | None) -> list[StandingModel]:
    """Return the models of a level. Those that the players do not see at first are secret."""
    shown = {each.center for each in level.painters[0].plan.fixtures}
    wanted: dict[tuple[str, float, Color | None, bool], list[Affine]] = {}
    flat = set()
    for fixture in level.map.plan.fixtures:
        name = "pillar" if fixture.type == "pillar" else _MODELS.get(fixture.draw or "", fixture.draw)
        found = list(_fit_model(name, fixture, level.square)) if name and name in load_models() else []
        for zoom, place in found:
            wanted.setdefault((name or "", zoom, fixture.color, fixture.center not in shown), []).append(place)
        flat |= {name} if name and name in load_models() and not found else set()
    if flat:
        message = f"these are too small to fold, and stay flat: {', '.join(sorted(flat))}"
        context.render.report.note("stays-flat", message, at, "give them more squares, or enlarge square")
    limits.enforce(sum(map(len, wanted.values())), limits.PIECES, "this scenery", "models", at, "write scenery: flat")
    models = []
    for (name, zoom, color, secret), places in wanted.items():
        context.editor.checkpoint()
        surface = Surface.model_construct(color=color) if color else None
        folded = fold_model(name, context, copies=len(places), zoom=zoom, surface=surface, at=at)
        apply_look = level.paint_style.apply_look
        pieces = (replace(each, front=apply_look(each.front), secret=secret) for each in folded.pieces)
        models.append(StandingModel(replace(folded, pieces=tuple(pieces)), places, secret))
    return models


_measure_model = cache(measure_model)


def _fit_model(name: str, fixture: Fixture, square: float) -> Iterator[tuple[float, Affine]]:
    """Yield the scale and the place of each model that stands for a fixture."""
    (w, h), (width, depth, _) = fixture.size, _measure_model(name)
    columns, rows = (max(1, round(side)) if name in _REPEATED else 1 for side in (w, h))
    sideways = h > 1.2 * w or (name in _UPRIGHT and w < 1.2 * h)
    across, down = (h / rows, w / columns) if sideways else (w / columns, h / rows)
    zoom = min(across * square / width, down * square / depth, square / UNIT * max(1, min(across, down)))
    middle = translate(fixture.center[0] * square, fixture.center[1] * square) @ rotate(fixture.rotate or 0)
    for x, y in product(range(columns), range(rows)) if zoom >= _SMALLEST else ():
        shift = translate(((x + 0.5) / columns - 0.5) * w * square, ((y + 0.5) / rows - 0.5) * h * square)
        yield math.floor(zoom * 20 + 0.01) / 20, middle @ shift @ rotate(-90 * sideways)
