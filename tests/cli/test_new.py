import json
import os
import re
import shlex
from pathlib import Path

import pytest

from printgen.source.bundled import list_bundled_kits


@pytest.mark.parametrize("template", ["arena", "dungeon", "deck", "dice"])
def test_a_template_builds_by_the_command_that_new_gives(cli, template):
    told = cli("new", template, "my game").stdout
    command = shlex.split(re.search(r"printgen (build .*)", told)[1], comments=True)
    result = cli(*command, "--strict")
    assert result.exit_code == 0 and result.stderr == "" and Path("output/my game/print.pdf").is_file()
    assert len(Path("my game/kit.yaml").read_text("utf-8").splitlines()) < 50


@pytest.mark.parametrize("template", ["arena", "dungeon", "deck", "dice"])
def test_a_template_works_in_french_on_letter_paper(cli, template):
    cli("new", template, "game")
    assert cli("check", "game", "--lang", "fr", "--paper", "letter").exit_code == 0


@pytest.mark.parametrize("name", list_bundled_kits())
def test_a_copy_of_a_bundled_kit_stands_alone(cli, name):
    cli("new", name, "copy")
    result = cli("check", "copy", "--strict")
    assert result.exit_code == 0, result.stderr
    for path in Path("copy").rglob("*.yaml"):
        if found := re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text("utf-8")):
            assert (path.parent / found[1]).is_file()


def test_editors_are_pointed_at_a_local_copy_of_the_schema(cli):
    cli("new", "deck", ".")
    address = re.match(r"# yaml-language-server: \$schema=(.*)", Path("kit.yaml").read_text("utf-8"))[1]
    assert json.loads(Path(address).read_text("utf-8")) == json.loads(cli("schema").stdout)


def test_nothing_is_written_if_one_file_is_in_the_way(cli):
    Path("game").mkdir()
    Path("game/cards.csv").write_text("mine")
    result = cli("new", "deck", "game")
    assert result.exit_code == 1 and "cards.csv is already there" in result.stderr
    assert os.listdir("game") == ["cards.csv"] and Path("game/cards.csv").read_text() == "mine"


def test_a_folder_that_cannot_be_made_is_one_message(cli):
    Path("file").write_text("")
    result = cli("new", "dice", "file/game")
    assert result.exit_code == 1 and result.stderr.startswith("error[cannot-write]")


def test_an_unknown_template_gets_a_suggestion(cli):
    result = cli("new", "dungon", "game")
    assert result.exit_code == 2 and "Did you mean dungeon" in result.stderr and not Path("game").exists()
