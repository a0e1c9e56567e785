"""Turns a part into finished sheets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from printgen.art.context import RenderContext
from printgen.imposition import arrangement, registration
from printgen.imposition.dark_edges import draw_cut_underlay
from printgen.imposition.marks import PRINTABLE_MARGIN, CaptionWriter, draw_crop_marks, place_in_box, place_in_margins
from printgen.imposition.sides import apply_sides
from printgen.model.drawing import Drawing, Group, group, make_shared_group
from printgen.model.geometry import Affine, Box, Polyline, Size, format_mm, list_edges, translate
from printgen.model.layers import intersect_boxes
from printgen.model.lines import CutFoldLines, iter_segments, merge_segments
from printgen.model.outline import rect
from printgen.model.piece import Part
from printgen.model.sheet import Placement, PrintSettings, Sheet

_ARRANGERS = {
    "grid": arrangement.arrange_in_grid,
    "pack": arrangement.arrange_packed,
    "page": arrangement.arrange_one_per_sheet,
}
_NAME_ROOM = 75


def make_sheets(part: Part, title: str, settings: PrintSettings, render: RenderContext) -> tuple[Sheet, ...]:
    """Arrange a part's pieces, and return its sheets with their backs and marks."""
    layouts = [each for secret in (False, True) for each in _arrange_pieces(part, secret, settings)]
    composer = _SheetComposer(settings, render, title, [each for layout, _ in layouts for each in layout.placements])
    warning = render.get_label("sheets.game-master")
    return tuple(
        composer.compose_sheet(
            layout, f"{number}/{len(layouts)}" + f" · **{warning}**" * layout.placements[0].piece.secret, gridded
        )
        for number, (layout, gridded) in enumerate(layouts, 1)
    )


def _arrange_pieces(part: Part, secret: bool, settings: PrintSettings) -> list[tuple[arrangement.SheetPlan, bool]]:
    """Return the sheets of a part's open or `secret` pieces, and whether each is a grid of cards."""
    pieces, extras = (
        [piece for piece in each if piece.copies and piece.secret == secret] for each in (part.pieces, part.extras)
    )
    # What is laid or stood on a map is packed, whatever the map's own arrangement.
    added = [piece for piece in pieces if part.arrange == "pack" or (part.maps and piece.net)]
    pieces = [piece for piece in pieces if not (part.arrange == "pack" or (part.maps and piece.net))]
    added += [piece for piece in extras if piece.lines.cut]
    pieces = apply_sides(pieces, settings.sides) if part.is_cards and pieces else pieces
    layouts = [(each, part.is_cards) for each in _ARRANGERS[part.arrange](pieces, settings)] if pieces else []
    rest = arrangement.arrange_packed(added, settings) if added else []
    rest += arrangement.arrange_one_per_sheet([piece for piece in extras if not piece.lines.cut], settings)
    return layouts + [(each, False) for each in rest]


