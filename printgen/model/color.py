"""sRGB colours, and the house palette."""

import colorsys
from functools import cache
from typing import NamedTuple

MIN_CONTRAST = 4.5


class Color(NamedTuple):
    r: int
    g: int
    b: int

    @staticmethod
    def from_hex(code: str) -> "Color":
        """Parse `#rrggbb`."""
        return Color(*bytes.fromhex(code.removeprefix("#")))

    @property
    def hex(self) -> str:
        return "#" + bytes(self).hex()

    def mix(self, other: "Color", share: float) -> "Color":
        """Return the colour that is `share` of the way from this one to `other`."""
        return Color(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    def lighten(self, share: float) -> "Color":
        return self.mix(WHITE, share)

    def darken(self, share: float) -> "Color":
        return self.mix(BLACK, share)


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
INK = Color.from_hex("#26211e")
GREY = Color.from_hex("#6b6560")
PARCHMENT = Color.from_hex("#f7f0e0")
ACCENT = Color.from_hex("#7d3b32")


@cache
def luminance(color: Color) -> float:
    """Return the WCAG relative luminance, from 0 to 1."""
    r, g, b = (v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in color)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def measure_lightness(color: Color) -> float:
    """Return how much a mask of this colour lets through, from 0 to 1, as SVG defines it."""
    return (0.2125 * color.r + 0.7154 * color.g + 0.0721 * color.b) / 255


def contrast_ratio(a: Color, b: Color) -> float:
    """Return the WCAG contrast ratio, from 1 to 21."""
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def choose_text_color(ground: Color) -> Color:
    """Return white or ink, whichever can be read on `ground`. Black is the last resort on mid tones."""
    return next((color for color in (WHITE, INK) if contrast_ratio(color, ground) >= MIN_CONTRAST), BLACK)


def brighten(color: Color) -> Color:
    """Return a vivid colour of the same hue, light enough to be read on ink."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*color)
    vivid = Color(*(round(255 * each) for each in colorsys.hsv_to_rgb(hue, min(0.75, 1.3 * saturation), 0.97)))
    # At full strength a green or a cyan would glare.
    vivid = vivid.darken(1 - min(1, max(0.42, luminance(color)) / luminance(vivid)) ** 0.45)
    tints = (vivid.lighten(step / 20) for step in range(21))
    return next(tint for tint in tints if contrast_ratio(tint, INK) >= MIN_CONTRAST)


def darken_until_legible(color: Color, ground: Color = PARCHMENT) -> Color:
    """Return `color`, darkened just enough to be read on a pale `ground`."""
    shades = (color.darken(step / 20) for step in range(20))
    return next((shade for shade in shades if contrast_ratio(shade, ground) >= MIN_CONTRAST), BLACK)
