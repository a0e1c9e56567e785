import re

import pytest
import yaml
from jsonschema import Draft7Validator

from printgen.kinds import KINDS
from printgen.schema import make_schema
from tools.examples import ROOT, examples, pages
from tools.make_reference import PAGE, reference

SCHEMA = make_schema()
KIT = Draft7Validator(SCHEMA)
FILES = sorted(
    path
    for folder in ("content/kits", "content/templates", "tests/examples")
    for path in (ROOT / folder).rglob("*.yaml")
)


class Editor(yaml.SafeLoader):
    """YAML 1.2, as editors read it: `no` and `1:2` are text, and keys are always text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


class MergingEditor(Editor):
    pass


Editor.add_implicit_resolver("tag:yaml.org,2002:null", re.compile("(~|null|Null|NULL|)$"), None)
Editor.add_implicit_resolver("tag:yaml.org,2002:bool", re.compile("(true|false|True|False|TRUE|FALSE)$"), None)
Editor.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"), None)
MergingEditor.add_implicit_resolver("tag:yaml.org,2002:merge", re.compile("<<$"), None)


def faults(text, editor=Editor):
    return [f"{fault.json_path}: {fault.message[:300]}" for fault in KIT.iter_errors(yaml.load(text, editor))]


def test_it_is_a_schema_with_every_kind_and_a_description_for_every_key():
    def undescribed(rules):
        if isinstance(rules, dict):
            yield from (name for name, key in rules.get("properties", {}).items() if not key.get("description"))
        for inner in rules.values() if isinstance(rules, dict) else rules if isinstance(rules, list) else ():
            yield from undescribed(inner)

    Draft7Validator.check_schema(SCHEMA)
    assert list(undescribed(SCHEMA)) == []
    assert SCHEMA["definitions"]["part"]["properties"]["kind"]["anyOf"][0]["enum"] == list(KINDS)


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_accepts_every_bundled_kit_part_template_and_example(path):
    text = path.read_text("utf-8")
    if not re.search("^(parts|kind):", text, re.MULTILINE):
        layout = Draft7Validator({"$ref": "#/definitions/Layout", "definitions": SCHEMA["definitions"]})
        assert layout.is_valid(yaml.load(text, MergingEditor))
    else:
        assert faults(text) == [] and faults(text, MergingEditor) == []


def test_it_accepts_every_example_in_the_manual():
    blocks = [(page.name, example.kit) for page in pages() for example in examples(page)]
    assert blocks and [(name, fault) for name, text in blocks for fault in faults(text)] == []


DECK = "kind: deck, cards: [{title: a}]"


@pytest.mark.parametrize(
    ("part", "good"),
    [
        (f"{{{DECK}, back: default, size: [6 cm, '88,5'], title: {{fr: a, en: b}}}}", True),
        (f"{{{DECK}, back: , size: ~, columns: {{image: null}}}}", True),
        (f"{{{DECK}, front: [{{text: 007, box: card, bold: oui, align: Center, rotate: 90°}}]}}", True),
        (f"{{{DECK}, front: [&a {{text: a, box: [5, 5, 40, 9]}}, {{<<: *a, size: 12}}]}}", True),
        ("{kind: dice, dice: [{faces: d6}, {faces: [+1, no, {fr: a, en: b}, {icon: shield}]}]}", True),
        ("{kind: arena, door: none, rim: 12, inside: {floor: sand}}", True),
        ("{kind: tokens, tokens: [1, {text: 2, back: same}]}", True),
        (f"{{{DECK}, widht: 3}}", False),
        (f"{{{DECK}, front: [{{text: a, box: card, colour: red}}]}}", False),
        (f"{{{DECK}, front: [{{text: a, box: card, align: middle}}]}}", False),
        (f"{{{DECK}, title: {{german: a}}}}", False),
        ("{kind: deck}", False),
        ("{kind: dek}", False),
        ("{cards: []}", False),
        ("{kind: dice, dice: [{faces: 6, pips: perhaps}]}", False),
        ("{kind: arena, door: top}", False),
        ("cards.csv", False),
    ],
)
def test_it_agrees_with_the_reader(check, part, good):
    kit = f"parts:\n  a: {part}"
    assert (check(kit, "--only", "a").status == 0) == good
    assert (faults(kit) == []) == good


def test_unknown_keys_are_refused_at_the_top_of_a_kit_and_of_a_part_file():
    for text in (f"parts: {{a: {{{DECK}}}}}", "kind: dice\ndice: [{faces: 6}]"):
        assert faults(text) == [] and "titel" in faults(text + "\ntitel: a")[0]


def test_the_key_reference_is_current():
    assert PAGE.read_text("utf-8") == reference(), "run: python tools/make_reference.py"
