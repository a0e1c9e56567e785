"""The text style for the short, bold words on tokens, figures and boards."""

from printgen.model.color import Color
from printgen.text.style import MIN_FONT_SIZE, TextStyle


def make_lettering_style(size: float, color: Color, font: str = "text", leading: float = 1) -> TextStyle:
    """Return a bold style, centred both ways, that may shrink to `MIN_FONT_SIZE` and never starts below it."""
    size = max(size, MIN_FONT_SIZE)
    return TextStyle(
        size, font, color, bold=True, align="center", valign="middle", leading=leading, min_size=MIN_FONT_SIZE
    )


def choose_font(text: str) -> str:
    """Return the title font, or the text font if there are digits: a display face confuses 0 with 8, 1 with I."""
    return "text" if any(letter.isdigit() for letter in text) else "title"
