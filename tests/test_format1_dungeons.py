from pathlib import Path


def test_the_keys_of_floor_plans_keep_opening(build):
    run = build(Path(__file__).parent / "format1_dungeons", "--strict", "--format", "pdf").clean()
    found = {name: (part["doors"], part["secret_rooms"]) for name, part in run.parts.items()}
    assert found == {"shapes": (2, 1), "levels": (0, 0), "imported": (1, 0)}
