"""The five kits of Brèves de Donjons, against the game's own figures."""

import re

import pypdfium2
import pytest

from tests.reading import pdf_pages, pdf_text

PIECES = {
    "blank-arena": {"arena": 1, "standees": 6, "life": 2},
    "dark-tower": {"arena": 1, "standees": 2, "life": 2},
    "howard": {"arena": 1, "cards": 4, "standees": 2, "life": 2},
    "space-force": {"arena": 1, "cards": 4, "standees": 4, "life": 4},
    "ursa-minor": {"arena": 1, "cards": 6, "standees": 2 + 6, "column": 1},
}
FIGURES = ["As", "Paire", "Suite (2)", "Tierce", "Suite (3)", "Quarte", "Suite (4)"]
WEAPONS = {
    "Filet barbelé": "Dégâts 1 · Portée 2 Entrave",
    "Gladius Nemesis": "Dégâts 2 · Portée 1 Lacération",
    "Cestus Inferno": "Dégâts 2 · Portée 3 Fournaise",
    "Trident Tempestus": "Dégâts 3 · Portée 2 Foudroiement",
    "Scutum": "Protection 2",
    "Manica": "Protection 1",
}


@pytest.fixture
def text(french):
    return lambda name, part: pdf_text(french(name).out / f"{part}.pdf")


@pytest.mark.parametrize("name", PIECES)
def test_it_has_every_piece_and_credits_the_authors(french, name):
    run = french(name)
    assert {
        part: facts.get("boards", facts["pieces"]) for part, facts in run.parts.items() if part != "rules"
    } == PIECES[name]
    # pdfplumber would take minutes over the guide, whose pictures draw the arena again for each panel.
    job = pypdfium2.PdfDocument(run.out / "print.pdf")
    guide = " ".join(job[number].get_textpage().get_text_range() for number in range(2))
    assert all(word in guide for word in ("Saliba", "Julita", "Gentes", "Jentey"))


@pytest.mark.parametrize("name", ["blank-arena", "dark-tower", "howard", "ursa-minor"])
def test_the_rules_list_every_figure_and_mark_house_rules(text, name):
    rules = text(name, "rules")
    assert [figure for figure in FIGURES if figure not in rules] == []
    assert "Difficulté" in rules and "Facilité" in rules and "règle maison" in rules.lower()


@pytest.mark.parametrize(
    ("name", "life", "players"),
    [("blank-arena", 12, 2), ("dark-tower", 12, 2), ("howard", 12, 2), ("space-force", 5, 4)],
)
def test_each_player_has_a_life_track_and_a_marker(french, text, name, life, players):
    assert text(name, "life").count(" ".join(map(str, range(life, 0, -1)))) == players
    assert french(name).parts["life"]["markers"] == players


@pytest.mark.parametrize(
    ("name", "part", "names"),
    [
        ("dark-tower", "standees", ["Sire Thomas", "Sire Johan de Maleterre"]),
        ("howard", "standees", ["Charles", "La chose qui fut Howard"]),
        ("howard", "cards", ["Le Pistolet", "Une photo de Howard", "Implacable", "Effrayante"]),
        ("space-force", "cards", ["Capitaine Calvin « Cal » Dicker", "Lieutenant Valérie « Val » Lulva"]),
        ("space-force", "cards", ["Professeur Xantax", "Bionical Tactical Unit BTU"]),
        ("space-force", "cards", ["Vif comme l’éclair", "Long fusil", "Appendices poulpiques", "Organes en titane"]),
        ("ursa-minor", "standees", ["Caius Quintus Novius", "Cyclope de Thessalonique"]),
        ("ursa-minor", "standees", list(WEAPONS)),
        ("ursa-minor", "rules", ["Vivats", "Second souffle", "Cadeau de la foule", "Huée", "Désarmement", "Full"]),
    ],
)
def test_names_are_printed_as_the_game_spells_them(text, name, part, names):
    printed = text(name, part)
    assert [each for each in names if each not in printed] == []


def test_weapon_cards_carry_their_figures(text):
    cards = text("ursa-minor", "cards")
    assert [name for name, figures in WEAPONS.items() if f"{name} {figures}" not in cards] == []
    assert cards.count("Règle maison") == 2


def test_there_are_ten_glory_tokens(french, text):
    assert french("ursa-minor").parts["column"]["markers"] == 10
    assert text("ursa-minor", "column").replace(" ", "").count("Gloire") == 10


def test_minervas_column_runs_from_x_to_0_with_room_for_two_dice(french):
    page = pdf_pages(french("ursa-minor").out / "column.pdf")[0]
    steps = [word for word in page.extract_words() if re.fullmatch("[IVX]+|0", word["text"])]
    assert [step["text"] for step in steps] == ["X", "IX", "VIII", "VII", "VI", "V", "IV", "III", "II", "I", "0"]
    assert (steps[2]["top"] - steps[1]["top"]) * 25.4 / 72 >= 16
    spaces = [each for each in page.rects + page.curves if 16 <= each["height"] * 25.4 / 72 <= 20]
    assert sum(each["width"] * 25.4 / 72 >= 32 for each in spaces) >= 11
