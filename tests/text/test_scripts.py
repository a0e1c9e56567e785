"""Shaping, bidirectional text and line breaks."""

import json
import unicodedata
from io import BytesIO
from pathlib import Path

import PIL.Image
import PIL.ImageChops
import PIL.ImageFilter
import pypdfium2
import pytest
import resvg_py
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString

from printgen.text.bidi import order_visually, resolve_levels
from printgen.text.fonts import load_bundled_families
from printgen.text.line_breaks import split_word
from printgen.text.shaping import shape_text
from tests.reading import pdf_pages, pdf_text, raster
from tests.text.test_fonts import font, saved

ARABIC = "يسبب 12 ضررًا (أو 3.5) لكل لاعب، السلام"
HEBREW = "גורם 12 נזק (או 3.5) לכל שחקן, שָׁלוֹם"


@pytest.fixture
def card(build):
    def run(text, width=59, head="", size=9, formats=("pdf",), files=None):
        part = {"kind": "deck", "cards": [{"text": text}]}
        part["front"] = [{"text": "{text}", "box": [2, 2, width, 80], "size": size}]
        flags = [flag for each in formats for flag in ("--format", each)]
        kit = f"{head}\nparts: {json.dumps({'d': part}, ensure_ascii=False)}"
        return build(kit, "--only", "d", *flags, files=files).clean().out / "d.pdf"

    return run


def read_lines(path):
    return pdf_pages(path)[0].crop((0, 0, 250, 300)).extract_text().splitlines()


def test_unicodes_own_cases():
    lines = [
        line for line in (Path(__file__).parent / "bidi_cases.txt").read_text("utf-8").splitlines() if line[0] != "#"
    ]
    assert len(lines) > 100
    for line in lines:
        codes, direction, base, levels, order = line.split(";")
        text = "".join(chr(int(code, 16)) for code in codes.split())
        found, resolved = resolve_levels(text, None if direction == "2" else int(direction))
        shown = [index for index in order_visually(resolved) if levels.split()[index] != "x"]
        assert (found, shown) == (int(base), list(map(int, order.split()))), line


@pytest.mark.parametrize("text", [ARABIC, HEBREW, "किताब में हिन्दी क्षत्रिय", "ผู้เล่นทิ้งน้ำ", "Ọ̀ṣun office fjord"])
def test_pdfium_finds_every_word(card, text):
    text = unicodedata.normalize("NFC", text)
    page = pypdfium2.PdfDocument(card(text))[0].get_textpage()
    assert text in page.get_text_range()
    assert all(page.search(word).get_next() for word in text.split())


@pytest.mark.parametrize("text", [ARABIC, HEBREW])
def test_words_run_from_the_right_and_numbers_from_the_left(card, text):
    chars = [char for char in pdf_pages(card(text))[0].chars if char["top"] < 100]
    x = {char["text"]: char["x0"] for char in reversed(chars)}
    assert x["3"] < x["5"] < x["1"] < x["2"] < max(char["x0"] for char in chars if char["text"] == text[0])
    latin = pdf_pages(card("x"))[0].chars[0]["x0"]
    assert max(char["x1"] for char in chars) == pytest.approx(latin + 59 / 25.4 * 72, abs=0.3)


def test_pdfium_finds_spaced_letters(card):
    path = card("<wide>Dragon Ọ̀ṣun</wide>", head="styles: {wide: {spacing: 0.4}}")
    assert "Dragon Ọ̀ṣun" in pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range()


def test_a_wrapped_paragraph_starts_on_its_first_line(card):
    first, second = read_lines(card("אאאא בבבב 12 גגגג דדדד", 21))
    assert (first, second) == ("12 בבבב אאאא", "דדדד גגגג")


def test_arabic_letters_join():
    arabic = load_bundled_families()["arabic"]["regular"]()
    alone, joined = (shape_text(arabic, text, "ar", True) for text in ("ه", "ههه"))
    assert len(set(joined.glyphs)) == 3 and alone.glyphs[0] not in joined.glyphs


