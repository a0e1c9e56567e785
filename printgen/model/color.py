"""sRGB colours, and the house palette."""

from functools import cache
from typing import NamedTuple

LEGIBLE = 4.5


class Color(NamedTuple):
    r: int
    g: int
    b: int

    @staticmethod
    def of(code: str) -> "Color":
        """Parse `#rrggbb`."""
        return Color(*bytes.fromhex(code.removeprefix("#")))

    @property
    def hex(self) -> str:
        return "#" + bytes(self).hex()

    def mix(self, other: "Color", share: float) -> "Color":
        """Return the colour that is `share` of the way from this one to `other`."""
        return Color(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    def lighter(self, share: float) -> "Color":
        return self.mix(WHITE, share)

    def darker(self, share: float) -> "Color":
        return self.mix(BLACK, share)


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
INK = Color.of("#26211e")
GREY = Color.of("#6b6560")
PARCHMENT = Color.of("#f7f0e0")
ACCENT = Color.of("#7d3b32")


@cache
def luminance(color: Color) -> float:
    """Return the WCAG relative luminance, from 0 to 1."""
    r, g, b = (v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in color)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(a: Color, b: Color) -> float:
    """Return the WCAG contrast ratio, from 1 to 21."""
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def legible_on(ground: Color) -> Color:
    """Return white or ink, whichever can be read on `ground`. Black is the last resort on mid tones."""
    return next((color for color in (WHITE, INK) if contrast(color, ground) >= LEGIBLE), BLACK)


def deepened(color: Color, ground: Color = PARCHMENT) -> Color:
    """Return `color`, darkened just enough to be read on a pale `ground`."""
    shades = (color.darker(step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, ground) >= LEGIBLE), BLACK)
