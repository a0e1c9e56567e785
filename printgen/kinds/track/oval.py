"""Draws an oval track: one lane of spaces, a start line, and its name in the middle."""

from printgen.art.context import RenderContext
from printgen.art.patterns import draw_pattern
from printgen.art.textures import draw_texture, get_texture_color
from printgen.art.token_geometry import TokenGeometry
from printgen.assets.icons import draw_icon
from printgen.kinds.common.token_painter import TokenPainter
from printgen.kinds.common.token_specs import TokenFace
from printgen.kinds.track import circus
from printgen.kinds.track.course import MIN_OVAL_SPACES, Course
from printgen.kinds.track.spaces import TrackCell, choose_ink, draw_space_contents, draw_spaces
from printgen.kinds.track.spec import Mark, Track, check_size
from printgen.model.color import INK, PARCHMENT, Color, choose_text_color, darken_until_legible, luminance
from printgen.model.diagnostic import KitError
from printgen.model.drawing import Drawing, Figure, Item, PathItem, group
from printgen.model.geometry import PT, Affine, Box, Size, format_mm, scale, translate
from printgen.model.outline import circle, join_outlines, polygon, polyline, rect
from printgen.source.colors import NAMED
from printgen.text.lettering import choose_font, make_lettering_style
from printgen.text.typesetter import MIN_FONT_SIZE

_SIZE = (30.0, 30.0)
_KERB = 3.0
_MIN_WIDTH = 12
_LEADING = 1.05
# A smaller coin has no room for a legend.
_MIN_COIN_SIZE = 16
# Text of up to this many letters is a space's number.
_MAX_NUMERAL_LENGTH = 5


def draw_oval_track(track: Track, cells: list[TrackCell], color: Color, seed: str, render: RenderContext) -> Figure:
    """Draw an oval track, plain or as a Roman circus, centred on the origin."""
    length, lane = track.size or _SIZE
    if len(cells) < MIN_OVAL_SPACES:
        message = f"an oval needs at least {MIN_OVAL_SPACES} spaces, and this one has {len(cells)}"
        raise KitError("bad-value", message, track.at("spaces"), "add spaces, or make it a row")
    for name, value in (("size", min(length, lane)), ("infield", track.infield or lane)):
        if value < _MIN_WIDTH:
            message = f"{name} must be at least {_MIN_WIDTH} mm on an oval, not {format_mm(value)} mm"
            raise KitError("bad-value", message, track.at(name), "a bare number is millimetres")
    course = Course.of(len(cells), length, lane, track.infield or lane)
    check_size(course.box(course.outer), "this oval", track.at("spaces"))
    stretches = course.lay_out_spaces(track.direction == "clockwise")
    roman = track.style == "circus"
    ground = _choose_ground_color(roman)
    items = list(
        circus.draw_stands(course, seed, render.color) if roman else _draw_kerb(course, course.outer + _KERB, color)
    )
    if roman:
        sand = draw_texture("sand", course.box(course.outer), seed)
        items += PathItem(course.ring(course.outer), ground), group(sand, clip=course.ring(course.outer))
        items += circus.draw_ruts(course, seed, ground)
    else:
        items.append(PathItem(course.ring(course.outer), ground))
        items.append(
            PathItem(join_outlines(each.outline for each in stretches[1::2]), ground.mix(color, 0.13), role="decor")
        )
    for cell, stretch in zip(cells, stretches, strict=True):
        if tint := cell.shows.color:
            items += (
                PathItem(stretch.outline, tint),
                *draw_pattern("rays", stretch.outline, tint.lighten(0.08 + luminance(tint) * 0.4), lane / 6),
            )
    items.append(
        PathItem(join_outlines(each.outline for each in stretches), None, color.mix(INK, 0.7), 0.6, round=True)
    )
    items += draw_spaces(
        cells,
        lambda n, cell: _draw_space(cell.shows, stretches[n].middle, (length, lane), roman, color, render),
        render.report,
    )
    items += _draw_start_line(course, color, -1 if track.direction == "clockwise" else 1, render)
    items += circus.draw_spina(course, seed) if roman else _draw_infield(course, color, seed)
    items += _draw_plaque(track, course, render.color if roman else color, render)
    return Figure(tuple(items), course.box(course.outer + (circus.measure_stands_depth(course) if roman else _KERB)))


def _draw_kerb(course: Course, radius: float, color: Color) -> Drawing:
    stones = (rect(Box(-2, -1.2, 4, 2.4)).transform(place) for place in course.place_around(radius - _KERB / 2, 8))
    return PathItem(course.ring(radius), color, INK, 0.4), PathItem(join_outlines(stones), PARCHMENT, role="decor")


def _draw_infield(course: Course, color: Color, seed: str) -> Drawing:
    lawn = course.ring(course.inner - _KERB)
    grass = group(draw_texture("grass", lawn.bounds, seed), clip=lawn)
    return *_draw_kerb(course, course.inner, color), grass, PathItem(lawn, None, INK, 0.3)


