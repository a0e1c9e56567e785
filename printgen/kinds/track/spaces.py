"""Expands a track's entries into single spaces, and draws what each shows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from printgen.draw.icons import icon
from printgen.draw.lettering import font_for, lettering
from printgen.draw.studio import Studio
from printgen.kinds.track.spec import Mark, Track
from printgen.model.color import INK, Color, contrast, deepened, legible_on
from printgen.model.diagnostic import Position, Problem, Report, position_of, quoted, suggest
from printgen.model.drawing import Drawing, Item
from printgen.model.geometry import PT, Box
from printgen.source.ranges import numeral

_NUMERALS = "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"
_VALUES = 1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1
_HINT = "shorten it, or give the track's spaces a larger size"


@dataclass(frozen=True)
class Cell:
    """One space of a track. `key` is its name in `marks`, and `counted` is whether it is a step in a sequence."""

    key: str
    shows: Mark
    counted: bool


def roman(number: int) -> str:
    """Return the number in Roman numerals, or in digits if it is outside 1 to 3999."""
    if not 0 < number < 4000:
        return str(number)
    letters = ""
    for symbol, value in zip(_NUMERALS, _VALUES, strict=True):
        times, number = divmod(number, value)
        letters += symbol * times
    return letters


def cells(track: Track) -> list[Cell]:
    """Return the track's spaces one by one, with ranges and copies expanded and `marks` applied."""
    found: list[Cell] = []
    for space in track.spaces:
        if space.numbers is None:
            found += [Cell(_key(space.text or ""), space, bool(space.text))] * space.copies
            continue
        for number in space.numbers:
            text = {"arabic": str(number), "roman": roman(number), "none": ""}[track.numerals]
            shows = space.model_copy(update={"text": numeral(text, space.at("numbers"))})
            found += [Cell(str(number), shows, True)] * space.copies
    for name, mark in track.marks.items():
        if not (chosen := [i for i, cell in enumerate(found) if _key(name) in (cell.key, _key(cell.shows.text or ""))]):
            hint = suggest(name, dict.fromkeys(cell.key for cell in found if cell.key)) or "name it by its number"
            raise Problem("unknown-space", f"this track has no space {quoted(name)}", name.at, hint)
        changes = {key: value for key, value in mark if mark.given(key)}
        # A mark's icon or image replaces both the space's icon and its image.
        changes = ({"icon": None, "image": None} if mark.pictured else {}) | changes
        for index in chosen:
            cell = found[index]
            found[index] = Cell(cell.key, cell.shows.model_copy(update=changes), cell.counted)
    return found


def _key(text: str) -> str:
    return text.strip().casefold().replace("−", "-")


def each_space(cells: list[Cell], draw: Callable[[int, Cell], Drawing], report: Report) -> Iterator[Item]:
    """Draw each space with `draw`.

    After an error in a range of numbers, the rest of that range is skipped, so that it is reported once.
    """
    failed: set[Position] = set()
    for index, cell in enumerate(cells):
        at, errors = position_of(cell.shows.text or ""), report.errors_seen
        if at not in failed:
            with report.catching(cell.shows.at()):
                yield from draw(index, cell)
            if at and report.errors_seen > errors:
                failed.add(at)


def ink_on(ground: Color, accent: Color) -> Color:
    """Return a text colour for `ground`: a dark shade of `accent` if that is legible."""
    return deepened(accent, ground).mix(INK, 0.35) if contrast(INK, ground) > 10 else legible_on(ground)


def contents(shows: Mark, box: Box, ink: Color, studio: Studio) -> Drawing:
    """Draw a space's caption at the foot, and above it the text and picture, side by side if the space is wide."""
    items: list[Item] = []
    if shows.title:
        style = replace(lettering(min(9, max(7, box.h * 0.5)), ink), valign="bottom")
        room = box._replace(y=box.center[1], h=box.h / 2) if shows.text or shows.pictured else box
        items += studio.type.fit(shows.title, room, style, hint=_HINT)
        box = box._replace(h=box.h - min(studio.type.shrink(shows.title, room, style).height + 0.3, room.h))
    words = picture = box
    if shows.text and shows.pictured and box.w > 1.3 * box.h:
        words, picture = box._replace(w=box.w / 2), box._replace(x=box.center[0], w=box.w / 2)
    elif shows.text and shows.pictured:
        words, picture = box._replace(h=box.h * 0.42), Box(box.x, box.y + box.h * 0.42, box.w, box.h * 0.58)
    if shows.icon and min(picture.w, picture.h) > 0:
        items.append(icon(shows.icon, picture.inset(min(picture.w, picture.h) * 0.06), ink))
    if shows.image and min(picture.w, picture.h) > 0:
        items += studio.pictures.place(shows.image, picture, shows.fit)
    if shows.text:
        size = min(words.h * (1 if shows.pictured else 0.68), words.w * 0.62, 16) / PT
        style = lettering(size, ink, font_for(shows.text))
        items += studio.type.fit(shows.text, words, style, hint=_HINT)
    return tuple(items)
