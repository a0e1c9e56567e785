"""Finished cards, sheets of symbols, PDFs and art that is not there yet."""

from io import BytesIO

import PIL.Image
import pytest
from PIL import ImageDraw
from reportlab.pdfgen.canvas import Canvas

import printgen
from printgen.assets.images.placement import compute_placement
from printgen.model.geometry import Box
from tests.assets.test_svg_art import svg
from tests.pictures import BLUE, GREEN, PDF, RED, WHITE, colors, framed, halves, kit, like, saved, stored
from tests.reading import pdf_text

CONTAINED = "[{rect: card, fill: '#1ea01e'}, {image: '{image}', box: [10, 10, 40, 40], fit: contain}]"
CORNERS = (-2, -2), (0.6, 0.6), (-2, 1), (1, -2), (62.9, 0.6), (0.6, 88.3)


def rounded(ground, margin=0):
    image = PIL.Image.new("RGBA", (1500, 2100), ground)
    ImageDraw.Draw(image).rounded_rectangle((margin, margin, 1499 - margin, 2099 - margin), 80, RED)
    ImageDraw.Draw(image).rectangle((100, 100, 1400, 2000), BLUE)
    return image.reduce(2)


ROUNDED_SVG = '<rect width="100" height="140" rx="6" fill="#c81e1e"/><circle cx="50" cy="70" r="20" fill="#1e1ec8"/>'


@pytest.mark.parametrize(
    ("make", "codes"),
    [
        (lambda: saved(rounded((0, 0, 0, 0))), []),
        (lambda: saved(rounded((0, 0, 0, 0), 5)), []),
        (lambda: svg(ROUNDED_SVG, 'viewBox="0 0 100 140"'), []),
        (lambda: saved(rounded(WHITE).convert("RGB"), "JPEG", quality=90), ["guessed-bleed"]),
    ],
    ids=["clear", "clear-margin", "svg", "scan"],
)
def test_rounded_corners_take_the_colour_of_the_edge(build, make, codes):
    run = build(kit("picture"), *PDF, files={"art.png": make()})
    assert run.codes == codes and colors(run, *CORNERS, (31, 44)) == like(*[RED] * 6, BLUE)


def test_an_overlay_keeps_its_clear_parts(build):
    overlay = PIL.Image.new("RGBA", (750, 1050))
    ImageDraw.Draw(overlay).ellipse((0, 0, 749, 1049), RED)
    front = "[{rect: bleed, fill: '#1ea01e'}, {image: '{image}', box: bleed}]"
    assert colors(build(kit(front), *PDF, files={"art.png": saved(overlay)}), (1, 1), (31, 44)) == like(GREEN, RED)


@pytest.mark.parametrize(
    ("size", "code", "words"), [((800, 1100), "guessed-bleed", "2.1 mm"), ((708, 1032), "cropped-image", "1.8 mm")]
)
def test_what_is_cut_from_a_finished_card_is_said(check, size, code, words):
    note = check(kit("picture"), files={"art.png": saved(framed(size, 20))}).only(code)
    assert note["severity"] == "note" and words in note["message"] and "art.png" in note["message"]


def test_a_stated_bleed_and_fit_overrule_the_guess():
    card = Box(0, 0, 63.5, 88.9)
    assert compute_placement((800, 1100), (300,), card[2:], "stretch", 4, 0).whole == card
    assert card.contains(compute_placement((800, 1100), (300,), card[2:], "contain", 4, 0).whole)
    assert compute_placement((695, 949), (300,), card[2:], "cover", 4, 3).whole == pytest.approx(card.inset(-3))


SHEET = svg(
    '<linearGradient id="g"><stop stop-color="#1e1ec8"/></linearGradient><filter id="f"><feOffset/></filter>'
    '<rect width="100" height="100"/><g transform="scale(1 2)" fill="#c81e1e" style="display:none">'
    '<rect id="styled" x="120" y="10" width="20" height="5"/></g>'
    '<defs><symbol id="symbol" viewBox="5 5 20 10"><rect x="5" y="5" width="20" height="10" fill="#c81e1e"/></symbol>'
    '</defs><g id="Filtered" filter="url(#f)"><rect x="3" y="3" width="8" height="4" fill="#c81e1e"/></g>'
    '<use xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:label="copy" href="#styled" transform="scale(1 2)"'
    ' fill="#c81e1e"/><g id="empty"/>'
)


@pytest.mark.parametrize("part", ["styled", "symbol", "filtered", "copy"])
def test_one_element_of_a_sheet_fills_the_box(build, part):
    run = build(kit(CONTAINED, f"'s.svg#{part}'"), *PDF, files={"s.svg": SHEET}).clean()
    assert colors(run, (11, 21), (49, 39), (30, 19), (30, 41)) == like(RED, RED, GREEN, GREEN)
    assert bool(stored(run)) == (part == "filtered")


def test_an_element_that_is_not_there_is_named(check):
    assert "styled" in check(kit(name="'s.svg#stiled'"), files={"s.svg": SHEET}).only("bad-image")["hint"]
    assert "draws nothing" in check(kit(name="'s.svg#empty'")).only("bad-image")["message"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<flowRoot><flowRegion><rect/></flowRegion><flowPara>Draw two</flowPara></flowRoot>", "Draw two"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Draw two</p></foreignObject>', "Draw two"),
        ('<text y="50">\U00013000</text>', "\U00013000"),
        ('<meshgradient id="m"/><rect width="9" height="9" style="fill:url(#m)"/>', "mesh"),
        ('<rect width="9" height="9" fill="var(--ink)"/>', "variables"),
        ('<filter id="f"><feDisplacementMap scale="3"/></filter><circle r="5" filter="url(#f)"/>', "distorts"),
        ("<flowRoot><flowPara/></flowRoot>", None),
    ],
)
def test_what_an_svg_loses_is_warned_of(check, body, words):
    run = check(kit(name="a.svg"), files={"a.svg": svg('<circle r="9"/>' + body)})
    found = [each["message"] for each in run.diagnostics if each["severity"] == "warning"]
    assert [words in message for message in found] == [True] * bool(words)


