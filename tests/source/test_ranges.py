"""Ranges of numbers, such as 1..4."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.source.ranges import parse_range
from printgen.source.validation import InvalidValue


@pytest.mark.parametrize("typed", ["3", "1..3", "1 ... 3", "1…3", "1-3", "1 to 3", " 1 À 3 "])
def test_a_run_may_be_typed_in_many_ways(typed):
    assert list(parse_range(typed)) == [1, 2, 3]


@given(st.integers(-400, 400), st.integers(-400, 400))
def test_a_run_holds_both_its_ends(first, last):
    run = parse_range(f"{first}..{last}")
    assert (run[0], run[-1], len(run)) == (first, last, abs(last - first) + 1)


@pytest.mark.parametrize("typed", ["", "0", "-3", "ten", "1..", "1.5", "1..2..3", "1001", "0..1000", "9" * 5000])
def test_anything_else_is_refused(typed):
    with pytest.raises(InvalidValue):
        parse_range(typed)
