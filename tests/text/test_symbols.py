"""A kit's own symbols, aliases and styles, and emoji."""

from pathlib import Path

import pytest

from tests.reading import pdf_pages, pdf_text, raster

GREEN, BLUE = (0, 200, 0), (0, 0, 220)
FILES = {
    "coin.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<path d="M0 0h9v9H0z" fill="#00c800"/></svg>',
    "sheet.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 9"><path d="M0 0h9v9H0z" fill="#00c800"/>'
    '<path id="sea" d="M50 0h9v9h-9z" fill="#0000dc"/></svg>',
}
HEAD = """
symbols:
  coin: {image: coin.svg, aliases: ["{C}", "💰", "[[c]]", W]}
  "{G}": coin.svg
  flame: "sheet.svg#sea"
  Épée: {icon: broadsword, color: "#0000dc"}
  break: {text: "\\n", aliases: "%n"}
  cost: {text: "Pay :coin:"}
  on: {text: <b>, aliases: "[b]"}
  off: {text: </b>, aliases: "[/b]"}
styles:
  key: {bold: true, color: "#cc0000", matches: [Haste, First strike, "Coup d'épée"]}
  loud: {case: upper, scale: 1.5, font: serif}
"""
CARD = "{kind: deck, cards: [{text: '%s'}], front: [{text: '{text}', box: [2, 2, 59, 80], size: 14}]}"


def count(image, color):
    return sum(n for n, each in image.getcolors(1 << 24) if max(abs(a - b) for a, b in zip(each, color)) < 30)  # noqa: B905


@pytest.fixture
def make(build):
    def run(part, head=HEAD):
        return build(f"{head}\nparts:\n  p: {part}", "--only", "p", "--format", "pdf", files=FILES)

    return run


def pdf(run):
    return run.clean().out / "p.pdf"


@pytest.mark.parametrize(
    "part",
    [
        CARD % ":coin:",
        CARD % "X{C}",
        CARD % "2{G}",
        CARD % "2💰\ufe0f",
        CARD % "2WW",
        CARD % ":coin.svg:",
        CARD % ":cost:",
        "{kind: deck, cards: [{title: A, icon: coin}]}",
        "{kind: deck, cards: [{title: A, icon: '{C}'}]}",
        "{kind: tokens, tokens: [{icon: coin}]}",
        "{kind: tokens, tokens: [{icon: 💰, back: coin}]}",
        "{kind: standees, standees: [{name: A, icon: coin}]}",
        "{kind: box, cards: 40, icon: coin}",
        "{kind: sheet, text: 'Take [[c]] now'}",
        "{kind: sheet, text: 'Take 2💰', icon: Épée}",
        '{kind: sheet, text: "```flow\\n:coin: **Pay** now\\n```"}',
        '{kind: sheet, text: "| a |\\n|---|\\n| :coin.svg: |"}',
    ],
)
def test_a_symbol_keeps_its_colour_wherever_it_is_named(make, part):
    assert count(raster(pdf(make(part))), GREEN) > 40


@pytest.mark.parametrize("name", ["flame", "Épée", "épée"])
def test_a_symbol_wins_over_an_icon_and_may_be_one_element_of_a_sheet(make, name):
    image = raster(pdf(make(CARD % f":{name}:")), dpi=150)
    assert count(image, BLUE) > 40 and not count(image, GREEN)


@pytest.mark.parametrize("part", [CARD, "{kind: sheet, text: '%s'}"])
def test_aliases_stand_for_words_and_tags(make, part):
    page = pdf_pages(pdf(make(part % "When one%ntwo [b]three[/b] four")))[0]
    words = {word["text"]: word for word in page.extract_words(extra_attrs=["fontname"])}
    assert words["two"]["top"] > words["one"]["top"] == words["When"]["top"]
    assert "Bold" in words["three"]["fontname"] and "Bold" not in words["four"]["fontname"]


