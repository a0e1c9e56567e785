"""What an export is given, and what it gives back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printgen.model.diagnostic import Diagnostic, Position, Report
from printgen.model.geometry import Size
from printgen.model.piece import Part
from printgen.shops.components import ArtFilter, Component, list_components
from printgen.shops.shop import Shop
from printgen.source.labels import label


class ShopFile(NamedTuple):
    """A file in the shop's folder. `part` is empty if it belongs to the whole kit."""

    part: str
    name: str
    data: bytes


ShopFiles = Iterator[ShopFile]


class Omission(NamedTuple):
    """A part, or some of it, that is not exported. `line` says so in the kit's language, for the order list."""

    part: str
    diagnostic: Diagnostic
    line: str


@dataclass(frozen=True, eq=False)
class ExportedPart:
    """A part to export. `stem` is its name in files, and `heading` its title with the kit's.

    `at` finds one of its keys, and `report` takes what is found in it. `remake` makes it again on other paper.
    """

    name: str
    stem: str
    title: str
    heading: str
    part: Part
    at: Callable[[str], Position | None]
    report: Report
    convert: ArtFilter
    remake: Callable[[Size], Part | None]
    is_painted: bool

    @cached_property
    def components(self) -> list[Component]:
        return list_components(self.part, self.title, self.convert)


@dataclass
class ExportJob:
    """A kit's parts on their way to a shop. It is `whole` unless --only chose some, and `folder` is the shop's.

    `earlier` is what was found while the parts were made.
    A format's `prepare(job)` checks them, adds to `exported` and `omissions`, and returns their files, not yet made.
    """

    shop: Shop
    name: str
    title: str
    language: str
    credits: str
    folder: Path
    whole: bool
    parts: list[ExportedPart]
    earlier: Report
    omissions: list[Omission] = field(default_factory=list)
    exported: set[str] = field(default_factory=set)

    def get_label(self, name: str, /, **values: object) -> str:
        """Return an entry of content/labels/shops.yaml, in the kit's language."""
        return label(f"shops.{name}", self.language, **values)

    def omit(self, part: str, code: str, message: str, at: Position | None, hint: str, line: str) -> None:
        self.omissions.append(Omission(part, Diagnostic("note", code, message, at, hint), line))
