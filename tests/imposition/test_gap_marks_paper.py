"""--gap, --marks and --paper, and the kit's keys of the same names."""

from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image

from printgen.cli import main
from tests.reading import length, page_size, pdf_lines, pdf_pages, pixel, raster, stroked_segments, svg_lines

KIT = """
parts:
  cards:
    kind: deck
    size: [60, 80]
    front: [{rect: bleed, fill: "{color}"}]
    back: [{rect: bleed, fill: "{color}"}]
    cards: [{title: A, color: "#ff0000"}, {title: B, color: "#0000ff"}]
"""
FLAGS = "--only", "cards", "--format", "pdf", "--format", "svg"


def list_cuts(out, axis):
    return sorted(
        {round(point[axis], 2) for segment in svg_lines(out / "cut/cards-01.svg")["cut"] for point in segment}
    )


@pytest.mark.parametrize(("keys", "flags"), [("", ["--gap", "4"]), ("gap: 0,4 cm", []), ("gap: 9", ["--gap", "4mm"])])
def test_a_gap_is_filled_with_each_cards_own_bleed_on_both_sides(build, keys, flags):
    out = build(KIT + keys, *FLAGS, *flags).clean().out
    (_, end, start, _), (top, _) = list_cuts(out, 0), list_cuts(out, 1)
    assert start - end == pytest.approx(4)
    width, _ = page_size(pdf_pages(out / "cards.pdf")[0])
    for page, place in ((0, lambda x: x), (1, lambda x: width - x)):
        image = raster(out / "cards.pdf", page)
        assert [pixel(image, width, place(end + x), top + 40) for x in (1.5, 2.5)] == [(255, 0, 0), (0, 0, 255)]


def test_gap_0_overrules_the_kit(build):
    assert len(list_cuts(build(KIT + "gap: 4", *FLAGS, "--gap", 0).clean().out, 0)) == 3


@pytest.mark.parametrize("gap", [0, 5])
def test_corners_print_nothing_on_a_cut_and_mark_both_ends_of_each(build, gap):
    out = build(KIT + "marks: corners", *FLAGS, "--gap", gap).clean().out
    xs, (top, bottom), page = list_cuts(out, 0), list_cuts(out, 1), pdf_pages(out / "cards.pdf")[0]
    points = [point for segment in stroked_segments(page) for point in segment]
    assert not pdf_lines(page)["cut"] and not svg_lines(out / "svg/cards-01.svg")["cut"]
    for x in xs:
        beside = [y for at, y in points if abs(at - x) < 0.01]
        assert min(beside) < top and max(beside) > bottom and not any(top - 0.9 < y < bottom + 0.9 for y in beside)


def test_corners_keep_the_outline_of_a_piece_that_marks_cannot_give(build):
    kit = "parts: {a: {kind: tokens, tokens: [text: 1]}, b: {kind: tokens, shape: square, tokens: [text: 1]}}"
    out = build(kit, "--format", "pdf", "--marks", "corners").clean().out
    assert [bool(pdf_lines(pdf_pages(out / f"{name}.pdf")[0])["cut"]) for name in "ab"] == [True, False]


def test_none_leaves_the_scale_bar_and_the_cut_files(build):
    out = build(KIT, *FLAGS, "--marks", "none").clean().out
    assert length(stroked_segments(pdf_pages(out / "cards.pdf")[0])) < 60
    assert length(svg_lines(out / "cut/cards-01.svg")["cut"]) == pytest.approx(480)


@pytest.mark.parametrize(
    ("keys", "flags", "size"),
    [
        ("", ["--paper", "A5"], (148, 210)),
        ("paper: Legal", [], (215.9, 355.6)),
        ("paper: a5", ["--paper", "tabloid"], (279.4, 431.8)),
        ("", ["--paper", "320x225"], (225, 320)),
        ("paper: 12 × 18 in", [], (304.8, 457.2)),
        ("paper: [200, 200]", [], (200, 200)),
    ],
)
def test_every_page_has_the_papers_size(build, keys, flags, size):
    out = build(KIT + keys, "--format", "pdf", *flags).clean().out
    assert all(sorted(page_size(page)) == pytest.approx(size, abs=0.01) for page in pdf_pages(out / "print.pdf"))


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [
        ("paper", "8.5x11", "8.5x11in"),
        ("paper", "leter", "letter"),
        ("gap", "-1", "0 to 30"),
        ("marks", "x", "corners"),
    ],
)
def test_a_wrong_value_is_explained(check, key, value, says):
    fault = check(f"{KIT}{key}: {value}").only("bad-value")
    assert fault["line"] == 8 and says in fault["message"] + fault["hint"]
    result = CliRunner().invoke(main, ["check", f"--{key}", value])
    assert result.exit_code == 2 and says in result.stderr


@pytest.mark.parametrize(("color", "format"), [("black", "png"), ("#101018", "jpeg"), ("white", "png")])
def test_a_dark_picture_gets_a_pale_band_under_its_cuts(build, color, format):
    Image.new("RGB", (750, 1050), color).save(picture := BytesIO(), format)
    kit = "parts: {cards: {kind: deck, cards: art}}"
    out = build(kit, *FLAGS, files={f"art/{name}.{format}": picture.getvalue() for name in "ab"}).clean().out
    page = pdf_pages(out / "cards.pdf")[0]
    assert any(min(shape["width"], shape["height"]) < 1.1 for shape in page.rects) == (color != "white")
