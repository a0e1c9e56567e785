"""A short, fixed run of the fuzzer: damaged input builds or gives a diagnostic, and never a traceback."""

import random

import pytest

from tests.fuzz.targets import TARGETS


@pytest.mark.parametrize(("target", "seed"), [(t, n) for t in TARGETS for n in range(80 if t == "kits" else 12)])
def test_damaged_input_builds_or_is_explained(target, seed, tmp_path):
    TARGETS[target](random.Random(seed), tmp_path)
