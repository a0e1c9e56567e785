"""The command, its folders, the proof sheet and shops of one's own."""

import shutil

import PIL.Image
import pytest
from click.testing import CliRunner

from printgen.cli import main
from printgen.shops import list_shops
from tests.conftest import run_command
from tests.reading import MM, pdf_pages, pdf_text
from tests.shops.decks import SHOPS, deck, every_colour, plain_picture, saved

TWO_DECKS = """
parts:
  heroes: {kind: deck, back: default, cards: [{title: Knight, copies: 2}]}
  spells: {kind: deck, back: default, cards: [{title: Spark}]}
  dice: {kind: dice, dice: [{faces: [1, 2, 3, 4, 5, 6]}]}
"""
OWN = """
title: Corner Copies
format: png
files: {"{part} {slot}a.png": front, "{part} {slot}b.png": back}
bleed: 2
dpi: 254
max_cards: 3
order: Bring them on a stick.
"""


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def command(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)], catch_exceptions=False)


def test_the_bundled_shops_are_listed():
    assert sorted(list_shops()) == sorted([*SHOPS, "uvtt", "pcio", "screentop"])


@pytest.mark.parametrize("shop", SHOPS)
def test_aurigae_goes_to_every_shop(shop, tmp_path):
    run = run_command("export", "aurigae", "--shop", shop, "--only", "cards", "--strict", output=tmp_path).clean()
    assert run.parts["cards"]["pieces"] == 98
    assert sorted(path.name for path in (run.out / shop).iterdir()) == ["cards", "cards-proof.pdf"] + [
        "table-files"
    ] * (shop == "tts")
    files = list((run.out / shop / "cards").rglob("*.*"))
    assert [path.name for path in files if path.suffix not in (".pdf", ".png", ".json")] == ["how-to-order.txt"]
    pages = [len(pdf_pages(path)) for path in files if path.suffix == ".pdf"]
    assert pages == {"pdf": [196], "drivethru": [196], "meinspiel": [98, 98]}.get(shop, [])
    assert shop != "mpc" or len(files) == 197


@pytest.mark.parametrize("shop", SHOPS)
def test_the_same_kit_gives_the_same_bytes(export, folder, tmp_path, shop):
    front = "[{image: photo.jpg, box: bleed}, {image: veil.png, box: [9, 9, 25, 25]}]"
    files = {"photo.jpg": saved(every_colour(), "JPEG"), "veil.png": plain_picture((300, 300), (0, 0, 255, 99))}
    first = export(deck(front=front), shop, files=files).clean().out
    before = contents(first)
    shutil.rmtree(first)
    assert before == contents(run_command("export", folder, "--shop", shop, output=tmp_path / "out").out)


def test_a_part_that_is_no_deck_does_not_hold_up_an_export(export):
    kit = "parts:\n  pit: {kind: arena, fold: nonsense}\n  cards: {kind: deck, cards: [{title: A}]}\n"
    for shop in ("png", "tgc", "pcio"):
        run = export(kit.replace("A}]", "A}], back: default"), shop, "--strict").clean()
        assert list(run.parts) == ["cards"] and "pit is left out" in run.only("left-out")["message"]


def test_every_deck_is_exported_unless_only_is_given(export):
    run = export(TWO_DECKS, "pdf", "--only", "spells").clean()
    assert sorted(path.name for path in (run.out / "pdf").iterdir()) == ["spells", "spells-proof.pdf"]
    run = export(TWO_DECKS, "pdf").clean()
    assert {name: part["pieces"] for name, part in run.parts.items()} == {"heroes": 2, "spells": 1}
    assert len(export(TWO_DECKS, "pdf", "--only", "spells").report["kits"][0]["files"]) == 3
    assert (run.out / "pdf/heroes/heroes.pdf").exists()


def test_only_decks_can_be_exported(export):
    assert export(TWO_DECKS, "pdf", "--only", "dice").only("not-a-deck")["line"] == 4
    assert export("parts: {dice: {kind: dice, dice: [{faces: [1, 2, 3, 4, 5, 6]}]}}", "pdf").only("not-a-deck")["line"]


def test_stale_files_go_but_those_of_builds_other_shops_and_the_user_stay(export, build):
    out = export(deck(), "mpc").out
    export(deck(), "png")
    export(deck(), "pdf")
    (out / "mpc/cards/mine.txt").write_text("mine")
    build(deck(), "--format", "pdf", "--format", "png").clean()
    before = set(contents(out))
    export(deck(cards="[{title: Axe, color: navy}]"), "mpc").clean()
    assert {"pdf/cards/cards.pdf", "png/cards/Axe.png", "cards.pdf"} <= before
    assert before - set(contents(out)) == {f"mpc/cards/{side}/00{n}.png" for side in ("fronts", "backs") for n in "23"}


