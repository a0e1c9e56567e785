from dataclasses import replace
from io import BytesIO

import PIL.Image
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pytest import approx

from printgen.model.lines import iter_segments
from printgen.nets.fold import fold_net
from printgen.nets.proof import prove_net
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.source.bundled import CONTENT
from tests.kinds.arena_reading import BLANK, EXAMPLES, PDF, arena, lengths, patch, patches, rulings
from tests.reading import page_size, pdf_lines, pdf_pages, pdf_text, raster, same_segments, svg_lines, word_box


def near(*points):
    return [approx(point, abs=0.01) for point in points]


def steps(first, count):
    return [first + 22 * index for index in range(count)]


def part_of(folder, **keys):
    (folder / "kit.yaml").write_text(arena(**BLANK | keys))
    kit = compile_kit(folder, Options(), place=False)
    assert not list(kit.report)
    return kit.imposed_parts[0].part


def test_the_example_is_the_published_pattern(build):
    run = build(EXAMPLES / "tower.yaml", "--strict", "--format", "pdf", "--format", "svg", "--sides", "short").clean()
    front, back = pdf_pages(run.out / "tower.pdf")
    assert [page_size(front), page_size(back)] == near((297, 210), (297, 210))
    printed = pdf_lines(front)
    # The legend has a sample of each line, on the hidden side of the yard.
    printed = {
        role: [(a, b) for a, b in layer if not (92 < a[0] < 205 and a[1] > 96)] for role, layer in printed.items()
    }
    assert lengths(printed) == approx([420, 679, 75], abs=0.01)
    for name in ("cut/tower-01.svg", "svg/tower-01.svg"):
        assert all(same_segments(printed[role], layer) for role, layer in svg_lines(run.out / name).items())
    assert same_segments(printed["mountain"], [((91, 95), (128.5, 95)), ((168.5, 95), (206, 95))])
    assert rulings(front) == (steps(0.5, 5) + steps(208.5, 5), steps(97.5, 6))
    assert rulings(back) == (steps(93.5, 6), steps(97.5, 6))
    assert run.parts["tower"]["floor_squares"] == 45


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"door": {"hinge": "right"}}, [420, 679, 75]),
        ({"door": {"hinge": "bottom"}}, [440, 619, 115]),
        ({"door": "none"}, [280, 619, 115]),
        ({"rim": "upright"}, [420, 382, 75]),
        ({"door": {"width": 30, "height": 50}}, [390, 669, 85]),
    ],
)
def test_doors_and_rims_change_the_lines(build, keys, expected):
    run = build(arena(**BLANK, **keys), "--format", "svg", "--only", "arena").clean()
    assert lengths(svg_lines(run.out / "cut/arena-01.svg")) == approx(expected, abs=0.01)


@pytest.mark.parametrize(("hinge", "x"), [("left", 128.5), ("right", 168.5)])
def test_the_hinge_is_on_the_side_that_is_named(folder, hinge, x):
    assert {(x, 35), (x, 95)} in map(set, part_of(folder, door=hinge).pieces[0].lines.valley)


@pytest.mark.parametrize("sides", ["long", "short", "single", "fold"])
def test_props_land_on_their_squares_and_the_back_lies_behind_the_front(build, sides):
    props = [
        patch("aa0001", at="A1", size=6),
        patch("aa0002", at="E4", size=6, flap="right"),
        patch("aa0003", at="A2", size=6, zone="outside"),
        patch("aa0004", at=[20, 30], size=[6, 6], wall="left"),
        patch("aa0005", at=[71, 30], size=[6, 6], wall="left", zone="outside"),
    ]
    front, back = pdf_pages(build(arena(**BLANK, props=props), *PDF, "--sides", sides).clean().out / "arena.pdf")

    def through_the_paper(color):
        return [(297 - x, y) if sides == "short" else (x, 210 - y) for x, y in patches(back, color)]

    # From outside, the sheet's right wall is on one's left: column A is at the foot of that wall.
    assert patches(front, "aa0001") == near((11.5, 196.5), (285.5, 108.5))
    assert patches(front, "aa0002") == near((219.5, 196.5))
    assert through_the_paper("aa0003") == near((192.5, 130.5))
    assert patches(front, "aa0004") + through_the_paper("aa0005") == near((20, 55), (20, 55))


