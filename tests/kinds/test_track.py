import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from shapely import Point, Polygon, union_all

from printgen.kinds.track.course import Course
from printgen.kinds.track.spaces import to_roman
from printgen.model.geometry import Box
from tests.reading import MM, pdf_lines, pdf_pages, pdf_text, word_box


def kit(tracks, more="seed: 0"):
    return f"parts:\n  t:\n    kind: track\n    boards:\n      - tracks: [{tracks}]\n        {more}"


def printed(build, *arguments):
    return build(kit(*arguments), "--format", "pdf").clean().out / "t.pdf"


def middle(page, text):
    left, top, right, bottom = word_box(page, text)
    return (left + right) / 2, (top + bottom) / 2


@pytest.mark.parametrize(
    ("track", "text"),
    [
        ("spaces: 3", "1 2 3"),
        ("spaces: 1..-1", "1 0 −1"),
        ("spaces: 10..0, numerals: roman", "X IX VIII VII VI V IV III II I 0"),
        ("spaces: [Go, 4..5, {text: B, copies: 2}, {fr: Fin, en: End}]", "Go 4 5 B B End"),
        ("spaces: 3, marks: {2: Rest}", "1 Rest 3"),
        ("spaces: 3, numerals: none, marks: {3: {title: Home}}", "Home"),
        ("spaces: 2, numerals: roman, marks: {ii: {title: Home}}", "I Home II"),
    ],
)
def test_spaces_show_what_was_asked(build, track, text):
    assert pdf_text(printed(build, f"{{{track}}}")).startswith(text + " game")


def test_roman_numerals():
    assert [to_roman(n) for n in (0, 4, 49, 1994, -2)] == ["0", "IV", "XLIX", "MCMXCIV", "-2"]


def test_spaces_have_their_true_size(build):
    (page,) = pdf_pages(printed(build, "{shape: column, spaces: 10..0, size: [36, 19]}"))
    shapes = [shape for shape in page.rects + page.curves if shape["stroke"]]
    sizes = [(round(shape["width"] * MM, 2), round(shape["height"] * MM, 2)) for shape in shapes]
    assert sizes.count((36, 19)) == 11


def test_rows_stack_wrap_and_columns_stand_beside(build):
    (page,) = pdf_pages(printed(build, "{spaces: [A, B, C], wrap: 2}, {spaces: [D]}, {shape: column, spaces: [E, F]}"))
    a, b, c, d, e, f = (middle(page, letter) for letter in "ABCDEF")
    assert (b[0] - a[0], b[1] - a[1], c[0] - a[0]) == pytest.approx((18, 0, 0), abs=0.05)
    assert a[1] < c[1] < d[1] < f[1] and e[0] > d[0]


def test_a_board_keeps_its_size_and_a_track_its_place(build):
    (page,) = pdf_pages(printed(build, "{spaces: [H], at: [40, 20]}", "size: [100, 60]"))
    board = Box.around(end for cut in pdf_lines(page)["cut"] for end in cut)
    assert board[2:] == pytest.approx((100, 60), abs=0.01)
    assert middle(page, "H")[0] - board.x == pytest.approx(40 + 1.6 + 9, abs=0.05)


def test_a_narrow_board_widens_for_its_title(build):
    (page,) = pdf_pages(printed(build, "{shape: column, spaces: 3, size: 10}", "title: Quartermaster of the Fleet"))
    assert next(char["size"] for char in page.chars if char["text"] == "Q") >= 11.5


def test_markers_share_the_sheet_of_their_board(build):
    run = build(kit("{spaces: 3}") + "\n    markers: [{text: Me, copies: 2}]", "--format", "pdf").clean()
    assert [run.parts["t"][fact] for fact in ("pieces", "markers", "sheets")] == [3, 2, 1]
    assert pdf_text(run.out / "t.pdf").count("Me") == 2


def test_a_back_has_its_own_tracks(build):
    pages = pdf_pages(printed(build, "{spaces: [Day]}", "back: {title: Two, tracks: [{spaces: [Night, 1..5]}]}"))
    assert "Day" in pages[0].extract_text() and "Night" in pages[1].extract_text()


@given(st.integers(8, 60), st.floats(12, 60), st.floats(12, 80), st.floats(12, 90), st.booleans())
def test_an_oval_is_one_unbroken_lane(count, length, lane, infield, clockwise):
    course = Course.of(count, length, lane, infield)
    stretches = course.lay_out_spaces(clockwise)
    spaces = [Polygon(each.outline.flatten(0.02)[0]) for each in stretches]
    ring = 2 * course.straight * lane + math.pi * (course.outer**2 - course.inner**2)
    assert len(spaces) == count
    assert sum(space.area for space in spaces) == pytest.approx(ring, rel=0.005)
    assert union_all(spaces).area == pytest.approx(ring, rel=0.005)
    assert all(a.distance(b) < 1e-6 for a, b in pairwise([*spaces, spaces[0]]))
    assert all(space.contains(Point(each.middle((0, 0)))) for space, each in zip(spaces, stretches, strict=True))
    assert min(space.area for space in spaces) >= 0.995 * length * lane
    first, last = spaces[0].centroid, spaces[-1].centroid
    assert first.x == pytest.approx(-last.x) and first.y > 0 and (first.x < 0) == clockwise


@pytest.mark.parametrize("style", ["plain", "circus"])
def test_an_oval_prints_its_spaces_and_its_start(build, style):
    marks = "{3: {icon: crown, title: Prize, color: red}}"
    run = build(kit(f"{{shape: oval, style: {style}, spaces: 14, title: Ring, marks: {marks}}}"), "--format", "pdf")
    assert run.clean().parts["t"]["spaces"] == 14
    assert "123Prize4567891011121314StartRing" in pdf_text(run.out / "t.pdf").replace(" ", "")


def test_the_preview_shows_a_tiled_board_whole(build):
    run = build(kit("{spaces: 3}", "size: [540, 180]"), "--format", "png").clean()
    width, height = Image.open(run.out / "preview" / "t.png").size
    assert run.parts["t"]["pieces"] == 2
    assert width / height == pytest.approx((540 + 48.6) / (180 + 48.6), rel=0.02)


@pytest.mark.parametrize(
    ("tracks", "code"),
    [
        ("{spaces: many}", "bad-value"),
        ("{spaces: []}", "bad-value"),
        ("{spaces: 5, size: 1}", "bad-value"),
        ("{spaces: 5, marks: {6: X}}", "unknown-space"),
        ("{spaces: 5, marks: {2: {icon: hart}}}", "unknown-icon"),
        ("{spaces: 10000..10040, size: 6}", "text-overflow"),
        ("{spaces: 5, style: circus}", "unknown-key"),
        ("{spaces: 5, shape: oval}", "bad-value"),
        ("{spaces: 9, shape: oval, infield: 2}", "bad-value"),
        ("{spaces: 5, at: [10, 10]}, {spaces: 5, at: [20, 20]}", "overlap"),
        ("{spaces: 5, at: [0, 0]}", "off-piece"),
        ("{spaces: 5000}", "limit"),
        ("{spaces: [{copies: 900}, {copies: 900}]}", "limit"),
        ("{spaces: 900, shape: oval}", "limit"),
    ],
)
def test_a_mistake_gives_one_message_at_its_line(check, tracks, code):
    assert check(kit(tracks)).only(code)["line"] == 5


def test_tracks_that_outgrow_their_board_are_refused(check):
    fault = check(kit("{spaces: 10}", "size: [100, 60]")).only("too-large")
    assert fault["line"] == 6 and "197.2" in fault["message"]
