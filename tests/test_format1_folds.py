"""tests/format1_folds uses the keys of blocks, scenery and paintings. Every later version must build it."""

from pathlib import Path


def test_it_builds(build):
    run = build(Path(__file__).parent / "format1_folds", "--format", "pdf", "--strict").clean()
    assert run.parts["yard"]["blocks"] == 7 and run.parts["posts"]["pieces"] == 6 and run.parts["things"]["items"] == 4
