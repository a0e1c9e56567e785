import pytest

from printgen.guide.step_pictures import format_numbers
from printgen.guide.steps import list_fold_steps
from printgen.kinds.box.nets import build_tuck_box_net
from printgen.kinds.dice.net_layout import unfold_die
from printgen.kinds.standees.nets import build_standing_net


@pytest.mark.parametrize(("faces", "most"), [(4, 8), (6, 8), (12, 8), (20, 3)])
def test_each_tab_is_glued_once_and_in_order(faces, most):
    net = unfold_die(faces, 20).net
    crease, *gluings = list_fold_steps(net, most)
    numbers = [net[join.panel].tab_number for step in gluings for join in step.joins]
    assert crease.action == "crease" and len(gluings) <= most
    assert numbers == list(range(1, len(net.panels) - faces + 1))


def test_what_is_only_tucked_in_is_not_said_to_be_glued():
    steps = list_fold_steps(build_tuck_box_net(65, 90, 20, None).net, 8)
    assert [step.action for step in steps] == ["crease", "glue", "glue", "fold", "fold"] and steps[-1].moved == {"lid"}


def test_a_standee_is_glued_at_its_back_and_under_its_base():
    steps = list_fold_steps(build_standing_net(21, 35, None), 8)
    assert [step.action for step in steps] == ["fold-and-glue", "fold-valley", "fold-and-glue"]


def test_runs_of_numbers_are_shortened():
    assert format_numbers([9, 3, 4, 5, 6, 11, 12]) == "3–6, 9, 11, 12"
