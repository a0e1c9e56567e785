"""Spacing, case, justification and arcs."""

import pytest

from printgen.model.diagnostic import Report
from printgen.model.drawing import iter_leaves
from printgen.model.geometry import PT, Box
from printgen.source.bundled import CONTENT
from printgen.source.file_access import Files
from printgen.text.fonts import FontLibrary
from printgen.text.typesetter import TextStyle, Typesetter, fits_in_box

BOX = Box(10, 10, 50, 40)


def make_typesetter(language="en"):
    return Typesetter(FontLibrary({}, Files(CONTENT, Report())), language, Report())


def draw(text, language="en", **style):
    return make_typesetter(language).shrink(text, BOX, TextStyle(12, **style)).draw(BOX)


def test_spacing_goes_between_letters_and_keeps_the_middle():
    (plain,), (spaced,) = draw("HIH", align="center"), draw("HIH", align="center", spacing=0.5)
    assert plain.x - spaced.x == pytest.approx(0.5 * 12 * PT)
    assert draw("سلام", spacing=0.5)[0].width == draw("سلام")[0].width


@pytest.mark.parametrize(
    ("case", "language", "printed"),
    [
        ("upper", "en", "L’ÎLE IS"),
        ("upper", "tr", "L’ÎLE İS"),
        ("lower", "en", "l’île is"),
        ("title", "en", "L’île Is"),
    ],
)
def test_case(case, language, printed):
    assert "".join(text.string for text in draw("L'î**le** is", language, case=case)) == printed


@pytest.mark.parametrize("words", ["one two **three** ", "אחת שתיים 12 "])
def test_justified_lines_fill_the_box_but_the_last(words):
    lines = {}
    for text in draw(words * 5 + words[:3], align="justify"):
        lines.setdefault(text.y, []).append(text)
    *full, last = [sum(text.width for text in line) for line in lines.values()]
    assert full and full == pytest.approx([BOX.w] * len(full)) and last < BOX.w - 1


@pytest.mark.parametrize("arc", [90, -90])
def test_an_arc_bends_the_line_and_stays_in_its_box(arc):
    places = [move((text.x, text.y)) for text, move in iter_leaves(draw("M" * 15, align="center", arc=arc))]
    assert (places[0][1] - places[7][1]) * arc > 300 and all(BOX.y < y < BOX.bottom for _, y in places)
    low = BOX._replace(h=5)
    assert not fits_in_box(make_typesetter().shrink("M" * 15, low, TextStyle(12, align="center", arc=arc)), low)
