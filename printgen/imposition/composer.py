"""Turns a part, or any plan of a sheet, into finished sheets."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import product

from printgen.art.context import RenderContext
from printgen.imposition import arrangement, registration
from printgen.imposition.captions import PRINTABLE_MARGIN, CaptionWriter, place_in_box, place_in_margins
from printgen.imposition.crop_marks import MarkedPiece, draw_crop_marks
from printgen.imposition.dark_edges import draw_cut_underlay
from printgen.imposition.sheet_plan import CAPTION_ROOM, SheetPlan, get_usable_area
from printgen.imposition.sides import apply_sides, note_folded_shapes
from printgen.model.drawing import Drawing, Group, group, make_shared_group
from printgen.model.geometry import TOLERANCE, Affine, Box, Polyline, Size, format_size, list_edges, translate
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


def make_sheets(
    part: Part, title: str, settings: PrintSettings, render: RenderContext, name: str = ""
) -> tuple[Sheet, ...]:
    """Arrange the pieces of the part `name`, and return its sheets with their backs and marks. Secrets come last."""
    if part.is_cards and settings.sides == "fold":
        note_folded_shapes(part.pieces, name or title, render.report)
    plans = [plan for secret in (False, True) for plan in _arrange_pieces(part, name, secret, settings)]
    composer = SheetComposer(settings, render, [each for plan in plans for each in plan.placements])
    return tuple(composer.compose_sheet(plan, title, f"{number}/{len(plans)}") for number, plan in enumerate(plans, 1))


def _arrange_pieces(part: Part, name: str, secret: bool, settings: PrintSettings) -> list[SheetPlan]:
    """Return the plans for a part's open or `secret` pieces."""
    pieces, extras = (
        [piece for piece in each if piece.copies and piece.secret == secret] for each in (part.pieces, part.extras)
    )
    # Extras that are cut out are always packed, however the part itself is arranged.
    added = [piece for piece in pieces if part.arrange == "pack" or (part.packs_nets and piece.net)]
    pieces = [piece for piece in pieces if not (part.arrange == "pack" or (part.packs_nets and piece.net))]
    added += [piece for piece in extras if piece.lines.cut]
    pieces = apply_sides(pieces, settings.sides) if part.is_cards and pieces else pieces
    plans = _ARRANGERS[part.arrange](pieces, settings, name) if pieces else []
    plans += arrangement.arrange_packed(added, settings, name) if added else []
    return plans + arrangement.arrange_one_per_sheet([piece for piece in extras if not piece.lines.cut], settings, name)


