"""Pictures to put on a card, and what a sheet then shows."""

from io import BytesIO

import pikepdf
import PIL.Image
import pytest

from tests.reading import pixel, raster

RED, BLUE, GREEN, WHITE = (200, 30, 30), (30, 30, 200), (30, 160, 30), (255, 255, 255)
# The first card's corner on the sheet.
LEFT, TOP = (210 - 3 * 63.5) / 2, (297 - 3 * 88.9) / 2
PDF = "--only", "cards", "--format", "pdf"


def saved(image, form="PNG", **options):
    image.save(data := BytesIO(), form, **options)
    return data.getvalue()


def halves(size=(600, 600), mode="RGB", left=RED, right=BLUE):
    image = PIL.Image.new(mode, size, left)
    image.paste(PIL.Image.new(mode, (size[0] // 2, size[1]), right), (size[0] // 2, 0))
    return image


def framed(size, margin):
    image = PIL.Image.new("RGB", size, RED)
    image.paste(BLUE, (margin, margin, size[0] - margin, size[1] - margin))
    return image


def kit(front="[{rect: card, fill: '#1ea01e'}, {image: '{image}', box: [10, 10, 40, 40]}]", name="art.png", more=""):
    return (
        f"parts:\n  cards:\n    kind: deck\n    cards: [{{name: Axe, image: {name}}}]\n    front: {front}\n    {more}"
    )


def colors(run, *points, page=0):
    image = raster(run.out / "cards.pdf", page)
    return [pixel(image, 210, LEFT + x, TOP + y) for x, y in points]


def like(*expected):
    return [pytest.approx(color, abs=12) for color in expected]


def stored(run):
    with pikepdf.open(run.out / "cards.pdf") as pdf:
        images = [each for each in pdf.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image"]
        return [(int(image.Width), int(image.Height), str(image.Filter)) for image in images]
