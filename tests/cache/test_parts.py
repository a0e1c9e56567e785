"""A part that an edit leaves alone comes from the cache, with the same files and the same messages."""

import os
import random
import shutil

import PIL.Image
import pytest

from printgen import api
from printgen.guide import step_lists
from printgen.pipeline import file_cache, part_cache
from printgen.pipeline.part_maker import PartMaker
from printgen.source.bundled import FONTS
from tests.cache.rebuilding import count_calls, read_files
from tests.conftest import run_command
from tests.pictures import saved

KIT = """
title: {title}
color: {color}
fonts: {{title: own.ttf}}
symbols: {{coin: {{icon: {icon}}}, logo: logo.png}}
parts:{blank_lines}
  cards:
    kind: deck
    cards: cards.csv
    back: default
    front:
      - {{text: "{{title}} :coin:", box: [6, 6, 51, 20], size: 11, font: named.ttf, shadow: true}}
      - {{text: small, box: [6, 60, 51, 8], size: 4}}  {comment}
      - {{icon: coin, box: [20, 30, 20, 20], mask: ellipse}}
  rules: {{kind: sheet, text: rules.md}}
  coins: coins.yaml
  crypt: {{kind: dungeon, map: "#####\\n@.x.#\\n#####\\n", legend: {{x: {{icon: coin}}}}}}
  box: {{kind: box, deck: cards}}
"""
PARTS = {"cards", "rules", "coins", "crypt", "box"}
FONT_FILES = sorted(FONTS.glob("alegreya/*.ttf"))
FLAGS = ["--ink-saver"], ["--paper", "letter"], ["--lang", "fr"], ["--separate"], ["--sides", "fold"], ["--gap", "3"]


class Game:
    """A kit of five parts, with a note in its list, and a warning that its layout earns once it is drawn."""

    def __init__(self, folder):
        self.folder, self.flags = folder, []
        self.keys = {"title": "Siege", "color": "red", "icon": "two-coins", "blank_lines": "", "comment": ""}
        self.files = {
            "cards.csv": "title,qty\nÉpée,20\nArc,2\n".encode("cp1252"),
            "rules.md": b"# Rules\n\nTake a :coin: each turn.\n",
            "coins.yaml": b"{kind: tokens, tokens: [{icon: coin, copies: 3}]}",
            "logo.png": saved(PIL.Image.new("RGB", (60, 60), "red")),
            "own.ttf": FONT_FILES[0].read_bytes(),
            "named.ttf": FONT_FILES[1].read_bytes(),
        }

    def replace(self, name, old, new):
        self.files[name] = self.files[name].replace(old, new)

    def build(self, *flags):
        """Saves the files, all with one date, and returns the messages as shown and the files of a build."""
        for name, data in (self.files | {"kit.yaml": KIT.format(**self.keys).encode()}).items():
            (self.folder / name).write_bytes(data)
            os.utime(self.folder / name, (1e9, 1e9))
        shutil.rmtree(output := self.folder.parent / "out", ignore_errors=True)
        run = run_command("build", self.folder, *self.flags, *flags, output=output)
        assert run.status == 0, run.stderr
        return run.diagnostics, run.stderr, read_files(run.out)


EDITS = {
    "cell": lambda game, dice: game.replace("cards.csv", b"Arc", b"Axe"),
    "rules": lambda game, dice: game.replace("rules.md", b"each", b"this"),
    "part's file": lambda game, dice: game.replace("coins.yaml", b"3", b"4"),
    "kit's font": lambda game, dice: game.files.update({"own.ttf": FONT_FILES[2].read_bytes()}),
    "part's font": lambda game, dice: game.files.update({"named.ttf": FONT_FILES[3].read_bytes()}),
    "symbol": lambda game, dice: game.keys.update(icon="crown"),
    "colour": lambda game, dice: game.keys.update(color="blue"),
    "moved lines": lambda game, dice: game.keys.update(blank_lines="\n\n"),
    "comment": lambda game, dice: game.keys.update(comment="# too small?"),
    "options": lambda game, dice: setattr(game, "flags", dice.choice(FLAGS)),
}


