"""The kit's picture, and the table of its parts."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.draw.markup import Span, parse
from printgen.draw.studio import Studio
from printgen.guide.paging import Paging, written
from printgen.guide.pictures import Pictures, fitted
from printgen.kinds.sheet.banner import shortened
from printgen.kinds.sheet.flow import Content
from printgen.kinds.sheet.look import Look
from printgen.kinds.sheet.prose import Heading, Prose
from printgen.kinds.sheet.slices import Slice
from printgen.kinds.sheet.table import Cell, Table
from printgen.model.color import Color
from printgen.model.diagnostic import position_of
from printgen.model.drawing import Figure, Item, Path, group
from printgen.model.geometry import Box, move
from printgen.model.outline import rect
from printgen.model.sheet import Section

_TABLE = Color.of("#efeae0")
_PAD = 4
_NAMED_KINDS = ("deck", "dice", "standees", "tokens")


@dataclass(frozen=True)
class Cover:
    """The description, and under it some of the kit laid out on a table."""

    description: str
    figures: Sequence[Figure]
    height: float = 42

    def slices(self, look: Look, width: float) -> list[Slice]:
        words = Prose(self.description, times=1.12).slices(look, width) if self.description else []
        aspects = [min(2.6, figure.box.w / figure.box.h) for figure in self.figures]
        height = min(self.height - 2 * _PAD, (width - 2 * _PAD * len(aspects)) / sum(aspects))
        gap = (width - height * sum(aspects)) / (len(aspects) + 1)
        box = Box(0, 0, width, height + 2 * _PAD)
        items: list[Item] = [Path(rect(box, 2), _TABLE, role="decor")]
        x = gap
        for figure, aspect in zip(self.figures, aspects, strict=True):
            items.append(group(fitted(figure, aspect * height, height).drawing, move(x, _PAD)))
            x += aspect * height + gap
        return [*words, Slice(box.h, tuple(items), 0.8 * look.em)]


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
    return [Heading(studio.label("guide.contents")), Table(header, rows, ("center", "left", "center", "left"))]


def _name_and_count(section: Section, studio: Studio) -> list[list[Span]]:
    count = sheets = counted(len(section.sheets), "paper", studio)
    if section.kind != "sheet":
        things = section.kind if section.kind in _NAMED_KINDS else "piece"
        count = studio.label("guide.count", pieces=counted(section.part.count, things, studio), sheets=sheets)
    title = parse(shortened(section.title, 70), studio.language)
    return [*([span._replace(bold=True) for span in line] for line in title), *parse(count, studio.language)]
