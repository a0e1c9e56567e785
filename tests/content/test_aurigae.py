import re
import shutil
from collections import Counter
from ctypes import c_double

import pytest
import yaml
from pypdfium2 import PdfDocument, raw
from shapely import Polygon, affinity, box

from printgen.kinds.track.course import Course
from printgen.source.bundled import list_bundled_kits
from tests.reading import MM, pixel, raster

KIT = list_bundled_kits()["aurigae"].parent
DICE = {
    "Noir": ("0 0 −1 −1 −1 +3", "1 1 1 2 3 3"),
    "Jaune": ("0 0 0 −1 +1 +1", "1 1 2 2 3 3"),
    "Rouge": ("0 0 −1 +1 +1 +1", "1 2 2 2 3 3"),
    "Blanc": ("0 −1 +1 +1 +1 +1", "1 2 2 3 3 3"),
    "Bleu": ("−1 +1 +1 +1 +1 +2", "1 2 3 3 3 3"),
    "Vert": ("−1 +1 +1 +1 +2 +2", "1 2 3 3 3 4"),
}
NAMES = {
    "Malus": "Cheval étourdi; Corruption Scipienne; Diarrhée explosive; Essieux rouillés; Essieu saboté;"
    " Festin gras rapaxien; Fête fortii; Fouet saboté; Malédiction aurige; Malédiction chevaux; Poison",
    "Bonus": "Bénédiction aurige; Bénédiction chariot; Bon augure; Diète rapaxienne; Diète Scipienne;"
    " Endurance de Gillius; Entraînement fouet; Graisse d’Athéna sur les essieux; Stéroïdes chevaux;"
    " Support d’influence Octavien; Support financier scipien",
    "Événement": "Attroupement de groupies; Coup de fouet; Cri des amazones; Ébloui par le soleil;"
    " Empereur insatisfait; Empereur satisfait; Grappin; Intervention de la foule;"
    " Intervention de la garde prétorienne; Le bonus de bonus; On la veut pas; Sang béni de Perseus;"
    " Rage de Davius; Vent de bonheurage",
    "Événement permanent": "Spotapis; Tempête de sable; Trou de vase",
    "Scipii · règle maison": "Bouteilles Mal Fixées; Chef de Meute; Injection de Krupnik; Venus Vitrix Fortuna; Jawa",
    "Fortii · règle maison": "Déjeuner du Champion; Bond du Lion; Insensibilité du Padre Gilius; Ingénierie Fortii;"
    " Charge du Lion",
    "Octavii · règle maison": "Miel; Hurlement de l’Ours; Kroninerie; Le Pouvoir des Tambours; Rage de l’Ours",
    "Rapax · règle maison": "Bouffe Rapaxienne; Carotte aux Chevaux; Poussée Rapaxienne; Vol Plané; Furie",
}
PLACES = [(9.75 + 63.5 * column, 15.15 + 88.9 * row) for row in range(3) for column in range(3)]


@pytest.fixture(scope="module")
def game(french):
    return french("aurigae")


