"""Adapts the schema to editors, whose YAML parsers give values other types than printgen's does."""

import re
from typing import Any

from printgen.schema.rules import Schema, any_of, get_annotations, strip_annotations
from printgen.source.field_types import FLAG_WORDS, TEXT_SCHEMA

_TEXT = {"$ref": "#/definitions/text"}
_NUMERAL = {"type": "string", "pattern": r"^\s*[-+−]?[0-9]*[.,]?[0-9]+\s*°?\s*$"}


def adapt_for_editors(schema: Schema) -> Schema:
    finished: Schema = _widen_schema(schema)
    finished["definitions"]["text"] = {"description": "Text, or {fr: ..., en: ...}.", **TEXT_SCHEMA}
    _distinguish_choices(finished)
    return finished


def _widen_schema(schema: Any) -> Any:
    """Widen a schema to accept every spelling that printgen does."""
    if isinstance(schema, list):
        return list(map(_widen_schema, schema))
    if not isinstance(schema, dict):
        return schema
    rules: Schema = {}
    for rule, value in schema.items():
        if rule in ("properties", "definitions"):
            rules[rule] = {name: _widen_schema(each) for name, each in value.items()}
        elif rule in ("anyOf", "allOf", "items", "prefixItems", "additionalProperties", "then", "else"):
            rules[rule] = _widen_schema(value)
        elif rule not in ("ge", "gt", "le", "lt"):
            rules[rule] = value
    if "prefixItems" in rules:
        rules["items"] = rules.pop("prefixItems")
    if "anyOf" in rules:
        choices = any_of(*rules["anyOf"]).get("anyOf") or rules["anyOf"]
        if all(each in choices for each in TEXT_SCHEMA["anyOf"]):
            first, *others = TEXT_SCHEMA["anyOf"]
            choices = [_TEXT if each == first else each for each in choices if each not in others]
        if {"type": "string"} in choices:
            choices = [each for each in choices if "pattern" not in each]
        rules["anyOf"] = choices
    if "additionalProperties" in rules and "propertyNames" not in rules:
        rules["patternProperties"] = {"^<<$": {}}
    if "const" in rules:
        rules["enum"] = [rules.pop("const")]
    if other := _match_other_spellings(rules):
        return get_annotations(rules) | {"anyOf": [strip_annotations(rules), other]}
    return rules


def _match_other_spellings(rules: Schema) -> Schema | None:
    """Return a schema for the text forms of a choice, a flag or a number, or None for other values."""
    if "enum" in rules and all(isinstance(word, str) for word in rules["enum"]):
        return _match_any_case(*rules["enum"])
    if rules.get("type") == "boolean":
        return _match_any_case(*FLAG_WORDS)
    return _NUMERAL if rules.get("type") in ("integer", "number") else None


def _match_any_case(*words: str) -> Schema:
    def to_pattern(word: str) -> str:
        return "".join(f"[{c.upper()}{c}]" if c.isalpha() else "[- ]" if c == "-" else re.escape(c) for c in word)

    return {"type": "string", "pattern": f"^({'|'.join(map(to_pattern, words))})$"}


def _distinguish_choices(rules: Any) -> None:
    """Give `properties` to each choice of a long anyOf, to work round the YAML language server.

    Without them it confuses the choices, and leaves stray bars at the end of a key's description. It trims one bar, so
    two choices are safe.
    """
    if isinstance(rules, dict) and len(choices := rules.get("anyOf", ())) > 2:
        rules["anyOf"] = [
            choice if {"$ref", "properties"} & set(choice) else choice | {"properties": {}} for choice in choices
        ]
    for inner in rules.values() if isinstance(rules, dict) else rules if isinstance(rules, list) else ():
        _distinguish_choices(inner)
