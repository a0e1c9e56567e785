import json
import sys
from pathlib import Path

import click
import pytest

SETTINGS = Path("config/settings.json")


@pytest.fixture
def built(cli, deck):
    def run(*flags):
        result = cli("build", deck(), "--format", "pdf", "--only", "cards", *flags)
        assert result.exit_code == 0
        return Path("output/game/cards.pdf").read_bytes(), result

    return run


def test_a_saved_offset_applies_until_another_is_given_or_it_is_forgotten(cli, built):
    plain, moved = built()[0], built("--back-offset", "-1.5,0.5")[0]
    assert plain != moved
    cli("calibrate", "--save", "-1.5,0.5")
    assert json.loads(SETTINGS.read_text())["format"] == 1
    pdf, result = built()
    assert pdf == moved and "saved back offset was applied: -1.5,0.5" in result.stdout
    pdf, result = built("--back-offset", "0,0")
    assert pdf == plain and "saved" not in result.stdout
    cli("calibrate", "--forget")
    assert built()[0] == plain


def test_an_offset_is_not_applied_to_another_way_of_printing(cli, built):
    plain = built("--sides", "short")[0]
    cli("calibrate", "--save", "1,1")
    cli("calibrate", "--save", "2,2", "--sides", "short", "--landscape")
    pdf, result = built("--sides", "short")
    assert pdf == plain and "No offset is saved for short-edge portrait pages" in result.stdout
    assert "1,1 on long-edge portrait" in built()[1].stdout


def test_with_json_the_offset_is_told_on_standard_error(cli, built):
    cli("calibrate", "--save", "1,1")
    result = built("--json")[1]
    assert json.loads(result.stdout)["kits"] and "saved back offset" in result.stderr


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"format": 2}', '{"format": 1, "back_offset": {"long-edge portrait": [NaN, 0]}}', '{"format": 1}'],
)
def test_settings_that_cannot_be_read_are_reported_and_left_alone(cli, built, text):
    SETTINGS.parent.mkdir()
    SETTINGS.write_text(text)
    assert "no saved offset is applied" in built()[1].stderr
    assert cli("calibrate", "--save", "1,1").exit_code == 1 and SETTINGS.read_text() == text


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's folders")
@pytest.mark.parametrize(("xdg", "folder"), [(None, ".config"), ("elsewhere", "elsewhere")])
def test_settings_are_saved_in_the_users_folder(cli, tmp_path, xdg, folder):
    variables = {"PRINTGEN_CONFIG_DIR": None, "HOME": str(tmp_path), "XDG_CONFIG_HOME": xdg and str(tmp_path / xdg)}
    cli("calibrate", "--save", "1,1", env=variables)
    assert (tmp_path / folder / "printgen/settings.json").is_file()


def test_settings_in_the_folder_of_version_1_0_are_still_found(cli, built, tmp_path, monkeypatch):
    cli("calibrate", "--save", "1,1")
    monkeypatch.delenv("PRINTGEN_CONFIG_DIR")
    monkeypatch.setattr(click, "get_app_dir", lambda name: str(tmp_path / SETTINGS.parent))
    assert "1,1 on long-edge portrait" in built()[1].stdout


@pytest.mark.parametrize("value", ["1", "a,b", "1,5,2", "30,0", "nan,0"])
def test_a_wrong_offset_is_wrong_usage(cli, value):
    assert cli("calibrate", "--save", value).exit_code == 2 and not SETTINGS.exists()
