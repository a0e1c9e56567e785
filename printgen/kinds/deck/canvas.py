"""Maps a layout's coordinates onto a card."""

from dataclasses import dataclass, replace

from printgen.model.geometry import IDENTITY, Affine, Box, Size, scale, scale_to_fit, translate
from printgen.text.typesetter import MIN_FONT_SIZE

# Enough for a shop's bleed on a card that is up to a millimetre off the shop's size.
BLEED = 4.0


@dataclass(frozen=True)
class CardCanvas:
    """A card of `size` to draw on. `place` transforms layout coordinates to card coordinates."""

    size: Size
    place: Affine = IDENTITY

    @property
    def zoom(self) -> float:
        """The uniform scale for whatever must keep its proportions: type, circles, corners and line widths."""
        return min(self.place.a, self.place.d)

    def enter_area(self, area: Box | str, designed: Size | None, stretched: bool = True) -> "CardCanvas":
        """Return a canvas whose origin is the top left corner of `area`.

        If a `designed` size is given, it is scaled to `area`, keeping its proportions unless `stretched`.
        """
        box = self.resolve_box(area)
        if designed and not stretched:
            return replace(self, place=scale_to_fit(Box(0, 0, *designed), box))
        stretch = (box.w / designed[0], box.h / designed[1]) if designed else (self.place.a, self.place.d)
        return replace(self, place=translate(box.x, box.y) @ scale(*stretch))

    def resolve_box(self, area: Box | str) -> Box:
        """Return `area`, which is a box, "card" or "bleed", in card coordinates."""
        if isinstance(area, str):
            return Box(0, 0, *self.size).inset(-BLEED if area == "bleed" else 0)
        return self.place.map_box(area)

    def resolve_undistorted_box(self, area: Box | str) -> Box:
        """Return `area` in card coordinates, scaled uniformly about its centre."""
        box = self.resolve_box(area)
        return box if isinstance(area, str) else Box.centered(box.center, area.w * self.zoom, area.h * self.zoom)

    def scale_type_size(self, size: float) -> float:
        """Scale a type size to the nearest quarter point, without shrinking it below the smallest legible size."""
        return size if self.zoom == 1 else min(1000, max(min(size, MIN_FONT_SIZE), round(size * self.zoom * 4) / 4))
