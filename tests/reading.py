"""Reads finished files back with libraries that did not write them. Lengths are millimetres from the top left."""

import math
from itertools import pairwise
from xml.etree import ElementTree

import pdfplumber
import svgelements

MM = 25.4 / 72
SVG = "{http://www.w3.org/2000/svg}"
GUIDE_COLORS = {"cut": "3a3430", "valley": "34506e", "mountain": "8a3a2c"}


def pdf_pages(path):
    """pdfplumber's pages, already parsed."""
    return pdfplumber.open(path).pages


def page_size(page):
    return float(page.width) * MM, float(page.height) * MM


def pdf_text(path):
    """All the text in the order that it was drawn, on one line."""
    words = (word["text"] for page in pdf_pages(path) for word in page.extract_words(use_text_flow=True, x_tolerance=1))
    return " ".join(words)


def word_box(page, text):
    """(left, top, right, bottom) of the first run of letters that spells `text`, however it is turned."""
    start = "".join(char["text"] for char in page.chars).index(text)
    chars = page.chars[start : start + len(text)]
    ends = (min, "x0"), (min, "top"), (max, "x1"), (max, "bottom")
    return tuple(pick(char[side] for char in chars) * MM for pick, side in ends)


def stroked_segments(page, color=None):
    """Every straight stroked segment, or only those of one hex colour."""
    found = []
    for shape in page.lines + page.curves + page.rects:
        stroke = bytes(round(level * 255) for level in shape["stroking_color"] or ()).hex()
        if shape["stroke"] and color in (None, stroke):
            points = [step[-1] if step[0] != "h" else shape["path"][0][1] for step in shape["path"]]
            points = [(x * MM, y * MM) for x, y in points]
            found += [(a, b) for a, b in pairwise(points) if a != b]
    return found


def pdf_lines(page):
    """The printed cut, valley and mountain segments."""
    return {role: stroked_segments(page, color) for role, color in GUIDE_COLORS.items()}


def svg_lines(path):
    """The segments of the cut, valley and mountain layers."""
    layers = {group.get("id"): group for group in ElementTree.parse(path).getroot().iter(f"{SVG}g")}
    return {
        role: [
            (tuple(step.start), tuple(step.end))
            for element in layers[role]
            for step in svgelements.Path(element.get("d"))
            if not isinstance(step, svgelements.Move)
        ]
        for role in GUIDE_COLORS
    }


def length(segments):
    return sum(math.dist(a, b) for a, b in segments)


def same_segments(first, second, within=0.01):
    def close(p, q):
        return any(max(map(math.dist, p, order)) <= within for order in (q, q[::-1]))

    return len(first) == len(second) and all(any(close(p, q) for q in second) for p in first)


def raster(path, page=0, dpi=100):
    return pdf_pages(path)[page].to_image(resolution=dpi, antialias=True).original.convert("RGB")


def pixel(image, page_width, x, y):
    """The colour at (x, y) mm on a raster of a page `page_width` mm wide."""
    return image.getpixel((int(x * image.width / page_width), int(y * image.width / page_width)))
