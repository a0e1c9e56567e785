"""A short, fixed run of the fuzzer: damaged input builds or gives a diagnostic, and never a traceback."""

import random

import pytest

from tests.fuzz import file_targets, key_targets
from tests.fuzz.targets import TARGETS

RUNS = {"kits": 50, "slips": 50, "extremes": 8, "exports": 2, "art": 6}
RUNS |= {target.__name__: 3 for target in (*file_targets.TARGETS, *key_targets.TARGETS)}


@pytest.mark.parametrize(("target", "seed"), [(t, n) for t in TARGETS for n in range(RUNS.get(t, 12))])
def test_damaged_input_builds_or_is_explained(target, seed, tmp_path):
    TARGETS[target](random.Random(seed), tmp_path)
