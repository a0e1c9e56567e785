"""A whole kit at a print shop: every product, the box, the order list, and what is left out."""

import re
import tomllib

import PIL.Image
import PIL.ImageChops
import pytest

import printgen
from printgen.shops import find_bundled_shops
from printgen.source.yaml.loader import read_bundled
from tests.conftest import run_command
from tests.reading import MM, pdf_pages
from tests.shops.decks import GREEN, NAVY, RED, deck, plain_picture
from tools.examples import ROOT

CARDS = "  cards: {kind: deck, back: default, cards: [{title: Axe, copies: 3}]}\n"
TRACKS = "tracks: [{spaces: 3}]"
GAME = f"""
title: Fair
parts:
{CARDS}
  board: {{kind: track, boards: [{{size: [10in, 5in], color: "#1a6a3a", {TRACKS}}}], markers: [{{icon: crown}}]}}
  coins: {{kind: tokens, size: 1in, color: "#203060", tokens: [{{text: 1, copies: 9}}, {{text: 5, shape: square}}]}}
  land: {{kind: tokens, size: 1.75in, shape: hexagon, tokens: [{{title: Wood, icon: pine-tree, back: same}}]}}
  heroes: {{kind: standees, standees: [{{name: Ann, icon: crown, color: "#b02a2a"}}]}}
  dice: {{kind: dice, size: 16, dice: [{{name: Luck, faces: [1, 1, 2, 2, 3, 3], copies: 2}}, {{name: Big, faces: 20}}]}}
  labels: {{kind: dice, style: stickers, dice: [{{name: Red, faces: 6}}]}}
  rules: {{kind: sheet, text: "# Rules\\n\\nOne.\\n\\n\\\\pagebreak\\n\\nTwo.\\n\\n\\\\pagebreak\\n\\nThree."}}
  pit: {{kind: arena, fold: tray}}
"""


def sizes(folder):
    return {path.relative_to(folder).as_posix(): PIL.Image.open(path).size for path in folder.rglob("*.png")}


def notes(run, code):
    return [each for each in run.diagnostics if each["code"] == code and each["severity"] == "note"]


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fair")
    (folder / "fair.yaml").write_text(GAME)
    return run_command("export", folder / "fair.yaml", "--shop", "tgc", "--strict", output=folder / "out").clean()


def test_every_product_has_the_shops_pixels(fair):
    def both(stem, copies, size):
        return {f"{stem}[{side},{copies}].png": size for side in ("face", "back")}

    assert sizes(fair.out / "tgc") == {
        **both("cards/Axe", 3, (825, 1125)),
        **both("board/HalfBoard/board", 1, (1575, 3075)),
        **both("coins/LargeCircleChit/1", 9, (375, 375)),
        **both("coins/LargeSquareChit/5", 1, (375, 375)),
        **both("land/SmallHexTile/Wood", 1, (675, 600)),
        **both("heroes/LargeStandee/Ann", 1, (375, 975)),
        **{f"dice/CustomColorD6 Luck/side{n}.png": (180, 180) for n in range(1, 7)},
        **{f"labels/DiceSticker/Red {n}[face,1].png": (188, 188) for n in range(1, 7)},
        **{f"rules/JumboBooklet/page00{n}.png": (2475, 3075) for n in range(1, 5)},
    }


