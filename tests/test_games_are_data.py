import re

from printgen.source.bundled import CONTENT, ROOT, list_bundled_kits


def test_the_code_names_no_game():
    names = re.compile(rf"\b({'|'.join(list_bundled_kits())})\b", re.IGNORECASE)
    assert [path.name for path in ROOT.glob("printgen/**/*.py") if names.search(path.read_text("utf-8"))] == []


def test_the_content_holds_no_code():
    assert list(CONTENT.rglob("*.py")) == []
