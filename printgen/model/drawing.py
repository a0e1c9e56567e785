"""The display list: all that a format ever sees. Items compare by identity, so painters can cache them."""

import hashlib
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import field
from typing import Literal, NamedTuple

from printgen.model.color import Color
from printgen.model.diagnostic import Position
from printgen.model.geometry import IDENTITY, PT, Affine, Box
from printgen.model.outline import Outline
from printgen.model.paint import Paint
from printgen.model.records import record, value_record
from printgen.model.text import GlyphRun

PathRole = Literal["area", "mark", "decor", "art"]


class LineEnds(NamedTuple):
    """How a stroke ends and turns. From 0, `cap` is butt, round or square, and `join` mitre, round or bevel."""

    cap: int
    join: int
    miter_limit: float


@record
class PathItem:
    """A filled or stroked outline.

    `role` tells --ink-saver what to do: outline an area, ink a mark (icon, pip, grid line), drop decor.
    Imported art is outlined however pale it is, or turned grey where it is as small as a symbol.
    """

    outline: Outline
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0.25
    role: PathRole = "area"
    dash: tuple[float, ...] = ()
    round: bool = False
    even_odd: bool = False
    opacity: float = 1
    ends: LineEnds | None = None


@record
class Text:
    """Glyph runs of one face on one line, starting on the baseline at (x, y). `size` is in points.

    `stroke` is an outline, which shows for `stroke_width` mm outside the letters and takes nothing from them.
    """

    x: float
    y: float
    width: float
    size: float
    words: tuple[GlyphRun, ...]
    color: Paint
    at: Position | None = None
    stroke: Paint | None = None
    stroke_width: float = 0.3

    @property
    def string(self) -> str:
        """The words, in reading order."""
        return "".join(word.text for word in self.words[:: -1 if self.words[0].right_to_left else 1])

    def place_glyphs(self) -> Iterator[tuple[int, float, float]]:
        """Yield each glyph and its position, in ems from the start of the baseline."""
        x = 0.0
        for word in self.words:
            yield from word.place_glyphs(x)
            x += word.width

    @property
    def box(self) -> Box:
        """The box from the baseline to the top of the capitals."""
        height = self.words[0].face.cap_height * self.size * PT
        return Box(self.x, self.y - height, self.width, height)


@record
class ImageData:
    """Encoded, upright sRGB pixels, already cropped and downsampled. Only a PNG may have alpha."""

    format: Literal["jpeg", "png"]
    data: bytes = field(repr=False)
    width: int
    height: int
    alpha: bool = False
    _digest: bytes = field(default=b"", init=False, repr=False)

    @property
    def digest(self) -> bytes:
        """A hash of `data`, which is taken once."""
        return self._digest or self.set_digest(hashlib.sha256(self.data).digest())

    def set_digest(self, digest: bytes) -> bytes:
        object.__setattr__(self, "_digest", digest)
        return digest


@record
class Image:
    """A picture placed in a box."""

    picture: ImageData
    box: Box
    at: Position | None = None


@value_record
class Shadow:
    """A shadow that falls `dx` to the right and `dy` down. Its edge fades over `blur` on either side."""

    dx: float
    dy: float
    blur: float
    color: Color
    opacity: float

    @property
    def reach(self) -> float:
        """The distance from the shape at which nothing is left of the shadow."""
        return 1.5 * self.blur


@record
class Group:
    """Items with a common transform and clip.

    `clip` is in the items' own coordinates, and even-odd. A `shared` group is stored once in a file.
    The items and their `shadow` are painted as one, then shown at `opacity`, and only where `mask` is light.
    """

    items: "Drawing"
    transform: Affine = IDENTITY
    clip: Outline | None = None
    shared: bool = False
    opacity: float = 1
    mask: "Drawing | None" = None
    shadow: Shadow | None = None

    @property
    def has_effects(self) -> bool:
        """Whether it looks different from its items painted one by one."""
        return self.opacity < 1 or self.mask is not None or self.shadow is not None


Item = PathItem | Text | Image | Group
Drawing = tuple[Item, ...]


def group(items: Iterable[Item], transform: Affine = IDENTITY, clip: Outline | None = None) -> Group:
    return Group(tuple(items), transform, clip)


def make_shared_group(items: Iterable[Item]) -> Group:
    """Return a group that files store only once. Keep the result and wrap it in a `group` for each use."""
    return Group(tuple(items), shared=True)


def iter_leaves(drawing: Drawing, transform: Affine = IDENTITY) -> Iterator[tuple[PathItem | Text | Image, Affine]]:
    """Yield everything that is painted, in order, with its transform. Clips are ignored."""
    for item in drawing:
        if isinstance(item, Group):
            yield from iter_leaves(item.items, transform if item.transform is IDENTITY else transform @ item.transform)
        else:
            yield item, transform


def contains_item(drawing: Drawing, wanted: Callable[[Item], bool]) -> bool:
    """Return whether any item, at any depth, is `wanted`. A group that is used many times is searched once."""
    seen: set[Group] = set()
    waiting = list(drawing)
    while waiting:
        if wanted(item := waiting.pop()):
            return True
        if isinstance(item, Group) and item not in seen:
            seen.add(item)
            waiting += item.items
    return False


def measure_scale(transform: Affine) -> float:
    """Return the factor by which `transform` scales lengths, on average."""
    return math.sqrt(abs(transform.determinant))


@value_record
class Figure:
    """A picture of no fixed size, such as a preview or a diagram."""

    drawing: Drawing
    box: Box

    def transform(self, transform: Affine) -> "Figure":
        return Figure((group(self.drawing, transform),), transform.map_box(self.box))


def join_figures(figures: Sequence[Figure]) -> Figure:
    """Return one figure that holds them all, each where it already is."""
    return Figure(tuple(item for each in figures for item in each.drawing), Box.enclosing(each.box for each in figures))