def test_a_failed_export_leaves_the_last_one_as_it_was(export):
    before = contents(export(deck(), "tgc").out)
    run = export(deck("[10, 10]"), "tgc")
    assert run.status == 1 and contents(run.out) == before


def test_the_proof_draws_trim_and_safe_lines_over_each_face(export):
    path = export(deck(), "meinspiel").clean().out / "meinspiel/cards-proof.pdf"
    (page,) = pdf_pages(path)
    for ground in (grounds := [shape for shape in page.rects if shape["fill"]]):
        later = page.rects[page.rects.index(ground) :]
        over = [s for s in later if s["stroke"] and abs(s["x0"] + s["x1"] - ground["x0"] - ground["x1"]) < 0.02]
        over = [s for s in over if abs(s["y0"] + s["y1"] - ground["y0"] - ground["y1"]) < 0.02]
        assert {(round(s["width"] * MM, 2), round(s["height"] * MM, 2)) for s in over} == {(69, 94), (63, 88), (55, 80)}
    assert len(grounds) == 4 and all(words in pdf_text(path) for words in ("2 × Axe", "1 × back of Bow", "MeinSpiel"))


def test_the_text_on_ordering_is_in_the_kits_language_and_gives_credit(export):
    def notes(kit, *flags):
        return (export(kit, "drivethru", *flags).clean().out / "drivethru/cards/how-to-order.txt").read_text("utf-8")

    plain, with_icon = notes(deck(top="credits: Art by us")), notes(deck(back="default"), "--lang", "fr")
    assert all(words in plain for words in ("Cards: 3", "63.5 × 88.9", "240%", "not been tried", "Art by us"))
    assert "game-icons" not in plain and "game-icons.net" in with_icon and "63,5 × 88,9" in with_icon


def test_a_shop_of_ones_own(export, folder):
    out = export(deck(), folder / "corner.yaml", files={"corner.yaml": OWN}).clean().out / "corner/cards"
    assert sorted(contents(out))[:3] == ["cards 001a.png", "cards 001b.png", "cards 002a.png"]
    assert PIL.Image.open(out / "cards 003b.png").size == (670, 920)
    assert "Bring them on a stick." in (out / "how-to-order.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("bleed", "blead", "unknown-key", 5),
        ("{part} {slot}a", "../{slot}", "bad-value", 4),
        ("{part} {slot}a", "/{slot}", "bad-value", 4),
        ("{part} {slot}a", "{slot.real}", "bad-value", 4),
        ("{part} {slot}a", "{colour}", "bad-value", 4),
        ("{part} {slot}a", "front", "bad-value", 4),
        ("format: png", "format: pdf", "bad-value", 4),
        ("dpi: 254", "dpi: 0", "bad-value", 6),
        ("dpi: 254", "sizes: [{size: [63, 88], pixels: [0, 5]}]", "bad-value", 6),
        ("dpi: 254", "sizes: [{size: [63, 88], pixels: [100, 100]}]", "bad-value", 6),
    ],
)
def test_a_fault_in_ones_own_shop_is_told_at_its_line(export, folder, old, new, code, line):
    run = export(deck(), folder / "corner.yaml", files={"corner.yaml": OWN.replace(old, new)})
    fault = run.only(code)
    assert fault["file"].endswith("corner.yaml") and fault["line"] == line and not run.out.exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ((), "--shop"),
        (("--shop", "drivethrough"), "Did you mean drivethru"),
        (("--shop", "mpc", "--dpi", "600"), "--dpi does not apply"),
        (("--shop", "png", "--dpi", "0"), "--dpi cannot be 0"),
        (("--shop", "png", "--icc", __file__), "--icc does not apply"),
        (("--shop", "pdf", "--url", "here"), "--url does not apply"),
    ],
)
def test_wrong_usage(tmp_path, flags, words):
    result = command("aurigae", "-o", tmp_path, *flags)
    assert result.exit_code == 2 and words in result.stderr and not list(tmp_path.iterdir())


def test_the_summary_says_what_to_open(folder, tmp_path):
    (folder / "kit.yaml").write_text(deck())
    result = command(folder, "--shop", "tgc", "-o", tmp_path / "out")
    assert result.exit_code == 0 and all(
        words in result.stdout for words in ("3 cards", "cards-proof.pdf", "how-to-order")
    )


@pytest.mark.parametrize("shop", ["uvtt", "tts"])
def test_a_map_that_shows_one_of_the_kits_symbols_is_exported_with_it(build, shop):
    def export(icon):
        dungeon = '{kind: dungeon, map: "#####\\n@.x.#\\n#####\\n", legend: {x: {icon: loot}}}'
        run = build(f"{{symbols: {{loot: {icon}}}, parts: {{d: {dungeon}}}}}", "--shop", shop, command="export").clean()
        return [path.read_bytes() for path in sorted(run.out.rglob("*.*")) if path.suffix in (".uvtt", ".png", ".jpg")]

    assert export("two-coins") != export("crown")
