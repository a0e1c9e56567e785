"""Maps a layout's coordinates onto a card."""

from dataclasses import dataclass, replace

from printgen.draw.text import SMALLEST
from printgen.model.geometry import IDENTITY, Affine, Box, Size, fit, move, scale

# Enough for a shop's bleed on a card that is up to a millimetre off the shop's size.
BLEED = 4.0


@dataclass(frozen=True)
class Blank:
    """A card of `size` to draw on. `place` transforms layout coordinates to card coordinates."""

    size: Size
    place: Affine = IDENTITY

    @property
    def zoom(self) -> float:
        """The uniform scale for whatever must keep its proportions: type, circles, corners and line widths."""
        return min(self.place.a, self.place.d)

    def within(self, area: Box | str, designed: Size | None, stretched: bool = True) -> "Blank":
        """Return a canvas whose origin is the top left corner of `area`.

        If a `designed` size is given, it is scaled to `area`, keeping its proportions unless `stretched`.
        """
        box = self.box(area)
        if designed and not stretched:
            return replace(self, place=fit(Box(0, 0, *designed), box))
        stretch = (box.w / designed[0], box.h / designed[1]) if designed else (self.place.a, self.place.d)
        return replace(self, place=move(box.x, box.y) @ scale(*stretch))

    def box(self, area: Box | str) -> Box:
        """Return `area`, which is a box, "card" or "bleed", in card coordinates."""
        if isinstance(area, str):
            return Box(0, 0, *self.size).inset(-BLEED if area == "bleed" else 0)
        return self.place.box(area)

    def undistorted(self, area: Box | str) -> Box:
        """Return `area` in card coordinates, scaled uniformly about its centre."""
        box = self.box(area)
        return box if isinstance(area, str) else Box.centered(box.center, area.w * self.zoom, area.h * self.zoom)

    def type_size(self, size: float) -> float:
        """Scale a type size to the nearest quarter point, without shrinking it below the smallest legible size."""
        return size if self.zoom == 1 else min(1000, max(min(size, SMALLEST), round(size * self.zoom * 4) / 4))
