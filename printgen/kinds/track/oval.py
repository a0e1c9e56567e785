"""Draws an oval track: one lane of spaces, a start line, and its name in the middle."""

from printgen.draw.icons import icon
from printgen.draw.lettering import font_for, lettering
from printgen.draw.patterns import pattern
from printgen.draw.studio import Studio
from printgen.draw.text import SMALLEST
from printgen.draw.textures import texture, texture_color
from printgen.kinds.tokens.blank import Blank
from printgen.kinds.tokens.faces import Mint
from printgen.kinds.tokens.spec import TokenFace
from printgen.kinds.track import circus
from printgen.kinds.track.course import FEWEST, Course
from printgen.kinds.track.spaces import Cell, contents, each_space, ink_on
from printgen.kinds.track.spec import Mark, Track, check_size
from printgen.model.color import INK, PARCHMENT, Color, deepened, legible_on, luminance
from printgen.model.diagnostic import Problem
from printgen.model.drawing import Drawing, Figure, Item, Path, group
from printgen.model.geometry import PT, Affine, Box, Size, mm, move, scale
from printgen.model.outline import circle, joined, polygon, polyline, rect
from printgen.source.colors import NAMED

_SIZE = (30.0, 30.0)
_KERB = 3.0
_NARROWEST = 12
_LEADING = 1.05
# A smaller coin has no room for a legend.
_COIN = 16
# Text of up to this many letters is a space's number.
_NUMERAL = 5


def oval(track: Track, cells: list[Cell], color: Color, seed: str, studio: Studio) -> Figure:
    """Draw an oval track, plain or as a Roman circus, centred on the origin."""
    length, lane = track.size or _SIZE
    if len(cells) < FEWEST:
        message = f"an oval needs at least {FEWEST} spaces, and this one has {len(cells)}"
        raise Problem("bad-value", message, track.at("spaces"), "add spaces, or make it a row")
    for name, value in (("size", min(length, lane)), ("infield", track.infield or lane)):
        if value < _NARROWEST:
            message = f"{name} must be at least {_NARROWEST} mm on an oval, not {mm(value)} mm"
            raise Problem("bad-value", message, track.at(name), "a bare number is millimetres")
    course = Course.of(len(cells), length, lane, track.infield or lane)
    check_size(course.box(course.outer), "this oval", track.at("spaces"))
    stretches = course.stretches(track.direction == "clockwise")
    roman = track.style == "circus"
    ground = _ground(roman)
    items = list(circus.stands(course, seed, studio.color) if roman else _kerb(course, course.outer + _KERB, color))
    if roman:
        sand = texture("sand", course.box(course.outer), seed)
        items += Path(course.ring(course.outer), ground), group(sand, clip=course.ring(course.outer))
        items += circus.ruts(course, seed, ground)
    else:
        items.append(Path(course.ring(course.outer), ground))
        items.append(Path(joined(each.outline for each in stretches[1::2]), ground.mix(color, 0.13), role="decor"))
    for cell, stretch in zip(cells, stretches, strict=True):
        if tint := cell.shows.color:
            items += (
                Path(stretch.outline, tint),
                *pattern("rays", stretch.outline, tint.lighter(0.08 + luminance(tint) * 0.4), lane / 6),
            )
    items.append(Path(joined(each.outline for each in stretches), None, color.mix(INK, 0.7), 0.6, round=True))
    items += each_space(
        cells,
        lambda n, cell: _space(cell.shows, stretches[n].middle, (length, lane), roman, color, studio),
        studio.report,
    )
    items += _start(course, color, -1 if track.direction == "clockwise" else 1, studio)
    items += circus.spina(course, seed) if roman else _infield(course, color, seed)
    items += _plaque(track, course, studio.color if roman else color, studio)
    return Figure(tuple(items), course.box(course.outer + (circus.depth(course) if roman else _KERB)))


def _kerb(course: Course, radius: float, color: Color) -> Drawing:
    stones = (rect(Box(-2, -1.2, 4, 2.4)).transformed(place) for place in course.around(radius - _KERB / 2, 8))
    return Path(course.ring(radius), color, INK, 0.4), Path(joined(stones), PARCHMENT, role="decor")


def _infield(course: Course, color: Color, seed: str) -> Drawing:
    lawn = course.ring(course.inner - _KERB)
    grass = group(texture("grass", lawn.bounds, seed), clip=lawn)
    return *_kerb(course, course.inner, color), grass, Path(lawn, None, INK, 0.3)


