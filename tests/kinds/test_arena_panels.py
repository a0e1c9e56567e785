import numpy as np
import pytest
from pytest import approx

from printgen.nets.fold import fold_net
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from tests.kinds.arena_reading import EXAMPLES, PDF, arena, lengths, patch, patches, rulings
from tests.reading import pdf_pages, svg_lines

FLOOR = {"rect": [20, 20, 66, 44], "squares": "front"}
NORTH = {"rect": [20, 0, 66, 20], "hinge": "floor"}
SOUTH = {"rect": [20, 64, 66, 20], "hinge": "floor"}
WEST = {"rect": [0, 20, 20, 44], "hinge": "floor"}
TAB = {"polygon": [[20, 0], [20, 20], [12, 17], [12, 3]], "hinge": "north", "glue": "west"}
STEP = {"rect": [20, -22, 66, 22], "hinge": "north", "squares": "front"}
DOWN = {"fold": "mountain"}


def own(floor=FLOOR, **panels):
    return arena(panels={"floor": floor, **panels})


def test_the_example_bridge_is_placed_and_ruled(build):
    run = build(EXAMPLES / "folds.yaml", "--only", "bridge", "--format", "pdf", "--format", "svg").clean()
    (front,) = pdf_pages(run.out / "bridge.pdf")
    assert rulings(front) == ([50 + 22 * n for n in range(6)], [126.5 + 22 * n for n in range(3)])
    assert lengths(svg_lines(run.out / "cut/bridge-01.svg")) == approx([2 * (110 + 84), 220, 0], abs=0.01)


@pytest.mark.parametrize(
    "panels",
    [
        {"north": NORTH | {"meets": "west"}, "west": WEST, "tab": TAB},
        {"north": NORTH | DOWN, "south": SOUTH | DOWN},
        {"north": NORTH | DOWN | {"angle": 180}},
        {"north": NORTH | {"angle": 180, "rect": [20, 15, 66, 5]}},
        {"north": NORTH, "step": STEP | DOWN},
        {"north": NORTH | {"angle": 0, "rect": [20, -2, 66, 22], "squares": "front"}},
    ],
)
def test_sound_patterns_pass(check, panels):
    assert not check(own(**panels), "--only", "arena").diagnostics


@pytest.mark.parametrize(
    ("panels", "code", "names"),
    [
        ({"north": NORTH | {"rect": [20, 5, 66, 20]}}, "fold-overlap", "north floor"),
        ({"north": NORTH | {"rect": [20, 0, 66, 19]}}, "fold-hinge", "north floor"),
        ({"north": {"rect": [20, 0, 66, 20]}}, "fold-loose", "north floor"),
        ({"north": NORTH | {"hinge": "flor"}}, "fold-loose", "north flor"),
        ({"north": NORTH | {"meets": "wes"}, "west": WEST}, "bad-value", "wes"),
        ({"north": {"hinge": "floor"}}, "missing-key", "north"),
        ({"north": NORTH | {"meets": "west"}, "west": WEST | DOWN}, "fold-gap", "north west"),
        ({"north": NORTH | {"meets": "west", "angle": 80}, "west": WEST}, "fold-gap", "north west"),
        ({"north": NORTH, "west": WEST, "tab": TAB | DOWN}, "fold-miss", "tab west"),
        ({"north": NORTH, "step": STEP}, "fold-facing", "step floor"),
        (
            {"north": NORTH | {"rect": [20, -2, 66, 22], "squares": "front"}, "south": SOUTH},
            "fold-level",
            "north floor",
        ),
        ({"lid": NORTH | {"rect": [20, -24, 66, 44], "angle": 180}}, "fold-facing", "floor lid"),
        ({"north": NORTH, "south": SOUTH | DOWN}, "fold-level", "south floor"),
    ],
)
def test_a_faulty_pattern_is_refused_with_its_panels_named(check, panels, code, names):
    run = check(own(**panels), "--strict", "--only", "arena")
    fault = next(fault for fault in run.diagnostics if fault["code"] == code)
    assert run.status == 1 and len(run.diagnostics) == 1, run.stderr
    assert fault["line"] == 4 and all(name in fault["message"] for name in names.split())


def test_a_gentle_slope_is_noted(check):
    ramp = NORTH | {"rect": [20, -2, 66, 22], "angle": 20, "squares": "front"}
    assert "20°" in check(own(ramp=ramp), "--only", "arena").clean().only("fold-level")["message"]


def test_along_picks_one_of_two_shared_edges(check):
    floor = {"polygon": [[0, 0], [66, 0], [66, 44], [44, 44], [44, 22], [0, 22]], "squares": "front"}
    flap = {"rect": [0, 22, 44, 22], "hinge": "floor"}
    check(own(floor, flap=flap), "--only", "arena").only("fold-hinge")
    run = check(own(floor, flap=flap | {"along": [[0, 22], [44, 22]]}), "--only", "arena").clean()
    assert run.parts["arena"]["floor_squares"] == 4


