from io import BytesIO
from typing import get_args

import pytest
from PIL import Image, ImageStat

from printgen.art.textures import TextureName, draw_texture
from printgen.formats.png import render_figure_png
from printgen.model.color import Color
from printgen.model.drawing import Figure, iter_leaves
from printgen.model.geometry import Box

DRAWN = [name for name in get_args(TextureName) if name != "blank"]
BOX = Box(-20, 10, 60, 60)


def points(drawing):
    return [path.outline.coords for path, _ in iter_leaves(drawing)]


@pytest.mark.parametrize("name", DRAWN)
def test_a_seed_decides_the_drawing(name):
    assert (
        points(draw_texture(name, BOX, 1)) == points(draw_texture(name, BOX, 1)) != points(draw_texture(name, BOX, 2))
    )


@pytest.mark.parametrize("name", DRAWN)
def test_it_fills_its_box_in_the_colour_given_and_no_more(name):
    picture = Image.open(
        BytesIO(render_figure_png(Figure(draw_texture(name, BOX, color=Color(90, 140, 200)), BOX.inset(-10)), 160))
    )
    assert ImageStat.Stat(picture.crop((22, 22, 138, 138))).mean == pytest.approx((90, 140, 200), abs=25)
    picture.paste("white", (17, 17, 143, 143))
    assert picture.getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize("name", DRAWN)
def test_its_cost_follows_its_area(name):
    small, large = (points(draw_texture(name, Box(0, 0, side, side))) for side in (100, 300))
    assert sum(map(len, large)) < 10 * sum(map(len, small)) and len(large) < 20
    assert points(draw_texture(name, Box(0, 0, 0.01, 0.01)))
