import pytest

from printgen.source.bundled import CONTENT
from tests.conftest import run_command
from tests.kinds.test_dungeon import texts

KIT = CONTENT / "kits" / "crypt"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    return run_command("build", KIT, "--strict", "--format", "pdf", "--lang", "en", output=out).clean()


def test_the_four_places(built):
    assert list(built.parts) == ["chapel", "crypt", "catacombs", "burrow"]
    assert [built.parts[name]["floor_squares"] for name in ("chapel", "crypt", "burrow")] == [69, 148, 28]


def test_the_chapel_has_a_secret_room_and_standing_scenery(built):
    pages = texts(built.out / "chapel.pdf")
    assert built.parts["chapel"]["secret_rooms"] == 1
    assert any("pillar" in page for page in pages) and all("game master" in page for page in pages if "chest" in page)


def test_the_crypt_shows_every_kind_of_door_and_keeps_its_notes_for_the_key(built):
    *sheets, key = texts(built.out / "crypt.pdf")
    doors = "Double door", "Locked door", "Trapped door", "Barred door", "Secret door", "Portcullis", "Archway"
    assert all(door in key for door in doors)
    assert "ghoul" in key and not any("ghoul" in sheet for sheet in sheets)
