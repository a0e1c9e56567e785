import math
from io import BytesIO

import PIL.Image
import pytest

from printgen.model.geometry import Box
from tests.reading import length, page_size, pdf_lines, pdf_pages, pixel, raster, svg_lines, word_box


def kit(tokens, more=""):
    return f"parts:\n  t:\n    kind: tokens\n    tokens: [{tokens}]\n    {more}"


def letters(page):
    return "".join(char["text"] for char in page.chars)


def cut_box(page):
    return Box.around(end for cut in pdf_lines(page)["cut"] for end in cut)


@pytest.mark.parametrize("style", ["counter", "coin"])
@pytest.mark.parametrize(
    ("shape", "height", "perimeter"),
    [("round", 30, 30 * math.pi), ("square", 30, 120), ("hexagon", 60 / math.sqrt(3), 180 / math.sqrt(3))],
)
def test_a_token_is_cut_at_its_true_size(build, style, shape, height, perimeter):
    token = f"{{title: Guard, text: 12, icon: shield, shape: {shape}, size: 30, style: {style}}}"
    out = build(kit(token), "--format", "pdf", "--format", "svg").clean().out
    (page,) = pdf_pages(out / "t.pdf")
    assert cut_box(page)[2:] == pytest.approx((30, height), abs=0.01)
    assert length(svg_lines(out / "cut" / "t-01.svg")["cut"]) == pytest.approx(perimeter, abs=0.02)
    assert "Guard12" in letters(page)


@pytest.mark.parametrize("color", ["black", "white", "yellow", "orange", "red", "grey", "'#808080'", "silver", "pink"])
def test_lettering_can_be_read_on_any_colour(check, color):
    faces = "title: Gold, text: 5", "title: Gold, text: 5, icon: crown", "title: Gold, icon: crown, shape: square"
    tokens = [f"{{{face}, style: {style}}}" for face in faces for style in ("coin", "counter")]
    check(kit(", ".join(tokens), f"color: {color}")).clean()


def test_colour_runs_past_the_cut(build):
    pdf = build(kit("{icon: hearts, color: blue}"), "--format", "pdf").clean().out / "t.pdf"
    box = cut_box(pdf_pages(pdf)[0])
    red, _, blue = pixel(raster(pdf, dpi=200), 210, box.right + 1, box.center[1])
    assert blue > red + 50


def test_numbers_and_copies_multiply(build):
    run = build(kit("{icon: goblin-head, numbers: 7..9, copies: 2}, {text: X, copies: 0}"), "--format", "pdf").clean()
    assert run.parts["t"]["pieces"] == 6
    assert letters(pdf_pages(run.out / "t.pdf")[0]).startswith("778899")


def test_a_back_lies_behind_its_front(build):
    tokens = "{text: HOH, back: {text: XOX}}, {text: A, copies: 4}, {text: TOT, back: same}"
    front, back = pdf_pages(build(kit(tokens), "--format", "pdf").clean().out / "t.pdf")
    for ours, theirs in ("HOH", "XOX"), ("TOT", "TOT"):
        a, b = word_box(front, ours), word_box(back, theirs)
        assert (a[0] + a[2] + b[0] + b[2]) / 2 == pytest.approx(page_size(front)[0], abs=0.3)


def test_a_back_may_repeat_the_front_in_part(build):
    token = "{title: Orc, icon: orc-head, numbers: 3..3, back: {use: same, title: Hurt}}"
    assert letters(pdf_pages(build(kit(token), "--format", "pdf").clean().out / "t.pdf")[1]) == "Hurt3"


def test_tokens_are_packed_seven_by_eleven(check):
    assert check(kit("{icon: hearts, copies: 77}")).clean().parts["t"]["sheets"] == 1


@pytest.mark.parametrize("fit", ["cover", "contain"])
def test_a_picture_fills_the_field(build, fit):
    PIL.Image.new("RGB", (900, 600), (0, 200, 0)).save(data := BytesIO(), "PNG")
    run = build(kit(f"{{image: a.png, fit: {fit}}}"), "--format", "pdf", files={"a.png": data.getvalue()}).clean()
    center = cut_box(pdf_pages(run.out / "t.pdf")[0]).center
    assert pixel(raster(run.out / "t.pdf"), 210, *center) == pytest.approx((0, 200, 0), abs=4)


@pytest.mark.parametrize(
    ("token", "code"),
    [
        ("{title: A legend that is far too long to go round a small coin}", "text-overflow"),
        ("{text: Incomprehensibilities}", "text-overflow"),
        ("{numbers: 100000..100050, size: 8}", "text-overflow"),
        ("{icon: hart, numbers: 1..9}", "unknown-icon"),
        ("{image: none.png}", "missing-file"),
        ("{icon: hearts, image: a.png}", "bad-value"),
        ("{text: A, numbers: 3}", "bad-value"),
        ("{shape: triangle}", "bad-value"),
        ("{size: 2}", "bad-value"),
        ("{back: yes}", "bad-value"),
        ("{size: 400}", "too-large"),
        ("{numbers: 1000, copies: 6}", "limit"),
    ],
)
def test_a_mistake_gives_one_message_at_its_line(check, token, code):
    assert check(kit(token)).only(code)["line"] == 4