def letters(page):
    """(letter, x, y, points) at each letter's origin. pdfium reads these crowded pages far faster than pdfplumber."""
    text, x, y, matrix = page.get_textpage(), c_double(), c_double(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetMatrix(text, index, matrix)
        size = raw.FPDFText_GetFontSize(text, index) * abs(matrix.a)
        if (letter := chr(raw.FPDFText_GetUnicode(text, index))).strip():
            yield letter, x.value * MM, 297 - y.value * MM, round(size, 2)


def spelled(path):
    return "".join(letter[0] for page in PdfDocument(path) for letter in letters(page))


@pytest.fixture(scope="module")
def cards(game):
    """Each card's front and back, as its letters with their places on the card."""

    def card(page, left, top):
        return [(c, x - left, y - top, size) for c, x, y, size in page if 0 < x - left < 63.5 and 0 < y - top < 88.9]

    pages = [list(letters(page)) for page in PdfDocument(game.out / "cards.pdf")]
    sides = zip(pages[::2], pages[1::2], strict=True)
    return [(card(front, x, y), card(back, 146.5 - x, y)) for front, back in sides for x, y in PLACES][:98]


def words(side, left=0, top=0, right=63.5, bottom=88.9):
    return "".join(letter for letter, x, y, _ in side if left < x < right and top < y < bottom)


def test_every_piece_is_there(game):
    counts = {"cards": 98, "board": 3, "chariots": 4, "mats": 4, "tokens": 32, "dice": 12, "stickers": 12, "box": 1}
    assert {name: game.parts[name]["pieces"] for name in counts} == counts
    assert game.parts["board"]["spaces"] == 20 + 3 and game.parts["mats"]["spaces"] == 4 * 2 * 6
    assert spelled(game.out / "tokens.pdf").count("SESTERTIVS") == 20


def test_every_card_is_printed_with_its_type(cards):
    found = Counter((words(front, left=17, bottom=15.5), words(front, top=50, bottom=56)) for front, _ in cards)
    assert found == {
        (name.replace(" ", ""), type.replace(" ", "")): 1 if "maison" in type else 2
        for type, names in NAMES.items()
        for name in names.split(";")
    }


def test_red_cards_move_the_right_die(cards):
    badges = Counter(words(front, right=17, bottom=26) for front, back in cards if "Malus" in words(back))
    assert badges == {"−1aurige": 12, "−1chariot": 10, "+1aurige": 12, "+1chariot": 8, "Veto4malus": 2}


def test_each_pile_has_its_back(cards):
    piles = Counter(words(back, top=60) for _, back in cards)
    assert piles == {"Bonus·Malus": 44, "Événement": 34, "Scipii": 5, "Fortii": 5, "Octavii": 5, "Rapax": 5}


def test_bonuses_and_maluses_look_alike_face_down(game):
    assert raster(game.out / "cards.pdf", 1, 40).tobytes() == raster(game.out / "cards.pdf", 7, 40).tobytes()


def test_only_permanent_events_have_a_gold_border(game, cards):
    sheet = raster(game.out / "cards.pdf", 16)
    gold = [pixel(sheet, 210, x + 3.1, y + 65) == pytest.approx((201, 161, 59), abs=8) for x, y in PLACES]
    assert gold == ["permanent" in words(front, top=50, bottom=56) for front, _ in cards[72:81]] and any(gold)


def test_rules_are_legible_and_text_is_safe_from_the_cut(cards):
    for front, back in cards:
        assert min(size for _, _, y, size in front if 57 < y < 75) >= 8.5
        assert all(4.5 < x < 58 and 7 < y < 84 for _, x, y, _ in front + back)


def test_each_design_has_its_own_emblem():
    designs = yaml.safe_load((KIT / "cards.yaml").read_text("utf-8"))["cards"]
    assert len({card["icon"] for card in designs}) == len(designs) == 59


@pytest.mark.parametrize("part", ["dice", "stickers"])
def test_dice_have_the_games_faces(game, part):
    faces = re.findall(rf"([+−]?\d)({'|'.join(DICE)})", spelled(game.out / f"{part}.pdf"))
    printed = [sorted(faces[first : first + 6]) for first in range(0, len(faces), 6)]
    wanted = [sorted((face, color) for face in die.split()) for color, pair in DICE.items() for die in pair]
    assert sorted(printed) == sorted(wanted)


def test_each_space_holds_four_chariots():
    parts = yaml.safe_load((KIT / "kit.yaml").read_text("utf-8"))["parts"]
    oval, side = parts["board"]["boards"][0]["tracks"][0], parts["chariots"]["square"] - 1
    length, lane = oval["size"]
    for stretch in Course.of(oval["spaces"], length, lane, lane).lay_out_spaces(False):
        space = Polygon(stretch.outline.transform(stretch.middle.inverse()).flatten()[0])
        base = box(0, 0, side, side)
        bases = [affinity.translate(base, x, y) for x in (-side, 0) for y in (-side * 0.6, side * 0.4)]
        assert all(space.contains(each) for each in bases)


def test_a_real_effect_can_be_put_in(build, folder):
    shutil.copytree(KIT, folder, dirs_exist_ok=True)
    deck = (folder / "cards.yaml").read_text("utf-8")
    real = "icon: honeypot\n    badge: -1\n    unit: turn\n    text: Un rival **reste collé**.\n    flavor: Miam.\n"
    (folder / "cards.yaml").write_text(
        re.sub(r"icon: honeypot.*?house: yes\n", real, deck, count=1, flags=re.S), "utf-8"
    )
    text = spelled(build(folder, "--only", "cards", "--format", "pdf").clean().out / "cards.pdf")
    assert "restecollé" in text and text.count("règlemaison") == 19
