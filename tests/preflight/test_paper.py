"""What only shows on paper."""

import pytest


def deck(*elements, cards="[{title: Axe}, {title: Bow}]"):
    return f"parts:\n  d:\n    kind: deck\n    cards: {cards}\n    front: [{', '.join(elements)}]\n"


def title(more="", box="[5, 5, 50, 10]"):
    return f'{{text: "{{title}}", box: {box}, {more}}}'


def test_tiny_type_is_one_warning_for_the_whole_deck(check):
    run = check(deck(title("size: 4")))
    assert run.status == 0 and "4 pt" in run.only("tiny-type")["message"]
    assert check(deck(title("size: 4")), "--strict").status == 1


@pytest.mark.parametrize("turned", ["", "rotate: 180"])
def test_poor_contrast_gives_both_colours(check, turned):
    warning = check(deck('{rect: bleed, fill: "#ffee00"}', title(f"color: white, {turned}"))).only("low-contrast")
    assert "#ffffff on #ffee00" in warning["message"]


def test_contrast_is_judged_on_what_lies_directly_beneath(check):
    under = "{rect: bleed, fill: white}", "{ellipse: [0, 0, 30, 15], fill: black}"
    check(deck(*under, title("color: white"))).clean()
    check(deck(*under, title("color: white", "[5, 50, 50, 10]"))).only("low-contrast")


def test_text_over_the_edge_of_a_card_is_an_error(check):
    assert check(deck(title(box="[60, 5, 50, 10]"))).only("off-piece")["severity"] == "error"


def test_text_that_an_offset_pushes_into_the_margin(check):
    kit = deck(title()) + "    back: [{text: Top, box: [5, 0.2, 50, 4]}]\n"
    check(kit, "--paper", "letter").clean()
    check(kit, "--paper", "letter", "--back-offset", "0,-3").only("printer-margin")
