"""Parses colour names, hex codes, tints and shades."""

import re
from collections.abc import Callable
from functools import lru_cache

from printgen.model.color import Color, brighten, choose_text_color, darken_until_legible
from printgen.model.diagnostic import find_near_misses, quote_text
from printgen.source.validation import InvalidValue

# The everyday names give muted inks that sit well together, where the web's would glare.
_PALETTE = {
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
NAMED = {name: Color.from_hex(code) for names, code in _PALETTE.items() for name in names.split()}
# Words and percentages may pile up, since a layout adds its own to a card's colour: "{color} 25%".
_FORM = re.compile(r"((?:(?:on|dark|bright) )*?)(bright )?(\S+)((?: \d{1,3} ?%)*)")
_CHANGES: dict[str, Callable[[Color], Color]] = {
    "on": choose_text_color,
    "dark": darken_until_legible,
    "bright": brighten,
}


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """Parse a colour name or a hex code.

    `red 20%` is a tint and `red 130%` a shade. `dark red` is dark enough to read on a pale background, `bright red`
    glows on a dark one, and `on red` is whichever of white and ink is legible on red.
    """
    form = _FORM.fullmatch(" ".join(text.lower().split()))
    color = _parse_base_color(form[3]) if form else None
    if not form or color is None:
        close = find_near_misses(text, NAMED, 1)
        hint = f"Did you mean {close[0]}?" if close else 'write a name such as red, or a code in quotes: "#b02a2a"'
        raise InvalidValue(f"cannot be {quote_text(text)}, which is not a colour", hint, "bad-color")
    color = brighten(color) if form[2] else color
    for percent in form[4].replace("%", "").split():
        strength = min(int(percent), 200) / 100
        color = color.lighten(1 - strength) if strength <= 1 else color.darken(strength - 1)
    for word in reversed(form[1].split()):
        color = _CHANGES[word](color)
    return color


def _parse_base_color(name: str) -> Color | None:
    """Return the colour for a bare name or hex code, or None."""
    if name in NAMED:
        return NAMED[name]
    if re.fullmatch(r"#?[0-9a-f]{6}", name):
        return Color.from_hex(name)
    if re.fullmatch(r"#[0-9a-f]{3}", name):
        return Color.from_hex("".join(2 * digit for digit in name[1:]))
    from PIL import ImageColor

    return Color(*ImageColor.getrgb(name)[:3]) if name in ImageColor.colormap else None
