"""Maps a layout's coordinates onto a card."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from printgen.kinds.common.card_layout.specs.areas import Insets, RelativeBox, RelativeLength
from printgen.model.geometry import Affine, Box, Point, Size, scale, scale_to_fit, translate
from printgen.model.outline import Outline, rect
from printgen.text.typesetter import MIN_FONT_SIZE

# Enough for a shop's bleed on a card that is up to a millimetre off the shop's size.
BLEED = 4.0
GroupFit = Literal["stretch", "contain", "expand"]


@dataclass(eq=False, repr=False)
class CardCanvas:
    """What an element is drawn on. `card`, `bleed` and `parent` are the boxes that those words stand for.

    `place` transforms layout coordinates to the card's, and `outline` is the card's cut.
    Canvases compare by identity, which makes them quick keys for the caches of drawings.
    """

    card: Box
    bleed: Box
    parent: Box
    place: Affine
    outline: Outline
    _entered: dict[object, "CardCanvas"] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, card: Box, bleed: float = BLEED, outline: Outline | None = None) -> "CardCanvas":
        return cls(card, card.inset(-bleed), card, translate(card.x, card.y), outline or rect(card))

    @cached_property
    def zoom(self) -> float:
        """The uniform scale for whatever must keep its proportions: type, circles, corners and line widths."""
        return min(self.place.a, self.place.d)

    def enter_box(self, box: Box, designed: Size | None = None, fit: GroupFit = "stretch") -> "CardCanvas":
        """Return a canvas whose origin is the top left corner of `box`, to which a `designed` size is scaled."""
        if (known := self._entered.get((box, designed, fit))) is not None:
            return known
        across, down = (box.w / designed[0], box.h / designed[1]) if designed else (self.place.a, self.place.d)
        if designed and fit == "expand":
            across = down = min(across, down)
        parent, place = box, translate(box.x, box.y) @ scale(across, down)
        if designed and fit == "contain":
            place = scale_to_fit(Box(0, 0, *designed), box)
            parent = place.map_box(Box(0, 0, *designed))
        return self._entered.setdefault((box, designed, fit), replace(self, parent=parent, place=place))

    def with_parent(self, box: Box) -> "CardCanvas":
        """Return a canvas with the same coordinates, on which `parent` and shares stand for `box`."""
        if box not in self._entered:
            self._entered[box] = replace(self, parent=box)
        return self._entered[box]

    def resolve_box(self, area: Box | str) -> Box:
        """Return `area`, which is a box, "card", "bleed" or "parent", in card coordinates."""
        if isinstance(area, str):
            return self.bleed if area == "bleed" else self.card if area == "card" else self.parent
        return self.place.map_box(area)

    def resolve_point(self, x: RelativeLength, y: RelativeLength) -> Point:
        parent = self.parent
        return parent.x + x.resolve(parent.w, self.place.a), parent.y + y.resolve(parent.h, self.place.d)

    def resolve_size(self, area: RelativeBox) -> tuple[float | None, float | None]:
        """Return a width and a height on the card, each None if it is `auto`."""
        # A bare size keeps its proportions, as a circle does.
        across, down = (self.place.a, self.place.d) if area.x else (self.zoom, self.zoom)
        return (
            area.w and max(0, area.w.resolve(self.parent.w, across)),
            area.h and max(0, area.h.resolve(self.parent.h, down)),
        )

    def inset_box(self, box: Box, insets: Insets) -> Box:
        """Return a box less a margin or a padding."""
        (across, down), zoom = self.measure_insets(insets), self.zoom
        return Box(box.x + insets.left * zoom, box.y + insets.top * zoom, max(0, box.w - across), max(0, box.h - down))

    def measure_insets(self, insets: Insets) -> Size:
        return (insets.left + insets.right) * self.zoom, (insets.top + insets.bottom) * self.zoom

    def scale_type_size(self, size: float) -> float:
        """Scale a type size to the nearest quarter point, without shrinking it below the smallest legible size."""
        return size if self.zoom == 1 else min(1000, max(min(size, MIN_FONT_SIZE), round(size * self.zoom * 4) / 4))