@pytest.mark.parametrize("part", [CARD, "{kind: sheet, text: '%s'}"])
def test_styles_and_keywords(make, part):
    text = "Haste, Hasten, <key>mine</key> First strike Coup d''épée <loud>big</loud> small"
    page = pdf_pages(pdf(make(part % text)))[0]
    red = "".join(char["text"] for char in page.chars if tuple(char["non_stroking_color"]) == (0.8, 0, 0))
    assert red.replace(" ", "") == "HastemineFirststrikeCoupd’épée"
    words = {word["text"]: word for word in page.extract_words(extra_attrs=["size", "fontname"])}
    assert (
        words["BIG"]["size"] == pytest.approx(1.5 * words["small"]["size"]) and "Garamond" in words["BIG"]["fontname"]
    )


def test_an_unknown_style_is_named(make):
    assert "key" in make(CARD % "<kye>a</kye>").only("unknown-style")["hint"]
    assert "</kye>" in pdf_text(pdf(make(CARD % "\\</kye>")))


@pytest.mark.parametrize(
    ("symbols", "code", "words"),
    [
        ("{a: missing.svg}", "missing-file", "missing.svg"),
        ("{a: flamme}", "unknown-icon", "flamme"),
        ("{a: {icon: flame, text: x}}", "bad-value", "one of"),
        ("{a: {icon: flame, aliases: x1}, b: {icon: flame, aliases: x1}}", "bad-value", "already"),
        ("{a: {text: ':a::a:'}}", "limit", "levels"),
    ],
)
def test_a_bad_symbol_gets_one_message(make, symbols, code, words):
    assert words in make(CARD % ":a:", f"symbols: {symbols}").only(code)["message"]


def test_symbols_do_not_reach_the_next_kit(make):
    make(CARD % ":coin:").clean()
    make("{kind: tokens, tokens: [{icon: Épée}]}", "").only("unknown-icon")


@pytest.mark.parametrize(
    "emoji", ["❤\ufe0f", "🔥", "👍🏽", "🧙🏿\u200d♀\ufe0f", "1\ufe0f\u20e3", "🐉\u200d🔥", "⭐", "🇫🇷"]
)
def test_emoji_are_vector_and_in_colour(make, emoji):
    path = pdf(make(CARD % emoji, ""))
    colors = raster(path, dpi=200).getcolors(1 << 24)
    assert sum(n for n, color in colors if max(color) - min(color) > 40) > 60
    assert not pdf_pages(path)[0].images


def test_a_sign_stays_a_letter_unless_it_asks_to_be_an_emoji(make):
    assert pdf_text(pdf(make(CARD % "♥ ⚔ ⚡\ufe0e ♥\ufe0f", ""))).startswith("♥ ⚔ ⚡ game")


def test_a_kit_with_every_key_of_text_keeps_opening(build):
    run = build(Path(__file__).parent.parent / "format1_text", "--strict", "--format", "pdf").clean()
    assert "EILE" in pdf_text(run.out / "cards.pdf") and "RAT Spare und" in pdf_text(run.out / "rules.pdf")


def test_aliases_and_keywords_leave_printgens_own_words_alone(build):
    head = 'symbols: {one: {icon: flame, aliases: ["1", "*"]}}\nstyles: {key: {case: upper, matches: [Print]}}'
    run = build(f"{head}\nparts:\n  p: {CARD % 'a 1 Print'}", "--format", "pdf").clean()
    assert pdf_text(run.out / "p.pdf").startswith("a PRINT game · p · 1/1")
    assert "Print this page" in pdf_text(run.out / "print.pdf")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_keyword_matches_though_french_spaces_its_punctuation(make, language):
    head = f'language: {language}\nstyles: {{key: {{case: upper, matches: ["Attaque:", "Halte!"]}}}}'
    text = pdf_text(make(CARD % "Attaque: deux. Halte! Attaque", head).clean().out / "p.pdf")
    assert "ATTAQUE:deux.HALTE!Attaque" in "".join(text.split())


def test_a_picture_in_a_cell_is_found_beside_the_list(build):
    kit = "parts: {p: {kind: deck, cards: list/cards.csv, front: [{text: '{title} {cost}', box: [5, 5, 50, 20]}]}}"
    files = {"list/cards.csv": "title,cost\nA long title,:coin.svg:", "list/coin.svg": FILES["coin.svg"]}
    assert count(raster(pdf(build(kit, "--format", "pdf", files=files))), GREEN) > 40
