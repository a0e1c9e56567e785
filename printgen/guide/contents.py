"""The table of a kit's parts."""

from printgen.art.context import RenderContext
from printgen.guide.page_numbers import PageNumbers, format_page_ranges
from printgen.guide.thumbnails import ThumbnailPainter, fit_figure
from printgen.layout.banner import shorten_text
from printgen.layout.flow import Content
from printgen.layout.prose import Heading
from printgen.layout.table import TableBlock, TableCell
from printgen.model.diagnostic import get_position
from printgen.model.sheet import ImposedPart
from printgen.text.markup import TextSpan
from printgen.text.punctuation import is_french


def format_count(count: int, things: str, render: RenderContext) -> str:
    figures = f"{count:,}".replace(",", "\u202f" if is_french(render.language) else ",")
    return render.get_label(f"guide.{'one' if count == 1 else 'many'}-{things}", count=figures)


def make_contents(paging: PageNumbers, pictures: ThumbnailPainter, render: RenderContext) -> Content:
    size = (17, 12) if len(paging.sections) <= 5 else (13, 8.5)
    header = [TableCell(""), *(TableCell(render.get_label(f"guide.{name}")) for name in ("part", "pages", "stock"))]
    rows = [
        [
            TableCell(
                fit_figure(pictures.draw_thumbnail(next(piece for piece in section.part.pieces if piece.copies)), *size)
            ),
            TableCell(_describe_part(section, render), get_position(section.title)),
            TableCell(format_page_ranges([pages])),
            TableCell(render.get_label(f"guide.short-{section.part.stock}")),
        ]
        for section, pages in zip(paging.sections, paging.pages, strict=True)
    ]
    table = TableBlock(header, rows, ("center", "left", "center", "left"))
    return [Heading(render.get_label("guide.contents")), table]


def _describe_part(section: ImposedPart, render: RenderContext) -> list[list[TextSpan]]:
    count = sheets = format_count(len(section.sheets), "paper", render)
    if not section.part.is_document:
        pieces = format_count(section.part.count, section.part.noun, render)
        count = render.get_label("guide.count", pieces=pieces, sheets=sheets)
    title = render.typesetter.markup.parse(shorten_text(section.title, 70))
    return [*([span._replace(bold=True) for span in line] for line in title), *render.typesetter.markup.parse(count)]
