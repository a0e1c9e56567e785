import math
from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import PIL.Image
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.kinds.dice.net_layout import unfold_die
from printgen.kinds.dice.solids import FACE_COUNTS
from printgen.model.geometry3d import dot
from printgen.nets.fold import fold_net
from printgen.nets.hinges import compute_net_lines
from printgen.nets.proof import prove_net
from tests.reading import MM, length, pdf_lines, pdf_pages, pdf_text, pixel, raster, same_segments, svg_lines

EXAMPLE = Path(__file__).parents[1] / "examples" / "dice.yaml"
EDGES = {4: 6, 6: 12, 8: 12, 10: 20, 12: 30, 20: 30}
PDF = ("--format", "pdf")


def kit(*dice, part=""):
    return f"parts:\n  d:\n    kind: dice\n    {part}\n    dice:\n" + "".join(f"      - {die}\n" for die in dice)


def large_letters(page):
    """What the faces show, without the small print round them."""
    return [char for char in page.chars if max(char["width"], char["height"]) * MM > 3.4]


def marks(page, wide, high):
    """Filled shapes of about this size."""
    shapes = (each for each in page.curves + page.rects if each["fill"])
    return [
        each for each in shapes if wide[0] < each["width"] * MM < wide[1] and high[0] < each["height"] * MM < high[1]
    ]


def test_the_example_builds_as_written(build):
    run = build(EXAMPLE, "--strict").clean()
    assert (run.parts["luck"]["pieces"], run.parts["labels"]["pieces"]) == (1, 2)
    shown = "".join(char["text"] for char in large_letters(pdf_pages(run.out / "luck.pdf")[0]))
    assert shown == "00−1−1+2+3"


def test_a_cube_has_seven_tabs_twelve_folds_and_one_closed_cut(build):
    net = unfold_die(6, 20).net
    assert Counter(panel.name.split()[0] for panel in net.panels) == {"face": 6, "tab": 7}
    (cut,) = compute_net_lines(net).cut
    assert cut[0] == cut[-1]
    run = build(kit("{faces: 6}"), *PDF, "--format", "svg").clean()
    printed, drawn = pdf_lines(pdf_pages(run.out / "d.pdf")[0]), svg_lines(run.out / "cut" / "d-01.svg")
    assert length(drawn["mountain"]) == pytest.approx(12 * 20, abs=0.01)
    assert not drawn["valley"]
    assert all(any(same_segments([a], [b]) for b in printed["cut"]) for a in drawn["cut"])
    assert shapely.polygonize([shapely.LineString(each) for each in drawn["cut"]]).area == pytest.approx(
        6 * 20 * 20 + 7 * 6 * 14, abs=0.1
    )


@settings(max_examples=24)
@given(st.sampled_from(FACE_COUNTS), st.floats(5, 80))
def test_every_net_is_proved_and_has_one_tab_for_each_cut_edge(count, size):
    flat = unfold_die(count, size)
    assert prove_net(flat.net) == []
    assert len(flat.joins) == EDGES[count] - (count - 1)
    assert len(compute_net_lines(flat.net).cut) == 1
    assert max(math.dist(a, b) for a, b in zip(flat.shape, flat.shape[1:], strict=False)) == pytest.approx(size)


@pytest.mark.parametrize("count", FACE_COUNTS)
def test_a_die_with_its_print_inside_is_rejected(count):
    net = unfold_die(count, 20).net
    inverted = replace(net, panels=tuple(replace(panel, angle=-panel.angle) for panel in net.panels))
    assert {fault.code for fault in prove_net(inverted)} == {"fold-facing"}


@pytest.mark.parametrize("count", FACE_COUNTS)
def test_tabs_shrink_on_a_small_die_and_touch_nothing(count):
    small, large = unfold_die(count, 8), unfold_die(count, 30)
    tabs = [shapely.Polygon(join.tab.outline) for join in small.joins]
    assert max(tab.area for tab in tabs) < min(shapely.Polygon(join.tab.outline).area for join in large.joins)
    shapes = [shapely.Polygon(panel.outline).buffer(-0.001) for panel in small.net.panels]
    assert not any(a.intersects(b) for a, b in combinations(shapes, 2))


@pytest.mark.parametrize("count", FACE_COUNTS[1:])
def test_the_first_face_is_opposite_the_last(count):
    frames = fold_net(unfold_die(count, 20).net)
    for number in range(1, count + 1):
        assert dot(frames[f"face {number}"].normal, frames[f"face {count + 1 - number}"].normal) == pytest.approx(-1)


def test_the_last_face_closes_the_die_without_a_tab_of_its_own():
    for count in FACE_COUNTS:
        flat = unfold_die(count, 20)
        assert flat.net.panels[count - 1].name not in {join.tab.parent for join in flat.joins}


def test_a_d4_shows_one_value_round_each_corner(build):
    flat = unfold_die(4, 30)
    frames, places = fold_net(flat.net), {}
    for number, face in enumerate(flat.faces, 1):
        for value, corner in zip(face.corners, face.place.map_points(flat.shape), strict=True):
            places.setdefault(value, []).append(frames[f"face {number}"](corner))
    assert all(
        len(each) == 3 and max(math.dist(*pair) for pair in combinations(each, 2)) < 0.01 for each in places.values()
    )
    page = pdf_pages(build(kit("{faces: [A, B, C, D]}"), *PDF).clean().out / "d.pdf")[0]
    assert Counter(char["text"] for char in large_letters(page)) == dict.fromkeys("ABCD", 3)


