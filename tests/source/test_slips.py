"""The ordinary slips of someone who does not program: each gives one message, at its line, with its remedy."""

import pytest

from printgen.source import limits
from tests.reading import pdf_text

DECK = "parts:\n  d:\n    kind: deck\n"
CARDS = DECK + "    cards:\n"
ONE = "cards: [{title: A}]\n"
LIST = "title\nA\n"

SLIPS = {
    "curly quotes and a colon": (CARDS + "      - title: “Effet : piochez”\n", 5, "straight"),
    "curly quotes round a colour": (CARDS + "      - {title: A, color: “red”}\n", 5, "straight"),
    "curly quotes round a file": (DECK + "    cards: “a.csv”\n", 4, "straight"),
    "long dashes": (CARDS + "      – title: A\n      – title: B\n", 5, "plain hyphen"),
    "a long dash above a key": (CARDS + "      – title: A\n        text: b\n", 5, "plain hyphen"),
    "no space after dashes": (CARDS + "      -title: A\n      -title: B\n", 6, "a space"),
    "a French key": (DECK + "    taille: mini\n    " + ONE, 4, "Did you mean size?"),
    "a French kind": ("parts: {d: {kind: jetons}}", 1, "Did you mean tokens?"),
    "a French choice": ("parts: {d: {kind: tokens, shape: rond, tokens: [a]}}", 1, "Did you mean round?"),
    "type for kind": ("parts:\n  d:\n    type: deck\n    " + ONE, 3, "Did you mean kind?"),
    "no parts": ("title: X\nd:\n  kind: deck\n  " + ONE, 2, "parts:"),
    "a part alone": ("kind: deck\n" + ONE, 1, "parts:"),
    "a part with no name": ("parts:\n  kind: deck\n  size: mini\n  " + ONE, 2, "a name"),
    "a list of parts": ("parts:\n  - kind: deck\n    " + ONE, 2, "a name"),
    "a part not indented": ("parts:\nd:\n  kind: deck\n  " + ONE, 2, "indent"),
    "a key level with its part": (DECK + "  " + ONE, 4, "by 4"),
    "a key at the margin": (DECK + "    " + ONE + "back: default\n", 5, "by 4"),
    "a key too far in": (DECK + "      " + ONE, 4, "by 4"),
    "a field under its dash": (CARDS + "      - title: A\n      text: b\n", 6, "by 8"),
    "no colon": (DECK + "    cards\n      - title: A\n", 4, "key: value"),
    "an equals sign": (DECK + "    size = mini\n    " + ONE, 4, "key: value"),
    "no space in braces": ("parts: {d: {kind: tokens, size:20, tokens: [a]}}", 1, "size: 20"),
    "commas in braces": (CARDS + "      - {title: A, text: Piochez, jouez, ou passez}\n", 5, "quotes"),
    "a decimal comma among faces": ("parts:\n  d: {kind: dice, dice: [{faces: [0,5, 1, 2, 3, 4]}]}", 2, '"0,5"'),
    "a decimal comma among spaces": (
        "parts:\n  t: {kind: track, boards: [{tracks: [{spaces: [1, 1,5, 2]}]}]}",
        2,
        '"1,5"',
    ),
    "decimal commas in brackets": (DECK + "    size: [63,5, 88,9]\n    " + ONE, 4, "point"),
    "a backslash in quotes": (DECK + '    cards: "listes\\a.csv"\n', 4, "write /"),
    "a path on another computer": (DECK + "    cards: C:\\Users\\me\\a.csv\n", 4, "only its name"),
    "no extension": (DECK + "    cards: listes/a\n", 4, "a.csv"),
    "no folder": (DECK + "    cards: a.csv\n", 4, "listes/a.csv"),
    "quotes in quotes": (CARDS + '      - title: "Le "grand" roi"\n', 5, "single quotes"),
    "a bracket first": (CARDS + "      - title: [Action] Piochez\n", 5, "quotes"),
    "a dash first": (CARDS + "      - title: - 1 PV\n", 5, "quotes"),
    "a map not indented": ("parts:\n  m:\n    kind: dungeon\n    map: |\n    ###\n    ..@\n", 4, "6 spaces"),
    "a sign as a key": ("parts:\n  m:\n    kind: dungeon\n    legend:\n      *: chest\n", 5, "quotes"),
    "a part inside a part": ("parts:\n  a:\n    b:\n      kind: deck\n", 3, "remove the line b:"),
    "backticks": ("```yaml\n" + DECK + "    " + ONE + "```\n", 1, "delete"),
    "rich text": ("{\\rtf1\\ansi {\\f0 Times;}\nparts:\\par\n}", 1, "plain text"),
    "a map's export": ('{"version": "1", "rects": [], "doors": []}', 1, "import:"),
}