@pytest.mark.parametrize(
    ("name", "color"),
    [
        ("board/HalfBoard/board[face,1]", GREEN),
        ("coins/LargeCircleChit/1[face,9]", NAVY),
        ("heroes/LargeStandee/Ann[face,1]", RED),
    ],
)
def test_colour_reaches_the_end_of_the_shops_bleed(fair, name, color):
    image = PIL.Image.open(fair.out / f"tgc/{name}.png")
    w, h = image.size
    edge = [(x, y) for x in (0, w // 2, w - 1) for y in (0, h - 1)] + [(x, h // 2) for x in range(0, 42, 3)]
    assert all(image.getpixel(point) == pytest.approx(color, abs=24) for point in edge)


def test_what_cannot_be_made_is_named_with_the_nearest_sizes(fair):
    marker, d20 = notes(fair, "shop-size")
    assert "15 × 15 mm" in marker["message"] and "12.7 × 12.7 mm (Small Circle Chit)" in marker["hint"]
    assert '"Big" is of 20 faces' in d20["message"]
    assert [note["message"][:15] for note in notes(fair, "left-out")] == ["pit is left out"]
    assert list(fair.parts) == ["cards", "board", "coins", "land", "heroes", "dice", "labels", "rules"]


def test_one_list_covers_the_order(fair):
    text = (fair.out / "tgc/order-list.txt").read_text("utf-8")
    folders = {name.rsplit("/", 1)[0] for name in sizes(fair.out / "tgc")}
    assert set(re.findall(r"^    (.*)/$", text, re.MULTILINE)) == folders
    assert "Custom Color D6 (16 × 16 mm) · quantity: 2" in text and "quantity: 1, pages: 4" in text
    assert all(words in text.split("Left out")[1] for words in ("pit", "Big", "Small Circle Chit", "not been tried"))


@pytest.mark.parametrize(
    "part",
    [
        "{kind: tokens, size: SIZE, tokens: [{text: 1}]}",
        "{kind: dice, size: SIZE, dice: [{faces: 4}]}",
        "{kind: dice, size: SIZE, dice: [{faces: 8}]}",
    ],
)
def test_the_size_that_a_note_proposes_is_taken(export, part):
    run = export(f"parts:\n  it: {part.replace('SIZE', '28')}\n", "tgc", "--only", "it")
    size = run.only("shop-size")["hint"].rsplit("size: ", 1)[1]
    assert run.status == 1 and list(export(f"parts:\n  it: {part.replace('SIZE', size)}\n", "tgc").parts) == ["it"]


def test_every_size_in_the_data_is_cut_inside_its_pixels():
    shop = read_bundled(find_bundled_shops()["tgc"])
    for sold in (sold for each in (shop, *shop["products"]) for sold in each["sizes"] if "folds" not in sold):
        if "figure" not in sold and "D6" not in sold["name"]:
            spare = [int(n) - 300 * float(side[:-2]) for n, side in zip(sold["pixels"], sold["size"], strict=True)]
            assert all(0 <= each < 140 for each in spare), sold["name"]


def test_a_deck_of_a_size_not_sold_is_a_note_while_something_else_is_made(export):
    kit = f"parts:\n{CARDS}  odd: {{kind: deck, size: [50, 120], cards: [{{title: A}}]}}\n"
    run = export(kit, "drivethru", "--strict").clean()
    assert list(run.parts) == ["cards"] and "tarot" in run.only("shop-size")["hint"]
    assert export(kit, "drivethru", "--only", "odd").status == 1


def test_a_shop_of_cards_alone_names_the_other_parts(export):
    run = export(f"parts:\n{CARDS}  pit: {{kind: arena, fold: tray}}\n", "pdf", "--strict").clean()
    assert "pit" in run.only("left-out")["message"] and "- pit" in (run.out / "pdf/order-list.txt").read_text("utf-8")


def test_a_warning_in_another_part_does_not_fail_a_strict_export(export):
    kit = f"parts:\n{CARDS}  coins: {{kind: tokens, size: 1in, tokens: [{{image: dot.png}}]}}\n"
    run = export(kit, "tgc", "--strict", files={"dot.png": plain_picture((8, 8))}).clean()
    assert list(run.parts) == ["cards", "coins"] and notes(run, "low-resolution")


def box(cards, more=""):
    sides = "".join(
        f"    {side}: [{{rect: card, fill: '{color}'}}]\n"
        for side, color in (("front", "#b02a2a"), ("back", "#1a6a3a"))
    )
    return f"parts:\n  box:\n    kind: box\n    color: '#203060'\n    cards: {cards}\n{sides}    {more}\n"


@pytest.mark.parametrize(
    ("cards", "more", "product", "pixels", "lines"),
    [
        (36, "", "PokerTuckBox36", (2100, 1800), (202, 961, 1126, 1884, 351, 1409)),
        (37, "", "PokerTuckBox54", (2325, 1950), (280, 1038, 1281, 2039, 429, 1488)),
        (36, "thickness: 0.7", "PokerTuckBox72", (2550, 1950), (361, 1120, 1444, 2202, 512, 1571)),
        (50, "size: bridge", "BridgeTuckBox54", (2175, 1800), (298, 981, 1224, 1907, 448, 1506)),
        (80, "size: tarot", "TarotTuckBox90", (3000, 2475), (479, 1313, 1717, 2551, 596, 2029)),
    ],
)
def test_a_box_goes_on_the_smallest_net_and_its_faces_between_the_folds(export, cards, more, product, pixels, lines):
    image = PIL.Image.open(export(box(cards, more), "tgc").clean().out / f"tgc/box/{product}/outside1.png")
    a, b, c, d, top, bottom = lines

    def find(color):
        bands = [
            band.point(lambda n, level=level: 255 * (abs(n - level) < 3))
            for band, level in zip(image.split(), color, strict=True)
        ]
        return PIL.ImageChops.darker(PIL.ImageChops.darker(*bands[:2]), bands[2]).getbbox()

    assert image.size == pixels
    assert find(GREEN) == pytest.approx((a, top, b, bottom), abs=1)
    assert find(RED) == pytest.approx((c, top, d, bottom), abs=1)


def test_a_painted_box_keeps_its_painting(export):
    kit = "parts:\n  box: {kind: box, cards: 54, paint: {front: paint.png}}\n"
    run = export(kit, "tgc", files={"paint.png": plain_picture((2100, 2970))}).clean()
    image = PIL.Image.open(run.out / "tgc/box/PokerTuckBox54/outside1.png")
    assert [image.getpixel((x, 950)) for x in (160, 660, 1160, 1660)] == [RED] * 4 and notes(run, "shop-shape")


def test_a_deck_too_large_for_any_box_is_told_the_nearest(export):
    run = export(box(120) + CARDS, "tgc", "--strict").clean()
    assert "Poker Tuck Box 108" in notes(run, "shop-size")[0]["hint"] and list(run.parts) == ["cards"]


def test_aurigae_is_exported_or_named_part_by_part(tmp_path):
    run = run_command("export", "aurigae", "--shop", "tgc", "--strict", output=tmp_path).clean()
    named = {re.match(r"in (\w+)", note["message"])[1] for note in notes(run, "shop-size")}
    assert named == {"board", "mats", "tokens", "dice"}
    assert set(run.parts) == {"rules", "cards", "chariots", "box", "stickers"}
    assert sizes(run.out / "tgc/box") == {"PokerTuckBox108/outside1.png": (3075, 2250)}
    assert sizes(run.out / "tgc/rules") == {f"Document/page00{n}.png": (2550, 3300) for n in (1, 2)}
    (page,) = pdf_pages(run.out / "tgc/box-proof.pdf")
    walls = [shape for shape in page.rects + page.curves if abs(shape["height"] * MM - 1058 * 25.4 / 300) < 0.05]
    lefts = sorted({round(shape["x0"] * 300 / 72, 1) for shape in walls if shape["stroke"]})
    assert [x - lefts[0] + 75 for x in lefts] == pytest.approx([75, 556, 1313, 1793, 2552], abs=0.2)


def test_a_map_is_centred_on_the_smallest_board_that_holds_it(export):
    run = export('parts:\n  cave: {kind: dungeon, square: 20, map: "######\\n#@...#\\n######"}\n', "tgc").clean()
    assert (
        "white margin" in notes(run, "shop-paper")[0]["message"]
        and "game master" in notes(run, "left-out")[0]["message"]
    )
    assert set(sizes(run.out / "tgc/cave").values()) == {(1875, 1275)}


@pytest.mark.parametrize(
    ("shop", "size", "shape", "name", "pixels"),
    [
        ("tgc", "[63, 88]", "rect", "Euro Poker Deck", (825, 1125)),
        ("tgc", "square", "round", "Circle Deck", (1125, 1125)),
        ("tgc", "[3.75in, 3.25in]", "hexagon", "Hex Deck", (1200, 1050)),
        ("tgc", "[2.5in, 2.17in]", "hexagon", "Medium Hex Tile", (825, 750)),
        ("tgc", "[3.5in, 5.5in]", "rounded", "Jumbo Deck", (1125, 1725)),
        ("mpc", "square", "rect", "(square)", (1122, 1122)),
        ("mpc", "square", "round", "(circle)", (1122, 1122)),
        ("mpc", "[41, 63]", "rect", "mini American", (555, 816)),
    ],
)
def test_a_deck_goes_to_the_product_of_its_size_and_shape(export, shop, size, shape, name, pixels):
    front = "[{rect: bleed, fill: {linear: [red, blue]}}, {ellipse: [15, 15, 9, 9], fill: white, shadow: true}]"
    out = export(deck(size, "[{title: A}]", front, front) + f"    shape: {shape}\n", shop).clean().out / shop
    assert name in (out / "cards/how-to-order.txt").read_text("utf-8") and set(sizes(out).values()) == {pixels}


def test_mpc_knows_the_most_cards_of_each_size(export):
    run = export(deck("tarot", "[{title: A, color: red, copies: 200}]"), "mpc")
    assert run.status == 0 and "at most 160" in run.only("too-many-cards")["message"]
    assert "216" not in (run.out / "mpc/cards/how-to-order.txt").read_text("utf-8")
    assert (
        "deck of 160"
        in export(deck("tarot", "[{title: A, color: red, copies: 150}]"), "mpc").only("deck-size")["message"]
    )


def test_meinspiel_gets_no_hairline_and_is_told_of_small_reversed_text(export):
    front = "[{rect: bleed, fill: navy}, {rect: [9, 30, 20, 20], stroke: white, width: 0.1},"
    front += " {text: '{title}', box: [9, 9, 30, 9], size: 6, color: white}]"
    run = export(deck(front=front), "meinspiel", "--strict").clean()
    page = pdf_pages(run.out / "meinspiel/cards/fronts.pdf")[0]
    assert [shape["linewidth"] * MM for shape in page.rects + page.curves if shape["stroke"]] == [
        pytest.approx(0.18, abs=0.01)
    ]
    assert sorted(run.codes) == ["reversed-text", "thin-line"]
    assert "white pages" in (run.out / "meinspiel/cards/how-to-order.txt").read_text("utf-8")


def test_progress_runs_from_0_to_1(folder, tmp_path):
    (folder / "kit.yaml").write_text(deck())
    shares = []
    assert printgen.export(folder, "tgc", printgen.Options(output=tmp_path / "out"), progress=shares.append).ok
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1) and len(shares) > 2


def test_pillow_is_as_new_as_reportlab_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert "pillow>=13" in project["dependencies"]
