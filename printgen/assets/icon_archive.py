"""Loads and draws the bundled icons, from game-icons.net."""

from functools import cache, lru_cache
from io import BytesIO
from itertools import accumulate, chain
from typing import TYPE_CHECKING

from printgen.model.diagnostic import find_near_misses
from printgen.model.drawing import Drawing, Group, PathItem, contains_item
from printgen.model.geometry import Box, scale_to_fit
from printgen.model.outline import Outline
from printgen.model.paint import Gradient, Paint, transform_paint
from printgen.source.bundled import CONTENT

if TYPE_CHECKING:
    from zipfile import ZipFile

ICON_BOX = Box(0, 0, 512, 512)


class _IconOutline(Outline):
    """An icon's outline. It has its own type so that `uses_icons` can find it in a finished drawing."""


@cache
def open_icon_archive(name: str = "game-icons.zip") -> "ZipFile":
    from zipfile import ZipFile

    # In memory, because forked workers would share an open file's position.
    return ZipFile(BytesIO((CONTENT / "icons" / name).read_bytes()))


@cache
def list_icon_names() -> frozenset[str]:
    return frozenset(open_icon_archive().namelist())


@cache
def read_outline(name: str) -> Outline:
    """Return an icon's outline within `ICON_BOX`."""
    verbs, *steps = open_icon_archive().read(name).decode().split()
    xs, ys = (accumulate(map(int, steps[axis::2])) for axis in (0, 1))
    return _IconOutline(verbs, tuple(tenths / 10 for tenths in chain.from_iterable(zip(xs, ys, strict=True))))


def uses_icons(drawing: Drawing) -> bool:
    """Return whether `drawing` holds a bundled icon, whose artists must then be credited."""
    return contains_item(drawing, lambda item: isinstance(item, PathItem) and isinstance(item.outline, _IconOutline))


@lru_cache(maxsize=256)
def suggest_icon(name: str) -> str:
    """Return the hint for an unknown icon name."""
    if "." in name:
        return "a picture of your own must be a file such as a PNG, a JPEG or an SVG"
    names = sorted(list_icon_names())
    close = find_near_misses(name, names) or sorted((n for n in names if name in n), key=len)[:3]
    return (f"Did you mean {' or '.join(close)}? " if close else "") + "Search with: printgen list icons WORD"


@lru_cache(maxsize=8192)
def _paint_icon(name: str, color: Paint, halo: Paint | None, width: float, decor: bool) -> Group:
    outline = read_outline(name)
    body = PathItem(outline, color, role="decor" if decor else "mark")
    rim = [PathItem(outline, halo, halo, width, "decor", round=True)] if halo else []
    return Group((*rim, body), shared=True)


def draw_bundled_icon(name: str, box: Box, color: Paint, halo: Paint | None, halo_width: float, decor: bool) -> Group:
    """Draw an icon centred in `box`. Gradients are in the coordinates of the box."""
    transform = scale_to_fit(ICON_BOX, box)
    width = round(2 * halo_width / transform.a, 1) if halo else 0
    if isinstance(color, Gradient) or isinstance(halo, Gradient):
        inward = transform.inverse()
        color, halo = transform_paint(color, inward), halo and transform_paint(halo, inward)
    return Group((_paint_icon(name, color, halo, width, decor),), transform)
