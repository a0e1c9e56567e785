"""Makes the guide: the pages that open print.pdf and say how to print and assemble the rest."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printgen.draw.icons import uses_icons
from printgen.draw.line_art import LineArt
from printgen.draw.markup import parse
from printgen.draw.studio import Studio
from printgen.guide.assembly import assembly, entries
from printgen.guide.contents import contents
from printgen.guide.cover import Cover, cover_figures
from printgen.guide.legend import legend
from printgen.guide.paging import Paging
from printgen.guide.pictures import Pictures
from printgen.guide.printing import printing
from printgen.kinds.sheet.banner import banner, shortened
from printgen.kinds.sheet.flow import Columns, Content, Flowed, flow
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.pages import page_pieces, text_area
from printgen.kinds.sheet.prose import Prose, Rule
from printgen.model.drawing import Drawing
from printgen.model.piece import Part
from printgen.model.sheet import Press, Section, Sheet
from printgen.sheets.compose import make_sheets
from printgen.source.kit import KitSpec

_SIZES = (10.5, 9.5, 8.5)
# The picture grows by up to this much, into the height that the first page leaves over.
_GROWTH = 45
# With no more parts than this, the legend fits under their table.
_FEW_PARTS = 6


def make_guide(kit: KitSpec, sections: Sequence[Section], studio: Studio, press: Press) -> tuple[Sheet, ...]:
    pictures, name = Pictures(), studio.label("guide.name")
    looks, area = [Look(studio, studio.color, size) for size in _SIZES], text_area(press.paper)
    top = banner(looks[0], area.w, shortened(studio.title, 160), name, studio.icon)
    cover = Cover(kit.description or "", cover_figures(sections, pictures))
    lines, parts, credits = (
        legend(sections, studio),
        entries(sections, pictures, studio),
        _credits(kit, sections, studio),
    )
    ending = [*assembly(parts, studio), *credits]

    def opened(rest: Content, look: Look, growth: float = 0) -> Flowed:
        return flow(top, [Columns(1), replace(cover, height=cover.height + growth), *rest], look, area, 2)

    def one_page(rest: Content) -> list[Drawing]:
        """Fit the content on one page in the largest type that allows it. Return no page if none does."""
        for look in looks:
            if len((trial := opened(rest, look)).pages) == 1:
                grown = opened(rest, look, min(_GROWTH, 0.95 * (1 - trial.filled) * area.h))
                return min(grown.pages, trial.pages, key=len)
        return []

    def pages_for(paging: Paging) -> list[Drawing]:
        settings = [printing(paging, press, studio)]
        middle = [*lines, *settings] if len(sections) <= _FEW_PARTS else [*settings, *lines]
        opening: Content = [Columns(2), *contents(paging, pictures, studio), *middle]
        # On two-sided paper a second page costs no sheet, so illustrated assembly steps go there.
        apart = paging.two_sided and any(each.shapes for each in parts)
        if not apart and (pages := one_page([*opening, *ending])):
            return pages
        if not parts or not (first := one_page(opening)):
            return opened([*opening, *ending], looks[-1]).pages
        endings = [*assembly(parts, studio, roomy=True), *credits], ending
        return first + min((flow(None, each, looks[0], area, 2).pages for each in endings), key=len)

    # The page numbers that the guide gives depend on its own length.
    paging = Paging(sections, 1)
    while (needed := math.ceil(len(pages := pages_for(paging)) / paging.step)) > paging.guide_sheets:
        paging = Paging(sections, needed)
    pages += [()] * ((paging.guide_sheets - needed) * paging.step)
    if studio.ink_saver:
        pages = list(map(LineArt().drawing, pages))
    pieces = page_pieces(name, pages, looks[0], press.paper, paging.two_sided)
    return make_sheets(Part(pieces, "page", "paper"), name, replace(press, marks=False), studio)


def _credits(kit: KitSpec, sections: Sequence[Section], studio: Studio) -> Content:
    lines: list[str] = [kit.credits] if kit.credits else []
    faces = (face for section in sections for sheet in section.sheets for face in (sheet.front, sheet.back or ()))
    if studio.icon or any(map(uses_icons, faces)) or _writes_icons(kit, sections, studio):
        lines.append(studio.label("guide.icons"))
    return [Columns(1), Rule(), *(Prose(line, times=0.85, keep=True) for line in lines)] if lines else []


def _writes_icons(kit: KitSpec, sections: Sequence[Section], studio: Studio) -> bool:
    texts = (kit.description, kit.credits, *(line for section in sections for line in section.part.advice))
    return any(span.icon for text in texts if text for line in parse(text, studio.language) for span in line)