@pytest.fixture
def game(folder):
    return Game(folder)


@pytest.fixture
def made(monkeypatch):
    """Returns the names of the parts that were made since it was last called."""
    calls = count_calls(monkeypatch, PartMaker, "_make_part")
    return lambda: {calls.pop()[1] for _ in list(calls)}


@pytest.mark.parametrize("seed", range(2))
def test_a_rebuild_after_any_edit_equals_a_build_with_no_cache(game, seed):
    dice, before = random.Random(seed), game.build()
    assert {"guessed-encoding", "tiny-type"} <= {each["code"] for each in before[0]}
    for name in dice.sample(list(EDITS)[seed::2], len(EDITS) // 2):
        EDITS[name](game, dice)
        after = game.build()
        assert after == game.build("--no-cache") != before, name
        before = after


def test_only_the_edited_part_and_one_that_uses_another_are_made_and_encoded(game, made, monkeypatch):
    first = game.build()
    assert made() == PARTS
    assert game.build() == first and made() == {"box"}
    encoded = count_calls(monkeypatch, file_cache, "encode")
    game.replace("rules.md", b"each", b"this")
    game.build()
    assert made() == {"rules", "box"} and {job.name for _, job in encoded} == {"rules"}
    game.replace("rules.md", b"this", b"each")
    assert game.build() == first and made() == {"box"}


@pytest.mark.parametrize("place", ["title", "rules"])
def test_a_changed_picture_reaches_the_pages_that_show_it(game, place):
    game.keys["title"] = '"Siege :logo:"' if place == "title" else "Siege"
    game.replace("rules.md", b":coin:", b":logo:" if place == "rules" else b"coin")
    before = game.build("--format", "pdf")
    game.files["logo.png"] = saved(PIL.Image.new("RGB", (60, 60), "blue"))
    assert game.build("--format", "pdf") == game.build("--format", "pdf", "--no-cache") != before


def test_a_cached_part_still_lists_its_files_and_misses_one_that_is_gone(game, made):
    game.build()
    options = api.Options(output=game.folder.parent / "api")
    assert api.build(game.folder, options).inputs == api.check(game.folder, options).inputs
    (game.folder / "rules.md").unlink()
    assert [each.code for each in api.build(game.folder, options).diagnostics if each.severity == "error"] == [
        "missing-file"
    ]


def test_a_part_is_made_again_if_any_of_its_entries_is_lost(game, cache_folder):
    first, dice = game.build(), random.Random(1)
    for _ in range(2):
        entries = sorted(cache_folder.glob("*/*.entry"))
        for path in dice.sample(entries, len(entries) // 3):
            path.unlink()
        assert game.build() == first


def test_a_change_to_the_bundled_files_remakes_every_part(game, made, monkeypatch):
    game.build("--format", "pdf")
    made()
    monkeypatch.setattr(part_cache, "_describe_bundled_files", lambda: b"other labels")
    game.build("--format", "pdf")
    assert made() == PARTS


def test_the_guide_draws_the_steps_of_an_unchanged_part_once(build, monkeypatch):
    def make(height, rules, *flags):
        drawn.clear()
        pillar = f"{{kind: scenery, items: [{{model: pillar, height: {height}}}]}}"
        kit = f"parts: {{things: {pillar}, rules: {{kind: sheet, text: rules.md}}}}"
        return read_files(build(kit, "--format", "pdf", *flags, files={"rules.md": rules}).clean().out), len(drawn)

    drawn = count_calls(monkeypatch, step_lists, "list_object_steps")
    assert make(40, "Roll.")[1] == 1
    assert make(40, "Draw.") == (make(40, "Draw.", "--no-cache")[0], 0)
    assert make(50, "Draw.") == make(50, "Draw.", "--no-cache")


TOKENS = "{kind: tokens, tokens: [{icon: crown}]}"
MAP = f"parts:\n  a: {TOKENS}\n  b:\n    kind: dungeon\n    map: |\n       ####\n       @.#.\n"
RULES = f"parts:\n  a: {TOKENS}\n  b:\n    kind: sheet\n    text: >\n      Roll two dice.\n\n      Take <x>one</x>.\n"
EMBLEM = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0L9 9H0" stroke="red" fill="%s"/></svg>'
MISSING = ", ".join(f"{{title: A, image: pic{number}.png}}" for number in range(20))
# Each has a kit's files, and those that an edit replaces or, with None, deletes.
HIDDEN_INPUTS = {
    "a map's row that YAML takes for a comment": (
        {"kit.yaml": MAP + "      #.###\n"},
        {"kit.yaml": MAP + "      #..##\n"},
    ),
    "a map's indentation": ({"kit.yaml": MAP}, {"kit.yaml": MAP.replace("       ", "      ")}),
    "a text's line breaks": ({"kit.yaml": RULES}, {"kit.yaml": RULES.replace(" two", "\n      two")}),
    "a style's font in the captions": (
        {
            "kit.yaml": f"title: <x>Siege</x>\nstyles: {{x: {{font: big.ttf}}}}\nparts: {{a: {TOKENS}, b: {TOKENS}}}",
            "big.ttf": FONT_FILES[0].read_bytes(),
        },
        {"big.ttf": FONT_FILES[2].read_bytes()},
    ),
    "an emblem that had no filled shape": (
        {
            "kit.yaml": f"icon: e.svg\nparts: {{a: {TOKENS}, b: {{kind: deck, cards: [{{title: A}}], back: default}}}}",
            "e.svg": EMBLEM % "none",
        },
        {"e.svg": EMBLEM % "red"},
    ),
    "the count of missing files": (
        {
            "kit.yaml": f"parts: {{a: {{kind: sheet, text: a.md}}, b: {{kind: deck, cards: [{MISSING}]}}}}",
            "a.md": "Roll.",
            **{f"pic{number}.jpg": "" for number in range(20)},
        },
        {"a.md": None},
    ),
}


@pytest.mark.parametrize("case", HIDDEN_INPUTS)
def test_a_rebuild_notices_what_is_not_among_a_parts_values(folder, case):
    def build(files, *flags):
        for name, data in files.items():
            (folder / name).unlink(missing_ok=True)
            if data is not None:
                (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        shutil.rmtree(output := folder.parent / "out", ignore_errors=True)
        run = run_command("build", folder, "--draft", *flags, output=output)
        return run.stderr, read_files(output)

    before, after = map(build, HIDDEN_INPUTS[case])
    assert after == build({}, "--no-cache") != before


def test_a_deck_stays_cached_when_the_box_that_asks_for_it_changes(build, made):
    kit = "parts: {box: box.yaml, cards: {kind: deck, cards: [{title: A}]}}"
    build(kit, files={"box.yaml": "{kind: box, deck: cards}"}).clean()
    assert made() == {"box", "cards"}
    build(kit, files={"box.yaml": "{kind: box, title: Loot, deck: cards}"}).clean()
    assert made() == {"box"}


def test_a_part_is_cached_with_the_messages_of_its_pictures(build, made):
    crypt = "{kind: dungeon, style: cards, generate: {seed: 1, squares: [16, 12], rooms: 3}}"
    kit = f"fonts: {{text: own.ttf, title: own.ttf}}\nparts: {{a: {TOKENS}, b: {crypt}}}"
    files = {"own.ttf": FONT_FILES[0].read_bytes()}
    first = build(kit, files=files).diagnostics
    assert "font-style" in {each["code"] for each in first} and made() == {"a", "b"}
    assert build(kit, files=files).diagnostics == first and not made()
