"""The manual is held to the product."""

import ast
import json
import re

import pytest

from printgen.kinds import KINDS
from printgen.schema import format_schema
from printgen.source import limits
from printgen.source.bundled import list_bundled_kits
from tests.reading import pdf_text
from tools.examples import ROOT, examples, pages

EXAMPLES = {f"{page.stem}-{n}": example for page in pages() for n, example in enumerate(examples(page), 1)}
MESSAGES = ROOT / "docs/messages.md"


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_builds(build, folder, name):
    assert build(EXAMPLES[name].write(folder), "--strict", "--format", "pdf").clean().parts


def prose(page):
    return re.sub(r"^(`{3,}).*?^\1$", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]+`", "", prose(page)))
    targets = [(page.parent / name if name else page, anchor) for name, anchor in links]
    assert [(path, to) for path, to in targets if not path.exists() or (to and to not in anchors(path))] == []


def test_every_picture_is_shown_on_a_page():
    text = "".join(page.read_text("utf-8") for page in pages())
    assert [path.name for path in ROOT.glob("docs/images/*.png") if f"images/{path.name})" not in text] == []


def test_the_gallery_has_every_bundled_kit():
    assert set(list_bundled_kits()) <= anchors(ROOT / "docs/gallery.md"), "run: python -m tools.make_gallery"


def test_the_page_carries_the_licence_of_each_library():
    libraries = json.loads((ROOT / "web/package.json").read_text("utf-8"))["dependencies"]
    notices = (ROOT / "printgen/server/page/LICENSES.txt").read_text("utf-8")
    assert [name for name in libraries if f"## {name}\n" not in notices] == []


def python_blocks(name):
    return re.findall(r"^```python\n(.*?)^```$", (ROOT / "docs" / name).read_text("utf-8"), re.MULTILINE | re.DOTALL)


def test_the_python_examples_run(folder, monkeypatch):
    monkeypatch.chdir(folder)
    names = {}
    for block in python_blocks("python.md"):
        exec(block, names)
    assert names["result"].ok and names["result"].written and names["pdf"].startswith(b"%PDF")


def test_a_kind_can_be_added_as_the_architecture_page_says(build, tmp_path, monkeypatch):
    (source,) = python_blocks("architecture.md")
    (tmp_path / "label_kind.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(KINDS, "label", "label_kind")
    out = build("parts: {door: {kind: label, text: Keep out}}", "--strict").clean().out
    assert "Keep out" in pdf_text(out / "door.pdf") and "What it says." in format_schema()


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in pages()[1:] if f"docs/{page.name}" not in readme] == []


def codes_in_source():
    """A code is the word in lower case that is handed to whatever makes a diagnostic."""
    makers = {"KitError", "Diagnostic", "InvalidValue", "error", "warning", "note", "tell", "_make_fault", "_warn"}
    makers |= {"MeshFault", "omit", "add_message"}
    for path in ROOT.glob("printgen/**/*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", getattr(call.func, "id", "")) in makers:
                for given in (*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "code")):
                    word = getattr(given, "value", None)
                    if isinstance(word, str) and re.fullmatch(r"[a-z]+(-[a-z]+)*", word):
                        yield word


def test_every_code_is_explained_once():
    listed = re.findall(r"^\| `([a-z-]+)` \|", MESSAGES.read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(set(codes_in_source()) - {"error", "warning", "note"})


def test_every_limit_is_stated():
    def stated(name, value):
        unit = {"BYTES": "MB", "MM2": "m²"}.get(name.rpartition("_")[2])
        return f"{value / 10**6:g} {unit}" if unit else f"{value:,}"

    figures = {name: stated(name, value) for name, value in vars(limits).items() if name.isupper()}
    text = MESSAGES.read_text("utf-8")
    assert {name: figure for name, figure in figures.items() if figure not in text} == {}