def make_pdf():
    """A red card and a blue one, each with a green bleed of 9 points, on black paper."""
    boxes = {"trimBox": (30, 30, 210, 282), "bleedBox": (21, 21, 219, 291)}
    canvas = Canvas(data := BytesIO(), (240, 312), **boxes)
    for color in (RED, BLUE):
        for shade, area in (((0, 0, 0), (0, 0, 240, 312)), (GREEN, (21, 21, 198, 270)), (color, (30, 30, 180, 252))):
            canvas.setFillColorRGB(*(level / 255 for level in shade))
            canvas.rect(*area, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def test_a_page_of_a_pdf_is_cut_at_its_trim(build):
    run = build(kit("picture", "'c.pdf#2'"), *PDF, files={"c.pdf": make_pdf()})
    assert not run.codes and colors(run, (0.5, 0.5), (-0.5, 40), (-2.6, -2.6), (63, 88.4)) == like(
        BLUE, GREEN, GREEN, BLUE
    )
    assert "2 pages" in build(kit("picture", "c.pdf"), *PDF).only("first-frame")["message"]
    assert "its last is 2" in build(kit("picture", "'c.pdf#3'"), *PDF).only("bad-image")["message"]
    assert "damaged" in build(kit("picture", "c.pdf"), files={"c.pdf": make_pdf()[:99]}).only("bad-image")["message"]


def test_an_animation_is_drawn_from_its_first_frame_with_a_note(build):
    frames = saved(halves(), "GIF", save_all=True, append_images=[halves(left=BLUE, right=RED)])
    run = build(kit(), *PDF, files={"art.png": frames})
    assert run.only("first-frame") and colors(run, (15, 15)) == like(RED)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"8BPS\0\1", "Photoshop"),
        (b"<!DOCTYPE html><html>", "web page"),
    ],
)
def test_a_format_that_is_not_read_is_named(check, data, words):
    assert words in check(kit(name="art.jpg"), files={"art.jpg": data}).only("bad-image")["message"]


TWO_MISSING = kit(name="art/axe_*1*.png}, {name: Bow, image: art/bow.png")


def test_each_missing_picture_is_named(check):
    first, second = (each["message"] for each in check(TWO_MISSING, files={"art/x": ""}).diagnostics)
    assert "art/axe_*1*.png" in first and "art/bow.png" in second


def test_a_draft_prints_labelled_placeholders_and_is_not_exported(build):
    run = build(TWO_MISSING, *PDF, "--draft")
    assert run.status == 0 and run.codes == ["missing-picture"] * 2
    assert "art/axe_*1*.png art/bow.png" in pdf_text(run.out / "cards.pdf")

    result = printgen.export(run.out.parent.parent / "game", "png", printgen.Options(output=run.out, draft=True))
    assert {each.code for each in result.diagnostics} == {"missing-file"}


@pytest.mark.parametrize("side", [5, 40])
def test_the_ink_saver_keeps_a_yellow_shape(build, side):
    front = f"[{{image: '{{image}}', box: [10, 10, {side}, {side}]}}]"
    art = svg('<path d="M0 0h100v100H0z" fill="#ff0" transform="translate(5 5) scale(.9)"/>')
    run = build(kit(front, "a.svg"), *PDF, "--ink-saver", files={"a.svg": art})
    row = colors(run, *((10 + side * step / 200, 10 + side / 2) for step in range(100)))
    assert min(map(max, row)) < 215 and max(max(color) - min(color) for color in row) < 15


@pytest.mark.parametrize("more", ["", '<text font-size="0.01">a</text>'])
def test_a_web_page_s_hidden_sheet_of_symbols(build, more):
    symbol = f'<symbol id="a" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#c81e1e"/>{more}</symbol>'
    files = {"s.svg": svg(symbol, 'width="0" height="0" style="position:absolute; display: none"')}
    run = build(kit(name="'s.svg#a'"), *PDF, files=files)
    assert run.codes == ["svg-text"] * bool(more) and colors(run, (11, 11), (49, 49)) == like(RED, RED)


def test_pictures_in_a_missing_folder_are_each_named(check):
    assert ["axe" in each["message"] for each in check(TWO_MISSING).diagnostics] == [True, False]


def test_one_name_in_two_folders_is_two_pictures(build):
    layout = "defaults: {image: art.png}\nelements: [{image: '{image}', box: [10, 10, 40, 40]}]"
    files = {"look/card.yaml": layout, "look/art.png": saved(halves(right=RED)), "art.png": saved(halves(left=BLUE))}
    run = build(kit("look/card.yaml", "art.png}, {name: Bow"), *PDF, files=files).clean()
    assert colors(run, (30, 30), (63.5 + 30, 30)) == like(BLUE, RED)


def test_the_note_s_keys_keep_a_finished_card_s_frame(build):
    keys = "image_bleed: 0\n    fit: stretch"
    run = build(kit("picture", more=keys), *PDF, files={"art.png": saved(framed((800, 1100), 20))})
    assert not run.codes and colors(run, (0.8, 40), (30, 0.8), (2.4, 40)) == like(RED, RED, BLUE)
