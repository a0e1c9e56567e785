from collections import Counter

import pypdfium2
import pytest
from PIL import ImageStat

from printgen.source.bundled import CONTENT
from tests.reading import MM

KIT = CONTENT / "kits" / "dungeon-crawl"


@pytest.fixture(scope="module")
def built(french):
    return french("dungeon-crawl")


def texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def test_the_counts_are_those_of_four_heroes(built):
    assert {name: part["pieces"] for name, part in built.parts.items()} == {
        "aid": 1,
        "rooms": 26,
        "torch": 1 + 30,
        "mat": 4,
    }
    rooms = Counter(" ".join(texts(built.out / "rooms.pdf")).split())
    assert [rooms[name] for name in ("Entrée", "Repaire", "Rencontre", "Salle")] == [1, 1, 4, 20]
    assert all(rooms[name] for name in ("piège", "Gobelin", "portail"))


def test_the_markers(built):
    with pypdfium2.PdfDocument(built.out / "torch.pdf") as document:
        # Below the board, and above the sheet's caption.
        front = "".join(document[0].get_textpage().get_text_bounded(bottom=20 / MM, top=152 / MM).split())
    names = {"Gobelin": 4, "Autel": 5, "Neutralisé": 7, "Torche": 1, "Boss": 1, "Concentration": 4, "SantéEnnemi": 4}
    assert {name: front.count(name) for name in names} == names
    assert front.count("Santé") == 4 + names["SantéEnnemi"]


def test_rooms_are_66_mm_with_one_to_four_corridors(built):
    exits = Counter()
    with pypdfium2.PdfDocument(built.out / "rooms.pdf") as document:
        for number in range(0, len(document), 2):
            image = document[number].render(2 * MM).to_pil().convert("L")
            for index in range(min(8, 26 - 4 * number)):
                x, y = 39 + 66 * (index % 2), 16.5 + 66 * (index // 2)
                mouths = [(x + 31, y + 2), (x + 60, y + 31), (x + 31, y + 60), (x + 2, y + 31)]
                patches = (image.crop([round(2 * mm) for mm in (a, b, a + 4, b + 4)]) for a, b in mouths)
                exits[sum(ImageStat.Stat(patch).mean[0] > 170 for patch in patches)] += 1
    assert sorted(exits) == [1, 2, 3, 4] and exits.total() == 26


def test_the_torch_board_has_an_act_on_each_side(built):
    front, back = texts(built.out / "torch.pdf")
    assert "Acte 1" in front and "Acte 2" in back


@pytest.mark.parametrize(
    ("language", "words", "room"),
    [("fr", "le jeu publié est nécessaire", "Porte du Repaire"), ("en", "need the published", "Lair Door")],
)
def test_the_aid_is_one_two_sided_sheet(build, language, words, room):
    run = build(KIT, "--strict", "--only", "aid", "--format", "pdf", "--lang", language).clean()
    front, back = texts(run.out / "aid.pdf")
    assert words in front and room in front and "Focus" in back
