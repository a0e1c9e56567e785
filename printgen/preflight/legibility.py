"""Checks for text that would be too small, too faint or cut off on paper."""

import math
from functools import lru_cache

from printgen.model.color import BLACK, MIN_CONTRAST, WHITE, Color, contrast_ratio
from printgen.model.diagnostic import Report, quote_text
from printgen.model.drawing import Drawing, Group, Text, measure_scale
from printgen.model.geometry import IDENTITY, PT, Affine, Point
from printgen.model.hit_test import PointColor, is_inside_clip, measure_visibility, sample_drawing
from printgen.model.outline import Outline
from printgen.model.paint import Gradient, Paint, SolidPaint, sample_paint, split_solid
from printgen.model.piece import Piece
from printgen.text.typesetter import MIN_FONT_SIZE

# The groups that an item is inside, outermost first, each with the index of the item that was entered.
GroupTrail = tuple[tuple[Group, int], ...]


class LegibilityChecker:
    """Checks the text of pieces, each distinct face once. With `whole`, text must also lie within its piece."""

    def __init__(self, report: Report, whole: bool) -> None:
        self._report, self._whole = report, whole
        self._seen: set[Drawing] = set()
        self._textless: set[Group] = set()

    def check(self, piece: Piece) -> None:
        for face in (piece.front, piece.back):
            if face and face not in self._seen:
                self._seen.add(face)
                self._check_group(piece, Group(face), (), IDENTITY)

    def _check_group(self, piece: Piece, group: Group, trail: GroupTrail, transform: Affine) -> bool:
        """Check the text in a group, and return whether there was any."""
        found = False
        last: Text | None = None
        checks_edges = (self._whole and not piece.net) or piece.origin
        for index, item in enumerate(group.items):
            if isinstance(item, Text):
                found = True
                if checks_edges and not _is_within_piece(item, transform, piece):
                    self._report_cut_off(piece, item, (*trail, (group, index)))
                # The lines of a paragraph share their size and, nearly always, their background.
                if not (last and item.at and last.at is item.at and last.size == item.size):
                    self._check_size_and_contrast(piece, item, (*trail, (group, index)), transform)
                last = item
            elif isinstance(item, Group) and item not in self._textless:
                inner = transform if item.transform is IDENTITY else transform @ item.transform
                if self._check_group(piece, item, (*trail, (group, index)), inner):
                    found = True
                else:
                    self._textless.add(item)
        return found

    def _check_size_and_contrast(self, piece: Piece, text: Text, trail: GroupTrail, transform: Affine) -> None:
        size = text.size if transform is IDENTITY else text.size * measure_scale(transform)
        if size < MIN_FONT_SIZE - 0.05 and text.string.strip():
            message = f"{quote_text(text.string)} is set at {size:.2g} pt, too small to read on paper"
            hint = f"use {MIN_FONT_SIZE:g} pt or more, for size and min_size alike"
            self._report.warning("tiny-type", message, text.at or piece.at, hint, cause=round(size))
        # Large letters are readable at a lower contrast.
        needed = MIN_CONTRAST if size < 18 else 3
        if not (pair := _find_low_contrast(text, trail, 0.5, needed)) or not text.string.strip():
            return
        if _find_low_contrast(text, trail, 0.2, needed) or _find_low_contrast(text, trail, 0.8, needed):
            ratio = math.floor(contrast_ratio(*pair) * 10) / 10
            message = (
                f"{quote_text(text.string)} is {pair[0].hex} {'in an outline of' if text.stroke else 'on'}"
                f" {pair[1].hex}: a contrast of {ratio:g}, where {needed:g} is needed"
            )
            hint = "make one of the two colours darker, or the other lighter"
            self._report.warning("low-contrast", message, text.at or piece.at, hint, cause=pair)

    def _report_cut_off(self, piece: Piece, text: Text, trail: GroupTrail) -> None:
        if not _is_clipped_away(trail, _get_sample_point(text, 0.5)) and text.string.strip():
            message = f"{quote_text(text.string)} runs over the edge of {quote_text(piece.name)}, and would be cut off"
            hint = "move its box inside the card"
            self._report.error("off-piece", message, text.at or piece.at, hint, cause=piece.box)


def _is_within_piece(text: Text, transform: Affine, piece: Piece) -> bool:
    if piece.shape:
        shape = _make_shape_clip(piece.shape)
        return all(is_inside_clip(shape, transform(corner)) for corner in text.box.corners)
    x, y, w, h = piece.box
    if transform is IDENTITY and x <= text.x <= x + w - text.width and y + text.size * PT <= text.y <= y + h:
        return True
    return piece.box.contains(transform.map_box(text.box))


@lru_cache(maxsize=16)
def _make_shape_clip(shape: Outline) -> Group:
    return Group((), clip=shape)


def _get_sample_point(text: Text, share: float) -> Point:
    """Return a point inside the letters, at `share` of the text's length."""
    return text.x + text.width * share, text.y - text.size * PT * 0.3


def _find_low_contrast(text: Text, trail: GroupTrail, share: float, needed: float) -> tuple[Color, Color] | None:
    """Return the colours of the letters and of what is round them at `share` of the text's length, if too alike."""
    point = _get_sample_point(text, share)
    letters, ground = _sample_color(text.color, point), _sample_color(text.stroke, point)
    for group, index in reversed(trail):
        if not (visible := measure_visibility(group, point)):
            return None
        is_clear = ground.opacity < 0.999 or letters.opacity < 0.999
        if is_clear and (beneath := sample_drawing(group.items[:index], point)).opacity:
            letters, ground = letters.lay_over(beneath), ground.lay_over(beneath)
        if visible != 1:
            letters, ground = letters.fade(visible), ground.fade(visible)
        if group.transform is not IDENTITY:
            point = group.transform(point)
    return _compare_colors(letters, ground, needed)


def _sample_color(paint: Paint | None, point: Point) -> PointColor:
    if isinstance(paint, Gradient):
        return PointColor.from_color(*sample_paint(paint, point))
    return _convert_solid(paint)


@lru_cache(maxsize=256)
def _convert_solid(paint: SolidPaint | None) -> PointColor:
    return PointColor() if paint is None else PointColor.from_color(*split_solid(paint))


@lru_cache(maxsize=1024)
def _compare_colors(letters: PointColor, ground: PointColor, needed: float) -> tuple[Color, Color] | None:
    # Where a picture shows through, the text is only too faint if it would be on any picture.
    pairs = [(letters.to_color(each), ground.to_color(each)) for each in (WHITE, BLACK)[: 1 + bool(ground.picture)]]
    best = max(pairs, key=lambda pair: contrast_ratio(*pair))
    return best if ground.picture < 0.999 and contrast_ratio(*best) < needed else None


def _is_clipped_away(trail: GroupTrail, point: Point) -> bool:
    for group, _ in reversed(trail):
        if not is_inside_clip(group, point):
            return True
        point = group.transform(point)
    return False