class _SheetComposer:
    """Draws one part's sheets from their plans."""

    def __init__(
        self, settings: PrintSettings, render: RenderContext, title: str, placements: Sequence[Placement]
    ) -> None:
        self._settings, self._report = settings, render.report
        self._captions = CaptionWriter(render, title)
        self._two_sided = any(each.piece.back is not None for each in placements)
        # Full sheets of cards all have the same lines and windows.
        self._lines = lru_cache(maxsize=4)(_merge_sheet_lines)
        self._clip = lru_cache(maxsize=64)(rect)
        seen: set[Drawing] = set()
        self._repeated: dict[Drawing, Drawing] = {}
        for piece, _, _ in placements:
            for face in (piece.front, piece.back or ()):
                if face in seen and face not in self._repeated:
                    self._repeated[face] = (make_shared_group(face),)
                seen.add(face)

    def compose_sheet(self, layout: arrangement.SheetPlan, number: str, cropped: bool) -> Sheet:
        """Draw both sides of one sheet. `cropped` asks for crop marks."""
        size, placements = layout
        lines = self._lines(tuple([(each.piece.lines, each.transform) for each in placements]), size)
        registered: tuple[Polyline, ...] = ()
        if self._settings.marks and any(lines.group_by_role().values()):
            placements, registered = self._add_registration(layout)
        # A cutter needs no line to follow, and its sensor could take a crop mark for one of its own.
        cropped = cropped and not registered
        zones = registration.get_clear_zones(size) if registered else []
        marks = self._draw_marks(arrangement.SheetPlan(size, placements), number, lines, cropped, zones)
        if marks is None:
            # The caption matters more than the last millimetres of bleed.
            placements = [each._replace(window=each.piece.box) for each in placements]
            marks = self._draw_marks(arrangement.SheetPlan(size, placements), number, lines, False, zones) or ()
        front = [self._place_face(piece.front, transform, window) for piece, transform, window in placements]
        marks += draw_cut_underlay(placements, lines) if cropped else ()
        flip = self._settings.get_flip(size)
        sheet = Sheet(
            size,
            tuple(placements),
            (*front, *marks, *registration.draw_marks(registered)),
            None,
            lines,
            flip,
            registered,
        )
        if not self._two_sided:
            return sheet
        behind = translate(*self._settings.get_back_offset(size)) @ flip
        back = [
            self._place_face(piece.back, behind @ transform @ piece.flip, piece.flip.map_box(window))
            for piece, transform, window in placements
            if piece.back is not None
        ]
        return replace(sheet, back=tuple(back), flip=behind)

    def _add_registration(self, layout: arrangement.SheetPlan) -> tuple[list[Placement], tuple[Polyline, ...]]:
        """Return the placements, with their bleed kept out of the clear zones, and the registration marks.

        If there is no room for the marks, warn and return none.
        """
        size, placements = layout
        area = arrangement.get_usable_area(size, self._settings)
        if (large := next((each.piece for each in placements if not area.contains(each.box)), None)) is None:
            windows = (intersect_boxes(each.window, each.transform.inverse().map_box(area)) for each in placements)
            kept = [
                each._replace(window=window or each.window) for each, window in zip(placements, windows, strict=True)
            ]
            return kept, registration.make_mark_outlines(size)
        w, h = self._settings.printable_size
        message = (
            f"{large.name} is {format_mm(large.box.w)} × {format_mm(large.box.h)} mm,"
            " so its sheet has no registration marks:"
            f" they leave {format_mm(w)} × {format_mm(h)} mm of {self._settings.paper.name} paper"
        )
        hint = "cut this sheet by hand, or use a smaller piece or larger paper"
        self._report.warning("no-registration", message, large.at, hint, cause=large.box[2:])
        return placements, ()

    def _place_face(self, face: Drawing, transform: Affine, window: Box) -> Group:
        return Group(self._repeated.get(face, face), transform, self._clip(window))

    def _draw_marks(
        self, layout: arrangement.SheetPlan, number: str, lines: CutFoldLines, cropped: bool, zones: list[Box]
    ) -> Drawing | None:
        """Draw the crop marks and the captions, or return None if the captions find no room."""
        size, placements = layout
        piece, transform, _ = placements[0]
        if piece.caption and not zones and not Box(0, 0, *size).inset(15).contains(placements[0].box):
            tags = self._captions.make_captions(number, lines, min(piece.caption.w, 1.4 * _NAME_ROOM))
            return (group(place_in_box(tags, piece.caption), transform),)
        placed = tuple([(each.piece.box, each.transform, each.window) for each in placements])
        crops, taken = draw_crop_marks(placed, size, min(piece.bleed, arrangement.GRID_BLEED) if cropped else None)
        # A name cut short is better than one so near the edge that the printer may lose it.
        for clear, share in product((PRINTABLE_MARGIN, 0), (1, 0.78, 0.6)):
            tags = self._captions.make_captions(number, lines, _NAME_ROOM * share)
            if (captions := place_in_margins(tags, size, (*taken, *zones), clear)) is not None:
                return crops + captions
        return None


def _merge_sheet_lines(placed: tuple[tuple[CutFoldLines, Affine], ...], size: Size) -> CutFoldLines:
    """Merge the pieces' lines so that each edge appears once. Cuts along the paper's own edge are dropped."""
    moved = [lines.transform(transform) for lines, transform in placed]
    cut = merge_segments(
        iter_segments(line for each in moved for line in each.cut), list_edges(Box(0, 0, *size).corners)
    )
    valley = merge_segments(iter_segments(line for each in moved for line in each.valley))
    return CutFoldLines(cut, valley, merge_segments(iter_segments(line for each in moved for line in each.mountain)))
