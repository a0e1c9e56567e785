"""Draws the reference pictures from real PDFs. Run it to renew them after a wanted change: make artwork"""

import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from tests.conftest import run_command
from tests.reading import raster

FOLDER = Path(__file__).parent
# For each part: the resolution, and the area of its first page to keep, in millimetres.
VIEWS = {
    "arena": (50, (0, 0, 297, 210)),
    "card": (130, (9, 14, 74, 105)),
    "dungeon": (70, (0, 85, 210, 210)),
    "rules": (70, (0, 0, 210, 70)),
}


def draw_part(name, output):
    dpi, area = VIEWS[name]
    run = run_command("build", FOLDER / "kit.yaml", "--only", name, "--format", "pdf", output=output).clean()
    return raster(run.out / f"{name}.pdf", dpi=dpi).crop([round(mm * dpi / 25.4) for mm in area])


def measure_difference(first, second):
    """Return the share of pixels that clearly differ. A slight blur forgives another rasteriser's edges."""
    first, second = (each.convert("RGB").filter(ImageFilter.GaussianBlur(1)) for each in (first, second))
    red, green, blue = ImageChops.difference(first, second).split()
    levels = ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()
    return sum(levels[17:]) / sum(levels)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in VIEWS:
            draw_part(part, scratch).quantize(256, Image.Quantize.MAXCOVERAGE).save(
                FOLDER / f"{part}.png", optimize=True
            )
