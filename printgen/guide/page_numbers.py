"""Works out which pages of print.pdf hold each part."""

from collections.abc import Iterable, Sequence

from printgen.model.piece import Stock
from printgen.model.sheet import ImposedPart, Sheet


class PageNumbers:
    """The pages of the guide and of the `sheets` that follow it. If any sheet has a back, every sheet takes two."""

    def __init__(self, imposed_parts: Sequence[ImposedPart], sheets: Sequence[Sheet], guide_sheets: int) -> None:
        self.imposed_parts, self.sheets, self.guide_sheets = imposed_parts, sheets, guide_sheets
        backs = [sheet.back is not None for sheet in sheets]
        self.two_sided = any(backs)
        self.has_blanks = self.two_sided and not all(backs)
        self.step = 1 + self.two_sided
        self.guide = last = range(1, 1 + guide_sheets * self.step)
        self.pages = [last := range(last.stop, last.stop + self.step) for _ in sheets]

    def group_by_part(self) -> dict[str, list[range]]:
        """Return the page ranges that hold pieces of each part."""
        parts: dict[str, list[range]] = {}
        for sheet, pages in zip(self.sheets, self.pages, strict=True):
            for name in sheet.parts:
                _extend_runs(parts.setdefault(name, []), pages)
        return parts

    def group_by_stock(self) -> dict[Stock, list[range]]:
        """Return the page ranges for each paper stock."""
        stock_of = {imposed.name: imposed.part.stock for imposed in self.imposed_parts}
        stocks: dict[Stock, list[range]] = {"paper": [self.guide]} if self.guide else {}
        for sheet, pages in zip(self.sheets, self.pages, strict=True):
            _extend_runs(stocks.setdefault(stock_of[sheet.placements[0].part], []), pages)
        return stocks


def _extend_runs(runs: list[range], pages: range) -> None:
    """Add pages to the last run if they follow it, and otherwise start another."""
    start = runs.pop().start if runs and runs[-1].stop == pages.start else pages.start
    runs.append(range(start, pages.stop))


def format_page_ranges(runs: Iterable[range]) -> str:
    """Write page ranges as in "1–4, 9"."""
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
