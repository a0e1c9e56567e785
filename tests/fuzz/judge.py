"""Runs a kit with seeded options, and checks that its messages and files are sound."""

import re
from pathlib import Path
from xml.etree import ElementTree

import yaml
from pypdfium2 import PdfDocument

from printgen import api
from printgen.source.bundled import CONTENT

TESTS = Path(__file__).parent.parent
_INVALID = {"yaml-syntax", "unknown-key", "duplicate-key", "missing-key", "bad-value", "bad-color"}


def draw_options(folder, random):
    return api.Options(
        output=folder / "out",
        formats=("pdf", random.choice(("svg", "png", "dxf"))),
        paper=random.choice((None, None, "letter", "a3")),
        sides=random.choice(("long", "short", "single", "fold")),
        ink_saver=random.random() < 0.1,
        registration_marks=random.random() < 0.1,
        lang=random.choice((None, "fr")),
    )


def judge_result(result, options):
    """How far the input got, once its messages and files are seen to be sound."""
    for diagnostic in result.diagnostics:
        assert diagnostic.at and diagnostic.at.line >= 1 and diagnostic.code != "internal", diagnostic
        assert not diagnostic.at.source.path.is_relative_to(CONTENT), diagnostic
    for path in result.written:
        assert path.is_relative_to(options.output)
        if path.suffix == ".svg":
            numbers = (each.get(name, "") for each in ElementTree.parse(path).iter() for name in ("d", "transform"))
            assert not re.search("nan|inf", " ".join(numbers)), path
        elif path.suffix == ".pdf":
            assert len(PdfDocument(path))
    errors = {diagnostic.code for diagnostic in result.diagnostics if diagnostic.severity == "error"}
    return "invalid" if errors & _INVALID else "refused later" if errors else "passed"


def run_kit(folder, kit, random, build=False):
    (folder / "kit.yaml").write_text(kit, "utf-8")
    options = draw_options(folder, random)
    (folder / "options.txt").write_text(repr(options), "utf-8")
    result = (api.build if build else api.check)(folder, options)
    assert bool(result.written) == (build and result.ok)
    return judge_result(result, options)


def type_yaml(kit):
    text = yaml.dump(kit, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200)
    return re.sub(r"'([\w.+-]+)'", r"\1", text)
