"""The text style for the short, bold words on tokens, figures and boards."""

from printgen.draw.text import SMALLEST, Style
from printgen.model.color import Color


def lettering(size: float, color: Color, font: str = "text", leading: float = 1) -> Style:
    """Return a bold style, centred both ways, that may shrink to `MIN_FONT_SIZE` and never starts below it."""
    size = max(size, SMALLEST)
    return Style(size, font, color, bold=True, align="center", valign="middle", leading=leading, min_size=SMALLEST)


def font_for(text: str) -> str:
    """Return the title font, or the text font if there are digits: a display face confuses 0 with 8, 1 with I."""
    return "text" if any(letter.isdigit() for letter in text) else "title"
