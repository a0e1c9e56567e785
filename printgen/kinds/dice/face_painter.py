"""Draws a die's faces, of any shape, upright and centred on the origin."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from printgen.art.context import RenderContext
from printgen.art.die_faces import draw_pips, parse_pip_count
from printgen.assets.icons import draw_icon
from printgen.kinds.dice.spec import DieSpec, FaceSpec
from printgen.model.color import INK, Color, choose_text_color
from printgen.model.diagnostic import KitError, LocatedStr, quote_text
from printgen.model.drawing import Drawing, PathItem, group
from printgen.model.geometry import PT, Affine, Box, Polyline, interpolate, list_edges, rotate, scale, translate
from printgen.model.outline import Outline, rect
from printgen.model.piece import PieceFace
from printgen.text.lettering import make_lettering_style
from printgen.text.markup import strip_markup
from printgen.text.typesetter import MIN_FONT_SIZE, describe_overflow, fits_in_box

_LONE_ICON = re.compile(r":([a-z0-9-]*[a-z][a-z0-9-]*):")
_NUMERAL = re.compile(r"[^\s:]{1,3}")
# The height of the line for the emblem and the label, as a share of the face's radius.
_FOOTER_SHARE = 0.5
_LEAST_ROOM = 0.8
_SMALL_LINE = MIN_FONT_SIZE * PT + 0.1


class DieFacePainter:
    """Draws the faces of one die. `rim` is the width of the border left round each face."""

    def __init__(self, die: DieSpec, shape: Polyline, rim: float, font: str, render: RenderContext) -> None:
        self._die, self._render, self._shape = die, render, shape
        self.color = die.color or render.color
        (ax, ay), (bx, by) = shape[:2]
        radius = abs(ax * by - ay * bx) / math.dist(*shape[:2])
        self._radius = radius - rim
        self._field = scale(self._radius / radius).map_points(shape)
        self._outline = _round_corners(self._field, self._radius * 0.36)
        self._style = make_lettering_style(MIN_FONT_SIZE, INK, font)
        self._main, self._foot = self._lay_out_boxes()
        if self._main.h < _LEAST_ROOM:
            message = "this die is too small to show its faces" + " with an icon or a label" * (self._foot.h > 0)
            raise KitError("bad-value", message, die.at(), "make it larger with size:")
        texts = [face.text.strip() for face in die.faces if face.text]
        self._underlined = {"6", "9"} if {"6", "9"} <= set(texts) else set()
        # All of a die's numbers are one size: that of the widest.
        numerals = [face.text for face in die.faces if face.text and _NUMERAL.fullmatch(face.text.strip())]
        widest = max(
            (render.typesetter.measure_width(text, replace(self._style, size=10)) for text in numerals), default=0
        )
        # Measured at 10 points, and kept a hair under what would just fit.
        self._numeral = max(MIN_FONT_SIZE, min(self._main.h * 1.2 / PT, 9.95 * self._main.w / max(widest, 0.01)))

    def draw_face(self, face: FaceSpec) -> Drawing:
        """Draw a face: its background, its value and the die's footer."""
        color = face.color or self.color
        ink = choose_text_color(color)
        if face.image and face.fit == "cover" and not face.text:
            picture = self._render.images.place(face.image, Box.around(self._field), "cover")
            plate = [PathItem(rect(self._foot.inset(-self._radius, 0)), color)] if self._foot.h else []
            return (
                PathItem(self._outline, color),
                group([*picture, *plate], clip=self._outline),
                *self._draw_footer(ink),
            )
        return PathItem(self._outline, color), *self._draw_value(face, ink), *self._draw_footer(ink)

    def draw_d4_face(self, faces: Sequence[FaceSpec]) -> Drawing:
        """Draw a face of a d4, with each corner's value upright when that corner is on top."""
        items = [PathItem(self._outline, self.color), *self._draw_footer(choose_text_color(self.color))]
        plate = rect(self._main.inset(-0.3), self._radius * 0.12)
        for index, face in enumerate(faces):
            patch = [PathItem(plate, face.color)] if face.color else []
            ink = choose_text_color(face.color or self.color)
            # Unframed, the pips of three corners would run together.
            frame = [] if self._count_pips(face) is None else [PathItem(plate, None, ink, 0.2, "mark")]
            items.append(group([*patch, *frame, *self._draw_value(face, ink)], rotate(120 * index)))
        return tuple(items)

    def describe_face(self, face: FaceSpec, place: Affine, panel: str = "") -> PieceFace:
        """Return where a face is drawn, and its value in words."""
        picture = face.icon or (face.image and PurePath(face.image).stem)
        value = str(face.pips) if face.pips is not None else strip_markup(face.text or "").strip() or picture or ""
        color = self.color if len(self._die.faces) == 4 else face.color or self.color
        window = self._outline.transform(scale(1 - 0.25 / self._radius))
        return PieceFace(self._shape, place, window, color, value, panel)

    def _lay_out_boxes(self) -> tuple[Box, Box]:
        """Return the box for the value, and the box for the footer (the emblem and label)."""
        r, marked = self._radius, bool(self._die.icon or self._die.label)
        # On a sticker, a smaller emblem cannot be told from another at a glance.
        share = 0.64 if self._die.icon and len(self._die.faces) == 6 else _FOOTER_SHARE
        foot = max(_SMALL_LINE, share * r) if marked else 0
        if len(self._die.faces) == 4:
            return Box(-0.38 * r, -1.12 * r, 0.76 * r, 0.7 * r), Box.centered((0, 0), 0.8 * r, min(foot, 0.4 * r))
        square = len(self._die.faces) == 6
        if not marked:
            reach = (0.72 if square else 0.62) * r
            return self._find_widest_box(-reach, reach), Box(0, 0, 0, 0)
        low = (0.88 if len(self._field) == 3 or square else 0.8) * r
        return self._find_widest_box(-(0.8 if square else 0.72) * r, low - foot - 0.06 * r), self._find_widest_box(
            low - foot, low
        )

    def _find_widest_box(self, top: float, bottom: float) -> Box:
        """Return the widest box between two heights that stays clear of the border."""
        crossings = (
            abs(interpolate(a, b, (y - a[1]) / (b[1] - a[1]))[0])
            for y in (top, bottom)
            for a, b in list_edges(self._field)
            if min(a[1], b[1]) < y <= max(a[1], b[1]) and abs(b[1] - a[1]) > 1e-6
        )
        half = min(crossings, default=0) - self._radius * (0.12 if len(self._die.faces) == 6 else 0.02)
        return Box(-half, top, 2 * half, bottom - top)

    def _count_pips(self, face: FaceSpec) -> int | None:
        if self._die.pips and face.text and not face.icon and not face.image:
            return parse_pip_count(face.text)
        return face.pips

    def _draw_value(self, face: FaceSpec, ink: Color) -> Drawing:
        """Draw a face's pips, text, icon or picture."""
        box, text, name = self._main, face.text, face.icon
        if (count := self._count_pips(face)) is not None:
            return draw_pips(count, box, ink)
        if text and not name and not face.image and (lone := _LONE_ICON.fullmatch(text.strip())):
            name = LocatedStr.of(lone[1], text.at)
            text = None
        if not name and not face.image:
            return self._draw_text(text, ink) if text else ()
        caption: Drawing = ()
        if text:
            height = max(_SMALL_LINE, box.h * 0.3)
            caption = self._fit_text(text, Box(box.x, box.bottom - height, box.w, height), height / PT, ink)
            box = box._replace(h=max(0.5, box.h - height))
        if face.image:
            return *self._render.images.place(face.image, box, face.fit), *caption
        return draw_icon(name or "", box if text else box.inset(-0.04 * box.h), ink), *caption

    def _draw_text(self, text: LocatedStr, ink: Color) -> Drawing:
        box = self._main
        if not _NUMERAL.fullmatch(text.strip()):
            return self._fit_text(text, box, box.h * 0.6 / PT, ink)
        # Figures fill only two thirds of their line, so the line may be taller than the box.
        em = self._numeral * PT
        drawing = self._fit_text(text, Box.centered(box.center, box.w, box.h * 1.55), self._numeral, ink)
        if text.strip() not in self._underlined:
            return drawing
        bar = PathItem(rect(Box.centered((0, box.center[1] + 0.45 * em), 0.44 * em, 0.075 * em)), ink, role="mark")
        return (group([*drawing, bar], translate(0, -0.05 * em)),)

    def _fit_text(self, text: LocatedStr, box: Box, size: float, ink: Color) -> Drawing:
        """Draw text shrunk to fit the box, or report that it overflows."""
        paragraph = self._render.typesetter.shrink(
            text, box, replace(self._style, size=max(MIN_FONT_SIZE, size), color=ink)
        )
        if fits_in_box(paragraph, box):
            return paragraph.draw(box)
        # A die too small for one of its numbers is too small for most.
        cause = self._die.at() if _NUMERAL.fullmatch(text.strip()) else None
        message = f"on this die, {quote_text(text)} {describe_overflow(paragraph, box)}"
        hint = "shorten it, or make the die larger with size:"
        self._render.report.error("text-overflow", message, text.at, hint, cause)
        return ()

    def _draw_footer(self, ink: Color) -> Drawing:
        """Draw the emblem and the label side by side, centred together."""
        box, emblem, label = self._foot, self._die.icon, self._die.label
        if not label:
            return (draw_icon(emblem, box, ink),) if emblem else ()
        lead = box.h * 1.12 if emblem else 0
        style = replace(self._style, size=max(MIN_FONT_SIZE, min(box.h, _FOOTER_SHARE * self._radius) * 0.7 / PT))
        room = Box.centered(box.center, max(0.01, box.w - lead), max(box.h, _SMALL_LINE))
        width = self._render.typesetter.shrink(label, room, style).width
        words = self._fit_text(label, room._replace(x=room.x + lead / 2), style.size, ink)
        return (draw_icon(emblem, Box(-(width + lead) / 2, box.y, box.h, box.h), ink), *words) if emblem else words


def _round_corners(corners: Polyline, reach: float) -> Outline:
    """Return the polygon with each corner rounded, from `reach` before it to `reach` after it."""
    coords: list[float] = []
    for before, corner, after in zip(corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True):
        start, end = (interpolate(corner, other, reach / math.dist(corner, other)) for other in (before, after))
        # Control points 0.56 of the way to the corner turn a right angle into a quarter circle.
        coords += *start, *interpolate(start, corner, 0.56), *interpolate(end, corner, 0.56), *end
    return Outline("MC" + "LC" * (len(corners) - 1) + "Z", tuple(coords))
