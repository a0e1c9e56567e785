"""The RenderContext: what every painter needs to draw one kit."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from printgen.draw.text import Typesetter
from printgen.model.color import Color
from printgen.model.diagnostic import Located, Report
from printgen.source.labels import label
from printgen.source.spec import Reading

if TYPE_CHECKING:
    from printgen.draw.images import Pictures


@dataclass
class Studio:
    """One kit's theme, typesetter, image loader and report.

    `title`, `color` and `icon` are the kit's. Line art is made afterwards, so few painters need `ink_saver`.
    """

    title: str
    color: Color
    icon: Located | None
    reading: Reading
    type: Typesetter
    ink_saver: bool = False
    dpi: int = 300

    @property
    def report(self) -> Report:
        return self.reading.files.report

    @property
    def language(self) -> str:
        return self.reading.language

    @cached_property
    def pictures(self) -> "Pictures":
        from printgen.draw.images import Pictures

        return Pictures(self.reading.files, self.dpi)

    def label(self, name: str, /, **values: object) -> str:
        """Return the built-in label `name` in the kit's language, with `values` filled in."""
        return label(name, self.language, **values)
