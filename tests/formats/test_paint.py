"""Each paint, drawn by three programs that did not write it, and flattened for a press."""

from dataclasses import replace
from io import BytesIO

import pikepdf
import PIL.Image
import pypdfium2
import pytest
import resvg_py
from PIL import ImageChops, ImageStat

import printgen
from printgen.art.effects import add_shadow, apply_mask, apply_opacity
from printgen.art.ink_saver import InkSaver
from printgen.formats.pdf import encode_plain_pdf
from printgen.formats.pdf.flattener import Flattener
from printgen.formats.png import render_figure_png
from printgen.formats.svg import encode_artwork
from printgen.model.color import BLACK, WHITE, Color
from printgen.model.diagnostic import Report
from printgen.model.drawing import Figure, PathItem, Shadow, group
from printgen.model.geometry import Box, rotate
from printgen.model.outline import circle, rect
from printgen.model.paint import Translucent
from printgen.model.piece import Piece, make_box_cut
from printgen.model.sheet import Page
from printgen.pipeline.compiler import compile_kit
from printgen.preflight.legibility import LegibilityChecker
from printgen.source.paint import GradientSpec, resolve_paint
from printgen.text.typesetter import TextStyle

PAGE, BOX = Box(0, 0, 40, 40), Box(5, 5, 30, 30)
RED, BLUE, YELLOW = Color(255, 0, 0), Color(0, 0, 255), Color(255, 255, 0)
GROUND = PathItem(rect(PAGE), YELLOW)
DISC = (PathItem(circle((20, 20), 10), RED),)


def blend(kind, *colors, **more):
    return resolve_paint(GradientSpec.model_construct(**{kind: list(colors)}, **more), BOX)


ACROSS, FADE = blend("linear", "#f00", "#00f", angle=0), blend("linear", "#00f", "transparent", angle=90)
# Each drawing, with what must be seen at some points.
SHAPES = {
    "linear": ((PathItem(rect(BOX), ACROSS),), {(20, 8): (128, 0, 128), (6, 30): (246, 0, 8)}),
    "radial": ((PathItem(rect(BOX), blend("radial", "#f00", "#00f")),), {(27.5, 20): (128, 0, 128), (6, 6): BLUE}),
    "hard-stop": (
        (PathItem(rect(BOX), blend("linear", "#f00", "#00f", angle=0, stops=[0.5, 0.5])),),
        {(18, 20): RED, (22, 20): BLUE},
    ),
    "fade": ((PathItem(rect(BOX), FADE),), {(20, 20): (128, 128, 128)}),
    "turned-stroke": (
        (group([PathItem(rect(BOX), None, ACROSS, 4)], rotate(90, (20, 20))),),
        {(20, 4): RED, (20, 36): BLUE, (5, 20): (128, 0, 128)},
    ),
    "translucent": ((PathItem(rect(BOX), Translucent(BLACK, 0.5)),), {(20, 20): (128, 128, 0)}),
    "opacity": (apply_opacity((PathItem(rect(BOX), BLUE), *DISC), 0.5), {(20, 20): (255, 128, 0)}),
    "mask": (apply_mask(DISC, (PathItem(rect(BOX), FADE),)), {(20, 20): (255, 128, 0), (6, 6): YELLOW}),
    "sharp-shadow": (add_shadow(DISC, Shadow(4, 0, 0, BLACK, 0.5)), {(32, 20): (128, 128, 0), (28, 20): RED}),
    "soft-shadow": (add_shadow(DISC, Shadow(5, 0, 2, BLACK, 1)), {(31, 20): (0, 0, 0), (8, 20): YELLOW}),
}


@pytest.fixture(scope="module")
def word(tmp_path_factory):
    (path := tmp_path_factory.mktemp("kit") / "kit.yaml").write_text("parts: {a: {kind: deck, cards: [{title: A}]}}")
    typesetter = compile_kit(path, printgen.Options()).render.typesetter
    (text,) = typesetter.draw_label(
        "Hex", (20, 20), TextStyle(48, bold=True, color=RED, align="center", valign="middle")
    )
    return text


def outline(text, stroke=BLACK):
    return replace(text, stroke=stroke, stroke_width=0.8)


