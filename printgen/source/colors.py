"""Parses colour names, hex codes, tints and shades."""

import re
from functools import lru_cache

from printgen.model.color import Color, deepened, legible_on
from printgen.model.diagnostic import near_misses, quoted
from printgen.source.spec import Invalid

# The everyday names give muted inks that sit well together, where the web's would glare.
_HOUSE = {
    "black noir": "#000000",
    "white blanc": "#ffffff",
    "ink encre": "#26211e",
    "parchment parchemin": "#f7f0e0",
    "grey gray gris": "#6b6560",
    "red rouge": "#a8322d",
    "orange": "#d9822b",
    "yellow jaune": "#e6be45",
    "gold or": "#c9a13b",
    "green vert": "#3d7145",
    "blue bleu": "#2f5d94",
    "purple violet": "#6a4383",
    "pink rose": "#dd9aa5",
    "brown brun marron": "#74502f",
}
NAMED = {name: Color.of(code) for names, code in _HOUSE.items() for name in names.split()}
_FORM = re.compile(r"((?:(?:on|dark) )*)(\S+)(?: (\d{1,3}) ?%)?")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """Parse a colour name or a hex code.

    `red 20%` is a tint and `red 130%` a shade. `dark red` is dark enough to read on a pale background, and `on red` is
    whichever of white and ink is legible on red.
    """
    form = _FORM.fullmatch(" ".join(text.lower().split()))
    color = _plain(form[2]) if form else None
    if not form or color is None:
        close = near_misses(text, NAMED, 1)
        hint = f"Did you mean {close[0]}?" if close else 'write a name such as red, or a code in quotes: "#b02a2a"'
        raise Invalid(f"cannot be {quoted(text)}, which is not a colour", hint, "bad-color")
    strength = min(int(form[3] or 100), 200) / 100
    color = color.lighter(1 - strength) if strength <= 1 else color.darker(strength - 1)
    for word in reversed(form[1].split()):
        color = legible_on(color) if word == "on" else deepened(color)
    return color


def _plain(name: str) -> Color | None:
    """Return the colour for a bare name or hex code, or None."""
    if name in NAMED:
        return NAMED[name]
    if re.fullmatch(r"#?[0-9a-f]{6}", name):
        return Color.of(name)
    if re.fullmatch(r"#[0-9a-f]{3}", name):
        return Color.of("".join(2 * digit for digit in name[1:]))
    from PIL import ImageColor

    return Color(*ImageColor.getrgb(name)[:3]) if name in ImageColor.colormap else None
