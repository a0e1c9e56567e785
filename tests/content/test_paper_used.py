GAMES = ("aurigae", "blank-arena", "dark-tower", "dungeon-crawl", "howard", "space-force", "ursa-minor")


def test_the_seven_games_share_sheets(french):
    kits = [french(name).report["kits"][0] for name in GAMES]
    assert all(kit["sheets"] < sum(part["sheets"] for part in kit["parts"]) for kit in kits)
    assert sum(kit["sheets"] for kit in kits) <= 46