TEXTS = {
    "gradient-text": lambda word: (replace(word, color=ACROSS),),
    "faded-text": lambda word: (replace(word, color=FADE),),
    "outlined-text": lambda word: (outline(word),),
    "shadowed-text": lambda word: add_shadow((outline(word, WHITE),), Shadow(1, 1, 1, BLACK, 0.8)),
    "text-mask": lambda word: apply_mask((PathItem(rect(PAGE), ACROSS),), (word,)),
}


def view_pdf(page):
    return pypdfium2.PdfDocument(encode_plain_pdf([page]))[0].render(400 / 113.4).to_pil().convert("RGB")


def differ(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a.resize((50, 50)), b.resize((50, 50)))).mean)


@pytest.mark.parametrize("case", SHAPES | TEXTS)
def test_paint_is_the_same_in_every_format_and_once_flattened(case, word):
    drawing, expected = SHAPES[case] if case in SHAPES else (TEXTS[case](word), {})
    page = Page((40, 40), (GROUND, *drawing))
    svg = resvg_py.svg_to_bytes(encode_artwork(page.size, page.drawing).decode(), width=400, dpi=96)
    png = render_figure_png(Figure(page.drawing, PAGE), 400)
    flat = Flattener().flatten_page(page)
    views = [view_pdf(page), view_pdf(flat), *(PIL.Image.open(BytesIO(data)).convert("RGB") for data in (svg, png))]
    assert differ(views[0], view_pdf(Page((40, 40), (GROUND,)))) > 8
    for view in views:
        assert differ(view, views[0]) < 3
        for (x, y), color in expected.items():
            assert view.getpixel((int(x * 10), int(y * 10))) == pytest.approx(tuple(color), abs=8)
    with pikepdf.open(BytesIO(encode_plain_pdf([flat]))) as pdf:
        source = b" ".join((o.stream_dict if isinstance(o, pikepdf.Stream) else o).unparse(True) for o in pdf.objects)
    assert not [key for key in (b"/SMask", b"/ca ", b"/Transparency") if key in source]


@pytest.mark.parametrize("case", SHAPES)
def test_only_a_blur_needs_pixels(case):
    drawing = SHAPES[case][0]
    assert (b"/Image" in encode_plain_pdf([Page((40, 40), drawing)])) == (case == "soft-shadow")
    assert (b"<image" in encode_artwork((40, 40), drawing)) == (case == "soft-shadow")


@pytest.mark.parametrize("case", ["gradient-text", "outlined-text", "shadowed-text"])
def test_painted_words_are_found_once_even_when_flattened(case, word):
    page = Page((40, 40), (GROUND, *TEXTS[case](word)))
    for each in (page, Flattener().flatten_page(page)):
        assert pypdfium2.PdfDocument(encode_plain_pdf([each]))[0].get_textpage().get_text_bounded() == "Hex"


@pytest.mark.parametrize("case", SHAPES | TEXTS)
def test_the_ink_saver_leaves_no_colour_and_little_ink(case, word):
    drawing = SHAPES[case][0] if case in SHAPES else TEXTS[case](word)
    view = view_pdf(Page((40, 40), InkSaver().convert((GROUND, *drawing))))
    assert min(ImageStat.Stat(view).mean) > 220 and differ(view, view.convert("L").convert("RGB")) < 1


def judge(*drawing):
    LegibilityChecker(report := Report(), True).check(Piece("card", PAGE, drawing, make_box_cut(PAGE)))
    return [each.code for each in report]


def test_contrast_is_judged_on_the_blend_and_against_an_outline(word):
    white = replace(word, color=WHITE)
    assert judge(GROUND, white) == ["low-contrast"]
    assert judge(GROUND, outline(white)) == []
    assert judge(PathItem(rect(PAGE), BLACK), outline(white, YELLOW)) == ["low-contrast"]
    assert judge(PathItem(rect(PAGE), Translucent(BLACK, 0.8)), white) == []
    assert judge(PathItem(rect(PAGE), Translucent(BLACK, 0.1)), white) == ["low-contrast"]
    assert judge(PathItem(rect(PAGE), blend("linear", "#000", "#fff", stops=[0.8, 1])), white) == []
    assert judge(PathItem(rect(PAGE), blend("linear", "#000", "#fff", stops=[0, 0.2])), white) == ["low-contrast"]
    assert judge(PathItem(rect(PAGE), BLACK), *apply_opacity((white,), 0.1)) == ["low-contrast"]
