"""Boards that fold up into walls and floors."""

from printgen.kinds import Context
from printgen.kinds.arena import gatehouse, panels, tray
from printgen.kinds.arena.spec import ArenaSpec
from printgen.model.piece import Part

SPEC = ArenaSpec

_OWN_KEYS = {
    "a gatehouse": ("fold", "wall", "width", "depth", "flap", "yard", "rim", "door"),
    "a tray": ("fold", "wall", "squares", "openings"),
    "an arena with its own panels": ("panels",),
}
_ELSEWHERE = {
    "squares": "a gatehouse's floors follow from its width, depth and yard; add fold: tray for a tray",
    "openings": "a gatehouse has a door; add fold: tray for a tray",
    "door": "a tray has openings",
    "width": "a tray's size is set by squares: [columns, rows]",
    "depth": "a tray's size is set by squares: [columns, rows]",
}


def make(spec: ArenaSpec, context: Context) -> Part:
    own = spec.given("panels")
    name = "an arena with its own panels" if own else f"a {spec.fold}"
    for key in dict.fromkeys(key for keys in _OWN_KEYS.values() for key in keys):
        if spec.given(key) and key not in _OWN_KEYS[name]:
            hint = "remove it" if own or key not in _ELSEWHERE else f"remove it: {_ELSEWHERE[key]}"
            context.studio.report.error("unknown-key", f"{key} means nothing for {name}", spec.at(key), hint)
    for zone in (spec.inside, spec.outside):
        if zone and zone.rim and name != "a gatehouse":
            context.studio.report.error("unknown-key", f"rim means nothing for {name}", zone.at("rim"), "remove it")
    if own:
        return panels.make(spec, context)
    return tray.make(spec, context) if spec.fold == "tray" else gatehouse.make(spec, context)
