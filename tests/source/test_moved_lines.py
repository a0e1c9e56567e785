"""One line of a kit is indented wrongly: the kit is the same, or a message leads out of the mistake."""

import random
import re

import pytest
import yaml

from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.source.bundled import CONTENT

FILES = sorted([*CONTENT.glob("kits/*/*.yaml"), *CONTENT.glob("templates/*/*.yaml")])
MAP = "parts:\n  m:\n    kind: dungeon\n    map: |\n"
ROWS = ["#####", "#...#", "#...@", "#...#", "#####"]


def indent_of(line):
    return len(line) - len(line.lstrip(" "))


def list_moves(path):
    for number, line in enumerate(path.read_text("utf-8").split("\n")):
        now = indent_of(line)
        indents = {0, *(now + by for by in (-4, -2, -1, 1, 2, 4))}
        yield from ((number, to) for to in sorted(indents) if line.strip() and to >= 0 and to != now)


def move_line(lines, number, indent):
    return [*lines[:number], " " * indent + lines[number].lstrip(" "), *lines[number + 1 :]]


def load(lines):
    try:
        return yaml.load("\n".join(lines), yaml.CBaseLoader)
    except yaml.YAMLError:
        return None


def list_parts_using(path):
    parts = yaml.load(path.with_name("kit.yaml").read_text("utf-8"), yaml.CBaseLoader)["parts"]
    return tuple(name for name, keys in parts.items() if path.name in str(keys))


def judge_move(path, number, indent):
    """Returns what is wrong with printgen's answer to this move, or nothing."""
    lines = path.read_text("utf-8").split("\n")
    moved = move_line(lines, number, indent)
    if load(moved) == load(lines):
        return None
    options = Options(only=list_parts_using(path))
    kit = compile_kit(path.parent, options, place=False, overlay={path: "\n".join(moved).encode()})
    if not (told := [each for each in kit.report if each.severity != "note" or each.code == "indentation"]):
        return "no message"
    for each in told:
        if re.search("indent|margin", each.message + each.hint) and each.at.line != number + 1:
            return f"blames line {each.at.line}: {each.message}"
        offered = [int(to or 0) for to in re.findall(r"indent it by (\d+)|start it at the margin", each.hint)]
        if offered and all(load(move_line(lines, number, to)) != load(lines) for to in offered):
            return f"the hint does not mend it: {each.hint}"
    return None


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_moved_line_changes_nothing_or_is_named(path):
    moves = random.Random(path.name).sample(list(list_moves(path)), 4 if "templates" in path.parts else 1)
    assert {move: fault for move in moves if (fault := judge_move(path, *move))} == {}


@pytest.mark.parametrize("indent", [2, 3, 5, 6])
@pytest.mark.parametrize("line", [3, 4, 5])
def test_the_odd_line_out_is_named(check, line, indent):
    lines = ["parts:", "  d:", "    kind: deck", "    size: poker", "    back: default", "    cards: [{title: A}]"]
    (error,) = check("\n".join(move_line(lines, line - 1, indent))).diagnostics
    assert (error["line"], error["hint"]) == (line, "indent it by 4 spaces")


@pytest.mark.parametrize("indent", [0, 2, 4])
@pytest.mark.parametrize("row", [1, 3, 4])
def test_a_map_row_that_becomes_a_comment_is_an_error(check, row, indent):
    run = check(MAP + "\n".join(move_line([f"      {each}" for each in ROWS], row, indent)) + "\n")
    assert run.status == 1 and (run.diagnostics[0]["line"], run.codes[0]) == (5 + row, "lost-to-comment")


@pytest.mark.parametrize(("row", "indent"), [(0, 5), (0, 7), (1, 7), (3, 5), (3, 8), (4, 5)])
def test_a_shifted_map_row_is_a_warning(check, row, indent):
    run = check(MAP + "\n".join(move_line([f"      {each}" for each in ROWS], row, indent)) + "\n")
    assert (run.diagnostics[0]["line"], run.codes[0], run.status) == (5 + row, "indentation", 0)


@pytest.mark.parametrize("comment", ["# The end of the map", "\n#####", "#" * 40])
def test_a_real_comment_may_follow_a_map(check, comment):
    check(MAP + "".join(f"      {row}\n" for row in ROWS) + comment + "\n").clean()


def test_a_misplaced_line_hides_no_later_mistake(check):
    run = check("parts:\n  d:\n    kind: deck\n   size: mini\n    cards: [{title: A, icon: gladiuss}]\n")
    assert [(each["code"], each["line"]) for each in run.diagnostics] == [("yaml-syntax", 4), ("unknown-icon", 5)]


@pytest.mark.parametrize("line", range(1, 5))
def test_a_no_break_space_after_a_colon_is_named(check, line):
    lines = ["parts: ", "  d: ", "    kind: deck", "    size: mini", "    cards: [{title: A}]"]
    lines[line - 1] = lines[line - 1].replace(": ", ":\u00a0")
    error = check("\n".join(lines)).only("yaml-syntax")
    assert error["line"] == line and "no-break" in error["message"]


@pytest.mark.parametrize("line", ["\u00a0" * 6 + "- title: A", "      -\u00a0title: A", "      - {title:\u00a0A}"])
def test_any_other_no_break_space_that_yaml_trips_on_is_named(check, line):
    error = check(f"parts:\n  d:\n    kind: deck\n    cards:\n{line}\n    size: mini\n").only("yaml-syntax")
    assert error["line"] == 5 and "no-break" in error["message"]


def test_a_map_with_no_bar_before_it_is_named(check):
    error = check(MAP.replace(" |", "") + "      ####\n      @..#\n      ####\n").only("yaml-syntax")
    assert error["line"] == 4 and "map: |" in error["hint"]


def test_a_map_may_start_with_spaces_for_rock(check):
    check(MAP + "        ###\n      ###.#\n      #...#\n      ##@##\n").clean()


@pytest.mark.parametrize(
    ("kit", "line"),
    [
        ("fonts:\n  title: cinzel\n  parts:\n  d: {kind: deck, cards: [{title: A}]}", 3),
        ("parts:\n  s:\n    kind: sheet\n    text: |\n      One line.\n       And this.\n      The last.", 6),
        ("parts:\n  d:\n    kind: deck\n    cards: [{title: A}]\n    by:\n      title:\n        A:\n"
         "          cost: 1\n        text: {en: Cut., fr: Coupe.}", 9),
    ],
)  # fmt: skip
def test_a_slip_that_is_still_valid_yaml_is_named(check, kit, line):
    told = [each for each in check(kit).diagnostics if re.search("indent|margin", each["message"] + each["hint"])]
    assert [each["line"] for each in told] == [line]


@pytest.mark.parametrize("indent", [7, 8])
def test_a_first_map_row_that_is_indented_too_far_is_named(check, indent):
    rows = ["#######", "#..#..#", "@..+..#", "#######"]
    error = check(MAP + " " * (indent - 6) + "".join(f"      {row}\n" for row in rows)).only("yaml-syntax")
    assert error["line"] == 5 and "indent it by 6" in error["hint"]
