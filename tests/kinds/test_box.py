from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.kinds.box.nets import build_open_box_net, build_tuck_box_net
from printgen.model.geometry import Box
from printgen.nets.fold import fold_net
from printgen.nets.proof import prove_net
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from tests.reading import pdf_text, svg_lines

PDF = ("--format", "pdf", "--only", "box")
DECKS = """
    title: Ravens
    parts:
      box: {kind: box, deck: [big, small]}
      big: {kind: deck, size: [88, 63], cards: [{title: A, copies: 30}]}
      small: {kind: deck, size: mini, cards: [{title: B, copies: 10}]}
"""


def kit(keys):
    return f"parts:\n  box: {{kind: box, {keys}}}\n"


def pattern_size(run):
    cuts = svg_lines(run.out / "cut" / "box-01.svg")["cut"]
    return sorted(Box.around(point for segment in cuts for point in segment)[2:], reverse=True)


@settings(max_examples=25)
@given(st.floats(27, 100), st.floats(0, 60), st.integers(6, 80))
def test_every_box_is_proved_and_folds_to_its_size(width, more, depth):
    height = width + more
    for pattern in (
        build_tuck_box_net(width, height, depth, None),
        build_open_box_net(width, height, depth, True, None),
    ):
        net = pattern.net
        assert prove_net(net) == []
        frames = fold_net(net)
        corners = [frames[panel.name](corner) for panel in net.panels for corner in panel.outline]
        assert [max(axis) - min(axis) for axis in zip(*corners, strict=True)] == pytest.approx([width, height, depth])


def test_the_proof_notices_any_one_fold_reversed():
    for pattern in (build_tuck_box_net(65, 91, 30, None), build_open_box_net(65, 91, 30, True, None)):
        net = pattern.net
        for wrong in net.panels[1:]:
            panels = tuple(replace(each, angle=-each.angle) if each is wrong else each for each in net.panels)
            assert prove_net(replace(net, panels=panels)), wrong.name


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_98_poker_cards_get_a_tuck_box_on_one_sheet(build, paper):
    run = build(kit("cards: 98"), *PDF, "--format", "svg", "--paper", paper, "--strict")
    assert run.diagnostics == []
    assert (run.parts["box"]["pieces"], run.parts["box"]["sheets"]) == (1, 1)
    # 98 cards of 0.35 mm make 35 mm, and every side has 2 mm of play.
    assert pattern_size(run) == pytest.approx([2 * 65.5 + 2 * 37 + 10, 90.9 + 2 * 37 + 14], abs=0.01)


def test_it_is_sized_from_its_decks(build):
    run = build(DECKS, *PDF, "--format", "svg").clean()
    assert run.parts["box"]["cards"] == 40
    assert pattern_size(run) == pytest.approx([2 * 65 + 2 * 16 + 10, 90 + 2 * 16 + 14], abs=0.01)
    text = pdf_text(run.out / "box.pdf")
    assert "40 cards" in text and "Ravens" in text


def test_a_pile_too_deep_for_a_tuck_box_gets_a_tray_and_lid(build):
    run = build(kit("cards: 98, thickness: 0.6"), *PDF, "--strict").clean()
    assert run.codes == ["box-in-two"] and run.parts["box"]["pieces"] == 2
    assert build(kit("cards: 98, thickness: 0.6, style: lid"), *PDF).diagnostics == []


@pytest.mark.parametrize("keys", ["cards: 1", "cards: 120", "cards: 20, size: [25, 25]", "cards: 78, size: tarot"])
def test_the_extremes_pass_strict(check, keys):
    assert check(kit(keys + ", text: Two players."), "--strict", "--only", "box").clean().parts["box"]["pieces"]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("name: Empty", "missing-key"),
        ("deck: crads", "unknown-part"),
        ("deck: box", "unknown-part"),
        ("cards: 400", "too-large"),
        ("cards: 50000, thickness: 5000, style: tuck", "too-large"),
        ("cards: 150, style: tuck", "too-large"),
        ("cards: 10, size: [6, 9]", "bad-value"),
        ("cards: 10, icon: sheild", "unknown-icon"),
    ],
)
def test_a_mistake_gives_one_message_at_its_line(check, keys, code):
    assert check(kit(keys)).only(code)["line"] == 2


def test_it_holds_only_decks(check):
    fault = check(kit("deck: d") + "  d: {kind: dice, dice: [{faces: 6}]}").only("bad-value")
    assert "not a deck" in fault["message"]


def test_thick_card_makes_the_tray_roomier_and_its_lid_roomier_still(folder):
    sizes = []
    for thickness in (0, 0.5):
        (folder / "kit.yaml").write_text(
            f"parts: {{a: {{kind: box, cards: 50, style: lid, paper_thickness: {thickness}}}}}"
        )
        (imposed,) = compile_kit(folder, Options(only=("a",))).imposed_parts
        sizes.append([piece.net["face"].outline[2][0] for piece in imposed.part.pieces])
    assert [thick - thin for thin, thick in zip(*sizes, strict=True)] == [4, 2]


def test_a_tuck_box_too_long_for_a_cutters_marks_goes_without_them(build):
    run = build(
        "parts: {box: {kind: box, style: tuck, cards: 60, size: square}}", "--registration-marks", "--format", "pdf"
    )
    assert run.status == 0 and run.only("no-registration")
