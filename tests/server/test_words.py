"""The page's own data: its words in French, and the parts that it offers to add."""

import json
import re
import string
from pathlib import Path

import pytest
import yaml
from PIL import Image

from printgen.assets.icons import list_icon_names
from printgen.schema.forms import describe_forms
from printgen.server.messages import translate_message
from printgen.source.bundled import CONTENT

WEB = Path(__file__).parents[2] / "web" / "src"
ENGLISH = re.compile(r" (the|is|of|and|it|has|with|to|for|its|this|not|write) ")
MISTAKES = """
    title: Mistakes
    titel: Twice
    parts:
      unknown: {kind: dek}
      kindless: {title: Nothing}
      values: {kind: deck, cards: [{title: A}], size: huge, landscape: perhaps, fit: covr, radius: [1, 2]}
      theme: {kind: deck, cards: [{title: A}], theme: fantsy}
      file: {kind: deck, cards: nowhere.csv}
      list: {kind: deck, cards: list.csv}
      long: {kind: deck, cards: [{title: Long, text: LONG}]}
      icon: {kind: tokens, tokens: [{icon: swrod}]}
      colour: {kind: tokens, tokens: [{text: 1, color: rde}]}
      unseen: {kind: deck, cards: [{title: A, image: nowhere.png}, {title: B, icon: swrod}], theme: fantasy}
      font: {kind: deck, cards: [{title: A}], front: [{text: "{title}", box: card, font: Nothing}]}
      field: {kind: deck, cards: [{title: A}], front: [{text: "{titel}", box: card}]}
      faint:
        kind: deck
        cards: [{title: A}]
        front: [{text: "{title}", box: [5, 5, 40, 9], color: "#eeeeee"}, {text: B, box: [5, 20, 40, 9], size: 3}]
      blurred: {kind: deck, cards: [{title: A}], front: [{image: small.png, box: card}]}
      large: {kind: deck, cards: [{title: A}], size: [400, 400]}
      many: {kind: deck, cards: [{title: A, copies: 9999999}]}
      die: {kind: dice, dice: [{faces: [1, 2, 3]}]}
      box: {kind: box}
      mapless: {kind: dungeon}
      shapeless: {kind: dungeon, rooms: {hall: {note: Dust}}}
      rooms:
        kind: dungeon
        rooms: {hall: {rect: [1, 1, 4, 4]}, far: {rect: [8, 1, 2, 2]}}
        doors: [{at: [1, 2.5], type: entrance}, {at: [3, 2.5]}]
        furniture: [{at: [6.5, 3.5], draw: chest}]
      off: {kind: arena, fold: blocks, squares: [4, 4], blocks: [{tower: D4:F6}]}
      clash: {kind: arena, fold: blocks, squares: [4, 4], blocks: [{house: A1:B2}, {box: B2:C3}]}
      prop: {kind: arena, fold: tray, props: [{draw: well, at: Z9}], yard: 30}
"""


def load(name):
    return yaml.load((CONTENT / "page" / f"{name}.yaml").read_text("utf-8"), yaml.CBaseLoader)


