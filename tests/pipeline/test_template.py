from xml.etree import ElementTree

import numpy as np
import PIL.Image
import PIL.ImageDraw
import pytest
from pytest import approx

from tests.reading import pdf_pages, raster

MAGENTA = (255, 0, 255)
BLANK = "inside: {floor: blank, walls: blank}"
# Each part, and a point of its front page and of its back page that is on a face.
PARTS = {
    "gatehouse": (f"kind: arena, {BLANK}, outside: {{floor: blank}}", (40, 60), (148, 36)),
    "tray": (f"kind: arena, fold: tray, squares: [5, 7], {BLANK}", (110, 140), (95, 170)),
    "blocks": ("kind: arena, fold: blocks, squares: [5, 7], inside: {floor: blank}", (50, 66), (70, 120)),
    "box": ("kind: box, cards: 20, size: [40, 60]", None, None),
    "dice": ("kind: dice, dice: [{faces: 6, size: 24}]", None, None),
    "scenery": ("kind: scenery, items: [{model: crate, height: 28}]", None, None),
}


def kit(keys, paint=""):
    return f"parts:\n  a: {{{keys}{paint}}}"


def find_mark(image, width):
    pixels = np.asarray(image)
    ys, xs = np.nonzero((pixels[..., 0] > 165) & (pixels[..., 1] < 90) & (pixels[..., 2] > 165))
    return (np.array([xs.mean(), ys.mean()]) + 0.5) * width / image.width


def find_largest_face(folder, side):
    """Returns the middle of the printed area of a template, in millimetres."""
    image = PIL.Image.open(folder / f"a-{side}.png").convert("L")
    ys, xs = np.nonzero(np.asarray(image) < 250)
    return np.array([np.median(xs), np.median(ys)]) * 25.4 / 300


@pytest.mark.parametrize("name", ["gatehouse", "blocks", "box", "dice", "scenery"])
def test_a_mark_comes_back_in_the_same_place_on_both_sides(build, folder, name):
    keys, *spots = PARTS[name]
    painted = kit(keys, ", paint: {front: front.png, back: back.png}")
    paper = "--paper", "a4" if name == "gatehouse" else "a5"
    templates, wanted = build(painted, *paper, command="template").clean().out / "template", []
    for side, spot in zip(("front", "back"), spots, strict=True):
        image = PIL.Image.new("RGB", PIL.Image.open(templates / f"a-{side}.png").size, "white")
        x, y = np.array(find_largest_face(templates, side) if spot is None else spot) * 300 / 25.4
        PIL.ImageDraw.Draw(image).ellipse((x - 9, y - 9, x + 9, y + 9), MAGENTA)
        image.save(folder / f"{side}.png", compress_level=1)
        wanted.append(find_mark(image, image.width * 25.4 / 300))
    pdf = build(painted, *paper, "--only", "a", "--format", "pdf").clean().out / "a.pdf"
    for page, spot in enumerate(wanted):
        width = pdf_pages(pdf)[page].width * 25.4 / 72
        assert find_mark(raster(pdf, page, 150), width) == approx(spot, abs=0.2)


def test_the_svg_has_its_guides_on_a_layer_and_goes_back_in(build):
    keys = PARTS["tray"][0]
    svg = (build(kit(keys), command="template").clean().out / "template/a-front.svg").read_text()
    assert [each.get("id") for each in ElementTree.fromstring(svg) if each.tag.endswith("}g")] == [
        "artwork",
        "painting",
        "guides",
    ]
    flags = "--only", "a", "--format", "pdf"
    build(kit(keys, ", paint: a.svg"), *flags, files={"a.svg": svg}).only("paint-guides")
    build(
        kit(keys, ", paint: a.svg"),
        *flags,
        files={"a.svg": svg.replace('id="guides"', 'id="guides" style="display:none"')},
    ).clean()


def test_squares_and_tabs_show_over_a_painting(build, folder):
    PIL.Image.new("RGB", (1260, 1782), MAGENTA).save(folder / "all.png")
    areas = []
    for grid in ("squares", "none"):
        run = build(kit(PARTS["tray"][0], f", grid: {grid}, paint: all.png"), "--only", "a", "--format", "pdf").clean()
        areas.append((np.asarray(raster(run.out / "a.pdf", dpi=127)) == MAGENTA).all(axis=2).sum() / 25)
    assert areas[1] == approx(110 * 154 + 60 * (110 + 154), rel=0.03) and areas[0] < areas[1] - 1000


def test_a_picture_of_another_shape_is_refused_with_the_right_size(check, folder):
    PIL.Image.new("RGB", (2480, 3400)).save(folder / "cropped.png")
    assert "2480 × 3508 pixels" in check(kit(PARTS["tray"][0], ", paint: cropped.png")).only("paint-size")["message"]


def test_a_template_that_was_painted_in_place_is_not_replaced(build):
    path = build(kit(PARTS["blocks"][0]), command="template").clean().out / "template/a-front.png"
    path.write_bytes(b"my painting")
    build(kit(PARTS["blocks"][0]), command="template").only("cannot-write")
    assert path.read_bytes() == b"my painting"


def test_a_kit_with_nothing_to_paint_says_so(build):
    build("parts: {a: {kind: deck, cards: [{title: A}]}}", command="template").only("no-template")
