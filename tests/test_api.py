import re
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

import printgen
from tests.reading import page_size, pdf_pages

KIT = "parts: {cards: {kind: deck, back: default, cards: [{title: Axe, copies: 10}]}}"


@pytest.fixture
def kit(folder):
    (folder / "kit.yaml").write_text(KIT)
    return folder


def test_check_reports_and_writes_nothing(kit, tmp_path):
    result = printgen.check(kit, printgen.Options(output=tmp_path / "out"))
    assert result.ok and [(part.name, part.pieces, part.sheets) for part in result.parts] == [("cards", 10, 2)]
    assert result.inputs >= {kit / "kit.yaml"} and not (tmp_path / "out").exists()


def test_load_gives_the_files_that_build_writes(kit, tmp_path):
    options, shares = printgen.Options(output=tmp_path / "out", paper="letter"), []
    built = printgen.build(str(kit), options, progress=shares.append)
    folder = tmp_path / "out" / "game"
    written = {path.relative_to(folder).as_posix(): path.read_bytes() for path in built.written}
    assert dict(printgen.load(kit, options).files()) == written
    assert page_size(pdf_pages(folder / "cards.pdf")[0]) == pytest.approx((215.9, 279.4), abs=0.01)
    assert shares == sorted(shares) and shares[-1] == 1


def test_export_writes_for_a_shop(kit, tmp_path):
    from printgen.shops import list_shops

    shop = next(iter(list_shops()))
    result = printgen.export(kit, shop, printgen.Options(output=tmp_path / "out"))
    assert result.ok and result.written and all(path.is_file() for path in result.written)


def test_a_fault_is_a_diagnostic(kit):
    (kit / "kit.yaml").write_text("titel: x\n" + KIT)
    loaded = printgen.load(kit)
    (fault,) = loaded.result.diagnostics
    assert (fault.code, fault.at.line, fault.at.source.path) == ("unknown-key", 1, kit / "kit.yaml")
    with pytest.raises(ValueError, match="has errors"):
        loaded.files()
    assert printgen.build(kit / "nowhere").diagnostics[0].code == "missing-file"


def test_output_may_be_given_as_text(kit, tmp_path):
    assert printgen.build(kit, printgen.Options(output=str(tmp_path / "out"), formats=("pdf",))).written[0].is_file()


@pytest.mark.parametrize(
    "wrong",
    [
        {"paper": "a9"},
        {"gap": -1},
        {"marks": "dots"},
        {"cards": "Axe"},
        {"sides": "both"},
        {"lang": "german"},
        {"formats": ("jpg",)},
        {"formats": "pdf"},
        {"only": "x"},
    ],
)
def test_a_wrong_option_is_refused_by_name(kit, wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        printgen.check(kit, printgen.Options(**wrong))


def test_the_public_names_are_there_but_cost_nothing_until_used():
    script = "import sys, printgen; assert 'pydantic' not in sys.modules; from printgen import *; print(load, Options)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
    assert not hasattr(printgen, "compile_kit")


def test_the_manual_runs_and_names_every_option(tmp_path, monkeypatch):
    page = (Path(__file__).parent.parent / "docs" / "python.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert names["result"].written and names["pdf"].startswith(b"%PDF")
    assert [field.name for field in fields(printgen.Options) if f"`{field.name}`" not in page] == []