def test_a_lowered_ramp_carries_the_squares_that_it_hides(build):
    front, _ = pdf_pages(build(arena(**BLANK, door="bottom"), *PDF).clean().out / "arena.pdf")
    xs, ys = rulings(front)
    assert {137.5, 159.5} <= set(xs) and {92.5, 70.5, 48.5} <= set(ys)


def test_the_caption_is_on_the_hidden_side_of_the_yard(build):
    front, _ = pdf_pages(build(arena(**BLANK), *PDF).clean().out / "arena.pdf")
    for words in ("50 mm", "mountain fold"):
        left, top, right, bottom = word_box(front, words)
        assert 91 < left < right < 206 and 95 < top < bottom < 204


def test_dimensions_are_those_of_the_net(build):
    text = pdf_text(build(arena(**BLANK, dimensions=True, wall=68.5), *PDF, "--lang", "fr").clean().out / "arena.pdf")
    assert all(f"{number} mm" in text for number in (91, 115, 40))
    assert all(f"{number}mm" in text.replace(" ", "") for number in ("68,5", "26,5"))


def test_letter_shortens_the_side_walls_and_keeps_the_squares(build):
    run = build(arena(**BLANK), *PDF, "--paper", "letter")
    assert run.status == 0 and "82.2" in run.only("shorter-walls")["message"]
    front, _ = pdf_pages(run.out / "arena.pdf")
    assert page_size(front) == approx((279.4, 215.9), abs=0.01)
    xs, ys = rulings(front)
    assert xs == approx(steps(13.7, 4) + steps(199.7, 4)) and ys == approx(steps(103.4, 6))
    assert any(a[1] == b[1] == approx(30.9, abs=0.01) for a, b in pdf_lines(front)["valley"])
    build(arena(**BLANK, depth=82.2), *PDF, "--paper", "letter").clean()


def test_on_a3_the_a4_outline_is_a_cut(build):
    run = build(arena(**BLANK), "--only", "arena", "--format", "svg", "--paper", "a3").clean()
    assert lengths(svg_lines(run.out / "cut/arena-01.svg")) == approx([420 + 2 * (297 + 210), 679, 75], abs=0.01)


@pytest.mark.parametrize("flap", [100, 114.9, 115.1])
def test_flaps_that_do_not_close_are_refused(check, flap):
    fault = check(arena(flap=flap)).only("fold-miss")
    assert fault["line"] == 4 and "flap: 115" in fault["hint"]


@pytest.mark.parametrize("name", ["yard", "left wall", "right wall", "left flap", "right flap"])
def test_the_proof_refuses_a_fold_the_wrong_way(folder, name):
    net = part_of(folder).pieces[0].net
    panels = tuple(replace(panel, angle=-panel.angle) if panel.name == name else panel for panel in net.panels)
    assert not prove_net(net) and prove_net(replace(net, panels=panels))


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ({"wall": 120}, "too-large", "235 mm down"),
        ({"depth": 100}, "too-large", "315 mm across"),
        ({"square": 100}, "bad-value", "no room for a square"),
        ({"square": 2}, "bad-value", "at least 8"),
        ({"door": {"width": 114}}, "bad-value", "door width"),
        ({"door": {"height": 70}}, "bad-value", "door height"),
        ({"door": "lefft"}, "bad-value", "lefft"),
        ({"squares": [4, 4]}, "unknown-key", "gatehouse"),
        ({"inside": {"floor": "flagstone"}}, "bad-value", "flagstone"),
        ({"inside": {"floor": "lost.png"}}, "missing-file", "lost.png"),
        ({"wall": 91}, "printer-margin", "a fold"),
    ],
)
def test_measurements_that_cannot_work_are_named(check, keys, code, words):
    run = check(arena(**keys), "--only", "arena")
    assert words in next(fault["message"] for fault in run.diagnostics if fault["code"] == code)
    assert set(run.codes) == {code}


