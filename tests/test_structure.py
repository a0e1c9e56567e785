"""Rules about the source that import-linter cannot state."""

import ast
import re
from collections import Counter

from printgen.kinds import KINDS
from tools.examples import ROOT

PACKAGE = ROOT / "printgen"
TREES = {path.relative_to(PACKAGE): ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}


def type_names(tree):
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            names = (getattr(target, "id", "") for target in node.targets)
            yield from (name for name in names if re.fullmatch(r"_?[A-Z]\w*[a-z]\w*", name))


def test_no_type_name_is_defined_twice():
    counts = Counter(name.lstrip("_") for tree in TREES.values() for name in type_names(tree))
    assert [name for name, count in counts.items() if count > 1] == []


def test_nothing_outside_kinds_tests_a_kinds_name():
    found = [
        f"{path}:{node.lineno}"
        for path, tree in TREES.items()
        if path.parts[0] != "kinds"
        for node in ast.walk(tree)
        if isinstance(node, ast.Compare)
        and "kind" in ast.unparse(node.left)
        and any(isinstance(each, ast.Constant) and each.value in KINDS for each in ast.walk(node))
    ]
    assert found == []


def test_the_architecture_page_names_every_package_and_only_files_that_exist():
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    named = set(re.findall(r"`([\w/.]+(?:/|\.py|\.yaml|\.ts))`", page)) - {"kinds/label.py"}
    assert {f"{path.parts[0]}/" for path in TREES if path.parts[1:]} <= named
    assert [name for name in named if not (PACKAGE / name).exists() and not (ROOT / name).exists()] == []