@pytest.mark.parametrize("count", FACE_COUNTS)
def test_each_join_is_numbered_on_its_tab_and_at_its_edge(build, count):
    run = build(kit(f"{{faces: [{', '.join('x' * count)}]}}"), *PDF, "--only", "d", "--strict").clean()
    figures = "".join(char["text"] for char in pdf_pages(run.out / "d.pdf")[0].chars)
    assert figures.startswith("".join(str(n) * 2 for n in range(1, EDGES[count] - count + 2)))


def test_six_and_nine_are_underlined_only_on_a_die_that_has_both(build):
    def bars(faces):
        run = build(kit(f"{{faces: {faces}}}"), *PDF, "--only", "d").clean()
        return len(marks(pdf_pages(run.out / "d.pdf")[0], (4, 9), (0.5, 1.5)))

    assert (bars("[4, 5, 6, 7, 8, 9]"), bars("6")) == (2, 0)


def test_pips(build):
    run = build(kit("{faces: [0, 2, {pips: 3}, 4, 9, 10], pips: true}"), *PDF).clean()
    page = pdf_pages(run.out / "d.pdf")[0]
    assert len(marks(page, (3.3, 3.8), (3.3, 3.8))) == 2 + 3 + 4 + 9
    assert "".join(char["text"] for char in large_letters(page)) == "10"


def test_a_label_is_on_every_face_and_text_follows_the_language(build):
    die = '{label: Noir, icon: whip, faces: [{fr: Raté, en: Miss}, "", ~, ":shield:", {icon: shield, text: Bloc}, 1]}'
    text = pdf_text(build(kit(die), *PDF, "--lang", "fr", "--strict").clean().out / "d.pdf")
    assert text.count("Noir") == 6
    assert "Raté" in text and "Bloc" in text and "Miss" not in text and "~" not in text


def test_a_picture_keeps_its_shape(build):
    PIL.Image.new("RGB", (600, 300), "red").save(picture := BytesIO(), "PNG")
    run = build(kit("{faces: [{image: a.png}, 2, 3, 4, 5, 6]}"), *PDF, files={"a.png": picture.getvalue()}).clean()
    (image,) = pdf_pages(run.out / "d.pdf")[0].images
    assert image["width"] / image["height"] == pytest.approx(2, abs=0.02)


def test_stickers_are_rounded_12_mm_labels_with_bleed(build):
    run = build(kit('{faces: 6, color: "#2040a0", copies: 2}', part="style: stickers"), *PDF, "--format", "svg").clean()
    cuts = svg_lines(run.out / "cut" / "d-01.svg")["cut"]
    labels = shapely.get_parts(shapely.polygonize([shapely.LineString(each) for each in cuts]))
    assert len(labels) == 12
    page = raster(run.out / "d.pdf")
    for label in labels:
        left, top, right, bottom = label.bounds
        assert (right - left, bottom - top) == pytest.approx((12, 12), abs=0.01)
        assert 135 < label.area < 143
        assert pixel(page, 210, left - 1, top + 6) == (0x20, 0x40, 0xA0)


def test_the_smallest_and_the_plainest_dice_pass_strict(build):
    dice = [
        f"{{faces: {count}, color: {color}}}" for count, color in zip(FACE_COUNTS, ["white", "black"] * 3, strict=True)
    ]
    assert build(kit(*dice, part="size: 8"), *PDF, "--only", "d", "--strict").clean().parts["d"]["pieces"] == 6


@pytest.mark.parametrize(
    ("die", "part", "code", "words"),
    [
        ("{faces: [1, 2, 3, 4, 5]}", "", "bad-value", "lists 5"),
        ("{faces: 7}", "", "bad-value", '"7"'),
        ("{faces: 8}", "style: stickers", "bad-value", "stickers"),
        ("{faces: 6, size: 2}", "", "bad-value", "at least 5 mm"),
        ("{faces: 6, size: 90}", "", "too-large", "A4"),
        ("{faces: 20, size: 5}", "", "text-overflow", "on this die"),
        ("{faces: [Anticonstitutionnellement, 2, 3, 4]}", "", "text-overflow", "Anticonstitutionnellement"),
        ("{faces: 8, size: 5, icon: shield}", "", "bad-value", "too small"),
        ("{faces: [{pips: 2, text: a}, 2, 3, 4]}", "", "bad-value", "both"),
        ("{faces: 6, icon: sheild}", "", "unknown-icon", "sheild"),
        ('{faces: [":sheild:", 2, 3, 4]}', "", "unknown-icon", "sheild"),
        ("{faces: [{image: gone.png}, 2, 3, 4]}", "", "missing-file", "gone.png"),
        ("{faces: [{image: a.png, icon: shield}, 2, 3, 4]}", "", "bad-value", "both"),
    ],
)
def test_a_mistake_gives_one_message_at_its_line(check, die, part, code, words):
    fault = check(kit(die, part=part)).only(code)
    assert fault["line"] == 6 and words in fault["message"]
