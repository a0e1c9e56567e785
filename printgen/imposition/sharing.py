"""Lets the parts of a kit share sheets.

The emptiest sheets of the parts that want one stock are packed again together. If that saves paper, the new sheets
take their place. Every other sheet stays as it is in its part's own PDF.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, product

from printgen.art.context import RenderContext
from printgen.imposition.arrangement import place_alone, place_in_grids
from printgen.imposition.card_grid import CardGrid
from printgen.imposition.composer import SheetComposer
from printgen.imposition.packer import CardBlock, PackingStrategy, count_fewest_sheets, pack_sheets
from printgen.imposition.sheet_plan import SheetPlan, get_usable_area, list_orientations
from printgen.model.piece import Piece, Stock
from printgen.model.sheet import ImposedPart, Placement, PrintSettings, Sheet

# How many sheets each part offers, in one round and then the next.
_DEPTHS = (1, 2, 4, 8)
# A round tries fewer strategies the more pieces it has, so that it places about this many in all.
_EFFORT = 1000
_SHAPES = 6
_OPEN_SHEETS = 24


def share_sheets(
    imposed_parts: Sequence[ImposedPart], name: str, settings: PrintSettings, render: RenderContext
) -> tuple[Sheet, ...]:
    """Return the sheets that print all these parts. New ones are called `name`-01 and so on.

    They follow the last part that gives them a piece.
    """
    offers: dict[tuple[Stock, bool], dict[str, list[Sheet]]] = {}
    for imposed in imposed_parts:
        # Of sheets that are equally full, the last are offered first.
        last_first = imposed.sheets[::-1]
        for sheet in sorted(last_first, key=lambda sheet: round(_measure_area(sheet.placements))):
            if _can_share(sheet, settings):
                key = imposed.part.stock, sheet.placements[0].piece.secret
                offers.setdefault(key, {}).setdefault(imposed.name, []).append(sheet)
    order = {imposed.name: index for index, imposed in enumerate(imposed_parts)}
    replaced: set[Sheet] = set()
    following: dict[str, list[SheetPlan]] = {}
    for offered in offers.values():
        old, new = _find_best_repacking(list(offered.values()), settings) if len(offered) > 1 else ([], [])
        replaced.update(old)
        if old:
            following.setdefault(max((sheet.parts[0] for sheet in old), key=order.__getitem__), []).extend(new)
    placed = [each for plans in following.values() for plan in plans for each in plan.placements]
    composer, titles = SheetComposer(settings, render, placed), {each.name: each.title for each in imposed_parts}
    sheets: list[Sheet] = []
    count = 0
    for imposed in imposed_parts:
        sheets += (sheet for sheet in imposed.sheets if sheet not in replaced)
        for plan in following.get(imposed.name, ()):
            count += 1
            title = ", ".join(
                titles[part] for part in sorted({each.part for each in plan.placements}, key=order.__getitem__)
            )
            sheets.append(composer.compose_sheet(plan, title, f"{name}-{count:02}", shared=True))
    return tuple(sheets)


def _can_share(sheet: Sheet, settings: PrintSettings) -> bool:
    area = get_usable_area(sheet.size, settings)
    return all(area.contains(each.box) and each.piece.lines.cut and not each.piece.caption for each in sheet.placements)


def _measure_area(placements: Iterable[Placement]) -> float:
    return sum(each.piece.box.w * each.piece.box.h for each in placements)


def _find_best_repacking(offers: list[list[Sheet]], settings: PrintSettings) -> tuple[list[Sheet], list[SheetPlan]]:
    """Return the sheets to drop and those to print instead. More are disturbed only if that saves more."""
    best: tuple[list[Sheet], list[SheetPlan]] = [], []
    pool: list[Sheet] = []
    for depth in _DEPTHS:
        wider = [sheet for sheets in offers for sheet in reversed(sheets[:depth])]
        if len(wider) == len(pool) or (pool and sum(len(sheet.placements) for sheet in wider) > _EFFORT):
            break
        pool = wider
        if plans := _repack(pool, len(pool) - len(best[0]) + len(best[1]), settings):
            best = pool, plans
    pool, plans = best
    # Where it costs no paper, every cut of the cards may be run right across the sheet.
    if any(sheet.placements[0].grid for sheet in pool):
        plans = _repack(pool, len(plans) + 1, settings, clear_cuts=True) or plans
    return _keep_unchanged(pool, plans)


def _repack(pool: list[Sheet], to_beat: int, settings: PrintSettings, clear_cuts: bool = False) -> list[SheetPlan]:
    """Return plans for the pool's pieces on fewer than `to_beat` sheets, or nothing if none is found."""
    copies = [each for sheet in pool for each in sheet.placements]
    fewest = count_fewest_sheets(copies, settings.printable_size)
    blocks, loose = _group_cards(copies, settings), [each for each in copies if not each.grid]
    ways = product(range(_SHAPES if blocks else 1), (False, True), (False, True)[: 1 + bool(blocks)], (True, False))
    strategies = (
        PackingStrategy(size, area, turning, longest_first, shape, cut_down, _OPEN_SHEETS, clear_cuts)
        for shape, longest_first, cut_down, turning in ways
        for size, area in list_orientations(settings)
    )
    best = None
    for strategy in islice(strategies, max(2, _EFFORT // (len(blocks) + len(loose)))):
        if to_beat <= fewest:
            break
        if (result := pack_sheets(blocks, loose, strategy)).sheet_count < to_beat:
            best, to_beat = result, result.sheet_count
    if best is None:
        return []
    plans = [plan for block in best.lone_blocks for plan in place_in_grids(block.cards, settings)]
    for plan in best.plans:
        is_one_grid = {each.grid for each in plan.placements} == {1}
        plans += place_in_grids(plan.placements, settings) if is_one_grid else [plan]
    return plans + [place_alone(each, settings) for each in best.lone_pieces]


def _group_cards(copies: list[Placement], settings: PrintSettings) -> list[CardBlock]:
    """Gather cards of one size, whatever their deck, in blocks of at most a sheet."""
    alike: dict[CardGrid, list[Placement]] = {}
    for each in copies:
        if each.grid:
            alike.setdefault(CardGrid.of(each.piece, settings), []).append(each)
    blocks = []
    for grid, cards in alike.items():
        columns, rows, _ = grid.fill_sheet(settings)
        blocks += [CardBlock(grid, cards[n : n + columns * rows]) for n in range(0, len(cards), columns * rows)]
    return blocks


def _keep_unchanged(pool: list[Sheet], plans: list[SheetPlan]) -> tuple[list[Sheet], list[SheetPlan]]:
    """Return both lists without the pairs that hold the same pieces, for which the part's own sheet will do."""

    def count_pieces(placements: Iterable[Placement]) -> frozenset[tuple[Piece, int]]:
        return frozenset(Counter(each.piece for each in placements).items())

    old: dict[frozenset[tuple[Piece, int]], list[Sheet]] = {}
    for sheet in pool:
        old.setdefault(count_pieces(sheet.placements), []).append(sheet)
    new = []
    for plan in plans:
        if same := old.get(count_pieces(plan.placements)):
            same.pop(0)
        else:
            new.append(plan)
    return [sheet for sheets in old.values() for sheet in sheets], new
