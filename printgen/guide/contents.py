"""The table of a kit's parts."""

from printgen.draw.markup import Span, parse
from printgen.draw.studio import Studio
from printgen.guide.paging import Paging, written
from printgen.guide.pictures import Pictures, fitted
from printgen.kinds.sheet.banner import shortened
from printgen.kinds.sheet.flow import Content
from printgen.kinds.sheet.prose import Heading
from printgen.kinds.sheet.table import Cell, Table
from printgen.model.diagnostic import position_of
from printgen.model.sheet import Section

_NAMED_KINDS = ("deck", "dice", "standees", "tokens")


def counted(count: int, things: str, studio: Studio) -> str:
    figures = f"{count:,}".replace(",", "\u202f" if studio.language == "fr" else ",")
    return studio.label(f"guide.{'one' if count == 1 else 'many'}-{things}", count=figures)


def contents(paging: Paging, pictures: Pictures, studio: Studio) -> Content:
    size = (17, 12) if len(paging.sections) <= 5 else (13, 8.5)
    header = [Cell(""), *(Cell(studio.label(f"guide.{name}")) for name in ("part", "pages", "stock"))]
    rows = [
        [
            Cell(fitted(pictures.thumbnail(next(piece for piece in section.part.pieces if piece.copies)), *size)),
            Cell(_name_and_count(section, studio), position_of(section.title)),
            Cell(written([pages])),
            Cell(studio.label(f"guide.short-{section.part.stock}")),
        ]
        for section, pages in zip(paging.sections, paging.pages, strict=True)
    ]
    table = Table(header, rows, ("center", "left", "center", "left"))
    return [Heading(studio.label("guide.contents")), table]


def _name_and_count(section: Section, studio: Studio) -> list[list[Span]]:
    count = sheets = counted(len(section.sheets), "paper", studio)
    if section.kind != "sheet":
        things = section.kind if section.kind in _NAMED_KINDS else "piece"
        count = studio.label("guide.count", pieces=counted(section.part.count, things, studio), sheets=sheets)
    title = parse(shortened(section.title, 70), studio.language)
    return [*([span._replace(bold=True) for span in line] for line in title), *parse(count, studio.language)]
