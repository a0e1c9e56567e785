import json
import math
import re
import textwrap
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest

from printgen.model.color import INK, WHITE
from printgen.source.square_names import format_square
from tests.reading import length, pdf_pages, stroked_segments, svg_lines
from tests.source.test_maps import DONJON, TSV, WATABOU

EXAMPLE = Path(__file__).parents[1] / "examples" / "crypt.yaml"
PDF = "--format", "pdf", "--only", "map"
STYLES = ("poster", "rooms", "cards")
GRID = WHITE.mix(INK, 0.8).hex[1:]


def typed(*rows, **keys):
    """The map starts on line 5, in column 7."""
    more = "".join(f"    {name}: {value}\n" for name, value in keys.items())
    return "parts:\n  map:\n    kind: dungeon\n    map: |\n" + textwrap.indent("\n".join(rows), " " * 6) + "\n" + more


def part(**keys):
    return "parts:\n  map:\n    kind: dungeon\n" + "".join(f"    {n.strip('_')}: {v}\n" for n, v in keys.items())


def texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def pictures(path, margin=0):
    """Each page's pixels, less `margin` millimetres at the foot and the left, where the caption is."""
    with pypdfium2.PdfDocument(path) as document:
        return [page.render(0.7, crop=(margin * 2.83, margin * 2.83, 0, 0)).to_pil().tobytes() for page in document]


def place(diagnostic):
    return diagnostic["severity"], diagnostic["line"], diagnostic["column"]


def test_the_example(build):
    run = build(EXAMPLE, "--strict", "--format", "pdf")
    assert run.status == 0 and not run.diagnostics
    assert run.parts["flat"]["floor_squares"] == run.parts["walled"]["floor_squares"] == 50
    *sheets, key = texts(run.out / "flat.pdf")
    assert (len(sheets), run.parts["flat"]["pieces"], run.parts["flat"]["sheets"]) == (3, 2, 4)
    assert "glue 2 here" in sheets[0] and "goes on 1" in sheets[1]
    assert (
        "The founder’s tomb (L3)" in key
        and "Secret door" in key
        and "S1 · L5" in sheets[2]
        and "game master" in sheets[2]
    )


def test_a_hall_of_20_by_14_takes_four_sheets_and_its_key(build, check):
    bordered = check(typed("#" * 22, *["#" + "." * 20 + "#"] * 14, "#" * 22)).clean()
    run = build(typed(*["." * 20] * 14, floor="blank"), *PDF).clean()
    for each in (bordered, run):
        assert [each.parts["map"][name] for name in ("floor_squares", "pieces", "sheets")] == [280, 4, 5]
    squares = 0
    for page in pdf_pages(run.out / "map.pdf")[:4]:
        lines = [(a, b) for a, b in stroked_segments(page, GRID) if math.dist(a, b) > 1]
        across, down = ({round(a[n], 3) for a, b in lines if abs(a[n] - b[n]) < 0.001} for n in (0, 1))
        for stops in (sorted(across), sorted(down)):
            assert stops == pytest.approx([stops[0] + 22 * n for n in range(len(stops))], abs=0.01)
        squares += (len(across) - 1) * (len(down) - 1)
    assert squares == 280


def test_sheets_of_pure_rock_are_skipped(check):
    ring = ["." * 40, *["." + " " * 38 + "."] * 38, "." * 40]
    assert check(typed(*ring)).clean().parts["map"]["pieces"] <= 14


def test_squares_of_any_size(build):
    run = build(typed("...", "...", square="1in", style="cards", squares=3), *PDF, "--format", "svg").clean()
    assert length(svg_lines(run.out / "cut" / "map-01.svg")["cut"]) == pytest.approx(4 * 76.2, abs=0.01)


