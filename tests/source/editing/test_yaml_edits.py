"""Edits to YAML change the bytes that they must, and no others."""

import difflib
import random
import re
import textwrap

import pytest
import yaml

from printgen.model.diagnostic import KitError
from printgen.source.bundled import CONTENT
from printgen.source.editing.text_file import TextFile, replace_text
from printgen.source.editing.yaml_edits import YamlEdit, edit_yaml

KIT = """\
# My game
title: 'Épée 🗡'   # the name
parts:
  cards:
    kind: deck   # a deck
    color: #b02a2a
    size: [63,  88]
    back:
    cards:
      # The first
      - {title: "Axe", cost: 1}   # sharp
      # The second
      - title: Bow
        text: |
          Shoot.
          Twice.

# The end
"""
TEXTS = ["plain", "a: b", "#1", "{x}", "l'été, 2", "two\nlines", " padded ", "-", "- a", "null", "", "=1+1", "é\u2028🗡"]
FILES = sorted([*CONTENT.glob("kits/*/*.yaml"), *CONTENT.glob("templates/*/*.yaml")])
CARDS = ["parts", "cards", "cards"]


def load(text):
    return yaml.load(text, yaml.BaseLoader)


def list_changed_lines(before, after):
    return [line for line in difflib.ndiff(before.split("\n"), after.split("\n")) if line[0] in "+-"]


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (("set", ["title"], "L'arc"), "'Épée 🗡'", "'L''arc'"),
        (("set", ["parts", "cards", "size"], [63, 90.5]), "88]", "90.5]"),
        (("set", ["parts", "cards", "color"], "red"), "#b02a2a", "red"),
        (("set", ["parts", "cards", "back"], "default"), "back:", "back: default"),
        (("set", ["parts", "cards", "theme"], "comic"), "back:\n", "back:\n    theme: comic\n"),
        (("set", [*CARDS, 0, "title"], "Club"), '"Axe"', '"Club"'),
        (("set", [*CARDS, 0, "text"], "a, b"), "cost: 1}", 'cost: 1, text: "a, b"}'),
        (("set", [*CARDS, 1, "text"], "Shoot.\nOnce.\n"), "Twice", "Once"),
        (("remove", [*CARDS, 0, "cost"]), ", cost: 1", ""),
        (("remove", [*CARDS, 1, "title"]), "title: Bow\n        ", ""),
        (("remove", ["parts", "cards", "size"]), "    size: [63,  88]\n", ""),
        (("insert", [*CARDS, 1], {"title": "Net"}), "sharp\n", "sharp\n      - {title: Net}\n"),
        (("rename", ["parts", "cards"], "deck one"), "  cards:\n    kind", "  deck one:\n    kind"),
        (("set", ["parts", "map"], {"kind": "dungeon"}), "Twice.\n", "Twice.\n  map:\n    kind: dungeon\n"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_only_the_value_changes(edit, old, new, line_end):
    assert edit_yaml(KIT.replace("\n", line_end), YamlEdit(*edit)) == KIT.replace(old, new).replace("\n", line_end)


def test_an_entry_moves_with_its_comments():
    moved = edit_yaml(KIT, YamlEdit("move", [*CARDS, 0], 1))
    assert sorted(moved.split("\n")) == sorted(KIT.split("\n"))
    assert "# The second\n      - title: Bow" in moved and 'Twice.\n      # The first\n      - {title: "Axe"' in moved


def list_paths(data, path=()):
    for step, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield [*path, step]
        yield from list_paths(value, (*path, step))


def make_value(dice, depth=0):
    if depth > 1 or dice.random() < 0.6:
        return dice.choice(TEXTS)
    values = [make_value(dice, depth + 1) for _ in range(dice.randrange(4))]
    return values if dice.random() < 0.5 else {f"key {n}": value for n, value in enumerate(values)}


def make_edit(dice, data):
    """Returns an edit, and makes it in `data`."""
    *above, last = path = dice.choice(list(list_paths(data)))
    parent, value = data, make_value(dice)
    for step in above:
        parent = parent[step]
    action = dice.choice(["set", "remove", "add", "move"])
    if action == "set":
        parent[last] = value
    elif action == "remove":
        del parent[last]
    elif isinstance(parent, list):
        value = value if action == "add" else dice.randrange(len(parent))
        parent.insert(*((last, value) if action == "add" else (value, parent.pop(last))))
        action = "insert" if action == "add" else action
    elif action == "add":
        action, path = "set", [*above, name := f"new{dice.random()}"]
        parent[name] = value
    else:
        action, value = "rename", f"a: {dice.random()}"
        parent[value] = parent.pop(last)
    return YamlEdit(action, path, value)


def expand(data):
    """Returns data with aliases copied and merges made."""
    if isinstance(data, list):
        return list(map(expand, data))
    if not isinstance(data, dict):
        return data.rstrip("\n")
    merged = data.get("<<", [])
    bases = [expand(each) for each in (merged if isinstance(merged, list) else [merged])]
    own = {key: expand(value) for key, value in data.items() if key != "<<"}
    return {key: value for base in (*reversed(bases), own) for key, value in base.items()}


def try_edits(text, seed, count):
    dice = random.Random(seed)
    for _ in range(count):
        if not (data := expand(load(text))):
            return
        edit = make_edit(dice, data)
        try:
            after = edit_yaml(text, edit, "one")
        except KitError:
            # A key that a merge brings cannot be removed, and an alias cannot move above its anchor.
            assert edit.action != "set" and re.search(r"[ \[]\*\w|<<", text), edit
            continue
        assert expand(load(after)) == expand(data), edit
        if edit.action in ("insert", "rename", "move") and "*" not in text:
            assert sorted(re.findall(r"(?m)(?:^| )(# [^\r\n]*)", after)) == sorted(
                re.findall(r"(?m)(?:^| )(# [^\r\n]*)", text)
            )
        assert ("\r\n" in text) == ("\r\n" in after) and "\n" not in after.replace("\r\n", "") * ("\r" in text)
        text = after


@pytest.mark.parametrize("path", FILES[::3], ids=lambda path: f"{path.parent.name}/{path.name}")
def test_random_edits_of_bundled_kits_give_the_data_meant(path):
    try_edits(path.read_text("utf-8"), path.name, 5)


@pytest.mark.parametrize("seed", range(40))
def test_random_edits_of_an_awkward_kit_give_the_data_meant(seed):
    text = KIT.replace("#b02a2a", "red").replace("    back:\n", "") + "flat:\n- - a\n  - b\n- [1,\n   2]\nlast: |\n  x"
    try_edits(text.replace("\n", "\r\n") if seed % 2 else text, seed, 10)


@pytest.mark.parametrize("path", FILES[::3], ids=lambda path: f"{path.parent.name}/{path.name}")
def test_one_word_changes_one_line(path):
    data = load(text := path.read_text("utf-8"))
    words = [each for each in list_paths(data) if "<<" not in each and re.fullmatch(r"\w+", str(get(data, each)))]
    for where in random.Random(1).choices(words, k=3):
        assert len(list_changed_lines(text, edit_yaml(text, YamlEdit("set", where, "other"), "all"))) == 2


def get(data, path):
    return get(data[path[0]], path[1:]) if path else data


SHARED = textwrap.dedent("""\
    a: &base
      size: &size 3   # shared
      color: red
    b: *base
    c: {<<: *base, width: *size}
    """)


@pytest.mark.parametrize("path", [["a", "color"], ["b", "color"], ["c", "color"], ["c", "width"], ["a", "size"]])
def test_a_shared_value_asks_and_then_changes_all_or_one(path):
    edit, before = YamlEdit("set", path, "9"), expand(load(SHARED))
    with pytest.raises(KitError, match="shared-value"):
        edit_yaml(SHARED, edit)
    together = edit_yaml(SHARED, edit, "all")
    assert together == SHARED.replace(" red" if path[1] == "color" else " 3", " 9")
    before[path[0]][path[1]] = "9"
    assert expand(load(edit_yaml(SHARED, edit, "one"))) == before


def test_removing_an_anchor_keeps_what_its_aliases_hold():
    before = expand(load(SHARED))
    assert expand(load(edit_yaml(SHARED, YamlEdit("remove", ["a"])))) == {"b": before["b"], "c": before["c"]}


@pytest.mark.parametrize("seed", range(30))
def test_random_edits_of_shared_values_give_the_data_meant(seed):
    try_edits(SHARED, seed, 3)


def test_a_broken_file_is_left_alone():
    with pytest.raises(KitError, match="not valid YAML"):
        edit_yaml("a: [", YamlEdit("set", ["a"], "b"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_keeps_its_encoding(encoding):
    text = "title: Épée légère\r\nsize: mini\r\n"
    mark = b"\xfe\xff" * (encoding == "utf-16-be")
    file = TextFile.decode(mark + text.encode(encoding))
    saved = file.encode(edit_yaml(file.text, YamlEdit("set", ["size"], "très")))
    assert saved == mark + text.replace("mini", "très").encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_never_lost():
    file = TextFile.decode("title: Épée légère".encode("cp1252"))
    with pytest.raises(KitError, match="needs-unicode"):
        file.encode("title: 剣")
    assert file.encode("title: 剣", as_unicode=True).decode("utf-8-sig") == "title: 剣"


def test_typed_text_keeps_each_line_s_end():
    assert replace_text("a\r\nb\nc\r\nd", "a\nb\nnew\nc\nD\n") == "a\r\nb\nnew\r\nc\r\nD\r\n"
