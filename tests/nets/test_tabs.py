import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from printgen.model.geometry import Box, list_edges, rotate
from printgen.nets.tabs import make_tab_outline

tapers = st.floats(15, 90)


@given(st.floats(2, 200), st.floats(0, 360), st.floats(1, 30), tapers, tapers)
def test_a_tab_is_a_sound_shape_outside_its_panel(side, angle, depth, start, end):
    panel = rotate(angle).map_points(Box(0, 0, side, side).corners)
    edge = list_edges(panel)[0]
    outline = make_tab_outline(edge, depth, (start, end))
    tab = shapely.Polygon(outline)
    assert tab.is_valid and not tab.intersects(shapely.Polygon(panel).buffer(-0.001))
    assert shapely.Point(outline[1]).distance(shapely.LineString(edge)) <= depth + 1e-6
    assert math.dist(*outline[1:3]) >= 0.199 * side


def test_a_tab_with_room_has_its_full_depth():
    corners = make_tab_outline(((0, 0), (20, 0)), 6)
    assert [value for corner in corners for value in corner] == pytest.approx([0, 0, 6, -6, 14, -6, 20, 0])
