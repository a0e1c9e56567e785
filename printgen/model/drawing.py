"""The display list: all that a format ever sees. Items compare by identity, so painters can cache them."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from printgen.model.color import Color
from printgen.model.diagnostic import Position
from printgen.model.geometry import IDENTITY, PT, Affine, Box
from printgen.model.outline import Outline

Role = Literal["area", "mark", "decor"]


@dataclass(frozen=True, slots=True, eq=False)
class Path:
    """A filled or stroked outline.

    `role` tells --ink-saver what to do: outline an area, ink a mark (icon, pip, grid line), drop decor.
    """

    outline: Outline
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 0.25
    role: Role = "area"
    dash: tuple[float, ...] = ()
    round: bool = False
    even_odd: bool = False
    opacity: float = 1


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """One TrueType font file. `cap_height` is in ems."""

    name: str
    data: bytes = field(repr=False)
    cap_height: float


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A run of letters in one face, with a glyph for each. Advances are in ems, kerning included."""

    face: Face
    text: str
    advances: tuple[float, ...]
    width: float


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    """Glyph runs of one face on one line, starting on the baseline at (x, y). `size` is in points."""

    x: float
    y: float
    width: float
    size: float
    words: tuple[Word, ...]
    color: Color
    at: Position | None = None

    @property
    def string(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def box(self) -> Box:
        """The box from the baseline to the top of the capitals."""
        height = self.words[0].face.cap_height * self.size * PT
        return Box(self.x, self.y - height, self.width, height)


@dataclass(frozen=True, slots=True, eq=False)
class Picture:
    """Encoded, upright sRGB pixels, already cropped and downsampled. Only a PNG may have alpha."""

    format: Literal["jpeg", "png"]
    data: bytes = field(repr=False)
    width: int
    height: int
    alpha: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Image:
    """A picture placed in a box."""

    picture: Picture
    box: Box
    at: Position | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """Items with a common transform and clip.

    `clip` is in the items' own coordinates, and even-odd. A `shared` group is stored once in a file.
    """

    items: "Drawing"
    transform: Affine = IDENTITY
    clip: Outline | None = None
    shared: bool = False


Item = Path | Text | Image | Group
Drawing = tuple[Item, ...]


def group(items: Iterable[Item], transform: Affine = IDENTITY, clip: Outline | None = None) -> Group:
    return Group(tuple(items), transform, clip)


def shared(items: Iterable[Item]) -> Group:
    """Return a group that files store only once. Keep the result and wrap it in a `group` for each use."""
    return Group(tuple(items), shared=True)


def leaves(drawing: Drawing, transform: Affine = IDENTITY) -> Iterator[tuple[Path | Text | Image, Affine]]:
    """Yield everything that is painted, in order, with its transform. Clips are ignored."""
    for item in drawing:
        if isinstance(item, Group):
            yield from leaves(item.items, transform if item.transform is IDENTITY else transform @ item.transform)
        else:
            yield item, transform


def contains(drawing: Drawing, wanted: Callable[[Item], bool]) -> bool:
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


def magnification(transform: Affine) -> float:
    """Return the factor by which `transform` scales lengths, on average."""
    return math.sqrt(abs(transform.determinant))


@dataclass(frozen=True, slots=True)
class Figure:
    """A picture of no fixed size, such as a preview or a diagram."""

    drawing: Drawing
    box: Box
