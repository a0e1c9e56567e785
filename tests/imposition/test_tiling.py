import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdfium2 import PdfDocument

from printgen.imposition.tiling import GLUE_DEPTH, NOTE_DEPTH, divide_into_tiles, get_margin_corners
from printgen.model.geometry import Box
from tests.reading import page_size, pdf_lines, pdf_pages, word_box

A4 = (197.3, 284.3)
lengths = st.floats(20, 1500)


def board(width, height):
    keys = f"size: [{width}, {height}], texture: blank, tracks: [{{spaces: 2}}]"
    return "parts: {b: {kind: track, boards: [{" + keys + "}]}}"


def paper_taken(stops):
    return [b - a + NOTE_DEPTH * (a > stops[0]) + GLUE_DEPTH * (b < stops[-1]) for a, b in pairwise(stops)]


@given(lengths, lengths, st.lists(st.tuples(lengths, lengths), max_size=30))
def test_tiles_cover_the_board_and_fit_the_paper(width, height, words):
    xs, ys = divide_into_tiles(Box(0, 0, width, height), A4, [Box(x, y, 30, 8) for x, y in words])
    assert (xs[0], xs[-1], ys[0], ys[-1]) == (0, width, 0, height)
    assert all(b - a >= 19.99 for stops in (xs, ys) for a, b in pairwise(stops))
    short, long = sorted((max(paper_taken(xs)), max(paper_taken(ys))))
    assert short <= A4[0] + 0.01 and long <= A4[1] + 0.01
    assert (len(xs), len(ys)) == tuple(map(len, divide_into_tiles(Box(0, 0, width, height), A4)))


@pytest.mark.parametrize(("size", "count"), [((197, 284), 1), ((284, 197), 1), ((380, 280), 2), ((550, 380), 4)])
def test_the_fewest_tiles(size, count):
    assert math.prod(len(stops) - 1 for stops in divide_into_tiles(Box(0, 0, *size), A4)) == count


def test_a_join_goes_round_lettering():
    _, join, _ = divide_into_tiles(Box(0, 0, 340, 250), A4, [Box(150, 100, 40, 10)])[0]
    assert join in (150, 190)


def test_a_margin_lies_outside_its_edge():
    assert Box.around(get_margin_corners(((100, 0), (100, 50)))) == pytest.approx((100, 0, GLUE_DEPTH, 50))


def test_printed_tiles_add_up_to_the_board(build):
    pages = pdf_pages(build(board(360, 250), "--format", "pdf").clean().out / "b.pdf")
    first, second = (Box.around(end for cut in pdf_lines(page)["cut"] for end in cut) for page in pages)
    assert first.w - GLUE_DEPTH + second.w == pytest.approx(360, abs=0.01)
    assert (first.h, second.h) == pytest.approx((250, 250), abs=0.01)


def test_every_join_is_named_on_both_sides(build):
    pages = PdfDocument(build(board(380, 500), "--format", "pdf").clean().out / "b.pdf")
    text = "".join(word for page in pages for word in page.get_textpage().get_text_range().split())
    for under, over in ("A1", "B1"), ("A1", "A2"), ("B1", "B2"), ("A2", "B2"):
        assert f"{under}·glue{over}here" in text and f"{over}·thisedgegoeson{under}" in text


def test_a_tiled_back_lies_behind_its_front(build):
    kit = """
        parts:
          b:
            kind: track
            boards:
              - size: [360, 250]
                texture: blank
                tracks: [{spaces: [XOX], at: [50, 80]}]
                back: {texture: blank, tracks: [{spaces: [XOX], at: [288.8, 80]}]}
    """
    front, back, *_ = pdf_pages(build(kit, "--format", "pdf").clean().out / "b.pdf")
    (left, top, _, _), (_, back_top, right, _) = word_box(front, "XOX"), word_box(back, "XOX")
    assert (page_size(front)[0] - right, back_top) == pytest.approx((left, top), abs=0.3)
