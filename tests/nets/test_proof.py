import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.model.geometry import Box
from printgen.model.net import EdgesMeet, FacesToward, LiesOn, Net, Panel, Pose
from printgen.nets.fold import fold_net
from printgen.nets.hinges import compute_net_lines, find_hinges
from printgen.nets.proof import prove_net


def panel(name, box, parent=None, angle=0):
    return Panel(name, Box(*box).corners, parent, angle)


def tube(angle=-90, last=10):
    """Four sides and a tab, printed outside."""
    sides = [
        panel(n, (10 * i, 0, last if n == "d" else 10, 8), "abc"[i - 1] if i else None, angle)
        for i, n in enumerate("abcd")
    ]
    tab = panel("tab", (30 + last, 1, 4, 6), "d", angle)
    return Net(
        (*sides, tab), (Pose(constraints=(EdgesMeet("a", "d"), LiesOn("tab", "a"), FacesToward("a", "back", "c"))),)
    )


def codes(net):
    return {fault.code for fault in prove_net(net)}


def test_a_sound_net_passes():
    assert prove_net(tube()) == []


def test_with_every_fold_reversed_it_closes_with_its_print_inside():
    assert codes(tube(90)) == {"fold-facing"}


def test_a_short_side_leaves_a_gap():
    assert codes(tube(last=9)) == {"fold-gap", "fold-miss"}


def test_a_panel_that_passes_through_another():
    panels = panel("a", (0, 0, 20, 8)), panel("b", (20, 0, 5, 8), "a", 90), panel("c", (25, 0, 5, 8), "b", 90)
    assert codes(Net((*panels, panel("d", (30, 0, 9, 8), "c", 90)))) == {"fold-crossing"}
    assert prove_net(Net((*panels, panel("d", (30, 0, 5, 8), "c", 90)))) == []


def test_a_panel_that_passes_through_another_on_a_hinge():
    floor = panel("a", (0, 0, 15, 8)), panel("a2", (15, 0, 5, 8), "a", 0)
    rest = panel("b", (20, 0, 5, 8), "a2", 90), panel("c", (25, 0, 5, 8), "b", 90), panel("d", (30, 0, 9, 8), "c", 90)
    assert codes(Net(floor + rest)) == {"fold-crossing"}


@pytest.mark.parametrize(
    ("second", "code"),
    [
        (panel("b", (5, 0, 10, 10), "a", 90), "fold-overlap"),
        (panel("b", (11, 0, 10, 10), "a", 90), "fold-hinge"),
        (panel("b", (10, 10, 10, 10), "a", 90), "fold-hinge"),
        (panel("b", (10, 0, 10, 10)), "fold-loose"),
        (panel("b", (10, 0, 10, 10), "b", 90), "fold-loose"),
    ],
)
def test_flat_faults_name_both_panels(second, code):
    (fault,) = prove_net(Net((panel("a", (0, 0, 10, 10)), second)))
    assert fault.code == code and {"a", "b"} <= set(fault.message.replace(",", "").split())


def test_a_valley_fold_rises_on_the_printed_side():
    net = Net((panel("floor", (0, 0, 10, 10)), panel("wall", (0, -5, 10, 5), "floor", 90)))
    frames = fold_net(net)
    assert frames["floor"].signed_distance(frames["wall"]((0, -5))) == pytest.approx(5)
    assert compute_net_lines(net).valley and not compute_net_lines(net).mountain


@given(st.lists(st.floats(-180, 180), min_size=4, max_size=4), st.booleans())
def test_folding_never_tears_or_stretches(angles, reverse):
    root, *others = tube().panels
    way = -1 if reverse else 1
    net = Net((root, *(replace(p, angle=a, outline=p.outline[::way]) for p, a in zip(others, angles, strict=True))))
    frames = fold_net(net)
    for hinge in find_hinges(net):
        mine, parent = frames[hinge.panel.name], frames[hinge.panel.parent]
        assert all(math.dist(mine(point), parent(point)) < 1e-9 for point in hinge.stretches[0])
        assert math.dist(mine((0, 0)), mine((3, 4))) == pytest.approx(5)
