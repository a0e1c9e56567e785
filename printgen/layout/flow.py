"""Runs blocks through balanced columns, and over pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printgen.layout.blocks import Block, Slice, draw_slices, measure_height, stack_blocks
from printgen.layout.columns import GUTTER, SliceGroup, fill_page, group_slices, measure_column
from printgen.layout.prose import Divider, Heading
from printgen.layout.style import DocumentStyle
from printgen.layout.table import TableBlock
from printgen.model.diagnostic import Diagnostic
from printgen.model.drawing import Drawing, Item
from printgen.model.geometry import Box

# Gaps grow by at most this factor to bring columns level at the foot.
_STRETCH = 1.7


class Break(NamedTuple):
    """A forced column or page break."""

    before: Literal["column", "page"]


class ColumnCount(NamedTuple):
    """Sets the number of columns for the blocks that follow."""

    number: int


Content = Sequence[Block | Break | ColumnCount]


class FlowResult(NamedTuple):
    """The finished pages. `filled` is the share of the last page that is used."""

    pages: list[Drawing]
    filled: float
    faults: list[Diagnostic]


@dataclass(eq=False, repr=False)
class _Band:
    """Columns that are balanced together, under a full-width `head`. Each list in `stories` starts a column."""

    columns: int
    new_page: bool = False
    head: list[Block] = field(default_factory=list)
    stories: list[list[Block]] = field(default_factory=lambda: [[]])


def flow_blocks(top: Slice | None, content: Content, doc_style: DocumentStyle, area: Box, columns: int) -> FlowResult:
    """Lay blocks out in columns on as many pages as they need. `top` goes across the first page."""
    pager = _Paginator(doc_style, area)
    if top:
        pager.place_full_width([top])
        pager.y += 0.5 * doc_style.em
    for band in _split_into_bands(content, doc_style, area.w, columns):
        pager.place_band(band)
    return FlowResult([tuple(page) for page in pager.pages], (pager.y - area.y) / area.h, doc_style.faults)


def _split_into_bands(content: Content, doc_style: DocumentStyle, width: float, columns: int) -> list[_Band]:
    bands = [_Band(columns)]
    for each in content:
        band = bands[-1]
        story = band.stories[-1]
        if isinstance(each, Break):
            if each.before == "page":
                bands.append(_Band(columns, new_page=True))
            else:
                band.stories.append([])
        elif isinstance(each, ColumnCount):
            columns = each.number
            _open_band(bands, columns)
        elif isinstance(each, Divider) or (isinstance(each, Heading) and each.level == 1):
            _open_band(bands, columns).head.append(each)
        elif isinstance(each, TableBlock) and each.measure_min_width(doc_style) > measure_column(width, columns):
            taken: list[Block] = [each]
            while story and isinstance(story[-1], Heading):
                taken.insert(0, story.pop())
            _open_band(bands, 1).stories = [taken]
            bands.append(_Band(columns))
        else:
            story.append(each)
    return [band for band in bands if band.head or any(band.stories)]


def _open_band(bands: list[_Band], columns: int) -> _Band:
    """Return the last band if its columns are still empty, or else start a new one."""
    if any(bands[-1].stories):
        bands.append(_Band(columns))
    bands[-1].columns = columns
    return bands[-1]


class _Paginator:
    def __init__(self, doc_style: DocumentStyle, area: Box) -> None:
        self.doc_style, self.area = doc_style, area
        self.pages: list[list[Item]] = [[]]
        self.y = area.y

    def turn_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
            self.y = self.area.y

    def place_full_width(self, slices: list[Slice]) -> None:
        for each in slices:
            if self.y + each.gap + each.height > self.area.bottom:
                self.turn_page()
            self._check_height(each)
            self.y += each.gap if self.pages[-1] else 0
            self.pages[-1] += draw_slices([each], self.area.x, self.y)
            self.y += each.height

    def place_band(self, band: _Band) -> None:
        width = measure_column(self.area.w, band.columns)
        head = stack_blocks(band.head, self.doc_style, self.area.w)
        groups = [each for story in band.stories for each in self._group_story(story, width)]
        gap = 0.9 * self.doc_style.em
        opening = sum(each.gap + each.height for each in head) + (gap + groups[0].height if groups else 0)
        if band.new_page or self.y + opening > self.area.bottom:
            self.turn_page()
        self.place_full_width(head)
        done = 0
        while done < len(groups):
            self.y += gap if self.pages[-1] else 0
            columns, done = fill_page(groups, done, band.columns, self.area.bottom - self.y, not self.pages[-1])
            self._draw_columns(columns, width)
            if done < len(groups):
                self.turn_page()

    def _draw_columns(self, columns: list[list[Slice]], width: float) -> None:
        tallest = max(map(measure_height, columns), default=0)
        for index, column in enumerate(columns):
            gaps = sum(each.gap for each in column[1:])
            stretch = 1 + (tallest - measure_height(column)) / gaps if gaps else 1
            step = index * (width + GUTTER)
            x = self.area.right - width - step if self.doc_style.right_to_left else self.area.x + step
            self.pages[-1] += draw_slices(column, x, self.y, stretch if stretch <= _STRETCH else 1)
        self.y += tallest

    def _group_story(self, story: list[Block], width: float) -> list[SliceGroup]:
        slices = stack_blocks(story, self.doc_style, width)
        for each in slices:
            self._check_height(each)
        return group_slices(slices, self.area.h)

    def _check_height(self, each: Slice) -> None:
        if each.height > self.area.h:
            message = f"this needs {each.height:.0f} mm in one piece; a page has {self.area.h:.0f} mm"
            self.doc_style.report_overflow(message, each.at, "shorten it, split it in two, or use fewer columns")
