"""The shops that take PNG files."""

import json

import PIL.Image
import pytest
from PIL import ImageChops

from tests.shops.decks import GREEN, GROUND, NAVY, RED, deck, every_colour, saved

PIXELS = {
    "mpc": {"poker": (822, 1122), "euro-poker": (816, 1110), "bridge": (747, 1122), "mini": (597, 822)},
    "tgc": {"poker": (825, 1125), "euro-poker": (825, 1125), "bridge": (750, 1125), "mini": (600, 825)},
    "png": {"poker": (750, 1050), "euro-poker": (744, 1039)},
}
PIXELS["mpc"] |= {"tarot": (897, 1497)}
PIXELS["tgc"] |= {"tarot": (900, 1500), "square": (1125, 1125)}
ONE = '[{title: Axe, color: "#b02a2a"}]'


def pictures(folder):
    return {path.relative_to(folder).as_posix(): PIL.Image.open(path) for path in sorted(folder.rglob("*.png"))}


def ground(image):
    """The colour of all four corners."""
    (color,) = {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}
    return color


@pytest.mark.parametrize(("shop", "size"), [(shop, size) for shop, sizes in PIXELS.items() for size in sizes])
def test_pixel_sizes_are_the_shops_and_bleed_fills_them(export, shop, size):
    images = pictures(export(deck(size, ONE), shop).clean().out / shop / "cards").values()
    assert sorted(map(ground, images)) == [NAVY, RED]
    for image in images:
        assert (image.size, image.mode) == (PIXELS[shop][size], "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_a_card_near_a_shops_size_is_centred_and_not_scaled(export):
    front = "[{rect: [6.1, 6.9, 50.8, 76.2], fill: black}]"
    image = pictures(export(deck("[63, 89.9]", ONE, front), "tgc").clean().out / "tgc/cards")["Axe[face,1].png"]
    left, top, right, bottom = image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
    assert (left, top, right - left, bottom - top) == pytest.approx((112.5, 113, 600, 900), abs=1.1)


def test_the_quick_way_gives_the_same_pixels_as_the_usual_one(export):
    kit = deck("poker", '[{title: Axe, icon: battle-axe, cost: 2, text: "Deals **2**."}]', None, None)
    out = export(kit, "png").clean().out
    PIL.Image.open(out / "png/cards/Axe.png").verify()
    quick = PIL.Image.open(out / "png/cards/Axe.png").convert("RGB")
    back = "[{image: dot.png, box: [9, 9, 2, 2]}]"
    export(f"{kit}    back: {back}", "png", files={"dot.png": saved(PIL.Image.new("RGB", (30, 30)))}).clean()
    difference = ImageChops.difference(quick, PIL.Image.open(out / "png/cards/Axe.png"))
    assert max(high for _, high in difference.getextrema()) <= 2


def test_mpc_numbers_every_copy(export):
    images = pictures(export(deck(), "mpc").clean().out / "mpc/cards")
    fronts = {"fronts/001.png": RED, "fronts/002.png": RED, "fronts/003.png": GREEN}
    assert {name: ground(image) for name, image in images.items()} == fronts | {f"backs/00{n}.png": NAVY for n in "123"}
    assert images["backs/001.png"].tobytes() == images["backs/002.png"].tobytes() != images["backs/003.png"].tobytes()


def test_tgc_puts_the_quantity_in_the_name(export):
    images = pictures(export(deck(), "tgc").clean().out / "tgc/cards")
    assert list(images) == ["Axe[back,2].png", "Axe[face,2].png", "Bow[back,1].png", "Bow[face,1].png"]


def test_png_gives_each_distinct_face_once(export):
    cards = "[{title: Axe, color: red, copies: 3}, {title: Axe, color: red}, {title: Bow, color: green}]"
    out = export(deck(cards=cards, front=f"[{GROUND}]", back="[{rect: card, fill: navy}]"), "png").clean().out
    assert list(pictures(out / "png/cards")) == ["Axe.png", "Bow.png", "cards-back.png"]


@pytest.mark.parametrize("shop", ["png", "tgc"])
def test_awkward_titles_give_safe_and_distinct_names(export, shop):
    titles = "../x", "a/b", "CON", "axe", "Axe", "axe-back", "x[face,9]"
    cards = "[" + ", ".join(f'{{title: "{title}", color: navy}}' for title in titles) + "]"
    run = export(deck(cards=cards), shop).clean()
    names = [name.casefold() for name in pictures(run.out / shop / "cards")]
    assert len(set(names)) == 14 == len(list(run.out.parent.rglob("*.png")))
    assert not any("/" in name or name.startswith(("con.", "con[", ".")) or name.count("[") > 1 for name in names)


def test_dpi_sharpens_pictures_too(export):
    photo = PIL.Image.new("L", (1500, 2100), "white")
    for x in range(0, 1500, 2):
        photo.paste(0, (x, 0, x + 1, 2100))
    kit = deck("poker", ONE, "[{image: lines.png, box: card}]", None)
    (image,) = pictures(export(kit, "png", "--dpi", 600, files={"lines.png": saved(photo)}).clean().out).values()
    assert image.size == (1500, 2100) and image.info["dpi"] == pytest.approx((600, 600), abs=0.01)
    darkest, lightest = image.crop((100, 100, 110, 110)).convert("L").getextrema()
    assert lightest - darkest > 100


def test_landscape_cards_are_turned_so_that_the_back_is_upright(export):
    corner = "[{rect: [10, 10, 5, 5], fill: black}]"
    images = pictures(export(deck("[88.9, 63.5]", ONE, corner, corner), "mpc").clean().out / "mpc/cards")
    dots = {name: image.convert("L").point(lambda level: 255 - level).getbbox()[:2] for name, image in images.items()}
    assert dots == {
        "fronts/001.png": pytest.approx((822 - 36 - 177, 36 + 118), abs=2),
        "backs/001.png": pytest.approx((36 + 118, 1122 - 36 - 177), abs=2),
    }


def test_a_picture_with_no_bleed_still_reaches_the_edge(export):
    files = {"card.png": saved(every_colour((750, 1050)))}
    out = export(deck("poker", ONE, "[{image: card.png, box: bleed}]"), "tgc", "--strict", files=files).clean().out
    image = pictures(out / "tgc/cards")["Axe[face,1].png"]
    assert image.getpixel((0, 560)) == pytest.approx(image.getpixel((45, 560)), abs=25)


def dealt(folder):
    """Each card's name, and the colours of its face and its back, found as the game finds them."""
    (deck,) = json.loads((folder / "cards.json").read_bytes())["ObjectStates"]
    assert (deck["Name"], deck["Nickname"]) == ("DeckCustom", "Game & Co: cards") and deck["Transform"]["scaleX"] == 1
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    files = folder.parent / "table-files"
    images = pictures(files)

    def cell(name, columns, rows, index):
        image = images[name.removeprefix(files.as_uri() + "/")]
        assert max(image.size) <= 4096 and image.width % columns == image.height % rows == 0
        width, height = image.width // columns, image.height // rows
        assert width / height == pytest.approx(63 / 88, abs=0.005) and index < columns * rows
        return image.getpixel((index % columns * width + 2, index // columns * height + 2))

    for card in deck["ContainedObjects"]:
        key, index = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(key)]
        grid = sheet["NumWidth"], sheet["NumHeight"], index
        assert 2 <= grid[0] <= 10 and 2 <= grid[1] <= 7 and sheet["BackIsHidden"]
        back = cell(sheet["BackURL"], *(grid if sheet["UniqueBack"] else (1, 1, 0)))
        yield card["Nickname"], cell(sheet["FaceURL"], *grid), back


def test_tts_deals_each_copy_with_its_own_back(export):
    out = export(deck(back=f"[{GROUND}]"), "tts").clean().out
    assert list(dealt(out / "tts/cards")) == [("Axe", RED, RED), ("Axe", RED, RED), ("Bow", GREEN, GREEN)]


def test_tts_spreads_a_large_deck_over_sheets_that_share_a_back(export):
    cards = "[" + ", ".join(f'{{title: {n}, color: "#00{n:02x}40"}}' for n in range(72)) + "]"
    out = export(deck(cards=cards, front=f"[{GROUND}]", back='[{rect: bleed, fill: "#203060"}]'), "tts").clean().out
    assert list(dealt(out / "tts/cards")) == [(str(n), (0, n, 64), NAVY) for n in range(72)]
    assert len(pictures(out / "tts/cards")) == 3


def test_tts_is_told_where_its_pictures_will_be(export, tmp_path):
    places = {"https://example.org/my-game": "https://example.org/my-game", tmp_path: tmp_path.as_uri()}
    for url, start in (places | {r"\\nas\games": "file://nas/games", r"D:\games": "file:///D:/games"}).items():
        saved_object = json.loads((export(deck(), "tts", "--url", url).out / "tts/cards/cards.json").read_bytes())
        assert saved_object["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"].rsplit("/", 1)[0] == start
