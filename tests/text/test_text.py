import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.text.markup import MarkupParser, TextSpan
from printgen.text.punctuation import punctuate
from printgen.text.vocabulary import Vocabulary
from tests.reading import MM, pdf_pages, pdf_text, word_box


def parse_markup(text, language):
    return MarkupParser(language, Vocabulary()).parse(text)


@pytest.mark.parametrize(
    "text",
    ["2*3*4", "2**3**4", "PV<ATK", "{x}", "a * b * c", "10:30:45", "note:key:value", '<img src="a">', "5*", "**"],
)
def test_what_is_not_markup_stays(text):
    assert parse_markup(text, "en") == [[TextSpan(text)]]


def test_markup():
    assert parse_markup("a **b *c*** <i>d</i>:flame:\\ne<br>f\ng", "en") == [
        [
            TextSpan("a "),
            TextSpan("b ", True),
            TextSpan("c", True, True),
            TextSpan(" "),
            TextSpan("d", False, True),
            TextSpan("flame", icon=True),
        ],
        [TextSpan("e")],
        [TextSpan("f")],
        [TextSpan("g")],
    ]


@given(st.lists(st.sampled_from(["*", "**", "***", "<b>", "</i>", " ", "Z", "\n", ":", "\\", "«", "!", "'"])))
def test_no_letter_is_ever_lost(tokens):
    text = "".join(tokens)
    assert sum(span.text.count("Z") for line in parse_markup(text, "fr") for span in line) == text.count("Z")


@pytest.mark.parametrize(
    ("typed", "language", "printed"),
    [
        ("l'épée -1 demi-tour 1-2", "en", "l’épée −1 demi-tour 1-2"),
        ("«Halte!» Effet : 1:2 ?", "fr", "«\u00a0Halte\u202f!\u00a0» Effet\u00a0: 1:2\u202f?"),
        ("Halt! Effect: x", "en", "Halt! Effect: x"),
    ],
)
def test_punctuation(typed, language, printed):
    assert punctuate(typed, language) == printed


def one_text(text, box="[5, 5, 50, 70]", more=""):
    return f"""
        language: fr
        parts:
          d:
            kind: deck
            cards: [{{title: Grappin, text: "{text}"}}]
            front: [{{text: "{{text}}", box: {box}, size: 12{more}}}]
    """


def test_letters_are_kerned_and_searchable(build):
    pdf = build(one_text("AVAVAV office"), "--format", "pdf").clean().out / "d.pdf"
    page = pdf_pages(pdf)[0]
    left, _, right, _ = word_box(page, "AVAVAV")
    assert right - left < sum(char["width"] for char in page.chars[:6]) * MM - 0.2
    assert "AVAVAV office" in pdf_text(pdf)


def test_text_shrinks_to_its_box(build):
    run = build(one_text("mot " * 20 + "fin", "[5, 5, 50, 12]"), "--format", "pdf").clean()
    letters = pdf_pages(run.out / "d.pdf")[0].chars[:60]
    assert 8 < letters[0]["size"] < 12
    assert max(c["x1"] for c in letters) * MM <= 9.75 + 55.01 and max(c["bottom"] for c in letters) * MM <= 15.15 + 17.5


@pytest.mark.parametrize("text", ["mot " * 300, "m" * 60])
def test_text_that_cannot_fit_is_an_error(check, text):
    error = check(one_text(text, "[5, 5, 50, 12]")).only("text-overflow")
    assert "Grappin" in error["message"] and "text" in error["message"] and error["line"] == 5


@pytest.mark.parametrize("width", range(20, 34))
def test_french_signs_are_never_stranded(build, width):
    run = build(
        one_text("Il crie « Halte ! » puis **dit** : « Non ; va ! »", f"[5, 5, {width}, 70]"), "--format", "pdf"
    )
    lines = pdf_pages(run.out / "d.pdf")[0].crop((0, 0, 250, 300)).extract_text().splitlines()
    assert len(lines) > 2 and not any(line[0] in "!»:;" or line[-1] == "«" for line in lines)


def test_a_missing_letter_is_named(check, build):
    error = check(one_text("Ñu Żółw Меч 剣")).only("missing-glyph")
    assert "剣" in error["message"] and "fonts:" in error["hint"]
    assert "Ñu Żółw Меч ♞" in pdf_text(build(one_text("Ñu Żółw Меч ♞"), "--format", "pdf").clean().out / "d.pdf")


def test_an_inline_icon_that_is_nearly_right_is_an_error(check):
    error = check(one_text("+1 :flamme:")).only("unknown-icon")
    assert error["severity"] == "error" and "flame" in error["hint"]
    assert check(one_text("a :zzqq: b")).only("unknown-icon")["severity"] == "warning"
    check(one_text("a \\\\:flamme: b")).clean()


def test_centred_text_does_not_end_on_a_lone_word(build):
    run = build(one_text("un deux trois quatre cinq six sept", more=", align: center"), "--format", "pdf")
    assert pdf_pages(run.out / "d.pdf")[0].extract_text().splitlines()[:2] == ["un deux trois", "quatre cinq six sept"]
