"""Expands a track's entries into single spaces, and draws what each shows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from printgen.art.context import RenderContext
from printgen.assets.icons import draw_icon
from printgen.kinds.common.specs import apply_keys
from printgen.kinds.track.spec import Mark, Track
from printgen.model.color import INK, Color, choose_text_color, contrast_ratio, darken_until_legible
from printgen.model.diagnostic import KitError, Position, Report, get_position, quote_text, suggest_name
from printgen.model.drawing import Drawing, Item
from printgen.model.geometry import PT, Box
from printgen.source.ranges import format_numeral
from printgen.text.lettering import choose_font, make_lettering_style

_NUMERALS = "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"
_VALUES = 1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1
_HINT = "shorten it, or give the track's spaces a larger size"


@dataclass(frozen=True)
class TrackCell:
    """One space of a track. `key` is its name in `marks`, and `counted` is whether it is a step in a sequence."""

    key: str
    shows: Mark
    counted: bool


def to_roman(number: int) -> str:
    """Return the number in Roman numerals, or in digits if it is outside 1 to 3999."""
    if not 0 < number < 4000:
        return str(number)
    letters = ""
    for symbol, value in zip(_NUMERALS, _VALUES, strict=True):
        times, number = divmod(number, value)
        letters += symbol * times
    return letters


def expand_spaces(track: Track) -> list[TrackCell]:
    """Return the track's spaces one by one, with ranges and copies expanded and `marks` applied."""
    found: list[TrackCell] = []
    for space in track.spaces:
        if space.numbers is None:
            found += [TrackCell(_normalize_key(space.text or ""), space, bool(space.text))] * space.copies
            continue
        for number in space.numbers:
            text = {"arabic": str(number), "roman": to_roman(number), "none": ""}[track.numerals]
            shows = space.model_copy(update={"text": format_numeral(text, space.at("numbers"))})
            found += [TrackCell(str(number), shows, True)] * space.copies
    for name, mark in track.marks.items():
        wanted = _normalize_key(name)
        chosen = [i for i, cell in enumerate(found) if wanted in (cell.key, _normalize_key(cell.shows.text or ""))]
        if not chosen:
            hint = suggest_name(name, dict.fromkeys(cell.key for cell in found if cell.key)) or "name it by its number"
            raise KitError("unknown-space", f"this track has no space {quote_text(name)}", name.at, hint)
        changes = {key: value for key, value in mark if mark.is_given(key)}
        for index in chosen:
            cell = found[index]
            found[index] = TrackCell(cell.key, apply_keys(cell.shows, changes), cell.counted)
    return found


def _normalize_key(text: str) -> str:
    return text.strip().casefold().replace("−", "-")


def draw_spaces(cells: list[TrackCell], draw: Callable[[int, TrackCell], Drawing], report: Report) -> Iterator[Item]:
    """Draw each space with `draw`.

    After an error in a range of numbers, the rest of that range is skipped, so that it is reported once.
    """
    failed: set[Position] = set()
    for index, cell in enumerate(cells):
        at, errors = get_position(cell.shows.text or ""), report.errors_seen
        if at not in failed:
            with report.capture(cell.shows.at()):
                yield from draw(index, cell)
            if at and report.errors_seen > errors:
                failed.add(at)


def choose_ink(ground: Color, accent: Color) -> Color:
    """Return a text colour for `ground`: a dark shade of `accent` if that is legible."""
    return (
        darken_until_legible(accent, ground).mix(INK, 0.35)
        if contrast_ratio(INK, ground) > 10
        else choose_text_color(ground)
    )


def draw_space_contents(shows: Mark, box: Box, ink: Color, render: RenderContext) -> Drawing:
    """Draw a space's caption at the foot, and above it the text and picture, side by side if the space is wide."""
    items: list[Item] = []
    if shows.title:
        style = replace(make_lettering_style(min(9, max(7, box.h * 0.5)), ink), valign="bottom")
        room = box._replace(y=box.center[1], h=box.h / 2) if shows.text or shows.pictured else box
        items += render.typesetter.draw_fitted(shows.title, room, style, hint=_HINT)
        box = box._replace(h=box.h - min(render.typesetter.shrink(shows.title, room, style).height + 0.3, room.h))
    words = picture = box
    if shows.text and shows.pictured and box.w > 1.3 * box.h:
        words, picture = box._replace(w=box.w / 2), box._replace(x=box.center[0], w=box.w / 2)
    elif shows.text and shows.pictured:
        words, picture = box._replace(h=box.h * 0.42), Box(box.x, box.y + box.h * 0.42, box.w, box.h * 0.58)
    if shows.icon and min(picture.w, picture.h) > 0:
        items.append(draw_icon(shows.icon, picture.inset(min(picture.w, picture.h) * 0.06), ink))
    if shows.image and min(picture.w, picture.h) > 0:
        items += render.images.place(shows.image, picture, shows.fit)
    if shows.text:
        size = min(words.h * (1 if shows.pictured else 0.68), words.w * 0.62, 16) / PT
        style = make_lettering_style(size, ink, choose_font(shows.text))
        items += render.typesetter.draw_fitted(shows.text, words, style, hint=_HINT)
    return tuple(items)
