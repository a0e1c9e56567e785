import pytest


@pytest.fixture
def export(build):
    """export(yaml, shop, *flags, files={...})."""
    return lambda kit, shop, *flags, files=None: build(kit, "--shop", shop, *flags, files=files, command="export")
