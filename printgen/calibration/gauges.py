"""Draws the calibration gauges: a cross of sights for drift, and rulers for scale.

Behind each sight is a bar, moved by the back offset written beside that sight, exactly as a card's back would be. The
bar that lands in its sight therefore names the right offset, sign included, however the sheet was turned.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printgen.model.color import ACCENT, BLACK, INK
from printgen.model.drawing import Drawing, Item, PathItem, group
from printgen.model.geometry import IDENTITY, Affine, Point, format_mm, rotate, translate
from printgen.model.outline import Outline, join_outlines, line, polygon
from printgen.text.typesetter import TextStyle, Typesetter

RULER_LENGTH = 150
# Half the width of the cross's arms, numbers included.
ARM = 13.0
_STEP, _STEPS = 0.5, 8
# Further apart than any bar can stray, so that none lands in its neighbour's sight.
_PITCH, _HUB = 9.5, 17.5
_GAP, _BAR = 2.2, 6.5
_NUMBER = TextStyle(8.5, bold=True, align="center", valign="middle")


class Sight(NamedTuple):
    """A pair of arrowheads that tests one back offset.

    `axis` is 0 for X and 1 for Y. `trial` is the offset that it tries, beyond the one already applied.
    """

    center: Point
    axis: int
    trial: float

    @property
    def place(self) -> Affine:
        return translate(*self.center) @ (rotate(90) if self.axis else IDENTITY)


def place_sights(center: Point) -> Iterator[Sight]:
    """Yield the sights in a cross through the page's centre, which stays put if the sheet is fed askew."""
    x, y = center
    for step in range(-_STEPS, _STEPS + 1):
        away = step and (_HUB + (abs(step) - 1) * _PITCH) * step / abs(step)
        yield Sight((x + away, y), 0, step * _STEP)
        yield Sight((x, y + away), 1, step * _STEP)


def draw_arrowheads(place: Affine) -> PathItem:
    """Draw two arrowheads, tip to tip across a gap."""
    heads = (
        polygon([(0, direction * _GAP), (-1.1, direction * _BAR), (1.1, direction * _BAR)]) for direction in (-1, 1)
    )
    return PathItem(join_outlines(heads).transform(place), INK, role="mark")


def draw_bar(place: Affine) -> PathItem:
    return PathItem(line((0, -_BAR), (0, _BAR)).transform(place), None, BLACK, 0.5, "mark")


def draw_sight_front(sight: Sight, applied: Point, typesetter: Typesetter) -> Drawing:
    """Draw a sight's arrowheads, labelled with the total offset that it tests."""
    value = round(applied[sight.axis] + sight.trial, 2)
    text = ("+" if value > 0 else "−" if value < 0 else "") + format_mm(abs(value))
    style = _NUMBER if sight.trial else replace(_NUMBER, color=ACCENT)
    x, y = sight.center
    if sight.axis:
        return draw_arrowheads(sight.place), *typesetter.draw_label(
            text, (x + _BAR + 1, y), replace(style, align="left")
        )
    return draw_arrowheads(sight.place), *typesetter.draw_label(text, (x, y + _BAR + 2.6), style)


def draw_sight_back(sight: Sight, behind: Affine) -> PathItem:
    """Draw a sight's bar on the back page.

    `behind` maps the front page to the back page, including the offset that is already applied.
    """
    trial = translate(0, sight.trial) if sight.axis else translate(sight.trial, 0)
    return draw_bar(trial @ behind @ sight.place)


def draw_ruler(place: Affine, typesetter: Typesetter) -> Item:
    """Draw the scale ruler. Printed at s%, the line marked s is exactly `RULER_LENGTH` from the first."""
    style = TextStyle(7, align="center", valign="bottom")
    stops = {percent: RULER_LENGTH * 100 / percent for percent in range(90, 107)}
    strokes: list[Outline] = [line((0, 0), (max(stops.values()), 0)), line((0, 0), (0, -3.2))]
    numbers = [*typesetter.draw_label("0", (0, -3.4), replace(style, bold=True))]
    numbers += typesetter.draw_label(f"{RULER_LENGTH} mm", (RULER_LENGTH / 2, -0.6), style)
    for percent, x in stops.items():
        strokes.append(line((x, 0), (x, -3.2 if percent % 5 == 0 else -1.8)))
        if percent % 5 == 0:
            true = replace(style, bold=True, color=ACCENT) if percent == 100 else style
            numbers += typesetter.draw_label(str(percent), (x, -3.4), true)
    return group([PathItem(join_outlines(strokes), None, INK, 0.15, "mark"), *numbers], place)
