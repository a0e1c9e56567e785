"""Loads the bundled colour emoji, from Noto Emoji and circle-flags."""

import json
import unicodedata
from functools import lru_cache

from printgen.assets.icon_archive import open_icon_archive
from printgen.model.drawing import Figure, make_shared_group
from printgen.model.geometry import Box
from printgen.model.layers import measure_drawing

_SIDE = 128
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"


@lru_cache(maxsize=64)
def _read_family(first: str) -> dict[str, str]:
    """Return the SVG of each emoji that starts with the code point `first`, by name."""
    archive = open_icon_archive("noto-emoji.zip")
    return json.loads(archive.read(first)) if first in archive.NameToInfo else {}


def wants_color(cluster: str) -> bool:
    """Return whether an emoji is in colour even where a font has its letter: ❤ is not, and ❤️ and 💰 are."""
    if _AS_TEXT in cluster:
        return False
    sign = unicodedata.category(cluster[0]) in ("So", "Sm", "Cn")
    return _AS_EMOJI in cluster or (sign and (len(cluster) > 1 or unicodedata.east_asian_width(cluster[0]) == "W"))


def name_emoji(letters: str) -> str | None:
    """Return the name in the archive of the emoji that `letters` spell, or None."""
    if letters.isascii():
        return None
    name = "-".join(f"{ord(letter):x}" for letter in letters if letter not in (_AS_TEXT, _AS_EMOJI))
    return name if name in _read_family(name.partition("-")[0]) else None


@lru_cache(maxsize=1024)
def load_emoji(name: str) -> Figure:
    """Return an emoji's drawing. Its box is as high as every emoji's, and as wide as its ink."""
    from printgen.assets.images.svg.paths import convert_markup

    body = _read_family(name.partition("-")[0])[name]
    drawing = convert_markup(f'<svg viewBox="0 0 {_SIDE} {_SIDE}">{body}</svg>')
    assert drawing, f"the emoji {name} cannot be drawn"
    ink = measure_drawing(drawing) or Box(0, 0, _SIDE, _SIDE)
    left, right = max(0, ink.x), min(_SIDE, ink.right)
    return Figure((make_shared_group(drawing),), Box(left, 0, right - left, _SIDE))
