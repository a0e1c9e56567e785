"""The registry of part kinds.

Each kind is a package with a spec class `SPEC` and a function `make(spec, context) -> Part`.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Protocol, TypeVar, cast

from printgen.art.context import RenderContext
from printgen.model.diagnostic import AlreadyReported, LocatedStr, Report
from printgen.model.piece import Part
from printgen.model.records import value_record
from printgen.model.sheet import PrintSettings
from printgen.source.kit import PartSpec
from printgen.source.validation import Spec

KINDS = {
    "arena": "printgen.kinds.arena",
    "box": "printgen.kinds.box",
    "deck": "printgen.kinds.deck",
    "dice": "printgen.kinds.dice",
    "dungeon": "printgen.kinds.dungeon",
    "scenery": "printgen.kinds.scenery",
    "sheet": "printgen.kinds.rulesheet",
    "standees": "printgen.kinds.standees",
    "tokens": "printgen.kinds.tokens",
    "track": "printgen.kinds.track",
}

S = TypeVar("S", bound=Spec)
T = TypeVar("T")


@value_record
class EditorHooks:
    """What keeps the editor quick.

    With a `focus`, only the piece of that index is looked at, so a kind may make no other. For a deck whose list is a
    table, it is the row's line instead. A kind calls `checkpoint` between pieces: there the work may pause for
    something more urgent, or be abandoned.
    """

    focus: int | None = None
    checkpoint: Callable[[], None] = lambda: None


@value_record
class PartContext:
    """What a kind is given besides its spec. `sibling` returns another part of the kit by name."""

    name: str
    title: str
    render: RenderContext
    settings: PrintSettings
    sibling: Callable[[LocatedStr], Part]
    editor: EditorHooks = EditorHooks()
    paper_thickness: float = 0


class Kind(Protocol):
    """The interface that each kind's package provides."""

    SPEC: type[PartSpec]

    def make(self, spec: Any, context: PartContext) -> Part: ...


def load_kind(name: str) -> Kind:
    """Import a kind's package on demand, so that a deck does not wait for the dungeon's code."""
    return cast(Kind, import_module(KINDS[name]))


def make_each(specs: Sequence[S], make: Callable[[S, int], T], report: Report) -> list[T]:
    """Call `make` with each spec and its number, counted from 1, and return the results.

    Every spec is tried before `AlreadyReported` is raised, so that one run finds every error.
    """
    made = []
    for number, spec in enumerate(specs, 1):
        with report.capture(spec.at()):
            made.append(make(spec, number))
    if len(made) < len(specs):
        raise AlreadyReported
    return made
