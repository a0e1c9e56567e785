"""What the tests of arenas share."""

import json
from pathlib import Path

import pypdfium2

from tests.reading import MM, length, stroked_segments

EXAMPLES = Path(__file__).parents[1] / "examples"
GRID = "453d37"
BLANK = {"inside": {"floor": "blank", "walls": "blank"}, "outside": {"floor": "blank", "walls": "blank"}}
PDF = "--format", "pdf", "--only", "arena"


def arena(**keys):
    """A kit of one arena, a key to a line: the first is on line 4."""
    lines = (f"    {name}: {json.dumps(value)}" for name, value in keys.items())
    return "\n".join(["parts:", "  arena:", "    kind: arena", *lines])


def patch(color, **keys):
    """A prop that is easy to find again."""
    return {"texture": "blank", "color": f"#{color}", **keys}


def patches(page, color):
    """The middle of every shape that is filled with a hex colour, from left to right."""
    return sorted(
        ((shape["x0"] + shape["x1"]) / 2 * MM, (shape["top"] + shape["bottom"]) / 2 * MM)
        for shape in page.curves + page.rects
        if shape["fill"] and bytes(round(level * 255) for level in shape["non_stroking_color"]).hex() == color
    )


def rulings(page):
    """The x of each upright grid line, and the y of each level one."""
    lines = stroked_segments(page, GRID)
    xs = {round(a[0], 2) for a, b in lines if abs(a[0] - b[0]) < 0.001}
    return sorted(xs), sorted({round(a[1], 2) for a, b in lines if abs(a[1] - b[1]) < 0.001})


def lengths(layers):
    return [length(layers[role]) for role in ("cut", "valley", "mountain")]


def read_quickly(path):
    """The words of a PDF. pdfplumber would take long over a guide's pictures."""
    with pypdfium2.PdfDocument(path) as document:
        return " ".join(word for page in document for word in page.get_textpage().get_text_range().split())
