"""The kit's picture, and the table of its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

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
from printgen.model.drawing import Figure, Path, group
from printgen.model.geometry import Box, fit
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
        room = Box(0, 0, width, self.height).inset(_PAD)
        figures = self.figures
        places = max(_in_a_row(figures, room), _one_large(figures, room), key=lambda boxes: boxes[0].h)
        box = Box(0, 0, width, max(place.bottom for place in places) + _PAD)
        items = (group(each.drawing, fit(each.box, place)) for each, place in zip(figures, places, strict=True))
        return [*words, Slice(box.h, (Path(rect(box, 2), _TABLE, role="decor"), *items), 0.8 * look.em)]


def _aspect(figure: Figure) -> float:
    return min(3.2, figure.box.w / figure.box.h)


def _in_a_row(figures: Sequence[Figure], room: Box) -> list[Box]:
    aspects = list(map(_aspect, figures))
    height = min(room.h, (room.w - 2 * _PAD * (len(aspects) - 1)) / sum(aspects))
    gap = (room.w - height * sum(aspects)) / len(aspects)
    lefts = accumulate((aspect * height + gap for aspect in aspects), initial=room.x + gap / 2)
    return [Box(x, room.y, aspect * height, height) for x, aspect in zip(lefts, aspects, strict=False)]


def _one_large(figures: Sequence[Figure], room: Box) -> list[Box]:
    """The first on the left, and the others above one another beside it."""
    large = room._replace(w=0.64 * room.w, h=min(room.h, 0.64 * room.w / _aspect(figures[0])))
    if len(figures) < 3 or large.h < 45:
        return _in_a_row(figures, room)
    step, left = (large.h + _PAD) / (len(figures) - 1), large.right + _PAD
    return [large, *(Box(left, room.y + n * step, room.right - left, step - _PAD) for n in range(len(figures) - 1))]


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
