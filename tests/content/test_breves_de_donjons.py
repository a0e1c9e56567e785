"""The five kits of Brèves de Donjons, against the game's own figures."""

import re
import shutil
from functools import cache

import pypdfium2
import pytest

from printgen.source.bundled import bundled_kits
from tests.conftest import run_command
from tests.reading import pdf_pages, pdf_text

PIECES = {
    "blank-arena": {"arena": 1, "standees": 6, "life": 2},
    "dark-tower": {"arena": 1, "standees": 2, "life": 2},
    "howard": {"arena": 1, "cards": 4, "standees": 2, "life": 2},
    "space-force": {"arena": 1, "cards": 4, "standees": 4, "life": 4},
    "ursa-minor": {"arena": 1, "cards": 6, "standees": 2, "weapons": 6, "column": 1, "glory": 10},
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


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Each kit is built from a copy of its folder, as someone who started from it would."""
    root = tmp_path_factory.mktemp("breves")

    @cache
    def build(name):
        copy = shutil.copytree(bundled_kits()[name].parent, root / name)
        return run_command("build", copy, "--format", "pdf", "--strict", output=root / "out").clean()

    return build


@pytest.fixture
def text(built):
    return lambda name, part: pdf_text(built(name).out / f"{part}.pdf")


@pytest.mark.parametrize("name", PIECES)
def test_a_copy_builds_alone_with_every_piece(built, name):
    run = built(name)
    assert {
        part: facts.get("boards", facts["pieces"]) for part, facts in run.parts.items() if part != "rules"
    } == PIECES[name]
    assert (run.out / "print.pdf").stat().st_size < 5_000_000
    # pdfplumber would take minutes over the guide, whose pictures draw the arena again for each panel.
    job = pypdfium2.PdfDocument(run.out / "print.pdf")
    guide = " ".join(job[number].get_textpage().get_text_range() for number in range(2))
    assert all(word in guide for word in ("Saliba", "Julita", "officiel"))


@pytest.mark.parametrize("name", PIECES)
def test_it_passes_strict_in_english(tmp_path, name):
    assert run_command("check", name, "--lang", "en", "--strict", output=tmp_path).clean().parts["rules"]["sheets"] == 1


@pytest.mark.parametrize("name", PIECES)
def test_it_builds_on_letter_as_line_art(tmp_path, name):
    assert run_command("check", name, "--paper", "letter", "--ink-saver", output=tmp_path).status == 0


@pytest.mark.parametrize("name", ["blank-arena", "dark-tower", "howard", "ursa-minor"])
def test_the_rules_list_every_figure_and_mark_house_rules(text, name):
    rules = text(name, "rules")
    assert [figure for figure in FIGURES if figure not in rules] == []
    assert "Difficulté" in rules and "Facilité" in rules and "règle maison" in rules.lower()


@pytest.mark.parametrize(
    ("name", "life", "players"),
    [("blank-arena", 12, 2), ("dark-tower", 12, 2), ("howard", 12, 2), ("space-force", 5, 4)],
)
def test_each_player_has_a_life_track_and_a_marker(built, text, name, life, players):
    assert text(name, "life").count(" ".join(map(str, range(life, 0, -1)))) == players
    assert built(name).parts["life"]["markers"] == players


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
        ("ursa-minor", "weapons", list(WEAPONS)),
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


def test_minervas_column_runs_from_x_to_0_with_room_for_two_dice(built):
    page = pdf_pages(built("ursa-minor").out / "column.pdf")[0]
    steps = [word for word in page.extract_words() if re.fullmatch("[IVX]+|0", word["text"])]
    assert [step["text"] for step in steps] == ["X", "IX", "VIII", "VII", "VI", "V", "IV", "III", "II", "I", "0"]
    assert (steps[2]["top"] - steps[1]["top"]) * 25.4 / 72 >= 16
    spaces = [each for each in page.rects + page.curves if 16 <= each["height"] * 25.4 / 72 <= 20]
    assert sum(each["width"] * 25.4 / 72 >= 32 for each in spaces) >= 11
