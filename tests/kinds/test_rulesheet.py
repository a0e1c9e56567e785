import io
import textwrap

import PIL.Image
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.reading import MM, page_size, pdf_pages, pdf_text, word_box

FILLER = "The quick brown fox jumps over the lazy dog, and then it runs all the way back to its den again. "


@pytest.fixture
def sheet(build):
    def run(text, keys="", files=None, language="en"):
        kit = f"title: Game\nlanguage: {language}\nparts:\n  rules: {{kind: sheet, text: rules.md, {keys}}}\n"
        return build(kit, "--only", "rules", "--format", "pdf", files={"rules.md": text} | (files or {}))

    return run


def pages(run):
    return pdf_pages(run.clean().out / "rules.pdf")


def text_of(run):
    return pdf_text(run.clean().out / "rules.pdf")


def png(width, height):
    PIL.Image.new("RGB", (width, height), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_a_leading_heading_is_the_title(sheet):
    (page,) = pages(sheet("# Laws\n\nPlay fair."))
    assert page_size(page) == pytest.approx((210, 297), abs=0.01)
    assert word_box(page, "Game")[1] < word_box(page, "Laws")[1] < 33 < word_box(page, "Play")[1]


def test_what_is_not_markup_prints_as_typed(sheet):
    text = text_of(sheet('PV<ATK <img src="a"> 2*3*4 {x} \\*y\\* \\:wolf-head: `a*b*`\n\n[k]: v\n\n<div>z</div>'))
    assert 'PV<ATK <img src="a"> 2*3*4 {x} *y* :wolf-head: a*b* [k]: v <div>z</div>' in text


def test_emphasis_and_tags_pick_fonts(sheet):
    (page,) = pages(sheet("**Q** *X* <b>Z</b> J<br>W"))
    fonts = {char["text"]: char["fontname"] for char in page.chars}
    assert "Bold" in fonts["Q"] and "-It" in fonts["X"] and "Bold" in fonts["Z"] and "Regular" in fonts["J"]
    assert word_box(page, "W")[1] > word_box(page, "J")[1] + 3


def test_a_link_shows_its_address_and_a_long_one_stays_in_its_column(sheet):
    address = "https://example.org/" + "0123456789" * 12
    run = sheet(f"[the site]({address})", "columns: 3")
    assert f"thesite({address})" in text_of(run).replace(" ", "")
    assert max(char["x1"] for char in pages(run)[0].chars) * MM <= 198.01


def test_lists_nest_and_keep_their_numbers(sheet):
    (page,) = pages(sheet("7. Alpha\n   - Beta\n     - Gamma\n8. Delta", "columns: 1"))
    alpha, beta, gamma, delta = (word_box(page, word)[0] for word in ("Alpha", "Beta", "Gamma", "Delta"))
    assert alpha == pytest.approx(delta) and alpha < beta < gamma
    assert word_box(page, "8")[1] == pytest.approx(word_box(page, "Delta")[1], abs=1)


def test_columns_are_balanced(sheet):
    (page,) = pages(sheet((FILLER + "\n\n") * 10))
    body = [char for char in page.chars if 35 < char["top"] * MM < 280]
    left, right = (max(c["bottom"] * MM for c in body if (c["x0"] * MM > 105) == side) for side in (False, True))
    assert abs(left - right) < 6


@pytest.mark.parametrize(("keys", "sheets", "count"), [("", 2, 4), ("two_sided: false", 3, 3), ("copies: 2", 4, 8)])
def test_pages_go_on_one_side_or_two(sheet, keys, sheets, count):
    run = sheet("One\n\\pagebreak\nTwo\n\n\\newpage\n\n\\pagebreak\n\nThree\n\n\\pagebreak", keys)
    assert run.parts["rules"]["sheets"] == sheets and len(pages(run)) == count
    assert all(word in page.extract_text() for word, page in zip(("One", "Two", "Three"), pages(run), strict=False))


def test_column_commands(sheet):
    (page,) = pages(sheet(f"Left\n\n{FILLER * 4}\n\n\\columnbreak\n\nRight\n\n\\columns 1\n\n{FILLER}Wide"))
    assert word_box(page, "Right")[0] > 105 and word_box(page, "Right")[1] == pytest.approx(word_box(page, "Left")[1])
    assert word_box(page, "Wide")[0] > 140


def test_pages_shrinks_the_type_and_then_fails(sheet):
    text = (FILLER * 3 + "\n\n") * 26
    assert len(pages(sheet(text))) == 2
    (page,) = pages(sheet(text, "pages: 1"))
    assert 7.5 <= next(char["size"] for char in page.chars if char["text"] == "q") < 10
    fault = sheet(text * 3, "pages: 1").only("text-overflow")
    assert fault["line"] == 4 and "7.5 pt" in fault["message"]


def test_a_table_gives_room_to_the_wordy_column(sheet):
    (page,) = pages(sheet(f"| N | Story | Cost |\n|---|---|--:|\n| 1 | {FILLER} | 7 |"))
    assert word_box(page, "Story")[0] < 22 and word_box(page, "Cost")[0] > 88
    assert word_box(page, "7")[2] == pytest.approx(word_box(page, "Cost")[2], abs=0.1)


def test_a_wide_table_spans_the_page_with_its_heading(sheet):
    (page,) = pages(sheet("Before\n\n## Heading\n\n|" + " Something |" * 7 + " Last |\n|" + "---|" * 8))
    assert word_box(page, "Last")[0] > 170
    assert word_box(page, "Before")[1] < word_box(page, "Heading")[1] < word_box(page, "Last")[1]


def test_a_long_table_repeats_its_header(sheet):
    text = text_of(sheet("| Head | B |\n|---|---|\n" + "".join(f"| row{n}. | x |\n" for n in range(120))))
    assert text.count("Head") == 4 and all(f"row{n}." in text for n in range(120))


@pytest.mark.parametrize(("language", "label"), [("en", "HOUSE RULE"), ("fr", "RÈGLE MAISON")])
def test_a_house_rule_is_labelled(sheet, language, label):
    assert f"{label} Twice" in text_of(sheet("> [!house]\n> Twice", language=language))


def test_dice_are_pips_or_text(sheet):
    def dots(text):
        (page,) = pages(sheet(text))
        return sum(curve["fill"] and curve["width"] * MM < 1.5 for curve in page.curves)

    none = dots("Roll")
    assert dots("Roll [[2 5]] or [[red: 6]]") == none + 13
    assert dots('Roll [[+1 "3"]]') == none
    assert "Roll+13" in text_of(sheet('Roll [[+1 "3"]]')).replace(" ", "")


def test_a_picture_keeps_its_shape(sheet):
    files = {"art/été.png": png(800, 400), "my art/b.png": png(1000, 1000)}
    run = sheet('![Map](art/été.png "40 mm")\n\n![](<my art/b.png>)', "columns: 1", files)
    sizes = [(image["width"] * MM, image["height"] * MM) for image in pages(run)[0].images]
    assert sizes == [pytest.approx((40, 20), abs=0.1), pytest.approx((80, 80), abs=0.1)]


def test_a_grid_puts_things_on_their_squares(sheet):
    (page,) = pages(sheet("```grid Seen from above\nQ> . .\n. . 7\nwall: top\ndoor: B1 top\n```"))
    figure, bonus = word_box(page, "Q"), word_box(page, "7")
    across, down = ((bonus[n] + bonus[n + 2] - figure[n] - figure[n + 2]) / 2 for n in (0, 1))
    assert across == pytest.approx(2 * down, abs=0.4)
    (wall,) = [each for each in page.rects + page.curves if each["height"] * MM == pytest.approx(1.1, abs=0.01)]
    assert wall["top"] * MM < figure[1] and wall["width"] * MM == pytest.approx(3 * down + 1.1, abs=0.6)


def test_steps_run_down_with_choices_side_by_side(sheet):
    (page,) = pages(sheet("```flow\n:torch: **First** a\n- **Left** b\n- **Right** c\n**Last** d\n```"))
    first, left, right, last = (word_box(page, word) for word in ("First", "Left", "Right", "Last"))
    assert first[1] < left[1] == right[1] < last[1] and left[0] < right[0]


FAULTS = [
    ("One\ntwo :wolf-hed: three", 2, "unknown-icon"),
    ("One\n\n- two\n  three 剣", 4, "missing-glyph"),
    ("| a | b |\n|---|---|\n| 1 | 2 |\n| 1 | 2 | 3 |", 4, "bad-markdown"),
    ("One\n\n![](lost.png)", 3, "missing-file"),
    ("One\n[[rde: 1]]", 2, "bad-color"),
    ("One\n\n\\pagebrake", 3, "bad-markdown"),
    ("\\columns 9", 1, "bad-markdown"),
    ("- a\n  \\pagebreak", 2, "bad-markdown"),
    ("> [!huose] a", 1, "bad-markdown"),
    ("```gird\n. .\n```", 1, "bad-markdown"),
    ("```grid\n. .\n..#\n```", 3, "bad-markdown"),
    ("```grid\n. .\narrow: A1 C1\n```", 3, "bad-markdown"),
    ("```grid\n. .\nwall: A1\n```", 3, "bad-markdown"),
    ("```grid\n. .\n. Dragonflies\n```", 3, "text-overflow"),
    ("```flow\n```", 1, "bad-markdown"),
    ("```flow\na\n:torhc: b\n```", 3, "unknown-icon"),
    ("One\n\n|" + " Something |" * 20 + "\n|" + "---|" * 20, 3, "text-overflow"),
    (">" * 40 + " deep", 1, "limit"),
]


@pytest.mark.parametrize(("text", "line", "code"), FAULTS)
def test_a_fault_is_reported_at_its_line_in_a_file_and_in_the_kit(sheet, check, text, line, code):
    fault = sheet(text).only(code)
    assert fault["file"].endswith("rules.md") and fault["line"] == line
    inline = "parts:\n  a:\n    kind: sheet\n    text:\n      en: |\n" + textwrap.indent(text, " " * 8)
    fault = check(inline).only(code)
    assert fault["line"] == 5 + line and fault["column"] >= 9


def test_all_faults_come_in_one_run(sheet):
    assert sorted(sheet(":wolf-hed:\n\n\\nope\n\n![](a.png)").codes) == ["bad-markdown", "missing-file", "unknown-icon"]


def test_no_text_is_an_error(sheet):
    assert sheet("\n\n").only("empty-part")["line"] == 4


def test_a_file_for_each_language(build):
    yaml = "parts: {rules: {kind: sheet, text: {fr: fr.md, en: en.md}}}"
    files = {"fr.md": "L'épée : « oui »\r\n".encode("utf-8-sig"), "en.md": "Sword"}
    assert "L’épée : « oui »" in text_of(build(yaml, "--lang", "fr", "--format", "pdf", files=files))


BLOCKS = st.sampled_from(
    [
        "# H{n}x\n\nT{n}x",
        "## H{n}x\n\nT{n}x " + FILLER * 2,
        "T{n}x " + FILLER * 9,
        "- T{n}x\n  - " + FILLER,
        "> [!note] T{n}x " + FILLER * 3,
        "| a | b |\n|---|---|\n" + "| c | d |\n" * 14 + "| T{n}x | e |",
        "```flow\n**T{n}x** a\n- b\n- c\n```",
        "---\n\nT{n}x",
        "\\columnbreak\n\nT{n}x",
    ]
)


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(BLOCKS, min_size=8, max_size=24), st.integers(1, 3))
def test_nothing_is_lost_overlaps_or_parts_from_its_heading(sheet, blocks, columns):
    run = sheet("Start\n\n" + "\n\n".join(block.format(n=n) for n, block in enumerate(blocks)), f"columns: {columns}")
    places = {}
    for number, page in enumerate(pages(run)):
        words = sorted(page.extract_words(x_tolerance=1, y_tolerance=1), key=lambda word: word["top"])
        for index, word in enumerate(words):
            assert word["x0"] * MM > 11.9 and word["x1"] * MM < 198.1 and word["bottom"] * MM < 291
            near = (other for other in words[index + 1 : index + 60] if other["top"] < word["bottom"] - 1)
            assert not any(other["x0"] < word["x1"] - 0.5 and word["x0"] < other["x1"] - 0.5 for other in near)
            places[word["text"].upper()] = number, word["top"]
    for n, block in enumerate(blocks):
        page, top = places[f"T{n}X"]
        if block.startswith("#"):
            assert places[f"H{n}X"][0] == page and 0 < top - places[f"H{n}X"][1] < 50


SCRAPS = ["# ", "> ", "- ", "1. ", "|", "|---|", "```grid\n", "```flow\n", "```", "[[", "]]", "![", "](", ")", "**"]
SCRAPS += ["\\", ":", "\n", "\n", "\n\n", " ", "A1", "wall: ", "<br>", "[!tip]", "\\columnbreak\n"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(SCRAPS), max_size=30))
def test_any_text_builds_or_says_why(sheet, scraps):
    run = sheet("".join(scraps))
    assert run.status == 0 or all(fault["line"] for fault in run.diagnostics)
