"""Data is data, and markup beside a letter."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.text.markup import MarkupParser, TextSpan, compose_text, strip_markup
from printgen.text.vocabulary import Vocabulary
from tests.reading import pdf_text

PARSER = MarkupParser("en", Vocabulary())


def show(text):
    """The spans, with bold in capitals, italic between underscores and icons in brackets."""

    def one(span):
        words = f"[{span.text}]" if span.icon else span.text.upper() if span.bold else span.text
        return f"_{words}_" if span.italic else words

    return "|".join("".join(map(one, line)) for line in PARSER.parse(text))


def fill(layout, *values):
    pieces = layout.split("{}")
    parts = [part for piece, value in zip(pieces, values, strict=False) for part in ((piece, False), (value, True))]
    return compose_text([*parts, (pieces[-1], False)], None)


@pytest.mark.parametrize(
    ("layout", "values", "printed"),
    [
        ("{}/{}", ("*", "*"), "*/*"),
        ("{} {}", ("*a", "b*"), "*a b*"),
        ("**{}** {}", ("", "bow"), " bow"),
        ("*{}* {}", ("", "bow"), " bow"),
        ("**{} {}**", ("a", ""), "A "),
        ("**{}**", ("*",), "*"),
        ("**{}** x", ("a *b* c",), "A _B_ C x"),
        ("*{}*", ("2*",), "_2*_"),
        ("{} and {}", ("<b>a", "b"), "A and b"),
        ("<b>{} b</b>", ("a</b>",), "A B"),
        ("{}*{}*{}", ("2", "3", "4"), "2*3*4"),
        ("{}{}", ("a\\", "n"), "a\\n"),
        ("{}flame{}", (":", ":"), ":flame:"),
        ("{}:{}", ("x:flame", "y"), "x:flame:y"),
        (":{}: {}", ("flame", "x"), "[flame] x"),
        (":dice-six-faces-{}:", ("one",), "[dice-six-faces-one]"),
    ],
)
def test_a_field_keeps_its_markup_to_itself(layout, values, printed):
    assert show(fill(layout, *values)) == printed


@given(st.lists(st.sampled_from(["*", "**", "<b>", "</b>", "<i>", " ", "z", ":", "\\", "/"])).map("".join))
def test_no_field_changes_the_text_around_it(value):
    (line,) = PARSER.parse(fill("<b>A</b> {} B *C*", value))
    assert line[0].text[0] == "A" and line[0].bold
    assert line[-1] == TextSpan("C", italic=True) and line[-2].text.endswith(" B ") and not any(line[-2][1:])


@pytest.mark.parametrize(
    "text", ["*/*", "*/1+*", "1+*/1+*", "*+1/*+1", "a */* token and a */* token", "*-*", "12:30:45"]
)
def test_stars_that_are_values_stay(text):
    assert show(text) == text


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Pay X:flame:", "Pay X[flame]"),
        ("获得:flame:后", "获得[flame]后"),
        ("pay:flame::flame:now", "pay[flame][flame]now"),
        ("*斜体*文字", "_斜体_文字"),
        ("これは*斜体*です", "これは_斜体_です"),
        ("a\\n*b*", "a|_b_"),
        ("atk:def:spd", "atk:def:spd"),
    ],
)
def test_markup_beside_a_letter(text, printed):
    assert show(text) == printed


def test_a_name_loses_its_styles_and_soft_hyphens():
    assert strip_markup("<key>Sea</key>\u00adhorse") == "Seahorse"


def test_on_a_card(build):
    kit = """
        parts:
          d:
            kind: deck
            cards: [{title: Bow, p: "*", t: "*"}, {title: Axe, key: Swift, p: "1", t: "2"}]
            front:
              - {text: "**{key}** {title}", box: [5, 5, 50, 10]}
              - {text: "{p}/{t}", box: [5, 20, 50, 10]}
    """
    assert pdf_text(build(kit, "--format", "pdf").clean().out / "d.pdf").startswith("Bow */* Swift Axe 1/2")
