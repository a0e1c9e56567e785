"""The table of a kit's parts, and of the sheets that they share."""

from collections import Counter

from printgen.art.context import RenderContext
from printgen.guide.page_numbers import PageNumbers, format_page_ranges
from printgen.guide.thumbnails import ThumbnailPainter, fit_figure
from printgen.layout.banner import shorten_text
from printgen.layout.flow import Content
from printgen.layout.prose import Heading, Prose
from printgen.layout.table import TableBlock, TableCell
from printgen.model.diagnostic import get_position
from printgen.model.sheet import ImposedPart
from printgen.text.markup import TextSpan
from printgen.text.punctuation import is_french


def format_count(count: int, things: str, render: RenderContext) -> str:
    figures = f"{count:,}".replace(",", "\u202f" if is_french(render.language) else ",")
    return render.get_label(f"guide.{'one' if count == 1 else 'many'}-{things}", count=figures)


def make_contents(numbering: PageNumbers, pictures: ThumbnailPainter, render: RenderContext) -> Content:
    size = (17, 12) if len(numbering.imposed_parts) <= 5 else (13, 8.5)
    header = [TableCell(""), *(TableCell(render.get_label(f"guide.{name}")) for name in ("part", "pages", "stock"))]
    runs = numbering.group_by_part()
    rows = [
        [
            TableCell(
                fit_figure(pictures.draw_thumbnail(next(piece for piece in imposed.part.pieces if piece.copies)), *size)
            ),
            TableCell(
                _describe_part(imposed, sum(map(len, runs[imposed.name])) // numbering.step, render),
                get_position(imposed.title),
            ),
            TableCell(format_page_ranges(runs[imposed.name])),
            TableCell(render.get_label(f"guide.short-{imposed.part.stock}")),
        ]
        for imposed in numbering.imposed_parts
    ]
    table = TableBlock(header, rows, ("center", "left", "center", "left"))
    return [Heading(render.get_label("guide.contents")), table, *_make_shared_list(numbering, render)]


def _make_shared_list(numbering: PageNumbers, render: RenderContext) -> Content:
    """Say what lies on each sheet that parts share."""
    rows = []
    for sheet, pages in zip(numbering.sheets, numbering.pages, strict=True):
        if sheet.shared_name:
            counts = Counter(each.part for each in sheet.placements)
            held = (
                f"{shorten_text(each.title, 40)}\u00a0({counts[each.name]})"
                for each in numbering.imposed_parts
                if counts[each.name]
            )
            cells = format_page_ranges([pages]), sheet.shared_name, ", ".join(held)
            rows.append([TableCell(cell, times=0.92) for cell in cells])
    if not rows:
        return []
    header = [TableCell(render.get_label(f"guide.{name}")) for name in ("pages", "shared-sheet", "holds")]
    has_cards = any(each.grid for sheet in numbering.sheets if sheet.shared_name for each in sheet.placements)
    advice = [Prose(render.get_label("guide.cut-apart"), times=0.92)] * has_cards
    return [TableBlock(header, rows, ("center", "left", "left")), *advice]


def _describe_part(imposed: ImposedPart, sheet_count: int, render: RenderContext) -> list[list[TextSpan]]:
    count = sheets = format_count(sheet_count, "paper", render)
    if not imposed.part.is_document:
        pieces = format_count(imposed.part.count, imposed.part.noun, render)
        count = render.get_label("guide.count", pieces=pieces, sheets=sheets)
    title = render.typesetter.markup.parse(shorten_text(imposed.title, 70))
    return [*([span._replace(bold=True) for span in line] for line in title), *render.typesetter.markup.parse(count)]
