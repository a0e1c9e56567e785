"""Lays out the tracks, the heading and the note on one side of a board."""

from dataclasses import dataclass
from itertools import combinations

from printgen.art.context import RenderContext
from printgen.kinds import make_each
from printgen.kinds.common.specs import find_inapplicable_keys
from printgen.kinds.track.oval import draw_oval_track
from printgen.kinds.track.spaces import expand_spaces
from printgen.kinds.track.spec import BoardFace, Track
from printgen.kinds.track.straight import draw_straight_track
from printgen.model.color import Color
from printgen.model.drawing import Drawing, Figure, group
from printgen.model.geometry import Box, Point, Size, format_mm, translate
from printgen.text.typesetter import Paragraph, TextStyle

BORDER = 3.5
HEADING = 13.0
# A board up to this wide has room for only one emblem beside its title.
NARROW = 70.0
_TITLE = TextStyle(12, "title", bold=True)
_PAD = 3.5
_GAP = 4.0
_NOTE = TextStyle(8.5, align="center", valign="middle")
_ONLY_FOR = {"infield": ("oval",), "direction": ("oval",), "style": ("oval",), "wrap": ("row", "column")}


@dataclass(frozen=True)
class _DrawnTrack:
    """A track and its drawing."""

    track: Track
    figure: Figure


class BoardLayout:
    """The layout of one side of a board. Tracks without `at` flow in centred horizontal bands."""

    def __init__(self, face: BoardFace, color: Color, render: RenderContext) -> None:
        self.face, self.color, self._render = face, color, render
        self.top = HEADING if face.title or face.icon else BORDER
        self._bands: list[list[_DrawnTrack]] = []
        self._fixed: list[tuple[_DrawnTrack, Point]] = []
        for laid in make_each(face.tracks, lambda track, _: _DrawnTrack(track, self._draw_track(track)), render.report):
            if laid.track.place:
                self._fixed.append((laid, laid.track.place))
            elif laid.track.shape == "row" or not self._bands:
                self._bands.append([laid])
            else:
                self._bands[-1].append(laid)

    def _draw_track(self, track: Track) -> Figure:
        for name in find_inapplicable_keys(track, track.shape, _ONLY_FOR):
            message = f"{name} means nothing for a track of shape {track.shape}"
            hint = f"remove it, or write shape: {_ONLY_FOR[name][0]}"
            self._render.report.error("unknown-key", message, track.at(name), hint)
        color = track.color or self.color
        if track.shape == "oval":
            return draw_oval_track(track, expand_spaces(track), color, self.face.seed, self._render)
        return draw_straight_track(track, expand_spaces(track), color, self._render)

    def measure_min_width(self) -> float:
        """Return the smallest width that holds the tracks."""
        margin = BORDER + _PAD
        widths = [_measure_band_width(band) + 2 * margin for band in self._bands]
        widths += [x + laid.figure.box.w + margin for laid, (x, _) in self._fixed]
        return max(widths)

    def measure_preferred_width(self) -> float:
        """Return a width that holds the tracks, the heading (on two lines if need be) and the note's longest word."""
        typesetter, width, title = self._render.typesetter, self.measure_min_width(), self.face.title or ""
        emblems = (HEADING - 2.6) * bool(self.face.icon)
        words = typesetter.wrap(
            title, max(width - 2 * BORDER - emblems, typesetter.measure_width(title, _TITLE) * 0.65), _TITLE
        ).width
        emblems *= 1 + (words + emblems > NARROW - 2 * (BORDER + _PAD))
        return max(width, words + emblems + 2 * BORDER + 2.5, self.wrap_note(width).width + 2 * (BORDER + _PAD))

    def measure_min_height(self, width: float) -> float:
        """Return the smallest height for a board of that width."""
        ends = [self.top + _PAD + self._measure_flow_height(), *(y + laid.figure.box.h for laid, (_, y) in self._fixed)]
        return max(ends) + _PAD + self.measure_note_height(width) + BORDER

    def wrap_note(self, width: float) -> Paragraph:
        return self._render.typesetter.wrap(self.face.text or "", width - 2 * (BORDER + _PAD), _NOTE)

    def measure_note_height(self, width: float) -> float:
        return self.wrap_note(width).height + 3.5 if self.face.text else 0

    def find_track_area(self, size: Size) -> Box:
        """Return the box left for tracks inside the frame, the heading and the note."""
        return Box(
            BORDER, self.top, size[0] - 2 * BORDER, size[1] - self.top - BORDER - self.measure_note_height(size[0])
        )

    def draw_tracks(self, size: Size) -> Drawing:
        """Draw the tracks in their places on a board of that size."""
        field = self.find_track_area(size)
        places = list(self._fixed)
        y = field.y + _PAD if self._fixed else field.center[1] - self._measure_flow_height() / 2
        rows = [_measure_band_width(band) for band in self._bands if all(laid.track.shape == "row" for laid in band)]
        for band in self._bands:
            # Rows share a left edge, as lines of text do.
            x = (
                field.center[0]
                - (max(rows) if len(band) == 1 and band[0].track.shape == "row" else _measure_band_width(band)) / 2
            )
            for laid in band:
                level = all(each.track.shape != "oval" for each in band)
                places.append((laid, (x, y if level else y + (_measure_band_height(band) - laid.figure.box.h) / 2)))
                x += laid.figure.box.w + _GAP
            y += _measure_band_height(band) + _GAP
        self._check_placement([(laid.track, Box(*at, *laid.figure.box.size)) for laid, at in places], field)
        return tuple(
            group(laid.figure.drawing, translate(x - laid.figure.box.x, y - laid.figure.box.y))
            for laid, (x, y) in places
        )

    def _measure_flow_height(self) -> float:
        return sum(_measure_band_height(band) + _GAP for band in self._bands) - _GAP

    def _check_placement(self, placed: list[tuple[Track, Box]], field: Box) -> None:
        """Report tracks that lie on the frame, the heading or each other."""
        report = self._render.report
        for track, box in placed:
            if track.place and (box.x < field.x or box.y < field.y):
                hint = f"tracks start at [{format_mm(field.x)}, {format_mm(field.y)}] or further in"
                report.error("off-piece", "this track lies on the board's frame or heading", track.at("at"), hint)
        for (first, a), (second, b) in combinations(placed, 2):
            if a.overlaps(b):
                moved, other, box = (second, first, a) if second.place else (first, second, b)
                message = f"this track lies on the one at {other.at()}"
                left, top, right, bottom = map(format_mm, (box.x, box.y, box.right, box.bottom))
                hint = f"that one reaches from [{left}, {top}] to [{right}, {bottom}]"
                report.error("overlap", message, moved.at("at"), hint)


def _measure_band_width(band: list[_DrawnTrack]) -> float:
    return sum(laid.figure.box.w + _GAP for laid in band) - _GAP


def _measure_band_height(band: list[_DrawnTrack]) -> float:
    return max(laid.figure.box.h for laid in band)
