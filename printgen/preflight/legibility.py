"""Checks for text that would be too small, too faint or cut off on paper."""

import math

from printgen.draw.text import SMALLEST
from printgen.model.color import LEGIBLE, WHITE, Color, contrast
from printgen.model.diagnostic import Report, quoted
from printgen.model.drawing import Drawing, Group, Text, magnification
from printgen.model.geometry import IDENTITY, PT, Affine, Point
from printgen.model.piece import Piece
from printgen.preflight.ground import shows, topmost

# The groups that an item is inside, outermost first, each with the index of the item that was entered.
Trail = tuple[tuple[Group, int], ...]


class Legibility:
    """Checks the text of pieces, each distinct face once. With `whole`, text must also lie within its piece."""

    def __init__(self, report: Report, whole: bool) -> None:
        self._report, self._whole = report, whole
        self._seen: set[Drawing] = set()
        self._textless: set[Group] = set()

    def check(self, piece: Piece) -> None:
        for face in (piece.front, piece.back):
            if face and face not in self._seen:
                self._seen.add(face)
                self._walk(piece, Group(face), (), IDENTITY)

    def _walk(self, piece: Piece, group: Group, trail: Trail, transform: Affine) -> bool:
        """Check the text in a group, and return whether there was any."""
        found = False
        last: Text | None = None
        for index, item in enumerate(group.items):
            if isinstance(item, Text):
                found = True
                if self._whole and not _within(item, transform, piece):
                    self._cut_off(piece, item, (*trail, (group, index)))
                # The lines of a paragraph share their size and, nearly always, their background.
                if not (last and item.at and last.at is item.at and last.size == item.size):
                    self._text(piece, item, (*trail, (group, index)), transform)
                last = item
            elif isinstance(item, Group) and item not in self._textless:
                inner = transform if item.transform is IDENTITY else transform @ item.transform
                if self._walk(piece, item, (*trail, (group, index)), inner):
                    found = True
                else:
                    self._textless.add(item)
        return found

    def _text(self, piece: Piece, text: Text, trail: Trail, transform: Affine) -> None:
        size = text.size if transform is IDENTITY else text.size * magnification(transform)
        if size < SMALLEST - 0.05 and text.string.strip():
            message = f"{quoted(text.string)} is set at {size:.2g} pt, too small to read on paper"
            hint = f"use {SMALLEST:g} pt or more, for size and min_size alike"
            self._report.warning("tiny-type", message, text.at or piece.at, hint, cause=round(size))
        # Large letters are readable at a lower contrast.
        needed = LEGIBLE if size < 18 else 3
        if not (ground := _faint(text, trail, 0.5, needed)) or not text.string.strip():
            return
        if _faint(text, trail, 0.2, needed) or _faint(text, trail, 0.8, needed):
            ratio = math.floor(contrast(text.color, ground) * 10) / 10
            message = (
                f"{quoted(text.string)} is {text.color.hex} on {ground.hex}:"
                f" a contrast of {ratio:g}, where {needed:g} is needed"
            )
            hint = "make one of the two colours darker, or the other lighter"
            self._report.warning("low-contrast", message, text.at or piece.at, hint, cause=(text.color, ground))

    def _cut_off(self, piece: Piece, text: Text, trail: Trail) -> None:
        if _ground(trail, _along(text, 0.5)) is not False and text.string.strip():
            message = f"{quoted(text.string)} runs over the edge of {quoted(piece.name)}, and would be cut off"
            hint = "move its box inside the card"
            self._report.error("off-piece", message, text.at or piece.at, hint, cause=piece.box)


def _within(text: Text, transform: Affine, piece: Piece) -> bool:
    x, y, w, h = piece.box
    if transform is IDENTITY and x <= text.x <= x + w - text.width and y + text.size * PT <= text.y <= y + h:
        return True
    return piece.box.contains(transform.box(text.box))


def _along(text: Text, share: float) -> Point:
    """Return a point inside the letters, at `share` of the text's length."""
    return text.x + text.width * share, text.y - text.size * PT * 0.3


def _faint(text: Text, trail: Trail, share: float, needed: float) -> Color | None:
    """Return the background at `share` of the text's length, if the text is too faint on it."""
    ground = _ground(trail, _along(text, share))
    return ground if isinstance(ground, Color) and contrast(text.color, ground) < needed else None


def _ground(trail: Trail, point: Point) -> Color | bool:
    """Return the colour under a point: True over an image, which is not judged, and False where a clip hides it."""
    found = None
    for group, index in reversed(trail):
        if group.clip and not shows(group, point):
            return False
        found = found or topmost(group.items[:index], point)
        point = group.transform(point)
    return found if isinstance(found, Color) else True if found else WHITE