@pytest.mark.parametrize("family", ["sans", "serif"])
def test_an_accent_clears_its_capital(card, family):
    image = raster(card("Ọ̀", head=f"fonts: {{text: {family}}}", size=60), dpi=100).crop((45, 62, 200, 220)).convert("L")
    inked = "".join("x" if image.crop((0, y, 155, y + 1)).getextrema()[0] < 128 else " " for y in range(image.height))
    assert len(inked.split()) == 3


def test_a_ligature_is_drawn_and_moves_nothing():
    face = load_bundled_families()["serif"]["regular"]()
    joined, apart = shape_text(face, "office"), shape_text(face, "office", spacing=1e-9)
    assert len(joined.glyphs) < len(apart.glyphs) == 6 and joined.width == pytest.approx(apart.width)


@pytest.mark.parametrize("cubic", [False, True])
def test_a_users_font_keeps_its_substitutions(card, cubic):
    own = font(cubic)
    for table in own["cmap"].tables:
        table.cmap.pop(ord("剣"), None)
    addOpenTypeFeaturesFromString(own, "feature liga { sub V V V by sword; } liga;")
    path = card("VVV", head="fonts: {text: own.ttf}", size=30, files={"own.ttf": saved(own)})
    char, *others = pdf_pages(path)[0].chars[:3]
    assert pdf_text(path).startswith("VVV") and all(each["x0"] < char["x1"] - 5 for each in others)
    assert raster(path, dpi=72).getpixel((int(char["x0"] + 14), int(char["top"] + 14)))[0] < 99


def test_svg_and_pdf_show_the_same(card):
    path = card(f"{ARABIC} {HEBREW} किताब ทิ้งน้ำ Ọ̀", size=18, formats=("pdf", "svg"))
    from_pdf = raster(path, dpi=100).convert("L")
    svg = next((path.parent / "svg").glob("*.svg")).read_text("utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, width=from_pdf.width, dpi=96, background="white")
    from_svg = PIL.Image.open(BytesIO(bytes(png))).convert("L")
    a, b = (each.crop((45, 65, 280, 380)).filter(PIL.ImageFilter.GaussianBlur(2)) for each in (from_pdf, from_svg))
    assert a.getextrema()[0] < 170 and PIL.ImageChops.difference(a, b).getextrema()[1] < 45


@pytest.mark.parametrize(
    ("word", "pieces"),
    [
        ("カード、ちょっと「待て」。", ["カー", "ド、", "ちょっ", "と", "「待", "て」。"]),
        ("ATK+12を得る", ["ATK+12", "を", "得", "る"]),
        ("and/or", ["and/or"]),
        ("d-6…x", ["d-6…x"]),
        ("demi-tour", ["demi-", "tour"]),
        ("จั่ว\u200bการ์ด", ["จั่ว\u200b", "การ์ด"]),
        ("ผู้เล่นและคน", ["ผู้", "เล่น", "และ", "คน"]),
    ],
)
def test_where_a_word_may_break(word, pieces):
    assert split_word(word) == pieces


def test_ideographs_break_beside_icons_and_styles(card):
    text = "剣:flame:**剣**" * 6
    assert len(read_lines(card(text, 30, "fonts: {extra: own.ttf}", 14, files={"own.ttf": saved(font())}))) > 2


def test_a_soft_hyphen_shows_only_at_a_break(card):
    word = "Donau\u00addampf\u00adschiff\u00adfahrt"
    assert read_lines(card(word)) == ["Donaudampfschifffahrt"]
    assert read_lines(card(word, 20)) == ["Donaudampf-", "schifffahrt"]


def test_no_invisible_letter_is_an_error(card):
    invisible = (
        "\u00ad\u034f\u061c\u180e\u200b\u200c\u200d\u200e\u202a\u202c\u2060\u2064\u2066\u2069\u3164\ufe00\U000e0001"
    )
    assert pdf_text(card("a" + "a".join(invisible) + " \u200d 20℃")).count("a") >= len(invisible)
