"""Checks a prop's keys, and finds the floor or the walls that they name."""

from collections.abc import Sequence

from printgen.art.scenery import get_scenery
from printgen.kinds.arena.spec import PropSpec
from printgen.model.diagnostic import KitError, get_position, quote_text, suggest_name

ZONES = ("inside", "outside")
_CONTENTS = ("icon", "image", "text", "texture")


def check_contents(prop: PropSpec) -> None:
    given = [name for name in _CONTENTS if getattr(prop, name) is not None]
    if not given and not prop.draw:
        raise KitError(
            "missing-key", "this prop shows nothing", prop.at(), "give it icon, image, draw, text or texture"
        )
    if prop.texture and prop.draw not in (None, "path"):
        given = ["draw", "texture"]
    if len(given) > 1:
        message = f"a prop cannot have both {given[0]} and {given[1]}"
        raise KitError("bad-value", message, prop.at(given[1]), "make two props of it")


def resolve_location(prop: PropSpec, floors: Sequence[str], walls: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return a prop's zone and its walls. A prop on a floor has no walls."""
    names = [_match_name(name, walls, "wall") for name in prop.wall]
    if not names and prop.draw and get_scenery(prop.draw).home != "floor" and not prop.place.ranges:
        names = list(walls)
    if names and prop.place.ranges:
        hint = "give the distance from its left end in millimetres, or leave out wall to put it on the floor"
        raise KitError("bad-value", f"a wall has no square {prop.place.ranges[0].name}", prop.at("at"), hint)
    if names:
        return _match_name(prop.zone or "inside", ZONES, "zone"), names
    if not floors:
        raise KitError("missing-key", "this arena has no floor with squares", prop.at(), "give the prop a wall")
    if prop.copies > 1:
        hint = "on a floor, list the squares: at: [A1, C3]"
        raise KitError("bad-value", "copies is only for a prop on a wall", prop.at("copies"), hint)
    if prop.zone is None or (prop.zone.strip().lower() == "inside" and "inside" not in floors):
        return floors[0], ()
    return _match_name(prop.zone, floors, "floor"), ()


def _match_name(name: str, known: Sequence[str], what: str) -> str:
    """Return the entry of `known` that `name` means, ignoring case, or raise with a suggestion."""
    for each in known:
        if name == each or (name not in known and name.strip().casefold() == each.casefold()):
            return each
    raise KitError(
        "bad-value", f"this arena has no {what} {quote_text(name)}", get_position(name), suggest_name(name, known)
    )
