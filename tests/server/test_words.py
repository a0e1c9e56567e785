"""The page's own data: its words in French, and the parts that it offers to add."""

import json
import re
from pathlib import Path

import pytest
import yaml

from printgen.source.bundled import CONTENT

WEB = Path(__file__).parents[2] / "web" / "src"


def load(name):
    return yaml.load((CONTENT / "page" / f"{name}.yaml").read_text("utf-8"), yaml.CBaseLoader)


def test_every_phrase_of_the_page_is_in_french_with_the_same_slots():
    code = "".join(path.read_text("utf-8") for path in WEB.rglob("*.ts*"))
    french = load("page.fr")
    assert {json.loads(each) for each in re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', code)} == french.keys()
    for english, words in french.items():
        assert set(re.findall(r"\{\w+\}", english)) == set(re.findall(r"\{\w+\}", words)), english


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_starter_builds_with_no_message(check, folder, language):
    starters = load("starters")
    (folder / "cards.csv").write_text(starters["deck"]["list"][language], "utf-8")
    parts = {name: each["part"] | ({"cards": "cards.csv"} if "list" in each else {}) for name, each in starters.items()}
    check(json.dumps({"language": language, "parts": parts}, ensure_ascii=False), "--strict").clean()
