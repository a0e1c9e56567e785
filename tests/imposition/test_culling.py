"""A sheet holds only what it shows."""

from io import BytesIO
from random import Random

import PIL.Image
import pytest
import resvg_py
from PIL import ImageChops, ImageStat

from printgen.art.textures import draw_texture
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.png import rasterise_pdf
from printgen.model.drawing import group
from printgen.model.geometry import Box, rotate
from printgen.model.layers import cull_to_box
from printgen.model.sheet import Page
from tests.pictures import saved
from tests.reading import raster


def board(side, ground):
    return f"parts: {{b: {{kind: track, boards: [{{size: [{side}, {side}], {ground}, tracks: [{{spaces: 3}}]}}]}}}}"


def count_bytes(run):
    return sum(path.stat().st_size for path in run.out.glob("svg/*"))


@pytest.mark.parametrize("texture", ["grass", "sand", "flagstones", "planks", "stars"])
def test_culling_changes_nothing_within_the_box(texture):
    rng = Random(texture)
    place = rotate(rng.uniform(0, 360), (20, 20))
    whole = (group(draw_texture(texture, Box(-90, -90, 200, 200)), place),)
    pages = [Page((40, 40), drawing) for drawing in (whole, cull_to_box(whole, Box(0, 0, 40, 40)))]
    before, after = rasterise_pdf(encode_plain_pdf(pages), [(300, 300)] * 2)
    assert max(high for _, high in ImageChops.difference(before, after).getextrema()) <= 2
    assert len(encode_plain_pdf(pages[1:])) < len(encode_plain_pdf(pages[:1])) / 2


def test_four_times_the_area_is_at_most_five_times_the_bytes(build):
    small, large = (count_bytes(build(board(side, "texture: grass"), "--format", "svg").clean()) for side in (350, 700))
    assert 3 * small < large < 5 * small


def test_each_sheet_holds_its_own_part_of_a_picture(build):
    noise = PIL.Image.frombytes("RGB", (60, 60), Random(1).randbytes(10800)).resize((1200, 1200))
    files = {"map.jpg": (data := saved(noise, "JPEG", quality=90, subsampling=0))}
    run = build(board(600, "image: map.jpg"), "--format", "svg", "--format", "pdf", files=files)
    assert count_bytes(run) < 2.5 * len(data) * 4 / 3
    printed = raster(run.out / "b.pdf", 4, 40)
    drawn = resvg_py.svg_to_bytes((run.out / "svg/b-05.svg").read_text("utf-8"), dpi=40, background="white")
    views = (each.convert("RGB").resize((60, 60)) for each in (printed, PIL.Image.open(BytesIO(drawn))))
    assert max(ImageStat.Stat(ImageChops.difference(*views)).mean) < 6
