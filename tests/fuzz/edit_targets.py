"""Targets for the editor's changes to files. An edit is refused, or another reader finds just the change meant."""

import csv
from contextlib import suppress
from io import BytesIO, StringIO

import yaml
from python_calamine import CalamineWorkbook

from printgen.model.diagnostic import KitError
from printgen.source.editing.delimited_edits import ListEdit, edit_delimited
from printgen.source.editing.xlsx_edits import edit_xlsx
from printgen.source.editing.yaml_edits import YamlEdit, edit_yaml
from tests.fuzz.judge import TESTS
from tests.fuzz.mutate import list_places, mistype, mutate_letters
from tests.workbooks import xlsx

YAML = """# A note
title: &name 'Crypt'  # why
parts:
  map:
    map: |
      ###
      #.#

    places: {A1: chest, "B2": [a, b]}
  deck:
    cards:
    - title: Axe
      text: >-
        Two
        lines
    -   {title: Bow, cost: }
    - - x
    back:
"""
_TEXTS = ("Axe", "12", "007", "a, b; c", 'say "hi"', "two\nlines", "é 🗡", "=1+1", "<b>&", "_x0041_", "- a: #b", "")


def _invent_text(random):
    text = random.choice(_TEXTS)
    return mutate_letters(text, random) if random.random() < 0.5 else text


def _trim(data):
    if isinstance(data, dict):
        return [(key, _trim(value)) for key, value in data.items()]
    return [_trim(each) for each in data] if isinstance(data, list) else data.rstrip("\n")


def yaml_edits(random, folder):
    text = YAML if random.random() < 0.8 else (TESTS / "format1_folds/kit.yaml").read_text("utf-8")
    text = mistype(text, random) if random.random() < 0.4 else text
    text = text.replace("\n", random.choice(("\n", "\r\n"))).removesuffix(random.choice(("", "\n")))
    try:
        data = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError:
        with suppress(KitError):
            edit_yaml(text, YamlEdit("set", ["title"], "A"))
        return "invalid"
    node, key, path = random.choice(list(list_places(data)))
    value = random.choice((word := _invent_text(random), word, [word, "b"], {"a": [{"b": word}]}, [], {}))
    action = random.choice(("set", "set", "remove", *(("insert", "move") if isinstance(node, list) else ("rename",))))
    value = {"move": random.randrange(len(node)), "rename": f"k{word}"}.get(action, value)
    (folder / "edit.txt").write_text(f"{text!r}\n{action} {path} {value!r}", "utf-8")
    try:
        result = yaml.load(edit_yaml(text, YamlEdit(action, path, value)), yaml.BaseLoader)
    except KitError:
        return "refused later"
    if action == "set":
        node[key] = value
    elif action == "remove":
        del node[key]
    elif action == "rename":
        pairs = [(value if name == key else name, node.pop(name)) for name in list(node)]
        node.update(pairs)
    else:
        node.insert(*((key, value) if action == "insert" else (value, node.pop(key))))
    assert _trim(result) == _trim(data)
    return "passed"


def _invent_list_edit(rows, lines, random, folder):
    """Returns an edit that changes a cell and may add a row, and makes it in `rows`."""
    row, column = random.randrange(len(rows)), random.randrange(5)
    added = [[_invent_text(random) for _ in range(3)]] * random.randrange(2)
    edit = ListEdit({lines[row]: {column: _invent_text(random)}}, [], added, lines[-1])
    (folder / "edit.txt").write_text(f"{rows!r}\n{edit!r}", "utf-8")
    rows[row] += [""] * 5
    rows[row][column] = edit.cells[lines[row]][column]
    rows += added
    return edit


def _list_cells(rows):
    """The filled cells by their places, with blanks and line ends as a card list takes them."""
    texts = {(y, x): cell.split() for y, row in enumerate(rows) for x, cell in enumerate(row)}
    return {place: words for place, words in texts.items() if words}


def csv_edits(random, folder):
    rows = [["Name", *(_invent_text(random).replace("\r", "") for _ in range(random.randrange(4)))] for _ in range(3)]
    separator, quoting = random.choice(",;\t"), random.choice((csv.QUOTE_MINIMAL, csv.QUOTE_ALL))
    csv.writer(file := StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
    text = file.getvalue().replace("\r\n", random.choice(("\n", "\r\n", "\r")))
    lines = [1 + n + "".join(map("".join, rows[:n])).count("\n") for n in range(len(rows))]
    result = edit_delimited(text, separator, _invent_list_edit(rows, lines, random, folder))
    assert _list_cells(csv.reader(StringIO(result, newline=""), delimiter=separator)) == _list_cells(rows)
    return "passed"


def xlsx_edits(random, folder):
    rows = [["Name", *random.choices(("Axe", "é <b>", "a b"), k=random.randrange(4))] for _ in range(3)]
    data = xlsx({"Cards": rows})
    try:
        result, _ = edit_xlsx(data, "Cards", _invent_list_edit(rows, [1, 2, 3], random, folder), 4)
    except KitError:
        return "refused later"
    sheet = CalamineWorkbook.from_filelike(BytesIO(result)).get_sheet_by_name("Cards", load_merged_cells=False)
    found = sheet.to_python(skip_empty_area=False)
    found = [[f"{cell:.15g}" if isinstance(cell, float) else cell for cell in row] for row in found]
    assert _list_cells(found) == _list_cells(rows)
    return "passed"


TARGETS = yaml_edits, csv_edits, xlsx_edits
