"""The pages that open print.pdf."""

import math
from collections.abc import Sequence
from dataclasses import replace

from printgen.draw.icons import uses_icons
from printgen.draw.line_art import LineArt
from printgen.draw.markup import parse
from printgen.draw.studio import Studio
from printgen.guide.assembly import assembly
from printgen.guide.contents import Cover, contents
from printgen.guide.paging import Paging
from printgen.guide.pictures import Pictures
from printgen.guide.printing import legend, printing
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
_GROWTHS = (45, 30, 15)
# With no more parts than this, the legend fits under their table.
_FEW_PARTS = 6


def make_guide(kit: KitSpec, sections: Sequence[Section], studio: Studio, press: Press) -> tuple[Sheet, ...]:
    pictures, name = Pictures(), studio.label("guide.name")
    looks, area = [Look(studio, studio.color, size) for size in _SIZES], text_area(press.paper)
    top = banner(looks[0], area.w, shortened(studio.title, 160), name, studio.icon)
    cover = Cover(kit.description or "", pictures.cover(sections))
    lines = legend(sections, studio)
    ending = [*assembly(sections, pictures, studio), *_credits(kit, sections, studio)]

    def pages_for(paging: Paging) -> list[Drawing]:
        settings = [printing(paging, press, studio)]
        middle = [*lines, *settings] if len(sections) <= _FEW_PARTS else [*settings, *lines]
        rest: Content = [Columns(2), *contents(paging, pictures, studio), *middle, *ending]

        def flowed(look: Look, growth: float = 0) -> Flowed:
            return flow(top, [Columns(1), replace(cover, height=cover.height + growth), *rest], look, area, 2)

        tried = []
        for look in looks:
            tried.append((look, trial := flowed(look)))
            if len(trial.pages) == 1:
                return flowed(look, min(_GROWTHS[0], 0.95 * (1 - trial.filled) * area.h)).pages
        look, best = min(tried, key=lambda each: len(each[1].pages))
        grown = (flowed(look, growth) for growth in _GROWTHS)
        return next((g for g in grown if (len(g.pages), g.filled) == (len(best.pages), best.filled)), best).pages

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
