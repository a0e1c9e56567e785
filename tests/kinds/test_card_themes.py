"""The bundled themes, and the example decks of the gallery."""

from collections import Counter

import pytest
from pypdfium2 import PdfDocument

from printgen.kinds.common.card_sizes import CARD_SIZES
from printgen.model.color import INK, contrast_ratio
from printgen.source.bundled import ROOT, list_bundled_themes
from printgen.source.colors import NAMED, parse_color
from tests.kinds.test_card_layouts import column, red_boxes
from tests.kinds.test_deck import SENTENCE, kit
from tests.pictures import halves, saved
from tests.reading import pdf_text, raster

EXAMPLES = ROOT / "docs" / "examples"
FULL = f"type: Armour, attack: 10, health: 14, points: 12, number: 12/60, text: '{SENTENCE * 2}', flavor: Gypsy jig."
CARDS = f"""[{{{FULL}, title: Épée légendaire du maître des marées, cost: 10, icon: shield, color: yellow}},
    {{{FULL}, title: Shield of tides, cost: 2 gold, image: a.png, color: white}},
    {{title: A, color: black}}, {{text: Pay., number: 1}}]""".replace("\n", "")
PICTURE = {"a.png": saved(halves((1500, 1500)))}
each_theme = pytest.mark.parametrize("theme", list_bundled_themes())


def decks(theme, *variants):
    parts = (f"  d{n}: {{kind: deck, theme: {theme}, cards: {CARDS}, {keys}}}\n" for n, keys in enumerate(variants))
    return "title: T\nparts:\n" + "".join(parts)


@each_theme
def test_a_theme_works_at_every_size_and_in_every_shape(check, theme):
    sizes = [f"size: {size}, landscape: {landscape}" for size in CARD_SIZES for landscape in ("no", "yes")]
    shapes = "shape: round, size: square", "shape: hexagon, size: [100, 86.6]"
    run = check(decks(theme, *sizes, *shapes), files={"a.png": saved(halves((900, 900)))}).clean()
    assert len(run.parts) == 14 and all(part["two_sided"] for part in run.parts.values())


@each_theme
@pytest.mark.parametrize(("shop", "size"), [("tgc", "mini"), ("meinspiel", "[59, 91]")])
def test_a_theme_keeps_a_shops_tightest_margins(build, monkeypatch, theme, shop, size):
    monkeypatch.setattr("printgen.pipeline.export.write_output", lambda *arguments: ())
    text = decks(theme, f"size: {size}", f"size: {size}, landscape: yes")
    build(text, "--shop", shop, "--strict", files=PICTURE, command="export").clean()


@each_theme
def test_a_theme_prints_every_field_and_a_number_only_if_asked(build, theme):
    card = "{title: Axe, type: Tool, cost: 41, attack: 52, health: 63, points: 74, text: Chop., flavor: Sharp.}"
    for keys, numbered in (("", False), ("defaults: {number: '{card_number}/{card_count}'}", True)):
        run = build(kit(f"[{card}]", f"theme: {theme}", keys), "--format", "pdf").clean()
        printed = pdf_text(run.out / "cards.pdf").lower().replace(" ", "")
        assert all(word in printed for word in ("axe", "tool", "41", "52", "63", "74", "chop.", "sharp."))
        assert numbered == any("1/1" in line and len(line) < 20 for line in lines(run))


def lines(run):
    return PdfDocument(run.out / "cards.pdf")[0].get_textpage().get_text_range().splitlines()


@each_theme
def test_a_theme_needs_no_column_but_one(check, theme):
    assert not check(kit("c.csv", f"theme: {theme}"), files={"c.csv": "title\nAxe\n"}).diagnostics


def test_a_default_is_worked_out_from_other_columns(build):
    keys = "theme: modern", """defaults: {text: "Pay {= wood + stone} for {title}.", flavor: "{G} stays"}"""
    run = build(
        kit("c.csv", *keys), "--format", "pdf", files={"c.csv": "title,Wood,Stone,text\nHut,2,3,\nInn,1,,Free.\n"}
    )
    printed = pdf_text(run.clean().out / "cards.pdf")
    assert "Pay 5 for Hut." in printed and "Free." in printed and "Pay 1" not in printed and "{G} stays" in printed
    assert build(kit("c.csv", "theme: modern", "defaults: {cost: '{= wod}'}")).codes == ["unknown-field"]


def test_shaped_cards_that_are_folded_say_how_to_cut_them(check):
    text = kit("[{title: A}]", "theme: modern", "shape: round")
    assert "outline on its front" in check(text, "--sides", "fold").only("folded-shape")["hint"]
    assert not check(text).diagnostics


def test_a_column_can_stand_side_by_side(build):
    children = ["{rect: [auto, 10], fill: '#f00'}"] * 2
    run = build(column("[{wide: yes}]", *children, keys="gap: 2, side_by_side: '{wide}',"), "--format", "pdf")
    assert red_boxes(run.clean()) == [(5, 5, 24, 78), (31, 5, 24, 78)]


@pytest.mark.parametrize("name", NAMED)
def test_a_bright_colour_can_be_read_on_ink(name):
    assert contrast_ratio(parse_color(f"bright {name}"), INK) >= 4.5


def test_a_list_with_no_header_row_is_told_the_line_to_paste(check):
    files = {"c.csv": "Printing;1450;;Movable type.\nSteam;1712;;A pump for mines.\nRadio;1895;;Across a garden.\n"}
    line = "{file: c.csv, header: [title, B, C, text]}"
    assert check(kit("c.csv", "theme: modern"), files=files).only("unknown-column")["hint"].endswith(line)
    assert check(kit(line, "theme: modern")).clean().parts["cards"]["pieces"] == 3


def test_a_column_of_victory_points_is_not_dropped_in_silence(check):
    note = check(kit("c.csv", "theme: modern"), files={"c.csv": "title,VP\nMill,2\n"}).only("unused-column")
    assert "columns: {points: VP}" in note["hint"]


@pytest.mark.parametrize(("name", "count"), [("duel", 17), ("engine", 17), ("pack", 52)])
def test_an_example_deck_is_short_and_builds_strictly(build, name, count):
    assert len((EXAMPLES / name / "kit.yaml").read_text("utf-8").splitlines()) < 60
    (part,) = build(EXAMPLES / name, "--strict", "--format", "pdf").clean().parts.values()
    assert part["pieces"] == count


def test_the_packs_cards_have_as_many_pips_as_their_rank(build):
    from PIL import ImageDraw

    sheet = raster(build(EXAMPLES / "pack", "--format", "pdf").out / "cards.pdf", 0, 50.8).convert("L")
    pips = Counter()
    for index in range(1, 9):
        x, y = 19.5 + 127 * (index % 3), 30.3 + 177.8 * (index // 3)
        middle = sheet.crop((x + 26, y + 16, x + 101, y + 162)).point(lambda level: 255 * (level > 128))
        for at in ((u, v) for u in range(0, middle.width, 3) for v in range(0, middle.height, 3)):
            if middle.getpixel(at) == 0:
                before = middle.histogram()[0]
                ImageDraw.floodfill(middle, at, 255)
                pips[index + 1] += before - middle.histogram()[0] > 60
    assert pips == {rank: rank for rank in range(2, 10)}
