from io import BytesIO
from itertools import pairwise

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from printgen.source.bundled import FONTS
from tests.reading import MM, pdf_pages, pdf_text, pixel, raster

LETTERS = {"A": "A", "V": "V", "剣": "sword", " ": "space", "é": "blank"}


def font(cubic=False, weight=400, advance=1000, rights=0, variable=False):
    """Every letter is a square, but for é, which is listed and left blank."""
    builder = FontBuilder(1000, isTTF=not cubic)
    names = [".notdef", *LETTERS.values()]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): name for letter, name in LETTERS.items()})
    glyphs = {}
    for name in names:
        pen = T2CharStringPen(advance, None) if cubic else TTGlyphPen(None)
        if name not in ("space", "blank"):
            pen.moveTo((100, 0))
            for corner in ((100, 700), (800, 700), (800, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if cubic else pen.glyph()
    builder.setupCFF("Squares", {}, glyphs, {}) if cubic else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (advance, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": str(weight)})
    builder.setupOS2(usWeightClass=weight, fsType=rights)
    builder.setupPost()
    builder.addOpenTypeFeatures("feature kern { pos A V -200; } kern;")
    if variable:
        builder.setupFvar([("wght", 100, 100, 700, "Weight")], [])
        wider = [(0, 0)] * 5 + [(600, 0), (0, 0), (0, 0)]
        builder.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, wider)]})
    return builder.font


def saved(font, flavor=None):
    font.flavor = flavor
    font.save(data := BytesIO())
    return data.getvalue()


def collection():
    fonts = TTCollection()
    fonts.fonts = [TTFont(BytesIO(saved(each))) for each in (font(weight=700, advance=1500), font())]
    fonts.save(data := BytesIO())
    return data.getvalue()


def kit(text, fonts="{text: own.ttf}", name="text"):
    return f"""
        fonts: {fonts}
        parts:
          cards:
            kind: deck
            cards: [{{text: "{text}"}}]
            front: [{{text: "{{text}}", box: [5, 5, 54, 70], size: 20, font: {name}}}]
    """


def printed(run):
    return [char for char in pdf_pages(run.out / "cards.pdf")[0].chars if char["size"] > 15]


def steps(run):
    """From each letter to the next, in ems."""
    starts = [char["x0"] for char in printed(run)]
    return [round((b - a) / 20, 2) for a, b in pairwise(starts)]


PDF = "--only", "cards", "--format", "pdf"


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
@pytest.mark.parametrize("cubic", [False, True])
def test_every_kind_of_file_is_embedded_and_kerned(build, cubic, flavor):
    run = build(kit("AVA"), *PDF, files={"own.ttf": saved(font(cubic), flavor)}).clean()
    assert steps(run) == [0.8, 1]
    first = printed(run)[0]
    middle = (first["x0"] + 9) * MM, (first["bottom"] - 11) * MM
    assert max(pixel(raster(run.out / "cards.pdf"), 210, *middle)) < 60


def test_a_variable_font_gives_its_regular_and_its_bold(build):
    run = build(kit("A**AA**"), *PDF, files={"own.ttf": saved(font(variable=True))}).clean()
    assert steps(run) == [1.3, 1.6] and not run.diagnostics


def test_a_collection_gives_each_style(build):
    run = build(kit("A**AA**", "{text: own.ttc}"), *PDF, files={"own.ttc": collection()}).clean()
    assert steps(run) == [1, 1.5]


def test_a_file_for_each_style(build):
    files = {"r.ttf": saved(font()), "b.otf": saved(font(True, advance=1200))}
    assert steps(build(kit("A**AA**", "{Text: {regular: r.ttf, bold: b.otf}}"), *PDF, files=files).clean()) == [1, 1.2]


def test_a_missing_style_is_noted_in_a_font_that_stands_in(check):
    files = {"own.ttf": saved(font())}
    assert "no italic" in check(kit("*剣*剣", "{extra: own.ttf}"), files=files).only("font-style")["message"]
    assert not check(kit("*A* 剣", "{extra: own.ttf}")).diagnostics


def test_a_missing_style_is_noted(check):
    assert (
        "no bold"
        in check(kit("**A**"), "--only", "cards", files={"own.ttf": saved(font())}).only("font-style")["message"]
    )


def test_a_text_element_may_name_a_file(build):
    assert steps(build(kit("AVA", "{}", "f/Own.otf"), *PDF, files={"f/Own.otf": saved(font(True))}).clean()) == [0.8, 1]


def test_letters_that_a_font_lacks_or_leaves_blank_come_from_another(build):
    run = build(kit("Aéz"), *PDF, files={"own.ttf": saved(font())}).clean()
    assert ["SourceSans" in char["fontname"] for char in printed(run)] == [False, True, True]


def test_a_letter_that_no_font_has_is_named_until_one_is_added(build):
    fault = build(kit("Ñu Żółw Меч 剣", "{}"), *PDF).only("missing-glyph")
    assert "剣" in fault["message"] and "fonts:" in fault["hint"]
    run = build(kit("Ñu Żółw Меч 剣", "{extra: own.ttf}"), *PDF, files={"own.ttf": saved(font())}).clean()
    assert "Ñu Żółw Меч 剣" in pdf_text(run.out / "cards.pdf")


def test_a_real_font_keeps_its_widths_and_accents(build):
    real = (FONTS / "cinzel" / "Cinzel_700Bold.ttf").read_bytes()
    own = steps(build(kit("AVÉTo"), *PDF, files={"own.ttf": real}).clean())
    assert own == steps(build(kit("AVÉTo", "{text: Cinzel}"), *PDF).clean())


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a font"),
        (b"PK\3\4", "not a font"),
        (saved(font())[:400], "damaged"),
        (saved(font(), "woff2")[:200], "damaged"),
        (saved(font(rights=2)), "licence"),
        (saved(font(rights=0x100)), "licence"),
    ],
    ids=["empty", "zip", "cut", "cut-woff2", "restricted", "no-subsets"],
)
def test_a_font_that_cannot_be_used_is_told_by_check(check, data, words):
    fault = check(kit("A"), files={"own.ttf": data}).only("bad-font")
    assert words in fault["message"] and "own.ttf" in fault["message"] and fault["line"] == 1


def test_a_system_font_s_name_is_answered_with_the_remedy(check):
    assert "beside the kit" in check(kit("A", "{text: Arial}")).only("unknown-font")["hint"]


SOUND = saved(font()), saved(font(True)), saved(font(variable=True))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.sampled_from(SOUND), st.lists(st.tuples(st.integers(4, 900), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_font_builds_or_is_refused(build, sound, changes):
    data = bytearray(sound)
    for place, value in changes:
        data[place % len(data)] = value
    run = build(kit("AV"), *PDF, files={"own.ttf": bytes(data)})
    assert set(run.codes) <= {"bad-font", "text-overflow"}, run.stderr
