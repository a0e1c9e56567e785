import shutil
from functools import cache

import pytest

from printgen.source.bundled import list_bundled_kits
from tests.conftest import run_command


@pytest.fixture(scope="session")
def french(tmp_path_factory):
    """french(name) builds a kit once, with --strict, from a copy of its folder as someone who started from it would."""
    root = tmp_path_factory.mktemp("kits")

    @cache
    def build(name):
        copy = shutil.copytree(list_bundled_kits()[name].parent, root / name)
        return run_command("build", copy, "--format", "pdf", "--strict", output=root / "out").clean()

    return build
