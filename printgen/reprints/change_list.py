"""Writes changed.txt: what is new, what has changed and what to throw away."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from printgen.art.context import RenderContext
from printgen.guide.page_numbers import PageNumbers, format_page_ranges
from printgen.model.sheet import ImposedPart, Sheet
from printgen.reprints.changes import ChangeType, PieceChange
from printgen.reprints.record import RecordedPiece
from printgen.text.markup import strip_markup


def format_change_list(
    changes: Sequence[PieceChange],
    lists: Sequence[Sequence[RecordedPiece]],
    imposed_parts: Sequence[ImposedPart],
    sheets: Sequence[Sheet],
    remarks: Sequence[str],
    render: RenderContext,
) -> str:
    """Return the text. A piece that has a namesake in one of the `lists` of pieces gets its number."""
    counts = [Counter((entry.part, entry.name) for entry in entries) for entries in lists]
    namesakes = {name for count in counts for name, times in count.items() if times > 1}
    titles = {imposed.name: strip_markup(imposed.title) for imposed in imposed_parts}
    blocks = [render.get_label(f"reprints.{'title' if changes else 'same'}", title=strip_markup(render.title))]
    for type in get_args(ChangeType):
        if lines := [_format_change(each, titles, namesakes, render) for each in changes if each.type == type]:
            blocks.append("\n".join([render.get_label(f"reprints.{type}"), *lines]))
    if sheets:
        blocks.append("\n".join([render.get_label("reprints.paper"), *_list_stocks(imposed_parts, sheets, render)]))
    return "\n\n".join([*blocks, *remarks]) + "\n"


def _format_change(
    change: PieceChange, titles: Mapping[str, str], namesakes: set[tuple[str, str]], render: RenderContext
) -> str:
    entry = change.entry
    details = [titles.get(entry.part, entry.part)]
    if not entry.name or (entry.part, entry.name) in namesakes:
        details.append(render.get_label("reprints.number", number=entry.number))
    if change.type == "discard" and change.copies < entry.copies:
        details.append(render.get_label("reprints.keep", count=entry.copies - change.copies))
    return f"  {change.copies} × {entry.name} ({', '.join(details)})"


def _list_stocks(imposed_parts: Sequence[ImposedPart], sheets: Sequence[Sheet], render: RenderContext) -> Iterator[str]:
    for stock, runs in PageNumbers(imposed_parts, sheets, 0).group_by_stock().items():
        pages = render.get_label(
            f"guide.{'one' if sum(map(len, runs)) == 1 else 'many'}-page", pages=format_page_ranges(runs)
        )
        yield f"  {render.get_label(f'guide.short-{stock}')}, {pages}"
