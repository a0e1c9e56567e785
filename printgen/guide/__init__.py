"""Makes the guide: the pages that open print.pdf and say how to print and assemble the rest."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from printgen.art.context import RenderContext
from printgen.assets.icons import uses_icons
from printgen.guide.assembly import collect_assembly_entries, make_assembly
from printgen.guide.contents import make_contents
from printgen.guide.cover import Cover, draw_cover_figures
from printgen.guide.legend import make_legend
from printgen.guide.page_numbers import PageNumbers
from printgen.guide.print_instructions import make_print_instructions
from printgen.guide.thumbnails import ThumbnailPainter
from printgen.imposition.composer import make_sheets
from printgen.layout.banner import draw_banner, shorten_text
from printgen.layout.flow import ColumnCount, Content, FlowResult, flow_blocks
from printgen.layout.pages import get_text_area, make_page_pieces
from printgen.layout.prose import Divider, Prose
from printgen.layout.style import DocumentStyle
from printgen.model.drawing import Drawing
from printgen.model.piece import Part
from printgen.model.sheet import ImposedPart, PrintSettings, Sheet
from printgen.source.kit import KitSpec

_SIZES = (10.5, 9.5, 8.5)
# The picture grows by up to this much, into the height that the first page leaves over.
_GROWTH = 45
# With no more parts than this, the legend fits under their table.
_FEW_PARTS = 6
# Narrower pages have one column, since the ruler needs its width.
_TWO_COLUMNS = 180


def make_guide(
    kit: KitSpec,
    imposed_parts: Sequence[ImposedPart],
    sheets: Sequence[Sheet],
    render: RenderContext,
    settings: PrintSettings,
    part_keys: Mapping[str, bytes],
) -> tuple[Sheet, ...]:
    """Return the sheets of the guide, which `sheets` will follow. Parts with `part_keys` have their steps cached."""
    keys = {each.part.pieces: part_keys[each.name] for each in imposed_parts if each.name in part_keys}
    pictures, name = ThumbnailPainter(keys), render.get_label("guide.name")
    doc_styles = [DocumentStyle(render, render.color, size) for size in _SIZES]
    area = get_text_area(settings.paper)
    top = draw_banner(doc_styles[0], area.w, shorten_text(render.title, 160), name, render.icon)
    cover = Cover(kit.description or "", draw_cover_figures(imposed_parts, pictures))
    lines = make_legend(imposed_parts, render)
    parts = collect_assembly_entries(imposed_parts, pictures, render)
    credits = _make_credits(kit, imposed_parts, render)
    ending = [*make_assembly(parts, render), *credits]

    def flow_with_cover(rest: Content, doc_style: DocumentStyle, growth: float = 0) -> FlowResult:
        return flow_blocks(
            top, [ColumnCount(1), replace(cover, height=cover.height + growth), *rest], doc_style, area, 2
        )

    def fit_one_page(rest: Content) -> list[Drawing]:
        """Fit the content on one page in the largest type that allows it. Return no page if none does."""
        for doc_style in doc_styles:
            if len((trial := flow_with_cover(rest, doc_style)).pages) == 1:
                grown = flow_with_cover(rest, doc_style, min(_GROWTH, 0.95 * (1 - trial.filled) * area.h))
                return min(grown.pages, trial.pages, key=len)
        return []

    def make_pages(numbering: PageNumbers) -> list[Drawing]:
        printing = [make_print_instructions(numbering, settings, render)]
        middle = [*lines, *printing] if len(imposed_parts) <= _FEW_PARTS else [*printing, *lines]
        opening: Content = [
            ColumnCount(1 + (area.w >= _TWO_COLUMNS)),
            *make_contents(numbering, pictures, render),
            *middle,
        ]
        # On two-sided paper a second page costs no sheet, so illustrated assembly steps go there.
        apart = numbering.two_sided and any(each.shapes for each in parts)
        if not apart and (pages := fit_one_page([*opening, *ending])):
            return pages
        if not parts or not (first := fit_one_page(opening)):
            return flow_with_cover([*opening, *ending], doc_styles[-1]).pages
        endings = [*make_assembly(parts, render, roomy=True), *credits], ending
        return first + min((flow_blocks(None, each, doc_styles[0], area, 2).pages for each in endings), key=len)

    # The page numbers that the guide gives depend on its own length.
    numbering = PageNumbers(imposed_parts, sheets, 1)
    while (needed := math.ceil(len(pages := make_pages(numbering)) / numbering.step)) > numbering.guide_sheets:
        numbering = PageNumbers(imposed_parts, sheets, needed)
    pages += [()] * ((numbering.guide_sheets - needed) * numbering.step)
    if render.ink_saver:
        from printgen.art.ink_saver import InkSaver

        pages = list(map(InkSaver().convert, pages))
    pieces = make_page_pieces(name, pages, doc_styles[0], settings.paper, numbering.two_sided)
    return make_sheets(Part(pieces, "page", "paper"), name, replace(settings, registration=False), render)


def _make_credits(kit: KitSpec, imposed_parts: Sequence[ImposedPart], render: RenderContext) -> Content:
    lines: list[str] = [kit.credits] if kit.credits else []
    faces = (face for imposed in imposed_parts for sheet in imposed.sheets for face in (sheet.front, sheet.back or ()))
    if render.icon or any(map(uses_icons, faces)) or _has_inline_icons(kit, imposed_parts, render):
        lines.append(render.get_label("guide.icons"))
    return [ColumnCount(1), Divider(), *(Prose(line, times=0.85, keep=True) for line in lines)] if lines else []


def _has_inline_icons(kit: KitSpec, imposed_parts: Sequence[ImposedPart], render: RenderContext) -> bool:
    texts = (kit.description, kit.credits, *(line for imposed in imposed_parts for line in imposed.part.advice))
    return any(span.icon for text in texts if text for line in render.typesetter.markup.parse(text) for span in line)