class SheetComposer:
    """Draws sheets from their plans. `placements` are those of all the sheets that it will draw."""

    def __init__(self, settings: PrintSettings, render: RenderContext, placements: Sequence[Placement]) -> None:
        self._settings, self._report = settings, render.report
        self._secret_warning = f" · **{render.get_label('sheets.game-master')}**"
        self._captions = cache(partial(CaptionWriter, render))
        self._two_sided = any(each.piece.back is not None for each in placements)
        # Full sheets of cards all have the same lines and windows.
        self._lines = lru_cache(maxsize=4)(_merge_sheet_lines)
        self._clip = lru_cache(maxsize=64)(rect)
        seen: set[Drawing] = set()
        self._repeated: dict[Drawing, Drawing] = {}
        for each in placements:
            for face in (each.piece.front, each.piece.back or ()):
                if face in seen and face not in self._repeated:
                    self._repeated[face] = (make_shared_group(face),)
                seen.add(face)

    def compose_sheet(self, plan: SheetPlan, title: str, number: str, shared: bool = False) -> Sheet:
        """Draw both sides of one sheet. Its caption ends with `number`, which is also the name of a `shared` one."""
        (size, placements), style = plan, self._settings.marks
        lines = self._merge_lines(placements, size)
        registered: tuple[Polyline, ...] = ()
        if self._settings.registration and any(lines.group_by_role().values()):
            placements, registered = self._add_registration(plan)
        outlined = [each for each in placements if style == "lines" or (style == "corners" and not _is_boxed(each))]
        cuts = None if style == "lines" else self._merge_lines(outlined, size).cut
        printed = lines if cuts is None else replace(lines, cut=cuts)
        # A cutter needs no line to follow, and its sensor could take a crop mark for one of its own.
        cropped = style != "none" and not registered
        zones = registration.get_clear_zones(size) if registered else []
        ending = number + self._secret_warning * placements[0].piece.secret
        draw_marks = partial(self._draw_marks, self._captions(title), ending, printed, zones)
        if (marks := draw_marks(SheetPlan(size, placements), cropped, cropped)) is None:
            # The caption matters more than the last millimetres of bleed.
            placements = [each._replace(window=each.piece.box) for each in placements]
            marks = draw_marks(SheetPlan(size, placements), False, cropped) or ()
        front = [self._place_face(each.piece.front, each.transform, each.window) for each in placements]
        if cropped and (cards := [each for each in outlined if each.grid]):
            marks += draw_cut_underlay(cards, self._merge_lines(cards, size))
        front_side = *front, *marks, *registration.draw_marks(registered)
        flip = self._settings.get_flip(size)
        sheet = Sheet(size, tuple(placements), front_side, None, lines, flip, registered, cuts, number * shared)
        if not self._two_sided:
            return sheet
        behind = translate(*self._settings.get_back_offset(size)) @ flip
        back = [
            self._place_face(piece.back, behind @ transform @ piece.flip, piece.flip.map_box(window))
            for piece, transform, window, _, _ in placements
            if piece.back is not None
        ]
        return replace(sheet, back=tuple(back), flip=behind)

    def _merge_lines(self, placements: Sequence[Placement], size: Size) -> CutFoldLines:
        return self._lines(tuple([(each.piece.lines, each.transform) for each in placements]), size)

    def _add_registration(self, plan: SheetPlan) -> tuple[list[Placement], tuple[Polyline, ...]]:
        """Return the placements, with their bleed kept out of the clear zones, and the registration marks.

        If there is no room for the marks, warn and return none.
        """
        size, placements = plan
        area = get_usable_area(size, self._settings)
        if (large := next((each.piece for each in placements if not area.contains(each.box)), None)) is None:
            windows = (intersect_boxes(each.window, each.transform.inverse().map_box(area)) for each in placements)
            kept = [
                each._replace(window=window or each.window) for each, window in zip(placements, windows, strict=True)
            ]
            return kept, registration.make_mark_lines(size)
        w, h = self._settings.printable_size
        message = (
            f"{large.name} is {format_size(large.box.size)},"
            " so its sheet has no registration marks:"
            f" they leave {format_size((w, h))} of {self._settings.paper.name} paper"
        )
        hint = "cut this sheet by hand, or use a smaller piece or larger paper"
        self._report.warning("no-registration", message, large.at, hint, cause=large.box.size)
        return placements, ()

    def _place_face(self, face: Drawing, transform: Affine, window: Box) -> Group:
        return Group(self._repeated.get(face, face), transform, self._clip(window))

    def _draw_marks(
        self,
        writer: CaptionWriter,
        number: str,
        lines: CutFoldLines,
        zones: list[Box],
        plan: SheetPlan,
        around_grids: bool,
        at_corners: bool,
    ) -> Drawing | None:
        """Draw the crop marks and the captions, or return None if the captions find no room."""
        size, placements = plan
        piece, first = placements[0].piece, placements[0]
        if piece.caption and not zones and not Box(0, 0, *size).inset(15).contains(first.box):
            tags = writer.make_captions(number, lines, min(piece.caption.w, 1.4 * _NAME_ROOM))
            return (group(place_in_box(tags, piece.caption), first.transform),)
        corners = at_corners and self._settings.marks == "corners"
        placed = [
            MarkedPiece(each.piece.box, *each[1:3], each.piece.bleed, each.grid, corners and _is_boxed(each))
            for each in placements
        ]
        # On a packed sheet, the foot has been kept for the captions.
        foot = Box(0, get_usable_area(size, self._settings).bottom - CAPTION_ROOM + 1, *size)
        spared = (foot,) * any(each.grid != 1 for each in placements if len(placements) > 1)
        crops, taken = draw_crop_marks(tuple(placed), size, around_grids, spared)
        # A name cut short is better than one so near the edge that the printer may lose it.
        for clear, share in product((PRINTABLE_MARGIN, 0), (1, 0.78, 0.6)):
            tags = writer.make_captions(number, lines, _NAME_ROOM * share)
            if (captions := place_in_margins(tags, size, (*taken, *zones), clear)) is not None:
                return crops + captions
        return None


def _is_boxed(placement: Placement) -> bool:
    """Return whether a piece is cut along the sides of its box, so that marks at its corners can stand for its cuts."""
    piece = placement.piece
    if placement.grid or piece.caption:
        return bool(placement.grid) and not piece.gap
    if len(piece.lines.cut) != 1 or len(cut := piece.lines.cut[0]) != 5:
        return False
    return all(any(math.dist(corner, point) < TOLERANCE for point in cut) for corner in piece.box.corners)


def _merge_sheet_lines(placed: tuple[tuple[CutFoldLines, Affine], ...], size: Size) -> CutFoldLines:
    """Merge the pieces' lines so that each edge appears once. Cuts along the paper's own edge are dropped."""
    moved = [lines.transform(transform) for lines, transform in placed]
    cut = merge_segments(
        iter_segments(line for each in moved for line in each.cut), list_edges(Box(0, 0, *size).corners)
    )
    valley = merge_segments(iter_segments(line for each in moved for line in each.valley))
    return CutFoldLines(cut, valley, merge_segments(iter_segments(line for each in moved for line in each.mountain)))
