"""Pieces of any size, on any paper, read back from the PDF."""

from io import BytesIO
from itertools import combinations
from pathlib import Path as FilePath

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from printgen.art.context import RenderContext
from printgen.formats.pdf import encode_print_pdf
from printgen.imposition.composer import make_sheets
from printgen.model.color import ACCENT, Color
from printgen.model.diagnostic import Report
from printgen.model.drawing import PathItem
from printgen.model.geometry import Box
from printgen.model.lines import CutFoldLines
from printgen.model.outline import rect
from printgen.model.piece import Part, Piece, make_box_cut
from printgen.model.sheet import MARGIN, PAPERS, PrintSettings
from printgen.source.file_access import Files
from printgen.source.validation import ValidationContext
from printgen.text.fonts import FontLibrary
from printgen.text.typesetter import Typesetter
from tests.reading import MM, page_size, pdf_pages, word_box

WHOLE, CORNER = 250, 240


def make_piece(number, size, copies, bleed, folds):
    """Its colour gives its number. A dot marks one corner of the card: top left in front, so top right behind."""
    x, y, w, h = box = Box(-3, 7, *size)

    def face(dot_x):
        return PathItem(rect(box), Color(WHOLE, 0, number)), PathItem(
            rect(Box(dot_x, y, 2, 1)), Color(CORNER, 0, number)
        )

    lines = CutFoldLines(make_box_cut(box).cut, (((x, y + h / 2), (x + w, y + h / 2)),) if folds else ())
    return Piece(f"piece {number}", box, face(x), lines, face(x + w - 2), copies, bleed)


@st.composite
def jobs(draw):
    paper = draw(st.sampled_from(list(PAPERS.values())))
    press = PrintSettings(paper, draw(st.sampled_from(["long", "short"])), registration=draw(st.booleans()))
    arrange = draw(st.sampled_from(["grid", "pack", "pack", "page"]))

    def side(room):
        # Sizes that fill the area exactly leave the least room for the small print.
        return st.one_of(st.floats(8, room), st.floats(8, 90), st.integers(1, 4).map(lambda n: room / n))

    upright = st.tuples(*map(side, press.printable_size))
    sizes = st.one_of(upright, upright.map(lambda size: size[::-1]))
    same = draw(sizes)
    bleed, folds = draw(st.sampled_from([0, 1.5, 4])), draw(st.booleans())
    pieces = [
        make_piece(n, same if arrange == "grid" else draw(sizes), draw(st.integers(1, 3)), bleed, folds)
        for n in range(draw(st.integers(1, 2 if arrange == "page" else 4)))
    ]
    return Part(tuple(pieces), arrange), press


def printed(part, press, title="Game"):
    report = Report()
    files = Files(FilePath(), report)
    render = RenderContext(
        title, ACCENT, None, ValidationContext(files), Typesetter(FontLibrary({}, files), "en", report)
    )
    sheets = make_sheets(part, "Part", press, render)
    pages = pdf_pages(BytesIO(encode_print_pdf(sheets, "", "en", press)))
    assert not list(report) and len(pages) == 2 * len(sheets)
    return list(zip(sheets, pages[::2], pages[1::2], strict=True))


def box_of(shape):
    return Box(shape["x0"] * MM, shape["top"] * MM, shape["width"] * MM, shape["height"] * MM)


def painted(page, kind):
    """The number and box of each piece, or of each piece's dot."""
    levels = (
        (shape, [round(level * 255) for level in shape["non_stroking_color"]]) for shape in page.rects if shape["fill"]
    )
    return [(color[2], box_of(shape)) for shape, color in levels if color[0] == kind]


# Two of these fit a sheet only if one is turned.
TURNED = Part((make_piece(0, (150, 190), 1, 0, False), make_piece(1, (80, 190), 1, 0, False)), "pack")


@given(jobs())
@example((TURNED, PrintSettings(PAPERS["a4"])))
def test_pieces_keep_their_size_and_neither_overlap_nor_leave_the_sheet(job):
    part, press = job
    placed = []
    for _, front, _ in printed(part, press):
        assert sorted(page_size(front)) == pytest.approx(press.paper[1:], abs=0.01)
        found = painted(front, WHOLE)
        assert found
        placed += [number for number, _ in found]
        for number, box in found:
            assert sorted(box[2:]) == pytest.approx(sorted(part.pieces[number].box[2:]), abs=0.01)
            assert Box(0, 0, *page_size(front)).inset(MARGIN - 0.01).contains(box)
        assert not any(a.overlaps(b) for (_, a), (_, b) in combinations(found, 2))
    assert sorted(placed) == [n for n, piece in enumerate(part.pieces) for _ in range(piece.copies)]


@given(jobs())
@example((TURNED, PrintSettings(PAPERS["a4"], "long")))
@example((TURNED, PrintSettings(PAPERS["a4"], "short")))
def test_every_back_lies_behind_its_front(job):
    part, press = job
    for _, front, back in printed(part, press):
        width, height = page_size(front)
        sideways = (width < height) == (press.sides == "long")
        for kind in (WHOLE, CORNER):
            for (number, (x, y, w, h)), behind in zip(painted(front, kind), painted(back, kind), strict=True):
                expected = (width - x - w, y, w, h) if sideways else (x, height - y - h, w, h)
                assert behind == (number, pytest.approx(expected, abs=0.01))


def test_a_piece_is_turned_when_that_saves_a_sheet():
    ((_, front, _),) = printed(TURNED, PrintSettings(PAPERS["a4"]))
    dots = [box for _, box in painted(front, CORNER)]
    assert sorted(round(dot.w) for dot in dots) == [1, 2] or page_size(front)[0] > 210


@given(jobs(), st.sampled_from(["Game", "Game " + "of a very long name " * 8]))
def test_every_sheet_has_its_name_number_and_bar_clear_of_the_pieces(job, title):
    sheets = printed(*job, title)
    for number, (sheet, front, _) in enumerate(sheets, 1):
        for words in ("Game", f" · {number}/{len(sheets)}", "50 mm"):
            word_box(front, words)
        strokes = [
            shape for shape in front.lines + front.curves if shape["stroke"] and shape["stroking_color"][0] < 0.2
        ]
        marks = [box_of(shape).inset(-0.1) for shape in strokes]
        assert any(max(mark[2:]) == pytest.approx(50.2, abs=0.01) for mark in marks)
        artwork = [each.transform.map_box(each.window) for each in sheet.placements]
        letters = list(map(box_of, front.chars))
        for box in marks + letters:
            assert Box(0, 0, *sheet.size).contains(box) and not any(box.overlaps(each) for each in artwork)
        assert not any(letter.inset(0.3).overlaps(mark) for letter in letters for mark in marks)
        if sheet.lines.valley:
            word_box(front, "valley fold")


@given(jobs())
def test_nothing_is_printed_in_the_clear_zones(job):
    part, press = job
    for sheet, front, _ in printed(part, press):
        assert bool(sheet.registration) == press.registration
        width, height = sheet.size
        marks = [Box(10, 10, 5, 5), Box(width - 30, 10, 20, 0.5), Box(width - 10.5, 10, 0.5, 20)]
        marks += Box(10, height - 10.5, 20, 0.5), Box(10, height - 30, 0.5, 20)
        ink = [each.transform.map_box(each.window) for each in sheet.placements]
        ink += [box_of(shape) for shape in front.chars + front.lines]
        assert not press.registration or not any(box.overlaps(mark.inset(-2.99)) for box in ink for mark in marks)
