"""The pages that open print.pdf."""

from collections.abc import Sequence

from printgen.draw.studio import Studio
from printgen.model.sheet import Press, Section, Sheet
from printgen.source.kit import KitSpec


def make_guide(kit: KitSpec, sections: Sequence[Section], studio: Studio, press: Press) -> tuple[Sheet, ...]:
    return ()
