import re

import pypdfium2
import pytest

from tests.reading import MM, pdf_pages, stroked_segments

KIT = """
title: Game
description: A game of cards.
credits: By the league.
parts:
  rules: {kind: sheet, title: Laws, text: Play fair.}
  cards:
    kind: deck
    title: Pack
    advice: Sleeve them.
    back: default
    cards: [{title: Zebra, copies: 10}]
  stones: {kind: tokens, title: Stones, tokens: [{text: 1, copies: 3}]}
"""
PLAIN = "parts: {cards: {kind: deck, front: [{text: '{title}', box: card}], cards: [{title: A}]}}"


def printed(run):
    """Each page's text. PDFium reads it, since pdfplumber is slow on pictures that use their artwork many times."""
    with pypdfium2.PdfDocument(run.clean().out / "print.pdf") as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def guide_text(run):
    """Of the pages before the first sheet of a part."""
    pages = printed(run)
    own = run.report["kits"][0]["sheets"]
    step = 2 if b"DuplexFlip" in (run.out / "print.pdf").read_bytes() else 1
    return " ".join(pages[: len(pages) - own * step])


def numbers(written):
    runs = (each.split("–") for each in written.split(", "))
    return [page for run in runs for page in range(int(run[0]), int(run[-1]) + 1)]


def assert_true_page_numbers(run, titles):
    pages, text = printed(run), guide_text(run)
    step = 2 if "two-sided" in text else 1
    for title in titles:
        said = numbers(re.search(rf"{title} [^A-Z]*?sheets? ([\d–]+) ", text)[1])
        captioned = [n for n, page in enumerate(pages, 1) if re.search(rf"Game · [^·]*{title}[^·]* ·", page)]
        assert captioned == said[::step] and len(said) == step * len(captioned)
    loaded = [numbers(each) for each in re.findall(r"sheets?: pages? ((?:[\d–]+, )*[\d–]+)", text)]
    assert sorted(page for stock in loaded for page in stock) == list(range(1, len(pages) + 1))
    return loaded


@pytest.mark.parametrize(
    ("sides", "paper", "card", "says"),
    [
        ("long", [1, 2, 3, 4], [5, 6, 7, 8], "turning on the long edge"),
        ("short", [1, 2, 3, 4], [5, 6, 7, 8], "turning on the short edge"),
        ("single", [1, 2], [3, 4], "without their backs"),
        ("fold", [1, 2], [3, 4, 5], "its back beside it"),
    ],
)
def test_page_numbers_and_settings_are_those_of_the_file(build, sides, paper, card, says):
    run = build(KIT, "--format", "pdf", "--sides", sides)
    assert assert_true_page_numbers(run, ["Laws", "Pack", "Stones"]) == [paper, card]
    assert says in guide_text(run)
    assert ("odd pages" in guide_text(run)) == (sides in ("long", "short"))


def test_a_simple_kit_has_one_page_that_says_it_all(build):
    first, second, *_ = printed(build(KIT, "--format", "pdf"))
    for said in ("A game of cards.", "10 cards on 2 sheets", "3 tokens", "Sleeve them.", "By the league.", "CC BY 3.0"):
        assert said in first
    assert not second
    assert "Zebra" not in first


@pytest.mark.parametrize("paper", ["a5", "105x148"])
def test_the_ruler_keeps_within_small_paper(build, paper):
    page = pdf_pages(build(PLAIN, "--format", "pdf", "--paper", paper).clean().out / "print.pdf")
    marks = [word for each in page for word in each.extract_words() if word["text"] in ("0", "40", "80")]
    assert len(marks) >= 2 and all(11 < word["x0"] * MM < page[0].width * MM - 11 for word in marks)


def test_the_ruler_is_true(build):
    page = pdf_pages(build(PLAIN, "--format", "pdf").clean().out / "print.pdf")[0]
    assert "80 mm" in page.extract_text() and min(char["size"] for char in page.chars) >= 6
    assert any(abs(b[0] - a[0]) == pytest.approx(80, abs=0.01) for a, b in stroked_segments(page))


def test_it_leaves_out_what_the_kit_does_not_use(build):
    text = guide_text(build(PLAIN, "--format", "pdf"))
    assert "Cut" in text and not re.search("game-icons|fold|Assembly|two-sided", text)


def test_it_speaks_the_kits_language(build):
    text = guide_text(build(KIT, "--format", "pdf", "--lang", "fr", "--paper", "letter"))
    assert "10 cartes sur 2 feuilles" in text and "Letter" in text and "Printing" not in text


def test_each_shape_is_shown_once(build):
    dice = "{kind: dice, dice: [{faces: [1, 2, 3, 4, 5, 6]}, {faces: [a, b, c, d, e, f]}, {faces: [1, 2, 3, 4]}]}"
    text = guide_text(build(f"parts: {{a: {dice}, b: {dice}}}", "--format", "pdf"))
    assert text.count("Crease every fold") == 2 and "Mountain fold" in text and "Glue on the hatching" in text


def test_a_gatehouse_is_shown_as_a_u_and_an_l(build):
    text = guide_text(build("parts: {a: {kind: arena}}", "--format", "pdf"))
    assert re.search("1 Cut it out 2 Fold .* Done: U .* Done: L", text) and "odd pages" in text


@pytest.mark.parametrize(
    "flags", [["--paper", "letter", "--ink-saver", "--separate"], ["--paper", "a3", "--sides", "single"]]
)
def test_a_large_kit_counts_its_own_pages(build, flags):
    part = "  p{n}: {{kind: deck, title: Deck{n}x, advice: {advice}, cards: [{{title: A}}]{back}}}\n"
    parts = (
        part.format(n=n, advice=f"Tip {n} " + "and so on " * 60, back=", back: default" * (n == 7)) for n in range(30)
    )
    run = build(
        f"title: {'Very long ' * 40}\ncredits: {'x' * 400}\nparts:\n{''.join(parts)}", "--format", "pdf", *flags
    )
    paper, card = assert_true_page_numbers(run, [])
    assert re.search(rf"Deck0x 1 card on 1 sheet {card[0]}\b", guide_text(run))
    assert "Printing guide" not in printed(run)[card[0] - 1]
    assert len(paper) > 1
    with pypdfium2.PdfDocument(run.out / "print.pdf") as document:
        for page in (document[number - 1] for number in paper):
            text = page.get_textpage()
            assert all(text.get_rect(n)[2] * MM < page.get_width() * MM - 11 for n in range(text.count_rects()))


def test_pictured_assembly_takes_the_back_of_the_first_page(build):
    kit = "credits: By the league.\nparts: {a: {kind: arena}, b: {kind: standees, standees: [{icon: wolf-head}]}}"
    first, second, *_ = printed(build(kit, "--format", "pdf"))
    assert "Assembly" not in first and "hatching" not in first
    assert second.count("Cut it out") == 2 and "By the league." in second


def test_very_long_advice_runs_on_below_its_pictures(build):
    kit = f"parts: {{a: {{kind: dice, advice: {'Take great care. ' * 400}The end., dice: [{{faces: 6}}]}}}}"
    text = guide_text(build(kit, "--format", "pdf"))
    assert text.count("care.") == 400 and "The end." in text


def test_one_kind_of_paper_needs_no_list(build):
    text = guide_text(build("parts: {a: {kind: sheet, text: Play fair.}}", "--format", "pdf"))
    assert "Plain paper, 2 sheets" in text and "its own paper" not in text