def _space(shows: Mark, place: Affine, size: Size, roman: bool, color: Color, studio: Studio) -> Drawing:
    """Draw the contents of a space.

    Its number goes by the outer edge, clear of the pawns. In a circus, an icon is drawn on a coin.
    """
    ground, side, lane = shows.color or _ground(roman), min(size), size[1]
    radius = max(2.6, side * 0.135) if shows.text and len(shows.text) <= _NUMERAL else 0
    items: list[Item] = []
    if shows.text and radius:
        center = place((0, lane / 2 - radius - side * 0.05))
        items.append(Path(circle(center, radius), PARCHMENT.lighter(0.4), color.mix(INK, 0.5), 0.3))
        style = lettering(radius * 1.2 / PT, ink_on(PARCHMENT, color), font_for(shows.text), _LEADING)
        box = Box.centered(center, radius * 1.75, radius * 1.5)
        items += studio.type.fit(shows.text, box, style, hint="shorten it, or give the spaces a larger size")
        shows = shows.model_copy(update={"text": None})
    # What a space shows stays upright, and so has less room in a bend.
    reach = min(side * 0.76, lane - 2.6 * radius - 2) * (0.85 if place.b else 1)
    room = Box.centered(place((0, -radius)), reach, reach)
    if shows.icon and roman and room.h >= _COIN:
        face = TokenFace.model_construct(title=shows.title, text=shows.text, icon=shows.icon)
        coin = Mint(face, Blank("round", room.h / 2), "coin", NAMED["gold"], studio).strike(bleed=0)
        items.append(group([*coin, Path(circle((0, 0), room.h / 2), None, INK, 0.35)], move(*room.center)))
    elif shows.text or shows.pictured or shows.title:
        items += contents(shows, room, ink_on(ground, color), studio)
    else:
        chevron = polyline(((-0.04, -0.085), (0.045, 0), (-0.04, 0.085))).transformed(place @ scale(side))
        items.append(Path(chevron, None, ground.mix(color, 0.4), side * 0.026, round=True))
    return tuple(items)


def _ground(roman: bool) -> Color:
    return texture_color("sand") if roman else PARCHMENT


def _start(course: Course, color: Color, way: int, studio: Studio) -> Drawing:
    """Draw the dotted start line across the near straight, with an arrow for the direction of travel."""
    lane = course.outer - course.inner
    width = max(2.4, lane * 0.075)
    count = round(lane / width)
    dots = joined(circle((0, course.inner + (step + 0.5) * lane / count), width * 0.33) for step in range(count))
    band = Path(rect(Box(-width / 2, course.inner, width, lane)), PARCHMENT.lighter(0.5))
    size = max(SMALLEST, min(11, lane * 0.2))
    style = lettering(size, legible_on(deepened(color)), "title", _LEADING)
    words, height = studio.label("boards.start"), size * PT * 1.6
    reach = studio.type.width(words, style) + height * 0.6
    flag = ((0, -height / 2), (reach, -height / 2), (reach + height / 2, 0), (reach, height / 2), (0, height / 2))
    place = move(way * width / 2, course.inner + height * 0.5 + 1) @ scale(way, 1)
    arrow = Path(polygon(place.each(flag)), deepened(color), INK, 0.25)
    return (
        band,
        Path(dots, deepened(color), role="mark"),
        arrow,
        *studio.type.label(words, place((reach / 2 + 0.4, 0)), style),
    )


def _plaque(track: Track, course: Course, color: Color, studio: Studio) -> Drawing:
    """Draw the track's title and icon on a tablet with dovetail handles."""
    if not (track.title or track.icon):
        return ()
    box = circus.plaque(course)
    ear, ink = box.h * 0.28, legible_on(color)
    handle = (
        (box.right - 1, -ear * 0.5),
        (box.right + ear, -ear * 1.2),
        (box.right + ear, ear * 1.2),
        (box.right - 1, ear * 0.5),
    )
    handles = polygon(handle) + polygon(scale(-1, 1).each(handle))
    items: list[Item] = [Path(handles, color, INK, 0.35), Path(rect(box), color, INK, 0.35)]
    items.append(Path(rect(box.inset(box.h * 0.07)), None, color.mix(ink, 0.6), box.h * 0.014, "decor"))
    room = box.inset(box.h * 0.16, box.h * 0.1)
    if track.icon:
        emblem = room._replace(w=room.h) if track.title else room
        items.append(icon(track.icon, emblem.inset(room.h * 0.08), ink))
        room = room._replace(x=room.x + room.h, w=max(room.w - room.h, 1))
    if track.title:
        style = lettering(room.h * 0.72 / PT, ink, "title", _LEADING)
        items += studio.type.fit(track.title, room, style, hint="shorten it, or widen the infield")
    return tuple(items)
