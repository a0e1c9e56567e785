"""The manual is held to the product."""

import ast
import re

import pytest

from printgen.source import limits
from tools.examples import ROOT, examples, pages

EXAMPLES = {f"{page.stem}-{n}": example for page in pages() for n, example in enumerate(examples(page), 1)}
MESSAGES = ROOT / "docs/messages.md"


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_builds(build, folder, name):
    assert build(EXAMPLES[name].write(folder), "--strict", "--format", "pdf").clean().parts


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    prose = re.sub(r"^(`{3,}).*?^\1$|`[^`\n]+`", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in pages()[1:] if f"docs/{page.name}" not in readme] == []


def codes_in_source():
    """A code is the word in lower case that is handed to whatever makes a diagnostic."""
    makers = {"Problem", "Diagnostic", "Invalid", "error", "warning", "note", "tell", "_fault", "_warn"}
    for path in ROOT.glob("printgen/**/*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", "")) in makers:
                for given in (*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "code")):
                    word = getattr(given, "value", None)
                    if isinstance(word, str) and re.fullmatch(r"[a-z]+(-[a-z]+)*", word):
                        yield word


def test_every_code_is_explained():
    listed = set(re.findall(r"^\| `([a-z-]+)` \|", MESSAGES.read_text("utf-8"), re.MULTILINE))
    assert listed == set(codes_in_source()) - {"error", "warning", "note"}


def test_every_limit_is_stated():
    text = MESSAGES.read_text("utf-8")
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    stated = {
        name: f"{value // 10**6} MB" if name.endswith("BYTES") else f"{value:,}" for name, value in values.items()
    }
    assert {name: figure for name, figure in stated.items() if figure not in text} == {}
