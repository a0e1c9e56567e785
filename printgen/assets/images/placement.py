"""Works out where a picture lies on its box, and whether it already includes a bleed."""

from functools import lru_cache
from typing import Literal, NamedTuple

from printgen.model.geometry import INCH, Box, Size

# The bleeds that shops' templates have, in millimetres, with some slack for a card of a slightly different size.
_MIN_BLEED, _MAX_BLEED = 1.75, 4.1
SLACK = 0.3
ImageFit = Literal["cover", "contain", "stretch"]


class ImagePlacement(NamedTuple):
    """Where a picture lies, from its box's top left.

    `whole` is the entire picture, `shown` the visible part, and `extended` that part with its bleed.
    `own_bleed` is what the picture includes, and `is_guess` says that nobody stated it.
    """

    whole: Box
    shown: Box
    extended: Box
    own_bleed: float = 0
    is_guess: bool = True
    bleeds: bool = False


@lru_cache(maxsize=256)
def compute_placement(
    size: Size, densities: tuple[float, ...], room: Size, fit: ImageFit, bleed: float, own_bleed: float | None = None
) -> ImagePlacement:
    """Place a picture of `size` in a box of size `room`. Its `own_bleed`, in millimetres, is guessed if it is None."""
    box = Box(0, 0, *room)
    guess = own_bleed is None
    own = own_bleed if own_bleed is not None else _detect_bleed(size, densities, room) if bleed else 0
    filled = box.inset(-own)
    factor = (max if fit == "cover" or (own and guess) else min)(filled.w / size[0], filled.h / size[1])
    whole = filled if fit == "stretch" else Box.centered(box.center, size[0] * factor, size[1] * factor)
    outer = box.inset(-bleed)
    shown = Box.centered(box.center, min(whole.w, outer.w), min(whole.h, outer.h))
    # An edge that stops well inside the box is not extended into the bleed.
    width = outer.w if bleed and shown.w > box.w - 2 * SLACK else shown.w
    height = outer.h if bleed and shown.h > box.h - 2 * SLACK else shown.h
    return ImagePlacement(whole, shown, Box.centered(box.center, width, height), own, guess, bleed > 0)


def _detect_bleed(size: Size, densities: tuple[float, ...], room: Size) -> float:
    """Return the bleed that a picture already includes, guessed from its measurements or proportions, or 0."""
    for density in densities:
        across, down = ((units / density * INCH - length) / 2 for units, length in zip(size, room, strict=True))
        if abs(across - down) <= SLACK and _MIN_BLEED <= min(across, down) <= _MAX_BLEED:
            return min(across, down)
    aspect = size[0] / size[1]
    if abs(aspect - 1) < 0.1:
        return 0
    margin = (room[0] - aspect * room[1]) / (2 * (aspect - 1))
    return margin if _MIN_BLEED <= margin <= _MAX_BLEED else 0
