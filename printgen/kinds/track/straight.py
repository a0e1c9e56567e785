"""Draws straight tracks: rows and columns of spaces, in a frame with a name tab."""

from itertools import pairwise

from printgen.art.context import RenderContext
from printgen.assets.icons import draw_icon
from printgen.kinds.track.spaces import TrackCell, choose_ink, draw_space_contents, draw_spaces
from printgen.kinds.track.spec import Track, check_size
from printgen.model.color import INK, PARCHMENT, WHITE, Color, choose_text_color, luminance
from printgen.model.drawing import Drawing, Figure, Item, PathItem
from printgen.model.geometry import Box, interpolate, regular_polygon
from printgen.model.outline import join_outlines, polygon, polyline, rect
from printgen.text.lettering import make_lettering_style

_SIZE = (18.0, 18.0)
_FRAME = 1.6
_BETWEEN = 2.0
_TAB = 6.0


def draw_straight_track(track: Track, cells: list[TrackCell], color: Color, render: RenderContext) -> Figure:
    """Draw a row or a column of spaces, with arrows between those in sequence."""
    w, h = track.size or _SIZE
    down, most = track.shape == "column", track.wrap or len(cells)
    boxes = []
    for index in range(len(cells)):
        line, step = divmod(index, most)
        x, y = (line * (w + _BETWEEN), step * h) if down else (step * w, line * (h + _BETWEEN))
        boxes.append(Box(x, y, w, h))
    frame = Box.enclosing(boxes).inset(-_FRAME)
    check_size(frame, "this track", track.at("spaces"))
    tab = _draw_name_tab(track, frame, color, render)
    items: list[Item] = [*tab.drawing, PathItem(rect(frame, 2.2), color, INK, 0.35)]
    items += draw_spaces(
        cells, lambda index, cell: _draw_space(cell, index, boxes[index], color, render), render.report
    )
    size = min(1.7, min(w, h) * 0.1)
    arrows = [
        polygon(regular_polygon(interpolate(a.center, b.center), size, 3, 90 * down))
        for index, ((first, a), (second, b)) in enumerate(pairwise(zip(cells, boxes, strict=True)), 1)
        if first.counted and second.counted and index % most
    ]
    if arrows:
        items.append(PathItem(join_outlines(arrows), PARCHMENT, INK, 0.25, round=True))
    return Figure(tuple(items), Box.around((*frame.corners, *tab.box.corners)))


def _draw_space(cell: TrackCell, index: int, box: Box, color: Color, render: RenderContext) -> Drawing:
    plain = PARCHMENT.mix(color, 0.13 * (index % 2)) if cell.counted else PARCHMENT.lighten(0.6)
    ground = cell.shows.color or plain
    inner = box.inset(0.5)
    bottom_left, top_left, top_right = inner.corners[-1], *inner.corners[:2]
    shade = PathItem(polyline((bottom_left, top_left, top_right)), None, ground.darken(0.13), 0.8, "decor")
    keyline = ground.mix(color if luminance(ground) > 0.3 else WHITE, 0.3)
    trim = (PathItem(rect(box.inset(1.3), 0.8), None, keyline, 0.15, "decor"),) if min(box.w, box.h) > 12 else ()
    room = box.inset(min(2, min(box.w, box.h) * 0.11))
    shown = draw_space_contents(cell.shows, room, choose_ink(ground, color), render)
    return PathItem(rect(box), ground), shade, *trim, PathItem(rect(box), None, INK, 0.35), *shown


def _draw_name_tab(track: Track, frame: Box, color: Color, render: RenderContext) -> Figure:
    """Draw the name tab above the frame: at the left of a row, or over the middle of a column."""
    if not (track.title or track.icon):
        return Figure((), frame)
    ink = choose_text_color(color)
    style = make_lettering_style(10, ink, "title", 1.05)
    emblem = _TAB * bool(track.icon)
    words = render.typesetter.wrap(track.title or "", max(frame.w - 8 - emblem, 24), style)
    width = emblem + (words.width + 4 if track.title else 1.2)
    height = max(_TAB, words.height + 2)
    x = frame.x + 3 if track.shape == "row" and width + 6 < frame.w else frame.center[0] - width / 2
    box = Box(x, frame.y - height, width, height)
    plate = box._replace(h=height + 2) if width + 4 < frame.w else box
    items: list[Item] = [PathItem(rect(plate, 1.6), color, INK, 0.35)]
    if track.icon:
        items.append(draw_icon(track.icon, Box.centered((x + 0.6 + _TAB / 2, box.center[1] + 0.1), 4.6, 4.6), ink))
    return Figure((*items, *words.draw(box._replace(x=x + emblem, w=width - emblem))), box)
