"""Writes docs/reference.md from the JSON Schema. Run it after changing any key: python tools/make_reference.py"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printgen.schema import schema

Schema = dict[str, Any]
PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
_EVERY_PART = ("kind", "title", "advice")
_HEAD = """\
<!-- Made by `python tools/make_reference.py`. To change a sentence, edit its key() in the source. -->

# Key reference

Every key that a kit may hold. `printgen schema` gives the same to an editor: see [commands](commands.md#schema).

A bare length is in millimetres, and may carry `mm`, `cm`, `in` or `pt` instead. Any *text* may be
`{fr: ..., en: ...}`. A key that is left empty takes its default, and an unknown key is an error.
"""


class Reference:
    def __init__(self, root: Schema) -> None:
        self.definitions = root["definitions"]
        self.kinds = {
            case["if"]["properties"]["kind"]["const"]: _name(case["then"]) for case in self.definitions["part"]["allOf"]
        }
        self.titles = {"part": "Every part"} | {name: kind.capitalize() for kind, name in self.kinds.items()}
        self.waiting: list[str] = []
        self.chapter = ""

    def lines(self) -> Iterator[str]:
        yield _HEAD
        yield f"Kinds: {', '.join(f'[`{kind}`](#{kind})' for kind in self.kinds)}.\n"
        yield from self._chapter("Kit", self.definitions["kit"], _keys(self.definitions["kit"]))
        first = _keys(self.definitions[next(iter(self.kinds.values()))])
        shared = {name: first[name] for name in _EVERY_PART} | _keys(self.definitions["part"])
        yield from self._chapter("Every part", self.definitions["part"], shared)
        for name in self.kinds.values():
            keys = _keys(self.definitions[name]).items()
            own = {key: rules for key, rules in keys if key != "kind" and rules != shared.get(key)}
            yield from self._chapter(self.titles[name], self.definitions[name], own)

    def _chapter(self, title: str, rules: Schema, keys: Schema) -> Iterator[str]:
        """A table, then one for each group of keys that it is the first to mention."""
        self.chapter = title
        yield from self._table(f"## {title}", rules, keys)
        while self.waiting:
            name = self.waiting.pop(0)
            yield from self._table(f"### {self.titles[name]}", self.definitions[name], _keys(self.definitions[name]))

    def _table(self, heading: str, rules: Schema, keys: Schema) -> Iterator[str]:
        required = _mapping(rules).get("else", {}).get("required", [])
        yield f"{heading}\n"
        if "description" in rules:
            yield f"{_escaped(rules['description'])}\n"
        yield "| Key | Value | Default | Meaning |\n|---|---|---|---|"
        for name, value in keys.items():
            default = "required" if name in required else _typed(value["default"]) if "default" in value else ""
            yield f"| `{name}` | {self._value(value)} | {default} | {_escaped(value['description'])} |"
        yield ""

    def _value(self, rules: Schema) -> str:
        kind = rules.get("type")
        if "anyOf" in rules:
            if any(each.get("items") == rules["anyOf"][0] for each in rules["anyOf"]):
                return "one value, or a list"
            # Patterns are only other spellings of the choice before them.
            choices = [self._value(each) for each in rules["anyOf"] if "pattern" not in each]
            return " or ".join(dict.fromkeys(filter(None, choices)))
        if "$ref" in rules or ("else" in rules and "$ref" in rules["else"]):
            return self._link(_name(rules.get("else", rules)))
        if "enum" in rules:
            return ", ".join(map(_typed, rules["enum"]))
        if kind == "array":
            count = rules.get("minItems") == rules.get("maxItems") and rules.get("minItems")
            inner = self._value(rules["items"]) if isinstance(rules.get("items"), dict) else ""
            return (
                f"list of {count}"
                if count
                else f"list of ({inner})"
                if " or " in inner
                else f"list of {inner or 'values'}"
            )
        if kind == "object":
            each = rules.get("additionalProperties")
            return f"{{name: {self._value(each) or 'value'}}}" if isinstance(each, dict) else "keys"
        if kind in ("integer", "number"):
            low, high = rules.get("minimum"), rules.get("maximum")
            bounds = "" if low is None else f" from {low:g}" + ("" if high is None else f" to {high:g}")
            return ("whole number" if kind == "integer" else "number") + bounds
        if isinstance(kind, list):
            return "number" if kind == ["number", "string"] else "word"
        return {"string": "word", "boolean": "`true`, `false`"}.get(str(kind), "")

    def _link(self, name: str) -> str:
        if name == "text":
            return "text"
        rules = self.definitions[name]
        if not _keys(rules):
            return self._value(rules)
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.split("__")[-1].removesuffix("Spec")).lower()
        if name not in self.titles:
            self.titles[name] = f"{self.chapter}: {words}"
            self.waiting.append(name)
        return f"[{words}](#{self.titles[name].lower().replace(':', '').replace(' ', '-')})"


def _name(reference: Schema) -> str:
    return str(reference["$ref"].rsplit("/", 1)[1])


def _mapping(rules: Schema) -> Schema:
    """A spec that has shorthands gives its keys as its first choice."""
    first: Schema = rules.get("anyOf", [rules])[0]
    return first


def _keys(rules: Schema) -> Schema:
    return dict(_mapping(rules).get("properties", {}))


def _typed(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value)
    return f"`{text}`" if text else ""


def _escaped(text: str) -> str:
    pieces = text.replace("|", "\\|").split("`")
    return "`".join(piece if index % 2 else re.sub(r"([<*])", r"\\\1", piece) for index, piece in enumerate(pieces))


def reference() -> str:
    return "\n".join(Reference(schema()).lines())


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
