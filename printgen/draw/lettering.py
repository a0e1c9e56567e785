"""The short, bold words on tokens, figures and boards."""

from printgen.draw.text import SMALLEST, Style
from printgen.model.color import Color


def lettering(size: float, color: Color, font: str = "text", leading: float = 1) -> Style:
    """Centred both ways. It may shrink as far as can be read, and never starts smaller."""
    size = max(size, SMALLEST)
    return Style(size, font, color, bold=True, align="center", valign="middle", leading=leading, min_size=SMALLEST)


def font_for(text: str) -> str:
    """Figures are set in the quiet face: in a display face, a 0 can pass for an 8 and a 1 for an I."""
    return "text" if any(letter.isdigit() for letter in text) else "title"
