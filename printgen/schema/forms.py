"""Boils the schema down to what the editor needs to make a form for any key."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from printgen.model.diagnostic import Position, Source
from printgen.schema import make_definitions
from printgen.schema.rules import EMPTY, Schema, get_annotations, get_definition_name
from printgen.source.bundled import CONTENT
from printgen.source.kit import KitSpec
from printgen.source.validation import InvalidValue, Spec
from printgen.source.yaml.nodes import Scalar, SequenceNode

# To the schema these are all texts. The same idea has the same key in every kind, so the key tells them apart.
_PICKERS = {
    "color": ("color", "fill", "stroke", "outline", "halo", "linear", "radial"),
    "icon": ("icon",),
    "texture": ("texture",),
    "font": ("font", "regular"),
    "picture": ("image", "mask"),
    "file": ("file", "import", "mesh", "bold", "italic", "bold_italic"),
    "theme": ("theme",),
    "model": ("model",),
    "lines": ("text", "description", "advice", "note", "credits", "map"),
}
_SCALARS = {"integer": "number", "number": "number", "string": "text", "boolean": "flag"}


def choose_picker(key: str) -> str | None:
    """Return what sort of thing a key's text names, if it is more than a line of text."""
    return "color" if key.endswith("_color") else next((sort for sort, keys in _PICKERS.items() if key in keys), None)


@cache
def describe_forms() -> dict[str, Any]:
    """Return each group of keys by its spec's name, and the names of the kit's group and of each kind's."""
    definitions, kinds = make_definitions()
    return {
        "kit": KitSpec.__name__,
        "kinds": {kind: get_definition_name(reference) for kind, reference in kinds.items()},
        "groups": {name: _describe_group(rules) for name, rules in definitions.items() if _find_keys(rules)},
    }


def expand_shorthand(group: str, value: str | list[Any]) -> dict[str, Any]:
    """Return the keys that a bare text or list stands for in a group. Empty if it stands for none."""
    at = Position(Source("", CONTENT))
    node = Scalar.of(value, at) if isinstance(value, str) else SequenceNode(value)
    node.at = at
    spec = next((each for each in _list_specs(Spec) if each.__name__ == group), Spec)
    try:
        return spec.shorthand(node) or {}
    except InvalidValue:
        return {}


def _list_specs(base: type[Spec]) -> Iterator[type[Spec]]:
    for spec in base.__subclasses__():
        yield spec
        yield from _list_specs(spec)


def _list_choices(rules: Schema) -> Iterator[Schema]:
    for choice in rules.get("anyOf", ()):
        yield from _list_choices(choice)
    if "anyOf" not in rules:
        yield rules


def _find_keys(rules: Schema) -> Schema | None:
    return next((choice for choice in _list_choices(rules) if "properties" in choice), None)


def _describe_group(rules: Schema) -> dict[str, Any]:
    """Return a group's keys, those that it needs, and the `short` forms that may be written in its place."""
    keys = _find_keys(rules) or {}
    return {
        "keys": {name: _describe_field(name, each) for name, each in keys["properties"].items()},
        "required": keys.get("else", {}).get("required", []),
        "short": _describe_field("", {"anyOf": [each for each in _list_choices(rules) if each is not keys]}),
    }


def _describe_field(key: str, rules: Schema) -> dict[str, Any]:
    """Return all the shapes that a value may take: a `scalar`, `choices`, a list's `items`, `entries` or `groups`."""
    field: dict[str, Any] = get_annotations(rules)
    choices = list(_list_choices(rules))
    # A text of a given pattern is only another way to write the value, such as an expression.
    for choice in [each for each in choices if "pattern" not in each and each != EMPTY] or choices:
        types = choice.get("type", [])
        types = [types] if isinstance(types, str) else types
        if "$ref" in choice:
            field.setdefault("groups", []).append(get_definition_name(choice))
        elif "enum" in choice or "const" in choice:
            field.setdefault("choices", []).extend(map(str, choice.get("enum") or [choice["const"]]))
        elif "array" in types:
            items: Schema = choice.get("items") or next(iter(choice.get("prefixItems", ())), {})
            count = choice.get("minItems") if choice.get("minItems") == choice.get("maxItems") else None
            field |= {"items": _describe_field(key, items), "count": count}
        elif "pattern" in choice.get("propertyNames", {}):
            field["translated"] = True
        elif "object" in types:
            inner = choice.get("additionalProperties")
            field["entries"] = _describe_field("", inner if isinstance(inner, dict) else {})
        elif types != ["null"]:
            scalar = _SCALARS.get(types[0], "text") if types else "text"
            field["scalar"] = "text" if field.get("scalar") not in (None, scalar) else scalar
    if field.keys() <= {"description", "scalar"} and (named := re.findall(r"`([a-z]+)`", rules.get("description", ""))):
        field["suggestions"] = named
    if (picker := choose_picker(key)) and (field.get("scalar") == "text" or "choices" in field):
        field["picker"] = picker
    return field
