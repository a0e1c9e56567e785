"""Works out which pages of print.pdf hold each part."""

from collections.abc import Iterable, Sequence

from printgen.model.piece import Stock
from printgen.model.sheet import ImposedPart


class PageNumbers:
    """The page range of the guide and of each part. If any sheet has a back, every sheet takes two pages."""

    def __init__(self, sections: Sequence[ImposedPart], guide_sheets: int) -> None:
        self.sections, self.guide_sheets = sections, guide_sheets
        backs = [sheet.back is not None for section in sections for sheet in section.sheets]
        self.two_sided = any(backs)
        self.has_blanks = self.two_sided and not all(backs)
        self.step = 1 + self.two_sided
        self.guide = last = range(1, 1 + guide_sheets * self.step)
        self.pages = [last := range(last.stop, last.stop + len(each.sheets) * self.step) for each in sections]

    def group_by_stock(self) -> dict[Stock, list[range]]:
        """Return the page ranges for each paper stock, with neighbouring ranges joined."""
        stocks: dict[Stock, list[range]] = {"paper": [self.guide]}
        for section, pages in zip(self.sections, self.pages, strict=True):
            runs = stocks.setdefault(section.part.stock, [])
            start = runs.pop().start if runs and runs[-1].stop == pages.start else pages.start
            runs.append(range(start, pages.stop))
        return stocks


def format_page_ranges(runs: Iterable[range]) -> str:
    """Write page ranges as in "1–4, 9"."""
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
