"""Adapts the schema to editors, whose YAML parsers give values other types than printgen's does."""

import re
from typing import Any

from printgen.schema.rules import Schema, any_of, bare, notes
from printgen.source.values import TEXT_SCHEMA

TEXT = {"$ref": "#/definitions/text"}
_NUMERAL = {"type": "string", "pattern": r"^\s*[-+−]?[0-9]*[.,]?[0-9]+\s*°?\s*$"}
_FLAG_WORDS = ("true", "false", "yes", "no", "on", "off", "oui", "non", "vrai", "faux")


def for_editors(schema: Schema) -> Schema:
    finished: Schema = _as_read(schema)
    finished["definitions"]["text"] = {"description": "Text, or {fr: ..., en: ...}.", **TEXT_SCHEMA}
    _tell_apart(finished)
    return finished


def _as_read(schema: Any) -> Any:
    """Widen a schema to accept every spelling that printgen does."""
    if isinstance(schema, list):
        return list(map(_as_read, schema))
    if not isinstance(schema, dict):
        return schema
    rules: Schema = {}
    for rule, value in schema.items():
        if rule in ("properties", "definitions"):
            rules[rule] = {name: _as_read(each) for name, each in value.items()}
        elif rule in ("anyOf", "allOf", "items", "prefixItems", "additionalProperties", "then", "else"):
            rules[rule] = _as_read(value)
        elif rule not in ("ge", "gt", "le", "lt"):
            rules[rule] = value
    if "prefixItems" in rules:
        rules["items"] = rules.pop("prefixItems")
    if "anyOf" in rules:
        choices = any_of(*rules["anyOf"]).get("anyOf") or rules["anyOf"]
        if all(each in choices for each in TEXT_SCHEMA["anyOf"]):
            first, *others = TEXT_SCHEMA["anyOf"]
            choices = [TEXT if each == first else each for each in choices if each not in others]
        if {"type": "string"} in choices:
            choices = [each for each in choices if "pattern" not in each]
        rules["anyOf"] = choices
    if "additionalProperties" in rules and "propertyNames" not in rules:
        rules["patternProperties"] = {"^<<$": {}}
    if "const" in rules:
        rules["enum"] = [rules.pop("const")]
    if other := _other_spellings(rules):
        return notes(rules) | {"anyOf": [bare(rules), other]}
    return rules


def _other_spellings(rules: Schema) -> Schema | None:
    """Return a schema for the text forms of a choice, a flag or a number, or None for other values."""
    if "enum" in rules and all(isinstance(word, str) for word in rules["enum"]):
        return _any_case(*rules["enum"])
    if rules.get("type") == "boolean":
        return _any_case(*_FLAG_WORDS)
    return _NUMERAL if rules.get("type") in ("integer", "number") else None


def _any_case(*words: str) -> Schema:
    def spelt(word: str) -> str:
        return "".join(f"[{c.upper()}{c}]" if c.isalpha() else "[- ]" if c == "-" else re.escape(c) for c in word)

    return {"type": "string", "pattern": f"^({'|'.join(map(spelt, words))})$"}


def _tell_apart(rules: Any) -> None:
    """Give `properties` to each choice of a long anyOf, to work round the YAML language server.

    Without them it confuses the choices, and leaves stray bars at the end of a key's description. It trims one bar, so
    two choices are safe.
    """
    if isinstance(rules, dict) and len(choices := rules.get("anyOf", ())) > 2:
        rules["anyOf"] = [
            choice if {"$ref", "properties"} & set(choice) else choice | {"properties": {}} for choice in choices
        ]
    for inner in rules.values() if isinstance(rules, dict) else rules if isinstance(rules, list) else ():
        _tell_apart(inner)