@pytest.mark.parametrize(("kit", "line", "remedy"), SLIPS.values(), ids=SLIPS)
def test_a_slip_gives_one_message(check, kit, line, remedy):
    run = check(kit, files={"listes/a.csv": LIST})
    assert run.status == 1 and len(run.diagnostics) == 1, run.stderr
    assert run.diagnostics[0]["line"] == line and remedy in run.diagnostics[0]["hint"], run.stderr


def test_a_decimal_comma_in_braces_is_read_as_meant(build):
    run = build(CARDS + "      - {title: A, text: Gagnez 1,5 point}\n", "--format", "pdf").clean()
    assert "Gagnez 1,5 point" in pdf_text(run.out / "d.pdf")


@pytest.mark.parametrize("name", ["PIÈCES/A.CSV", "pie\u0300ces/a.csv", ".\\pièces\\a.csv"])
def test_a_file_is_found_as_windows_or_macos_would_find_it(check, name):
    check(DECK + f"    cards: {name}\n", files={"pièces/a.csv": LIST}).clean()


def test_another_letter_case_does_not_lead_out_of_the_kit(check, folder, tmp_path):
    (tmp_path / "private.csv").write_text(LIST)
    (folder / "link.csv").symlink_to(tmp_path / "private.csv")
    check(DECK + "    cards: LINK.csv\n").only("outside-kit")


def test_a_near_kit_is_suggested(check, folder):
    check(DECK + "    " + ONE).clean()
    assert str(folder) in check(folder.with_name("gaem")).only("missing-file")["hint"]


def test_text_that_lacks_its_quotes_hides_nothing(check):
    run = check(CARDS + "      - title: Effet : a\n      - title: Effet : b\n        icon: gladiuss\n")
    assert [(d["code"], d["line"]) for d in run.diagnostics] == [
        ("yaml-syntax", 5),
        ("yaml-syntax", 6),
        ("unknown-icon", 7),
    ]


def test_a_bad_value_hides_no_icon_or_file(check):
    run = check("""
        parts:
          d:
            kind: tokens
            size: -3
            tokens:
              - {icon: gladiuss}
              - {color: rde, image: lost.png}
    """)
    assert run.codes == ["bad-value", "unknown-icon", "bad-color", "missing-file"]


def test_what_may_follow_from_a_bad_value_is_not_told(check):
    """The text would fit the tarot card that was meant, but not the poker card that stands in for it."""
    kit = DECK + "    size: tarot\n    cards: [{title: A, text: " + "word " * 370 + "}]\n"
    check(kit).clean()
    check(kit.replace("tarot", "poker")).only("text-overflow")
    check(kit.replace("tarot", "taro")).only("bad-value")


def test_a_bad_value_hides_nothing_in_a_part_that_it_needs(check):
    run = check("parts:\n  b: {kind: box, deck: d, color: rde}\n  d: {kind: deck, size: pokr, cards: [{title: A}]}\n")
    assert run.codes == ["bad-color", "bad-value"]


def test_a_fault_in_an_element_names_its_own_key(check):
    run = check(DECK + "    " + ONE + "    front: [{text: '{title}', align: centre}]\n")
    assert [each["message"].split()[0] for each in run.diagnostics] == ["align"]
    assert "box" in check(DECK + "    " + ONE + "    front: [{text: '{title}'}]\n").only("missing-key")["message"]


def test_a_flood_of_errors_is_cut_short(check):
    run = check(DECK + "    " + ONE + "".join(f"    key{n}: 1\n" for n in range(500)))
    assert run.codes == ["unknown-key"] * limits.ERRORS + ["limit"]
