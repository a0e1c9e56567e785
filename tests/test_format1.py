"""Kits keep opening: tests/format1 is never edited, and neither are these figures."""

from pathlib import Path

from tests.reading import pdf_text

# Kind and pieces.
PARTS = {
    "gate": ("arena", 1),
    "pit": ("arena", 1),
    "porch": ("arena", 1),
    "cards": ("deck", 4),
    "spells": ("deck", 3),
    "box": ("box", 1),
    "dice": ("dice", 3),
    "labels": ("dice", 2),
    "cave": ("dungeon", 5),
    "maze": ("dungeon", 1),
    "tiles": ("dungeon", 2),
    "rules": ("sheet", 1),
    "figures": ("standees", 3),
    "torches": ("standees", 1),
    "tokens": ("tokens", 5),
    "boards": ("track", 3),
    "short-dice": ("dice", 3),
    "short-tokens": ("tokens", 3),
    "short-figures": ("standees", 2),
    "short-tray": ("arena", 1),
    "oblong-tiles": ("dungeon", 2),
}
FLOOR_SQUARES = {"gate": 45, "pit": 12, "cave": 14, "maze": 56, "tiles": 9}
WORDS = {"cards": "Inflige 2 dégâts.", "spells": "007", "cave": "Vide.", "rules": "Le plus jeune commence."}


def test_format_1_opens_whole(build):
    run = build(Path(__file__).parent / "format1", "--strict").clean()
    assert {name: (part["kind"], part["pieces"]) for name, part in run.parts.items()} == PARTS
    assert {name: run.parts[name]["floor_squares"] for name in FLOOR_SQUARES} == FLOOR_SQUARES
    for name, words in WORDS.items():
        assert words in pdf_text(run.out / f"{name}.pdf")
