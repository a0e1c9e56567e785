"""Which pages of print.pdf hold what."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from printgen.model.piece import Stock
from printgen.model.sheet import Section
from printgen.sheets.sharing import in_order


class Paging:
    """If any sheet has a back, every sheet takes two pages."""

    def __init__(self, sections: Sequence[Section], guide_sheets: int) -> None:
        self.sections, self.guide_sheets = sections, guide_sheets
        sheets = in_order(sections)
        self._places = {sheet: place for place, sheet in enumerate(sheets, guide_sheets)}
        backs = [sheet.back is not None for sheet in sheets]
        self.two_sided = any(backs)
        self.has_blanks = self.two_sided and not all(backs)
        self.has_shared = len(sheets) < sum(len(section.sheets) for section in sections)
        self.step = 1 + self.two_sided

    def pages(self, section: Section) -> set[int]:
        return {self._places[sheet] * self.step + side for sheet in section.sheets for side in range(1, self.step + 1)}

    def by_stock(self) -> dict[Stock, set[int]]:
        stocks: dict[Stock, set[int]] = {"paper": set(range(1, 1 + self.guide_sheets * self.step))}
        for section in self.sections:
            stocks.setdefault(section.part.stock, set()).update(self.pages(section))
        return stocks


def written(pages: Iterable[int]) -> str:
    """1–4, 9"""
    runs = ([page for _, page in run] for _, run in groupby(enumerate(sorted(pages)), lambda each: each[1] - each[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
