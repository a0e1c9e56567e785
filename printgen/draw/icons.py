"""Loads and draws the bundled icons, from game-icons.net."""

import zipfile
from functools import cache, lru_cache
from io import BytesIO
from itertools import accumulate, chain

from printgen.model.color import Color
from printgen.model.diagnostic import Problem, near_misses, position_of
from printgen.model.drawing import Drawing, Group, Path, contains
from printgen.model.geometry import Box, fit
from printgen.model.outline import Outline
from printgen.source.bundled import CONTENT

GRID = Box(0, 0, 512, 512)


class _IconOutline(Outline):
    """An icon's outline. It has its own type so that `uses_icons` can find it in a finished drawing."""


@cache
def _archive() -> zipfile.ZipFile:
    # In memory, because forked workers would share an open file's position.
    return zipfile.ZipFile(BytesIO((CONTENT / "icons" / "game-icons.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(_archive().namelist())


@cache
def _outline(name: str) -> Outline:
    verbs, *steps = _archive().read(name).decode().split()
    xs, ys = (accumulate(map(int, steps[axis::2])) for axis in (0, 1))
    return _IconOutline(verbs, tuple(tenths / 10 for tenths in chain.from_iterable(zip(xs, ys, strict=True))))


def icon_outline(name: str) -> Outline:
    """Return an icon's outline within `ICON_BOX`, or raise KitError for an unknown name."""
    plain = name.strip().strip(":").lower()
    if plain not in icon_names():
        raise Problem("unknown-icon", f'there is no icon "{name}"', position_of(name), icon_hint(plain))
    return _outline(plain)


def uses_icons(drawing: Drawing) -> bool:
    """Return whether `drawing` holds a bundled icon, whose artists must then be credited."""
    return contains(drawing, lambda item: isinstance(item, Path) and isinstance(item.outline, _IconOutline))


@lru_cache(maxsize=256)
def icon_hint(name: str) -> str:
    """Return the hint for an unknown icon name."""
    if "." in name:
        return "for a picture of your own, write image: in place of icon:"
    names = sorted(icon_names())
    close = near_misses(name, names) or sorted((n for n in names if name in n), key=len)[:3]
    return (f"Did you mean {' or '.join(close)}? " if close else "") + "Search with: printgen list icons WORD"


@lru_cache(maxsize=8192)
def _painted(outline_name: str, color: Color, halo: Color | None, width: float, decor: bool) -> Group:
    outline = _outline(outline_name)
    body = Path(outline, color, role="decor" if decor else "mark")
    rim = [Path(outline, halo, halo, width, "decor", round=True)] if halo else []
    return Group((*rim, body), shared=True)


def icon(
    name: str, box: Box, color: Color, halo: Color | None = None, halo_width: float = 0.4, decor: bool = False
) -> Group:
    """Draw an icon centred in `box`.

    A `halo` is an outline of `halo_width` mm. --ink-saver leaves out an icon that is `decor`.
    """
    icon_outline(name)
    transform = fit(GRID, box)
    width = round(2 * halo_width / transform.a, 1) if halo else 0
    return Group((_painted(name.strip().strip(":").lower(), color, halo, width, decor),), transform)
