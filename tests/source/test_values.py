"""The field types of specs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.model.color import contrast_ratio
from printgen.source.colors import parse_color
from printgen.source.quantities import parse_length
from printgen.source.validation import InvalidValue


@pytest.mark.parametrize(
    ("text", "expected"),
    [("2,5", 2.5), ("2.5 mm", 2.5), ("1in", 25.4), ("3", 3), (" 2,5\u00a0CM ", 25), ("72pt", 25.4), ("−.5", -0.5)],
)
def test_lengths(text, expected):
    assert parse_length(text) == pytest.approx(expected)


@given(st.text("0123456789.,-+ emincpt\u00a0²٣"))
def test_a_length_is_finite_or_refused(text):
    try:
        assert abs(parse_length(text)) <= 5000
    except InvalidValue as fault:
        assert str(fault)


@pytest.mark.parametrize("size", ["0", "-3", "nan", "1e9", "inf", "99999"])
def test_an_impossible_size_names_its_key(check, size):
    run = check(f"parts:\n  d:\n    kind: deck\n    size: [{size}, 88]\n    cards: [{{title: A}}]\n")
    (error,) = run.diagnostics
    assert run.status == 1 and error["message"].startswith("size ") and (error["line"], error["column"]) == (4, 12)


@given(st.binary(min_size=3, max_size=3))
def test_on_and_dark_are_always_legible(rgb):
    code = "#" + rgb.hex()
    assert contrast_ratio(parse_color(f"on {code}"), parse_color(code)) >= 4.5
    assert contrast_ratio(parse_color(f"dark {code}"), parse_color("parchment")) >= 4.5


def test_a_layout_can_tint_or_brighten_a_colour_that_already_is(check):
    assert parse_color("black 50% 50%") == pytest.approx(parse_color("black 25%"), abs=1)
    assert parse_color("bright dark black") == parse_color("bright black")
    cards = "[{title: A, icon: flame, color: red 130%}, {title: B, icon: flame, color: dark yellow}]"
    check(f"parts: {{a: {{kind: deck, cards: {cards}}}, b: {{kind: deck, theme: sci-fi, cards: {cards}}}}}").clean()


def test_colour_forms():
    assert parse_color("#F00") == parse_color("ff0000") == (255, 0, 0)
    assert parse_color("Rouge") == parse_color("red")
    assert parse_color("black 50%") == parse_color("white 150%") == (128, 128, 128)