def test_every_phrase_of_the_page_is_in_french_with_the_same_slots():
    code = "".join(path.read_text("utf-8") for path in WEB.rglob("*.ts*"))
    french = load("page.fr")
    assert {json.loads(each) for each in re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', code)} == french.keys()
    for english, words in french.items():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", words)), english


def list_fields():
    """Returns every key's name and field in the forms, with the fields of their items and entries."""
    groups = describe_forms()["groups"].values()
    fields = [pair for group in groups for pair in [("", group["short"]), *group["keys"].items()]]
    for name, field in fields:
        fields += [(name, field[inner]) for inner in ("items", "entries") if inner in field]
    return fields


def test_nearly_every_key_and_choice_has_a_french_label():
    names = {each for name, field in list_fields() for each in (name, *field.get("choices", ())) if each}
    missing = (names | describe_forms()["kinds"].keys()) - load("names.fr").keys()
    assert len(missing) <= 0.05 * len(names), missing


def test_french_help_matches_real_descriptions_and_covers_most():
    shops = [yaml.safe_load(path.read_text("utf-8")) for path in (CONTENT / "shops").glob("*.yaml")]
    described = [*shops, *(field for _, field in list_fields())]
    english = {each["description"] for each in described if "description" in each}
    french = load("help.fr")
    assert not french.keys() - english - {shop["title"] for shop in shops}
    assert len(english - french.keys()) <= 0.1 * len(english), english - french.keys()


def test_every_word_for_an_icon_is_in_some_name():
    french = load("icons.fr")
    known = {word for name in list_icon_names() for word in name.split("-")}
    assert not {word for words in french.values() for word in words.split()} - known
    assert "sword" in french["épée"].split() and french["croisée"] == "crossed"


def test_no_message_pattern_is_hidden_by_an_earlier_one():
    def fill(pattern):
        return pattern.format_map({slot: slot.upper() for _, slot, _, _ in string.Formatter().parse(pattern) if slot})

    for english, french in load("messages.fr").items():
        assert translate_message(fill(english)) == fill(french)


def assert_french(diagnostics):
    texts = [text for each in diagnostics for text in (each["message"], each.get("hint")) if text]
    french = {text: translate_message(text) for text in texts}
    assert not {text: words for text, words in french.items() if not words or ENGLISH.search(words)}


def test_common_mistakes_are_explained_in_french(check, folder):
    Image.new("RGB", (40, 40), "red").save(folder / "small.png")
    files = {"list.csv": "title,txet,copies,color\nA,Words,some,red\nB,Words,1,bleau\nC,Words,1,bleau\n"}
    run = check(MISTAKES.replace("LONG", "Many words. " * 300), files=files)
    assert len(run.diagnostics) >= 25 and len(set(run.codes)) >= 15, run.stderr
    assert_french(run.diagnostics)


def test_mistakes_in_conditions_lists_and_pictures_are_explained_in_french(check):
    tests = ["rare", "type est sort", "cost above 2", "spell", 'type == "spel"', 'type == "spell" or "item"']
    tests += ['"type" == "spell"', 'type == "spell", "item"', "type spell"]
    conditional = [{"text": "{title}", "box": [5, 5, 40, 9], "when": test} for test in tests]
    parts = {
        "conditions": {"cards": "list.csv", "front": conditional},
        "row": {"cards": [{"title": "A"}], "front": [{"box": [5, 5, 40, 3], "row": [{"icon": "sun", "box": [9, 9]}]}]},
        "inline": {"cards": [{"title": "A", "text": "Pay :swrod: or :zzzzzz: or :coin.png:"}]},
        "headless": {"cards": "headless.csv"},
        "pictures": {"cards": [{"title": "A", "image": "photo.jpg"}, {"title": "B", "image": "flowed.svg"}]},
        "wide": {"cards": [{"title": "A"}], "size": [250, 350]},
    }
    files = {
        "list.csv": "title,type,cost,rare,copies\nÃ‰pÃ©e,spell,1,yes,1\nArc,item,3,no,2\nTotal,,,,9\n",
        "headless.csv": "Axe,Sharp\nBow,Long\n",
        "photo.jpg": "\0\0\0\x18ftypheic\0\0\0\0mif1heic",
        "flowed.svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9"/><flowRoot>Axe</flowRoot></svg>',
    }
    run = check(json.dumps({"parts": {name: {"kind": "deck"} | part for name, part in parts.items()}}), files=files)
    assert len(run.diagnostics) >= 18, run.stderr
    assert_french(run.diagnostics)


@pytest.mark.parametrize(
    "text",
    [
        "title: Beware: wolves",
        "parts:\n\tcards: {kind: deck}",
        "title: [Wolves",
        'title: "Wolves',
        "title: 'L'ours'",
        "title: A\ntitle: B\nparts: {}",
        "title: A\nparts\ncolor: red",
        "parts:\n  cards:\n    kind: deck\n   size: mini",
        "parts:\n  - kind: deck",
        "title: A\n  parts:\n    cards: {kind: deck}",
        "parts:\n  cards:\n    kind: deck\n    cards:\n      -\xa0title: A",
        "parts:\n  map:\n    kind: dungeon\n    map:\n      #####\n      @...#\n      #####",
        "parts:\n  map:\n    kind: dungeon\n    map: |\n       ####\n      @...#\n      #####",
        "parts:\n  cards:\n    <<: deck",
    ],
)
def test_yaml_mistakes_are_explained_in_french(check, text):
    run = check(text + "\n")
    assert run.diagnostics
    assert_french(run.diagnostics)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_starter_builds_with_no_message(check, folder, language):
    starters = load("starters")
    (folder / "cards.csv").write_text(starters["deck"]["list"][language], "utf-8")
    parts = {name: each["part"] | ({"cards": "cards.csv"} if "list" in each else {}) for name, each in starters.items()}
    check(json.dumps({"language": language, "parts": parts}, ensure_ascii=False), "--strict").clean()