def _draw_space(shows: Mark, place: Affine, size: Size, roman: bool, color: Color, render: RenderContext) -> Drawing:
    """Draw the contents of a space.

    Its number goes by the outer edge, clear of the pawns. In a circus, an icon is drawn on a coin.
    """
    ground, side, lane = shows.color or _choose_ground_color(roman), min(size), size[1]
    radius = max(2.6, side * 0.135) if shows.text and len(shows.text) <= _MAX_NUMERAL_LENGTH else 0
    items: list[Item] = []
    if shows.text and radius:
        center = place((0, lane / 2 - radius - side * 0.05))
        items.append(PathItem(circle(center, radius), PARCHMENT.lighten(0.4), color.mix(INK, 0.5), 0.3))
        style = make_lettering_style(radius * 1.2 / PT, choose_ink(PARCHMENT, color), choose_font(shows.text), _LEADING)
        box = Box.centered(center, radius * 1.75, radius * 1.5)
        items += render.typesetter.draw_fitted(
            shows.text, box, style, hint="shorten it, or give the spaces a larger size"
        )
        shows = shows.model_copy(update={"text": None})
    # What a space shows stays upright, and so has less room in a bend.
    reach = min(side * 0.76, lane - 2.6 * radius - 2) * (0.85 if place.b else 1)
    room = Box.centered(place((0, -radius)), reach, reach)
    if shows.icon and roman and room.h >= _MIN_COIN_SIZE:
        face = TokenFace.model_construct(title=shows.title, text=shows.text, icon=shows.icon)
        coin = TokenPainter(face, TokenGeometry("round", room.h / 2), "coin", NAMED["gold"], render).draw(bleed=0)
        items.append(group([*coin, PathItem(circle((0, 0), room.h / 2), None, INK, 0.35)], translate(*room.center)))
    elif shows.text or shows.pictured or shows.title:
        items += draw_space_contents(shows, room, choose_ink(ground, color), render)
    else:
        chevron = polyline(((-0.04, -0.085), (0.045, 0), (-0.04, 0.085))).transform(place @ scale(side))
        items.append(PathItem(chevron, None, ground.mix(color, 0.4), side * 0.026, round=True))
    return tuple(items)


def _choose_ground_color(roman: bool) -> Color:
    return get_texture_color("sand") if roman else PARCHMENT


def _draw_start_line(course: Course, color: Color, way: int, render: RenderContext) -> Drawing:
    """Draw the dotted start line across the near straight, with an arrow for the direction of travel."""
    lane = course.outer - course.inner
    width = max(2.4, lane * 0.075)
    count = round(lane / width)
    dots = join_outlines(circle((0, course.inner + (step + 0.5) * lane / count), width * 0.33) for step in range(count))
    band = PathItem(rect(Box(-width / 2, course.inner, width, lane)), PARCHMENT.lighten(0.5))
    size = max(MIN_FONT_SIZE, min(11, lane * 0.2))
    style = make_lettering_style(size, choose_text_color(darken_until_legible(color)), "title", _LEADING)
    words, height = render.get_label("boards.start"), size * PT * 1.6
    reach = render.typesetter.measure_width(words, style) + height * 0.6
    flag = ((0, -height / 2), (reach, -height / 2), (reach + height / 2, 0), (reach, height / 2), (0, height / 2))
    place = translate(way * width / 2, course.inner + height * 0.5 + 1) @ scale(way, 1)
    arrow = PathItem(polygon(place.map_points(flag)), darken_until_legible(color), INK, 0.25)
    return (
        band,
        PathItem(dots, darken_until_legible(color), role="mark"),
        arrow,
        *render.typesetter.draw_label(words, place((reach / 2 + 0.4, 0)), style),
    )


def _draw_plaque(track: Track, course: Course, color: Color, render: RenderContext) -> Drawing:
    """Draw the track's title and icon on a tablet with dovetail handles."""
    if not (track.title or track.icon):
        return ()
    box = circus.place_plaque(course)
    ear, ink = box.h * 0.28, choose_text_color(color)
    handle = (
        (box.right - 1, -ear * 0.5),
        (box.right + ear, -ear * 1.2),
        (box.right + ear, ear * 1.2),
        (box.right - 1, ear * 0.5),
    )
    handles = polygon(handle) + polygon(scale(-1, 1).map_points(handle))
    items: list[Item] = [PathItem(handles, color, INK, 0.35), PathItem(rect(box), color, INK, 0.35)]
    items.append(PathItem(rect(box.inset(box.h * 0.07)), None, color.mix(ink, 0.6), box.h * 0.014, "decor"))
    room = box.inset(box.h * 0.16, box.h * 0.1)
    if track.icon:
        emblem = room._replace(w=room.h) if track.title else room
        items.append(draw_icon(track.icon, emblem.inset(room.h * 0.08), ink))
        room = room._replace(x=room.x + room.h, w=max(room.w - room.h, 1))
    if track.title:
        style = make_lettering_style(room.h * 0.72 / PT, ink, "title", _LEADING)
        items += render.typesetter.draw_fitted(track.title, room, style, hint="shorten it, or widen the infield")
    return tuple(items)
