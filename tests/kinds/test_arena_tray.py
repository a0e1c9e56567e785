import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pytest import approx

from printgen.model.geometry import Box
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from tests.kinds.arena_reading import BLANK, EXAMPLES, PDF, arena, lengths, patch, patches, rulings
from tests.reading import MM, page_size, pdf_lines, pdf_pages, same_segments, svg_lines


def tray(**keys):
    return arena(**keys, fold="tray", **BLANK)


def test_the_example_has_a_floor_of_whole_squares(build):
    run = build(EXAMPLES / "folds.yaml", "--strict", "--format", "pdf", "--format", "svg").clean()
    front, _ = pdf_pages(run.out / "pit.pdf")
    assert page_size(front) == approx((297, 210), abs=0.01)
    assert rulings(front) == ([60.5 + 22 * n for n in range(9)], [50 + 22 * n for n in range(6)])
    lines = svg_lines(run.out / "cut/pit-01.svg")
    assert lengths(lines)[1:] == approx([2 * (176 + 110) + 4 * 30, 0], abs=0.01)
    for role, layer in pdf_lines(front).items():
        assert same_segments([(a, b) for a, b in layer if a[1] < 195], lines[role])
    assert run.parts["pit"]["floor_squares"] == 40


@pytest.mark.parametrize("sides", ["long", "short"])
def test_each_tab_has_its_number_on_the_outside_of_the_wall_that_it_reaches(build, sides):
    front, back = pdf_pages(build(tray(squares=[9, 5]), *PDF, "--sides", sides).clean().out / "arena.pdf")

    def numbers(page):
        spots = {(c["text"], (c["x0"] + c["x1"]) / 2 * MM, (c["top"] + c["bottom"]) / 2 * MM) for c in page.chars}
        return {text: (x, y) for text, x, y in spots if 15 < y < 195}

    tabs, targets = numbers(front), numbers(back)
    assert sorted(tabs) == sorted(targets) == list("1234")
    for number, (x, y) in tabs.items():
        u, v = targets[number]
        u, v = (297 - u, v) if sides == "short" else (u, 210 - v)
        # Half way up the short wall, and half a tab in from the same corner.
        assert (u, v) == approx((34.5 if x < 148 else 262.5, 55.8 if y < 105 else 154.2), abs=0.8)


@pytest.mark.parametrize(
    ("wall", "square", "threshold"),
    [
        ("north", "B1", ((84.5, 50), (102.5, 50))),
        ("south", "B5", ((84.5, 160), (102.5, 160))),
        ("west", "A2", ((60.5, 74), (60.5, 92))),
        ("east", "H2", ((236.5, 74), (236.5, 92))),
    ],
)
def test_an_opening_is_cut_beside_its_square(build, wall, square, threshold):
    kit = tray(openings=[{"wall": wall, "at": square}], props=[patch("aa0001", at=square, size=5)])
    front, _ = pdf_pages(build(kit, *PDF).clean().out / "arena.pdf")
    assert any(same_segments([edge], [threshold]) for edge in pdf_lines(front)["cut"])
    (middle,) = patches(front, "aa0001")
    assert Box.around(threshold).inset(-11.01).contains(Box(*middle, 0, 0))


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"squares": [12, 8]}, "too-large", "324 × 236"),
        ({"squares": [0, 3]}, "bad-value", "at least 1 each way"),
        ({"door": "left"}, "unknown-key", "tray"),
        ({"openings": [{"wall": "north", "at": "B2"}]}, "bad-value", "not beside"),
        ({"openings": [{"wall": "north", "height": 29}]}, "bad-value", "29 mm high"),
        ({"openings": [{"wall": "north", "at": 3}]}, "bad-value", "runs from -6"),
        ({"openings": ["north", "north"]}, "bad-value", "runs into another"),
        ({"openings": [{"wall": "north", "at": "A1"}, {"wall": "west", "at": "A1"}]}, "bad-value", "glue"),
    ],
)
def test_a_tray_that_cannot_be_made_says_why(check, keys, code, words):
    assert words in check(tray(**keys)).only(code)["message"]


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(1, 7), st.integers(1, 4), st.integers(16, 25), st.integers(8, 40), st.booleans())
def test_any_tray_folds_short_walls_first_and_tabs_last(folder, columns, rows, square, wall, open):
    openings = [{"wall": "west", "at": "A1"}] * open
    (folder / "kit.yaml").write_text(tray(squares=[columns, rows], square=square, wall=wall, openings=openings))
    kit = compile_kit(folder, Options(), place=False)
    assert not list(kit.report)
    net = kit.imposed_parts[0].part.pieces[0].net
    assert Box.around(net["floor"].outline)[2:] == approx((columns * square, rows * square))
    short, long = ("west wall", "north wall")[:: 1 if columns >= rows else -1]
    assert net[short].step < net[long].step < net["tab 1"].step
