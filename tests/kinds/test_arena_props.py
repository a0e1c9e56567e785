from io import BytesIO

import PIL.Image
import pytest

from printgen.art.scenery import list_scenery_names
from tests.kinds.arena_reading import BLANK, PDF, arena
from tests.reading import pdf_pages, pdf_text, pixel, raster

ANVIL = {"icon": "anvil"}


def with_props(*props, **keys):
    return arena(props=props, **BLANK, **keys)


@pytest.mark.parametrize(
    ("prop", "door", "code"),
    [
        ({"at": "C4"}, "left", "prop-swing"),
        ({"at": "B3"}, "left", None),
        ({"at": "B3"}, "right", "prop-swing"),
        ({"at": "E4"}, "left", None),
        ({"at": "C4", "flat": True}, "left", None),
        ({"at": "C4"}, "none", None),
        ({"at": "C4"}, "bottom", None),
        ({"at": "C2", "zone": "outside"}, "bottom", "prop-swing"),
        ({"at": "C4", "zone": "outside"}, "bottom", None),
        ({"at": "C5"}, "left", "prop-off"),
        ({"at": "F1", "zone": "outside"}, "left", "prop-off"),
        ({"at": [200, 20]}, "left", "prop-off"),
        ({"at": ["A1", "E1"]}, "left", None),
        ({"at": "A1", "size": 22}, "left", "printer-margin"),
        ({"wall": "left", "at": 10}, "left", "printer-margin"),
        ({"wall": "left", "at": 88}, "left", "prop-off"),
        ({"wall": "gate"}, "left", "prop-hidden"),
    ],
)
def test_a_prop_that_will_not_be_seen_whole_is_a_warning(check, prop, door, code):
    run = check(with_props(ANVIL | prop, door=door), "--only", "arena")
    assert run.status == 0 and run.codes == [code] * bool(code)
    assert all(fault["line"] == 4 and "anvil" in fault["message"] for fault in run.diagnostics)


@pytest.mark.parametrize(
    ("prop", "code", "words"),
    [
        ({"icon": "anvill"}, "unknown-icon", "anvil"),
        ({"draw": "herth"}, "bad-value", "hearth"),
        ({"at": "A1"}, "missing-key", "icon, image"),
        (ANVIL | {"text": "Forge"}, "bad-value", "two props"),
        (ANVIL | {"wall": "north"}, "bad-value", "left, gate, right"),
        (ANVIL | {"zone": "outsid"}, "bad-value", "outside"),
        (ANVIL | {"wall": "left", "at": "A1"}, "bad-value", "millimetres"),
        (ANVIL | {"zone": "outside", "flap": "left"}, "bad-value", "remove it"),
        (ANVIL | {"at": "2B"}, "bad-value", "22"),
        (ANVIL | {"copies": 2}, "bad-value", "[A1, C3]"),
        ({"text": "Far too many words for one small square of floor", "at": "A2"}, "text-overflow", "size"),
    ],
)
def test_a_faulty_prop_is_an_error_with_a_remedy(check, prop, code, words):
    fault = check(with_props(prop)).only(code)
    assert fault["line"] == 4 and words in fault["hint"]


def test_there_is_a_limit_to_props(check):
    prop = {"draw": "ring", "wall": ["left", "right"], "at": 30, "copies": 20}
    assert check(with_props(*[prop] * 40), "--only", "arena").codes == ["limit"]


def test_all_scenery_goes_on_a_floor_and_on_a_wall(build):
    props = [
        {"draw": name, **place}
        for name in list_scenery_names()
        for place in ({"wall": "left"}, {"at": "C3", "zone": "outside"})
    ]
    assert build(with_props(*props), *PDF).status == 0


def test_words_are_real_text_in_the_kits_language(build):
    props = (
        {"text": {"fr": "Auberge", "en": "Inn"}, "wall": "left"},
        {"draw": "mausoleum", "wall": "right", "text": "Ward"},
    )
    text = pdf_text(build(with_props(*props), *PDF, "--lang", "fr").clean().out / "arena.pdf")
    assert "Auberge" in text and "Ward" in text


def test_a_picture_on_a_floor_has_its_top_at_the_gate_wall_on_both_flaps(build):
    picture = PIL.Image.new("RGB", (1400, 1400), "blue")
    picture.paste("red", (0, 0, 700, 700))
    picture.save(data := BytesIO(), "PNG")
    kit = arena(inside={"floor": "art.png", "walls": "blank"}, outside={"floor": "art.png"})
    pdf = build(kit, *PDF, "--sides", "short", files={"art.png": data.getvalue()}).clean().out / "arena.pdf"
    front, back = raster(pdf, 0, 30), raster(pdf, 1, 30)
    quarters = [(x, y) for x in (34, 78, 218, 262) for y in (130, 196)]
    assert [spot for spot in quarters if pixel(front, 297, *spot)[0] > 200] == [(78, 130), (218, 196)]
    assert pixel(back, 297, 126, 130)[0] > 200 > pixel(back, 297, 170, 130)[0]
    assert len(pdf_pages(pdf)) == 2


def test_squares_outlast_the_ink_saver(build):
    page = raster(build(arena(), *PDF, "--ink-saver").clean().out / "arena.pdf", dpi=150).convert("L")
    darkest = [
        min(pixel(page, 297, x + dx / 10, y) for dx in range(-3, 4)) for x in (22.5, 44.5) for y in range(99, 205)
    ]
    floor = page.crop((0, 570, 530, 1230)).resize((1, 1), PIL.Image.Resampling.BOX).getpixel((0, 0))
    assert max(darkest) < 140 and floor > 230
