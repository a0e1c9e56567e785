"""Gradients and transparency in CMYK, and in the checks of a card's edge."""

from io import BytesIO
from types import SimpleNamespace

import pikepdf
import pypdfium2
import pytest

from printgen.art.effects import apply_opacity
from printgen.formats.pdf.cmyk import CmykColorSpace
from printgen.formats.pdf.pdfx import OutputIntent, encode_pdfx
from printgen.formats.png import encode_png
from printgen.imposition.dark_edges import draw_cut_underlay
from printgen.model.drawing import Image, ImageData, PathItem
from printgen.model.geometry import IDENTITY, Box
from printgen.model.layers import iter_layers
from printgen.model.outline import rect
from printgen.model.piece import Piece, make_box_cut
from printgen.model.sheet import Page, Placement
from printgen.shops.print_shops.bleed import find_short_bleed
from tests.formats.test_paint import ACROSS, BOX, FADE, GROUND, PAGE, SHAPES, blend, differ, view_pdf
from tests.shops.test_pdf_x import SWOP, dictionaries


@pytest.fixture(scope="module")
def intent():
    return OutputIntent(CmykColorSpace(SWOP.read_bytes(), 240))


@pytest.mark.parametrize("case", SHAPES)
def test_paint_in_pdf_x_1a_is_opaque_cmyk_and_looks_like_its_own_picture(case, intent):
    page = Page((40, 40), (GROUND, *SHAPES[case][0]))
    picture = Image(ImageData("png", encode_png(view_pdf(page)), 400, 400), PAGE)
    data = encode_pdfx([page, Page((40, 40), (picture,))], BOX, "a", "en", "x-1a", intent)
    assert differ(*(each.render(3.5).to_pil().convert("RGB") for each in pypdfium2.PdfDocument(data))) < 3
    with pikepdf.open(BytesIO(data)) as pdf:
        found = list(dictionaries(pdf))
        assert not [each for each in found if {"/SMask", "/ca", "/Group"} & set(each.keys())]
        assert {str(each.ColorSpace) for each in found if "/ColorSpace" in each} == {"/DeviceCMYK"}
        inks = [sum(each[end]) for each in found if "/C0" in each for end in ("/C0", "/C1")]
        assert bool(inks) == (case in ("linear", "radial", "hard-stop", "turned-stroke"))
        assert max(inks, default=0) <= 2.4


def find_short_side(*drawing):
    shop = SimpleNamespace(spec=SimpleNamespace(bleed=20))
    short = find_short_bleed(
        list(iter_layers(drawing)), SimpleNamespace(page=(40, 40), design=BOX, trim=BOX, shop=shop)
    )
    return short and short.side


def test_the_bleed_check_sees_through_paint():
    card, whole = PathItem(rect(BOX), ACROSS), PathItem(rect(PAGE), ACROSS)
    assert find_short_side(card) == "left" and find_short_side(card, whole) is None
    assert find_short_side(card, *apply_opacity((whole,), 0.3)) == "left"
    assert find_short_side(card, PathItem(rect(PAGE), FADE)) == "left"
    down_to_the_cut = rect(Box(0, 0, 40, 35))
    assert find_short_side(PathItem(down_to_the_cut, ACROSS)) == "bottom"
    assert find_short_side(PathItem(down_to_the_cut, FADE)) is None


@pytest.mark.parametrize(("colors", "is_dark"), [(("#fff", "#000"), True), (("#fff", "#ccc"), False)])
def test_a_gradient_that_ends_dark_gets_a_band_under_its_cuts(colors, is_dark):
    card = Piece("a", BOX, (PathItem(rect(PAGE), blend("linear", *colors)),), make_box_cut(BOX))
    assert bool(draw_cut_underlay([Placement(card, IDENTITY, PAGE)], card.lines)) == is_dark
