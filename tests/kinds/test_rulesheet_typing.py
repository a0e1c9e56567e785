"""Rule sheets as word processors and editors save them, and from right to left."""

import pytest

from tests.reading import pdf_pages, pdf_text
from tests.text.test_fonts import font, saved

CLEAN = "# Rules\n\n## Setup\n\n- one\n- two\n\n1. three\n\n> four\n"


@pytest.fixture
def sheet(build):
    def run(text):
        kit = "parts: {r: {kind: sheet, text: r.md}}"
        return build(kit, "--only", "r", "--format", "pdf", files={"r.md": text})

    return run


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("- ", "•\t"),
        "---\ntags:\n  - game\nauthor: me\n---\n" + CLEAN,
        CLEAN.replace("## Setup", "<!-- to do:\nmore -->\n## Setup"),
    ],
)
def test_it_prints_as_the_clean_text_does(sheet, typed):
    assert (sheet(typed).clean().out / "r.pdf").read_bytes() == (sheet(CLEAN).out / "r.pdf").read_bytes()


def test_a_heading_with_no_space_is_pointed_out(sheet):
    assert sheet("Text\n\n##Setup").only("bad-markdown")["line"] == 3


def test_stars_that_are_values_stay(sheet):
    assert "a */* token and */1+* too" in pdf_text(sheet("a */* token and */1+* too").clean().out / "r.pdf")


def test_lists_and_tables_start_at_the_right(sheet):
    run = sheet("\\columns 1\n\n7. שלום\n\n| אא | בב |\n|---|---|\n| גג | דד |").clean()
    x = {char["text"]: char["x0"] for char in pdf_pages(run.out / "r.pdf")[0].chars}
    assert x["7"] > x["ש"] > 500 and x["א"] > x["ב"] and x["ג"] > x["ד"]


def test_bold_may_end_on_punctuation_among_ideographs(build):
    kit = "fonts: {extra: own.ttf}\nparts: {r: {kind: sheet, text: '**剣！**剣 and 剣**（剣）**剣'}}"
    run = build(kit, "--only", "r", "--format", "pdf", files={"own.ttf": saved(font())}).clean()
    assert "剣!剣 and 剣(剣)剣" in pdf_text(run.out / "r.pdf")


def test_columns_run_from_the_right(sheet):
    chars = pdf_pages(sheet("אאא\n\n\\columnbreak\n\nבבב").clean().out / "r.pdf")[0].chars
    x = {char["text"]: char["x0"] for char in chars}
    assert x["א"] > 300 > x["ב"]
