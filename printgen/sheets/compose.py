"""Turns a part into finished sheets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from printgen.draw.studio import Studio
from printgen.model.drawing import Drawing, Group, group, shared
from printgen.model.geometry import Affine, Box, Polyline, Size, edges, mm, move
from printgen.model.layers import common
from printgen.model.lines import Lines, merged, segments
from printgen.model.outline import rect
from printgen.model.piece import Part
from printgen.model.sheet import Placement, Press, Sheet
from printgen.sheets import arrange, registration
from printgen.sheets.dark_edges import under_cuts
from printgen.sheets.marks import PRINTABLE, Captions, in_box, in_margins, surround
from printgen.sheets.sides import for_sides

_ARRANGERS = {"grid": arrange.grid, "pack": arrange.pack, "page": arrange.pages}
_NAME_ROOM = 75


def make_sheets(part: Part, title: str, press: Press, studio: Studio) -> tuple[Sheet, ...]:
    """Arrange a part's pieces, and return its sheets with their backs and marks."""
    pieces = [piece for piece in part.pieces if piece.copies]
    if part.arrange == "grid":
        pieces = for_sides(pieces, press.sides)
    layouts = _ARRANGERS[part.arrange](pieces, press) if pieces else []
    gridded = len(layouts) if part.arrange == "grid" else 0
    layouts += arrange.pages(part.extras, press)
    composer = _Composer(press, studio, title, [each for layout in layouts for each in layout.placements])
    return tuple(
        composer.sheet(layout, f"{number}/{len(layouts)}", cropped=number <= gridded)
        for number, layout in enumerate(layouts, 1)
    )


class _Composer:
    """Draws one part's sheets from their plans."""

    def __init__(self, press: Press, studio: Studio, title: str, placements: Sequence[Placement]) -> None:
        self._press, self._report = press, studio.report
        self._captions = Captions(studio, title)
        self._two_sided = any(each.piece.back is not None for each in placements)
        # Full sheets of cards all have the same lines and windows.
        self._lines = lru_cache(maxsize=4)(_sheet_lines)
        self._clip = lru_cache(maxsize=64)(rect)
        seen: set[Drawing] = set()
        self._repeated: dict[Drawing, Drawing] = {}
        for piece, _, _ in placements:
            for face in (piece.front, piece.back or ()):
                if face in seen and face not in self._repeated:
                    self._repeated[face] = (shared(face),)
                seen.add(face)

    def sheet(self, layout: arrange.Layout, number: str, cropped: bool) -> Sheet:
        """Draw both sides of one sheet. `cropped` asks for crop marks."""
        size, placements = layout
        lines = self._lines(tuple([(each.piece.lines, each.transform) for each in placements]), size)
        registered: tuple[Polyline, ...] = ()
        if self._press.marks and any(lines.layers().values()):
            placements, registered = self._registered(layout)
        # A cutter needs no line to follow, and its sensor could take a crop mark for one of its own.
        cropped = cropped and not registered
        zones = registration.clear_zones(size) if registered else []
        marks = self._marks(arrange.Layout(size, placements), number, lines, cropped, zones)
        if marks is None:
            # The caption matters more than the last millimetres of bleed.
            placements = [each._replace(window=each.piece.box) for each in placements]
            marks = self._marks(arrange.Layout(size, placements), number, lines, False, zones) or ()
        front = [self._face(piece.front, transform, window) for piece, transform, window in placements]
        marks += under_cuts(placements, lines) if cropped else ()
        flip = self._press.flip(size)
        sheet = Sheet(
            size, tuple(placements), (*front, *marks, *registration.draw(registered)), None, lines, flip, registered
        )
        if not self._two_sided:
            return sheet
        behind = move(*self._press.offset(size)) @ flip
        back = [
            self._face(piece.back, behind @ transform @ piece.flip, piece.flip.box(window))
            for piece, transform, window in placements
            if piece.back is not None
        ]
        return replace(sheet, back=tuple(back), flip=behind)

    def _registered(self, layout: arrange.Layout) -> tuple[list[Placement], tuple[Polyline, ...]]:
        """Return the placements, with their bleed kept out of the clear zones, and the registration marks.

        If there is no room for the marks, warn and return none.
        """
        size, placements = layout
        area = arrange.area_of(size, self._press)
        if (large := next((each.piece for each in placements if not area.contains(each.box)), None)) is None:
            windows = (common(each.window, each.transform.inverse().box(area)) for each in placements)
            kept = [
                each._replace(window=window or each.window) for each, window in zip(placements, windows, strict=True)
            ]
            return kept, registration.marks(size)
        w, h = self._press.area
        message = (
            f"{large.name} is {mm(large.box.w)} × {mm(large.box.h)} mm, so its sheet has no registration marks:"
            f" they leave {mm(w)} × {mm(h)} mm of {self._press.paper.name} paper"
        )
        hint = "cut this sheet by hand, or use a smaller piece or larger paper"
        self._report.warning("no-registration", message, large.at, hint, cause=large.box[2:])
        return placements, ()

    def _face(self, face: Drawing, transform: Affine, window: Box) -> Group:
        return Group(self._repeated.get(face, face), transform, self._clip(window))

    def _marks(
        self, layout: arrange.Layout, number: str, lines: Lines, cropped: bool, zones: list[Box]
    ) -> Drawing | None:
        """Draw the crop marks and the captions, or return None if the captions find no room."""
        size, placements = layout
        piece, transform, _ = placements[0]
        if piece.caption and not zones and not Box(0, 0, *size).inset(15).contains(placements[0].box):
            tags = self._captions.tags(number, lines, min(piece.caption.w, 1.4 * _NAME_ROOM))
            return (group(in_box(tags, piece.caption), transform),)
        placed = tuple([(each.piece.box, each.transform, each.window) for each in placements])
        crops, taken = surround(placed, size, min(piece.bleed, arrange.GRID_BLEED) if cropped else None)
        # A name cut short is better than one so near the edge that the printer may lose it.
        for clear, share in product((PRINTABLE, 0), (1, 0.78, 0.6)):
            tags = self._captions.tags(number, lines, _NAME_ROOM * share)
            if (captions := in_margins(tags, size, (*taken, *zones), clear)) is not None:
                return crops + captions
        return None


def _sheet_lines(placed: tuple[tuple[Lines, Affine], ...], size: Size) -> Lines:
    """Merge the pieces' lines so that each edge appears once. Cuts along the paper's own edge are dropped."""
    moved = [lines.transformed(transform) for lines, transform in placed]
    cut = merged(segments(line for each in moved for line in each.cut), edges(Box(0, 0, *size).corners))
    valley = merged(segments(line for each in moved for line in each.valley))
    return Lines(cut, valley, merged(segments(line for each in moved for line in each.mountain)))
