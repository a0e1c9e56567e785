"""The RenderContext: what every painter needs to draw one kit."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from printgen.model.color import Color
from printgen.model.diagnostic import LocatedStr, Report
from printgen.source.labels import label
from printgen.source.validation import ValidationContext
from printgen.text.typesetter import Typesetter

if TYPE_CHECKING:
    from printgen.assets.images import ImageLoader


@dataclass(eq=False, repr=False)
class RenderContext:
    """One kit's title, colour, typesetter, image loader and report.

    Line art is made afterwards, from the finished drawings, so few painters need `ink_saver`.
    """

    title: str
    color: Color
    icon: LocatedStr | None
    validation: ValidationContext
    typesetter: Typesetter
    ink_saver: bool = False
    dpi: int = 300
    version: str = ""
    draft: bool = False

    @property
    def report(self) -> Report:
        return self.validation.files.report

    @property
    def language(self) -> str:
        return self.validation.language

    @cached_property
    def images(self) -> "ImageLoader":
        from printgen.art.placeholder import draw_placeholder
        from printgen.assets.images import ImageLoader

        placeholder = partial(draw_placeholder, self.typesetter) if self.draft else None
        return ImageLoader(self.validation.files, self.dpi, placeholder)

    def get_label(self, name: str, /, **values: object) -> str:
        """Return the built-in label `name` in the kit's language, with `values` filled in."""
        return label(name, self.language, **values)
