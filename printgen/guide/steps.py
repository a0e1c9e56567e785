"""Works out the steps of folding and gluing a net, from its hinges and its numbered tabs."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from printgen.model.net import LiesOn, Net, Panel

# The share of its angle that a fold has once it is creased, and just before it is closed.
_CREASED, _CLOSING = 0.3, 0.72


class FoldStep(NamedTuple):
    """One thing to do. `action` names its caption, and `angles` give the net's shape in its picture.

    `moved` are the panels to look at, and `joins` the tabs that are glued.
    """

    action: str
    angles: Mapping[str, float]
    moved: frozenset[str] = frozenset()
    joins: tuple[LiesOn, ...] = ()


def list_fold_steps(net: Net, most_gluings: int) -> list[FoldStep]:
    """Return the steps that take a net from flat to its first pose, with at most `most_gluings` for its tabs."""
    panels = {panel.name: panel for panel in net.panels}
    final = {panel.name: panel.angle for panel in net.panels[1:]} | dict(net.poses[0].angles)
    final |= net.poses[0].preview_angles
    landings = [each for each in net.poses[0].constraints if isinstance(each, LiesOn)]
    joins = sorted(
        (each for each in landings if panels[each.panel].tab_number),
        key=lambda each: panels[each.panel].tab_number or 0,
    )
    feet = frozenset(p.name for p in net.panels if p.tab_number == 0) - {
        name for each in landings for name in (each.panel, each.target)
    }
    rest = _CREASED if joins or feet else 0
    closed: set[str] = set()

    def pose(closing: set[str], share: float) -> dict[str, float]:
        return {
            name: angle * (1 if name in closed else share if name in closing else rest) for name, angle in final.items()
        }

    steps = [FoldStep("crease", pose(set(), 0))] if rest else []
    for batch in _batch_joins(panels, joins, most_gluings):
        tabs = {join.panel for join in batch}
        hinges = {name for join in batch for name in _find_path(panels, join)}
        steps.append(FoldStep("glue", pose(hinges - tabs, _CLOSING), frozenset(tabs), batch))
        closed |= hinges
    left = sorted(
        (panels[name] for name in final.keys() - closed - feet if final[name] and not panels[name].tab_number),
        key=lambda p: (p.step, p.name),
    )
    for _, same in groupby(left, key=lambda panel: panel.step):
        moved = {panel.name for panel in same}
        reached = [each for each in landings if not _find_path(panels, each) - closed - moved]
        glued = any(
            0 in (panels[each.panel].tab_number, panels[each.target].tab_number) and _find_path(panels, each) & moved
            for each in reached
        )
        ways = {"valley" if final[name] > 0 else "mountain" for name in moved}
        action = "fold-and-glue" if glued else "fold" if len(ways) > 1 or rest else f"fold-{ways.pop()}"
        steps.append(FoldStep(action, pose(moved, _CLOSING), frozenset(moved)))
        closed |= moved
    return steps + [FoldStep("feet", pose(set(feet), _CLOSING), feet)] * bool(feet)


def _find_path(panels: Mapping[str, Panel], join: LiesOn) -> set[str]:
    """Return the panels whose hinges lie between a tab and its target."""

    def list_ancestors(name: str | None) -> Iterator[str]:
        while name:
            yield name
            name = panels[name].parent

    between = set(list_ancestors(join.panel)) ^ set(list_ancestors(join.target))
    return {name for name in between if panels[name].angle or name == join.panel}


def _batch_joins(panels: Mapping[str, Panel], joins: Sequence[LiesOn], most: int) -> list[tuple[LiesOn, ...]]:
    """Group joins in order. A tab that needs no further fold goes with the one before it."""
    batches: list[tuple[LiesOn, ...]] = []
    closed: set[str] = set()
    for join in joins:
        path = _find_path(panels, join) - {join.panel}
        if batches and path <= closed:
            batches[-1] += (join,)
        else:
            batches.append((join,))
        closed |= path
    while len(batches) > most:
        index = min(range(len(batches) - 1), key=lambda n: len(batches[n]) + len(batches[n + 1]))
        batches[index : index + 2] = [batches[index] + batches[index + 1]]
    return batches
