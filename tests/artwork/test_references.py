"""The artwork changes only on purpose."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.artwork.references import FOLDER, VIEWS, draw_part, measure_difference

TOLERANCE = 0.001


@pytest.mark.parametrize("name", VIEWS)
def test_a_part_looks_like_its_reference_picture(name, tmp_path):
    drawn, reference = draw_part(name, tmp_path), Image.open(FOLDER / f"{name}.png")
    drawn.save(tmp_path / "drawn.png")
    advice = f"look at {tmp_path / 'drawn.png'}; if the change is wanted, run: make artwork"
    assert drawn.size == reference.size and measure_difference(drawn, reference) < TOLERANCE, advice


@pytest.mark.parametrize("name", VIEWS)
def test_the_tolerance_lets_no_shift_or_blot_through(name):
    reference = Image.open(FOLDER / f"{name}.png").convert("RGB")
    blotted = reference.copy()
    ImageDraw.Draw(blotted).rectangle((100, 100, 120, 120), "magenta")
    assert measure_difference(blotted, reference) > TOLERANCE
    assert measure_difference(ImageChops.offset(reference, 2, 2), reference) > TOLERANCE
