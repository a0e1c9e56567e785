import math

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from printgen.model.geometry import IDENTITY, Box, list_edges, rotate, translate
from printgen.model.lines import iter_segments, merge_segments
from printgen.model.outline import circle
from tests.reading import length

boxes = st.builds(Box, st.integers(0, 6), st.integers(0, 6), st.integers(1, 4), st.integers(1, 4))
motions = st.builds(
    lambda a, x: translate(x, -x) @ rotate(a), st.sampled_from([0, 30, 45, 72, 90, 180]), st.integers(0, 200)
)


@given(st.lists(boxes, min_size=1, max_size=8), st.lists(boxes, max_size=3), motions)
def test_every_stretch_is_kept_once(kept, removed, motion):
    def sides(boxes, transform):
        return [edge for box in boxes for edge in list_edges(transform.map_points(box.corners))]

    def union(boxes):
        return shapely.union_all([shapely.LineString(edge) for edge in sides(boxes, IDENTITY)])

    expected = union(kept).difference(union(removed)).length if removed else union(kept).length
    assert length(iter_segments(merge_segments(sides(kept, motion), sides(removed, motion)))) == pytest.approx(
        expected, abs=1e-6
    )


def test_a_rectangle_is_one_closed_path():
    (path,) = merge_segments(list_edges(Box(1, 2, 3, 4).corners))
    assert len(path) == 5 and path[0] == path[-1]


@given(st.floats(2, 100))
def test_a_flattened_circle_stays_round_and_in_one_piece(radius):
    (ring,) = merge_segments(iter_segments(circle((7, 9), radius).flatten()))
    assert ring[0] == ring[-1]
    assert length(iter_segments([ring])) == pytest.approx(2 * math.pi * radius, rel=2e-3)


@given(motions, boxes)
def test_a_transformed_box_surrounds_its_corners(motion, box):
    assert motion.map_box(box) == pytest.approx(Box.around(motion.map_points(box.corners)))
    assert (motion.inverse() @ motion)((3, 4)) == pytest.approx((3, 4))