def test_a_room_has_four_walls_and_four_tabs(build):
    run = build(typed("...", "...", style="rooms", wall=20), *PDF, "--format", "svg").clean()
    lines = svg_lines(run.out / "cut" / "map-01.svg")
    assert length(lines["valley"]) == pytest.approx(10 * 22 + 4 * 20, abs=0.01) and not lines["mountain"]


@pytest.mark.parametrize("style", STYLES)
def test_players_sheets_give_nothing_away(build, style):
    rows = "@..{}..", "...#..", "#{}##.#", "#.{}..#"
    legend = "{L: locked-door, p: {draw: pit, secret: true, note: Zombies}}"

    def sheets(symbols):
        run = build(
            typed(*"\n".join(rows).format(*symbols).split(), style=style, legend=legend), *PDF, "--format", "svg"
        )
        words = texts(run.clean().out / "map.pdf")
        count = next(index for index, page in enumerate(words) if "game master" in page)
        cuts = sorted((run.out / "cut").iterdir())[: count // (1 + run.parts["map"]["two_sided"])]
        # The caption counts the game master's sheets too.
        shown = [re.sub(r"/\d+", "", page) for page in words[:count]]
        return (
            pictures(run.out / "map.pdf", 14)[:count],
            shown,
            [each.read_text() for each in cuts],
            "Zombies" in "".join(words),
        )

    assert sheets("SLp") == (*sheets("#+.")[:3], True)


def test_an_unknown_symbol_is_an_error_at_its_square(check):
    run = check(typed("#####", "#.?.#", "#?.s#"))
    assert [place(each) for each in run.diagnostics] == [("error", 6, 9), ("error", 7, 10)]
    assert "1 more place" in run.diagnostics[0]["message"] and "Did you mean S?" in run.diagnostics[1]["hint"]


@pytest.mark.parametrize(
    ("kit", "line", "column"),
    [
        ("parts:\n  a:\n    kind: dungeon\n    map: &m |-\n\n      ..\n      .?\n  b: {kind: dungeon, map: *m}", 7, 8),
        ('parts:\n  a:\n    kind: dungeon\n    map:\n      - ".."\n      - ".?"', 6, 11),
        ('parts:\n  a: {kind: dungeon, map: "..\\n.?"}', 2, 33),
        ("parts:\n  a:\n    kind: dungeon\n    map: |2\n        ..\n      ...?", 6, 10),
        ("parts:\n  a: {kind: dungeon, map: cave.txt}", 2, 2),
    ],
)
def test_however_the_map_is_written(check, kit, line, column):
    found = check(kit, files={"cave.txt": "..\r\n.?\r\n"}).only("unknown-symbol")
    assert (found["line"], found["column"]) == (line, column)


def test_an_error_hides_no_warning_and_makes_none_up(check):
    assert check(typed("@.?.#..#", "########", "#?######")).codes == ["unknown-symbol", "unreachable-room"]


def test_spaces_between_symbols_are_named(check):
    assert check(typed("@ . .", ". . .")).codes[0] == "spaced-map"


def test_ragged_rows_and_spaces_are_rock(check):
    assert check(typed("....   ", " ..", "  ......")).clean().parts["map"]["floor_squares"] == 12


def test_rows_that_yaml_takes_for_comments_are_kept(check):
    assert check(typed("  ###", "###.#", "#...#", "#####")).clean().parts["map"]["floor_squares"] == 4


def test_rows_that_yaml_joins_are_refused(check):
    assert "map: |" in check(typed("...", "...").replace("|", ">")).only("bad-value")["hint"]


@pytest.mark.parametrize(
    ("rows", "code", "line", "column"),
    [
        (("@.#...", "..#..."), "unreachable-room", 5, 10),
        (("..#...", "..#..."), "unreachable-room", 5, 7),
        (("...", "..#", "#+#"), "door-to-nowhere", 7, 8),
    ],
)
def test_slips_are_warnings(check, rows, code, line, column):
    assert place(check(typed(*rows)).only(code)) == ("warning", line, column)


@pytest.mark.parametrize("rows", [("@..#..<",), ("...#>",), ("@..S..",), ("@.#.@",)])
def test_entrances_and_stairs_are_exempt(check, rows):
    assert not check(typed(*rows)).diagnostics


@pytest.mark.parametrize(
    ("kit", "code"),
    [
        (part(), "missing-key"),
        (typed("..", generate=1), "bad-value"),
        (typed("###"), "empty-part"),
        (typed("S"), "empty-part"),
        (typed("..", legend="{ab: chest}"), "bad-value"),
        (typed(".a", legend="{a: tombstoen}"), "unknown-icon"),
        (typed("..", places="{Z9: chest}"), "bad-value"),
        (typed("..", pillars="[[9, 9]]"), "bad-value"),
        (typed("..", square=300), "too-large"),
        (typed("..", style="rooms", wall=140), "too-large"),
        (part(generate="{squares: [9, 9], rooms: 5}"), "bad-value"),
        (part(generate="{squares: [501, 9]}"), "limit"),
        (typed("." * 501), "limit"),
        (typed(*"." * 501), "limit"),
    ],
    ids=lambda value: value[-24:],
)
def test_mistakes(check, kit, code):
    assert check(kit).only(code)["line"] > 1


def test_an_imported_maps_words_never_stop_the_build(build):
    notes = [{"text": "剣 *a* :skul: <b> \ud800 " + "w" * 200, "ref": "1", "pos": {"x": -2, "y": -1}}]
    data = WATABOU | {
        "notes": notes,
        "title": "قلعة " * 99,
        "rects": [*WATABOU["rects"], {"x": 9, "y": 0, "w": 2, "h": 2}],
    }
    run = build(part(import_="a.json"), *PDF, files={"a.json": json.dumps(data)})
    found = {(each["severity"], each["code"]) for each in run.diagnostics}
    assert found == {("warning", "missing-glyph"), ("note", "unreachable-room"), ("note", "mostly-secret")}
    assert "*a* :skul:" in texts(run.out / "map.pdf")[-1]


@pytest.mark.parametrize(
    ("kit", "file"),
    [
        (part(generate="{seed: 3, squares: [13, 11]}", style="cards", floor="{texture: sand, color: tan}"), ""),
        (part(import_="a", title="Ours"), json.dumps(WATABOU)),
        (part(import_="a", title="Ours"), json.dumps(DONJON)),
        (part(import_="a", square="1in"), TSV),
        (typed("@.é", ".:.", legend='{é: {icon: torch, color: red}, ":": {note: "a: #1,\\nb"}}', text="'null'"), ""),
    ],
    ids=["generated", "watabou", "donjon", "tsv", "typed"],
)
def test_the_text_map_builds_the_same_dungeon(build, kit, file):
    first = build(kit, *PDF, files={"a": file}).clean()
    before, text = pictures(first.out / "map.pdf"), (first.out / "map.map.yaml").read_text("utf-8")
    second = build("parts: {map: map.map.yaml}", *PDF, files={"map.map.yaml": text}).clean()
    assert pictures(second.out / "map.pdf") == before
    assert (second.out / "map.map.yaml").read_text("utf-8") == text


def test_a_long_map_with_many_notes_takes_more_key_pages(build):
    rows = ["+".join([".."] * 80), "#".join([".."] * 80)]
    places = {format_square(3 * n, 0): {"note": f"Note{n}. " + "Dust and more dust. " * 9} for n in range(80)}
    run = build(typed(*rows, places=json.dumps(places), square=5), *PDF, "--strict").clean()
    key = texts(run.out / "map.pdf")[run.parts["map"]["pieces"] :]
    words = Counter(" ".join(key).split())
    assert len(key) > 3 and all(words[f"Note{n}."] == 1 for n in range(80))
    assert "places:" in (run.out / "map.map.yaml").read_text("utf-8")