@pytest.mark.parametrize(("flap", "words"), [(None, "either one"), ("left", "left flap"), ("right", "right flap")])
def test_the_advice_says_which_flap_goes_on_top(folder, flap, words):
    part = part_of(folder, props=[{"icon": "anvil", "at": "A2", "flap": flap}])
    assert words in " ".join(part.advice) and "paper clip" in " ".join(part.advice)
    assert part.pieces[0].net[f"{flap or 'right'} flap"].layer == 1


def halves(low, high):
    return st.integers(2 * low, 2 * high).map(lambda count: count / 2)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(halves(50, 100), halves(30, 80), halves(30, 60), halves(8, 20), halves(10, 30), halves(10, 25), st.booleans())
def test_any_measurements_fold_and_give_the_lines_that_arithmetic_does(folder, width, depth, wall, rim, w, h, ramp):
    door = {"width": w, "height": h, "hinge": "bottom" if ramp else "left"}
    piece = part_of(folder, width=width, depth=depth, wall=wall, rim=rim, door=door).pieces[0]
    across, down = width + 2 * depth, rim + wall + width
    cut = 2 * (across + down) + 2 * (rim + width) + w + h + (h if ramp else w)
    valley = across + 2 * wall + 2 * depth + (0 if ramp else h)
    found = {role: list(iter_segments(layer)) for role, layer in piece.lines.group_by_role().items()}
    assert lengths(found) == approx([cut, valley, width - (0 if ramp else w)], abs=0.01)
    assert piece.box == approx((0, 0, across, down))


def test_the_same_kit_gives_the_same_bytes_and_a_seed_other_stones(build):
    def pdf(seed):
        return (build(arena(seed=seed, props=[{"draw": "ivy"}]), *PDF).clean().out / "arena.pdf").read_bytes()

    assert pdf(1) == pdf(1) != pdf(2)


def test_howards_tomb_is_on_the_right_flap_alone_and_that_flap_goes_on_top(build):
    front, _ = pdf_pages(build(CONTENT / "kits/howard", *PDF).clean().out / "arena.pdf")
    left, top, *_ = word_box(front, "HOWARD")
    assert left > 206 and top > 95 and "".join(char["text"] for char in front.chars).count("HOWARD") == 1
    (imposed,) = compile_kit("howard", Options(only=("arena",), lang="en"), place=False).imposed_parts
    assert "right flap" in " ".join(imposed.part.advice)


def test_the_squares_of_both_flaps_line_up_in_the_l_and_in_the_u(build, folder):
    front, _ = pdf_pages(build(arena(**BLANK), *PDF).clean().out / "arena.pdf")
    (xs, ys), net = rulings(front), part_of(folder).pieces[0].net

    def find_crossings(pose, flap):
        frame = fold_net(net, net.poses[pose].angles)[f"{flap} flap"]
        return [frame((x, y)) for x in xs if (x < 100) == (flap == "left") for y in ys]

    assert {round(y, 2) for _, y, _ in find_crossings(1, "left")} < {
        round(y, 2) for _, y, _ in find_crossings(1, "right")
    }
    left, right = ({(round(x, 2), round(y, 2)) for x, y, _ in find_crossings(0, flap)} for flap in ("left", "right"))
    assert left == right


def test_a_blank_door_leaves_the_users_picture_alone(build):
    PIL.Image.new("RGB", (2970, 700), "#336699").save(data := BytesIO(), "PNG")
    walls = {"walls": "wall.png"}
    run = build(arena(inside=walls, outside=walls, door={"style": "blank"}), *PDF, files={"wall.png": data.getvalue()})
    door = raster(run.clean().out / "arena.pdf", dpi=254).crop((1293, 358, 1677, 942))
    assert len(door.getcolors()) == 1
