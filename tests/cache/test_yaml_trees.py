"""A YAML tree from the cache is the tree that parsing gives, and a file's faults are told on every build."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen import cache
from printgen.model.diagnostic import Report
from printgen.source.bundled import CONTENT
from printgen.source.file_access import Files
from printgen.source.yaml import parser
from printgen.source.yaml.loader import read_yaml

WORDS = st.text("abcé 12:#'\"\n😀", max_size=8)
DATA = st.recursive(
    WORDS, lambda inner: st.lists(inner) | st.dictionaries(st.from_regex(r"k\w?", fullmatch=True), inner)
)


def describe(node):
    if isinstance(node, dict):
        content = [(describe(key), describe(value)) for key, value in node.items()]
    else:
        content = list(map(describe, node)) if isinstance(node, list) else (str(node), node.style, node.line_count)
    return type(node), node.at.source.path, node.at.line, node.at.column, node.at.text, content


def read_twice(path):
    """Returns the parsed tree, and then the one that is read with no parser."""
    with cache.use_cache_folder(), pytest.MonkeyPatch.context() as patch:
        parsed = parser.parse_yaml(Files(path.parent, Report()).read_source(path, None), Report())
        read_yaml(path, Files(path.parent, Report()))
        patch.delattr(parser, "parse_yaml")
        return parsed, read_yaml(path, Files(path.parent, Report()))


def test_every_bundled_kits_tree_comes_back_with_its_positions_and_styles():
    paths = sorted(CONTENT.glob("kits/*/*.yaml"))
    assert len(paths) > 9
    for path in paths:
        parsed, fetched = read_twice(path)
        assert describe(fetched) == describe(parsed)


@given(data=DATA, indent=st.sampled_from([None, 2]))
def test_any_tree_comes_back(tmp_path_factory, data, indent):
    path = tmp_path_factory.mktemp("tree") / "kit.yaml"
    path.write_text(json.dumps(data, ensure_ascii=False, indent=indent), "utf-8")
    parsed, fetched = read_twice(path)
    assert describe(fetched) == describe(parsed)


def test_an_alias_stays_one_node(tmp_path):
    (path := tmp_path / "kit.yaml").write_text("a: &pair [x, y]\nb: *pair\nc: {<<: {d: *pair}}\n")
    _, tree = read_twice(path)
    assert tree["a"] is tree["b"] is tree["c"]["d"] and tree["b"] == ["x", "y"]


def test_a_copy_of_a_file_has_positions_in_the_copy(tmp_path):
    for name in ("first.yaml", "copy.yaml"):
        (tmp_path / name).write_text("a: b\n")
        with cache.use_cache_folder():
            assert read_yaml(tmp_path / name, Files(tmp_path, Report()))["a"].at.source.path.name == name


def test_a_warning_about_the_yaml_is_repeated_on_a_rebuild(build):
    kit = "parts:\n  d:\n    kind: deck\n    cards:\n      - title: Axe #sharp\n"
    assert build(kit, "--format", "pdf").codes == build(kit, "--format", "pdf").codes == ["lost-to-comment"]
