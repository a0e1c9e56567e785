"""Draws whatever an icon's name stands for: one of the kit's symbols, an emoji, a picture or a bundled icon."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from printgen.assets.icon_archive import ICON_BOX, list_icon_names, suggest_icon, uses_icons
from printgen.assets.picture_names import is_picture_name
from printgen.assets.symbols import Symbol, SymbolLibrary
from printgen.model.diagnostic import KitError, find_near_misses, get_position
from printgen.model.drawing import Group
from printgen.model.geometry import Box
from printgen.model.outline import Outline
from printgen.model.paint import Paint

__all__ = [
    "ICON_BOX",
    "draw_icon",
    "get_icon_aspect",
    "get_icon_outline",
    "is_icon_name",
    "list_icon_names",
    "use_symbols",
    "uses_icons",
]

_NO_SYMBOLS = SymbolLibrary()
_CURRENT = ContextVar("symbols", default=_NO_SYMBOLS)


@contextmanager
def use_symbols(symbols: SymbolLibrary) -> Iterator[None]:
    """Look icons up among a kit's symbols within the block, so that every painter of every kind finds them."""
    token = _CURRENT.set(symbols)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def is_icon_name(name: str) -> bool:
    """Return whether `name` stands for something that `draw_icon` can draw. A file is not looked for."""
    return is_picture_name(name) or _CURRENT.get().find(name) is not None


def _find_symbol(name: str) -> Symbol:
    symbols = _CURRENT.get()
    if symbol := symbols.find(name):
        return symbol
    plain = symbols.normalize_name(name)
    if plain in symbols.texts:
        if bundled := _NO_SYMBOLS.find(name):
            return bundled
        hint = "give the symbol an icon or an image, or use it in a text"
        raise KitError("unknown-icon", f'the symbol "{name}" is a text, not an icon', get_position(name), hint)
    own = find_near_misses(plain, symbols.names, 1)
    hint = f"Did you mean {own[0]}?" if own else suggest_icon(plain)
    raise KitError("unknown-icon", f'there is no icon "{name}"', get_position(name), hint)


def get_icon_outline(name: str) -> Outline:
    """Return an icon's outline within `ICON_BOX`, or raise KitError for an unknown name."""
    return _find_symbol(name).outline


def get_icon_aspect(name: str) -> float:
    """Return an icon's width over its height."""
    return _find_symbol(name).aspect


def draw_icon(
    name: str, box: Box, color: Paint, halo: Paint | None = None, halo_width: float = 0.4, decor: bool = False
) -> Group:
    """Draw an icon centred in `box`, in `color` unless it has colours of its own.

    A `halo` is an outline of `halo_width` mm. --ink-saver leaves out an icon that is `decor`.
    """
    return _find_symbol(name).draw(box, color, halo, halo_width, decor)