def test_a_floor_on_the_back_is_named_as_it_is_seen(build):
    panels = {"floor": FLOOR | {"squares": "back"}, "west": WEST | DOWN}
    run = build(arena(panels=panels, props=[patch("aa0001", at="A1", size=5)]), *PDF).clean()
    front, back = pdf_pages(run.out / "arena.pdf")
    assert rulings(front) == ([], []) and rulings(back)[0] == [62, 84, 106, 128]
    assert patches(back, "aa0001") == [approx((73, 137.5), abs=0.01)]


def test_the_top_of_a_wall_is_the_end_that_stands_up(build):
    props = [patch("aa0001", wall=["north", "south"], at=[10, 4], size=[3, 3])]
    run = build(arena(panels={"floor": FLOOR, "north": NORTH, "south": SOUTH}, props=props), *PDF).clean()
    (front,) = pdf_pages(run.out / "arena.pdf")
    assert patches(front, "aa0001") == [approx((82, 110.5), abs=0.01), approx((128, 186.5), abs=0.01)]


@pytest.mark.parametrize(
    ("depth", "angle", "severity"), [(22, 180, "error"), (30, 180, "error"), (12, 180, "warning"), (30, 170, "warning")]
)
def test_a_panel_folded_over_squares_is_reported(check, depth, angle, severity):
    fault = check(own(north=NORTH | {"angle": angle, "rect": [20, 20 - depth, 66, depth]})).only("fold-facing")
    assert fault["severity"] == severity and "north" in fault["message"] and "A1" in fault["message"]


POST = {
    "a": {"rect": [0, 0, 12, 30]},
    "b": {"rect": [12, 0, 12, 30], "hinge": "a", "fold": "mountain"},
    "foot": {"rect": [2, 30, 8, 6], "hinge": "a", "fold": "mountain", "glue": "floor"},
}


def compile_part(folder, text):
    (folder / "kit.yaml").write_text(text)
    kit = compile_kit(folder, Options(only=("arena",)))
    assert kit.to_result().ok, list(kit.report)
    return kit.imposed_parts[0]


def place_corners(part, placement, name):
    net = part.pieces[placement.piece].net
    return [(placement.place @ fold_net(net)[name])(point) for point in net[name].outline]


def test_a_piece_stands_on_each_square_that_its_tab_names_and_its_copies_share_a_sheet(folder):
    imposed = compile_part(folder, own(**POST | {"foot": POST["foot"] | {"at": ["A1", "C2"]}}))
    assert [piece.copies for piece in imposed.part.pieces] == [1, 2] and len(imposed.sheets) == 1
    for placement, middle in zip(imposed.part.assembly.placements[1:], [(31, 31, 0), (75, 53, 0)], strict=True):
        assert np.mean(place_corners(imposed.part, placement, "foot"), axis=0) == approx(middle, abs=1e-6)
        assert min(z for _, _, z in place_corners(imposed.part, placement, "b")) == approx(-30)


def test_a_tab_finds_the_edge_of_its_own_length(folder):
    wall = {"rect": [0, 0, 66, 30]}
    foot = {"polygon": [[66, 30], [0, 30], [6, 36], [60, 36]], "hinge": "wall", "fold": "mountain", "glue": "floor"}
    part = compile_part(folder, own(wall=wall, foot=foot)).part
    xs, ys, zs = zip(*place_corners(part, part.assembly.placements[1], "wall"), strict=True)
    assert (min(xs), max(xs), min(zs), max(zs)) == approx((20, 86, -30, 0)) and round(ys[0], 6) in (20, 64)


def test_pieces_that_would_not_join_are_errors(check):
    assert "floor" in check(own(**POST | {"foot": POST["foot"] | {"at": [1, 1]}})).only("fold-miss")["message"]
    assert "F9" in check(own(**POST | {"foot": POST["foot"] | {"at": "F9"}})).only("bad-value")["message"]
    assert "copies" in check(own(a=POST["a"] | {"rect": [100, 0, 12, 30]})).only("fold-loose")["hint"]


def test_copies_of_a_loose_piece_or_of_the_whole_pattern_share_a_sheet(check):
    loose = check(own(a=POST["a"] | {"copies": 4}, b=POST["b"])).clean().parts["arena"]
    whole = check(arena(panels={"floor": FLOOR}, copies=4)).clean().parts["arena"]
    assert (loose["pieces"], loose["sheets"], whole["pieces"], whole["sheets"]) == (5, 1, 4, 1)
