"""Writes docs/reference.md from the JSON Schema. Run it after changing any key: python tools/make_reference.py"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from printgen.schema import make_schema
from printgen.schema.forms import choose_picker
from printgen.schema.rules import Schema

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
_EVERY_PART = ("kind", "title", "advice")
# What the reference calls the values that the editor has a picker for.
_SORTS = {"color": "colour", "picture": "file", "file": "file", "icon": "icon"}
# The schema takes these as any text or any length, which would mislead.
_VALUES = {
    "language": "language's tag",
    "opacity": "number",
    "repeat": "whole number",
    "margin": "1, 2 or 4 lengths",
    "padding": "1, 2 or 4 lengths",
    "stripe": "colour or gradient",
    "numbers": "run of numbers",
    "path": "text",
    "min_size": "number",
}
_LONG_CHOICE = 8
_HEAD = """\
<!-- Made by `python tools/make_reference.py`. To change a sentence, edit its key() in the source. -->

# Key reference

Every key that a kit may hold. A key that is left empty takes its default. [Writing a kit](kits.md) says how to write
a [length](kits.md#lengths), a [colour](kits.md#colours), a [text](kits.md#text) and a [file](kits.md#files).
"""


class Reference:
    def __init__(self, root: Schema) -> None:
        self.definitions = root["definitions"]
        kinds = {
            case["if"]["properties"]["kind"]["const"]: _name(case["then"]) for case in self.definitions["part"]["allOf"]
        }
        # A group of keys is listed under the first kind that takes it, and people look for layouts under the deck.
        self.kinds = {"deck": kinds["deck"]} | kinds
        self.titles = {"part": "Every part"} | {name: kind.capitalize() for kind, name in self.kinds.items()}
        self.waiting: list[str] = []
        self.chapter = self.table = ""
        # The rows of each table in this chapter, by its title, and the title of each long choice.
        self.tables: dict[str, dict[str, str]] = {}
        self.choices: dict[tuple[str, ...], str] = {}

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
        yield "## Names\n"
        for words, title in self.choices.items():
            yield f"### {title}\n\n{_listed(words)}\n"

    def _chapter(self, title: str, rules: Schema, keys: Schema) -> Iterator[str]:
        """A table, then one for each group of keys that it is the first to mention."""
        self.chapter, self.tables = title, {}
        yield from self._table("##", title, rules, keys)
        while self.waiting:
            name = self.waiting.pop(0)
            yield from self._table("###", self.titles[name], self.definitions[name], _keys(self.definitions[name]))

    def _table(self, level: str, title: str, rules: Schema, keys: Schema) -> Iterator[str]:
        self.table = title
        required = _mapping(rules).get("else", {}).get("required", [])
        rows = {name: self._row(name, value, name in required) for name, value in keys.items()}
        about = _escaped(rules.get("description", ""))
        earlier, repeated = self._repeated(rows) if level == "###" else ("", [])
        self.tables[title] = rows = {name: row for name, row in rows.items() if name not in repeated}
        yield f"{level} {title}\n"
        if repeated:
            about += f" It {'also ' * bool(rows)}takes {_listed(repeated)}, as in [{earlier}]({_anchor(earlier)})."
        yield f"{about.strip()}\n"
        if rows:
            yield "\n".join(["| Key | Value | Default | Meaning |\n|---|---|---|---|", *rows.values(), ""])

    def _repeated(self, rows: dict[str, str]) -> tuple[str, list[str]]:
        """The earlier table that has the most of these rows, and their keys. One row is not worth a detour."""
        same = {title: [key for key in rows if rows[key] == table.get(key)] for title, table in self.tables.items()}
        title = max(same, key=lambda title: len(same[title]))
        return title, same[title] if len(same[title]) > 1 else []

    def _row(self, key: str, rules: Schema, required: bool) -> str:
        default = "required" if required else _typed(rules["default"]) if "default" in rules else ""
        value = "number" if "in points" in rules["description"] else _VALUES.get(key) or self._value(key, rules)
        return f"| `{key}` | {value} | {default} | {_escaped(rules['description'])} |"

    def _value(self, key: str, rules: Schema) -> str:
        kind = rules.get("type")
        if "anyOf" in rules:
            return self._either(key, rules["anyOf"])
        if "$ref" in rules or "$ref" in rules.get("else", ()):
            return self._link(key, _name(rules.get("else", rules)))
        if "enum" in rules:
            return self._choice(key, tuple(rules["enum"]))
        if kind == "array":
            return self._list(key, rules)
        if kind == "object":
            each = rules.get("additionalProperties")
            return f"{{name: {self._value(key, each) or 'value'}}}" if isinstance(each, dict) else "keys"
        if kind in ("integer", "number"):
            low, high = rules.get("minimum"), rules.get("maximum")
            bounds = "" if low is None else f" from {low:g}" + ("" if high is None else f" to {high:g}")
            return ("whole number" if kind == "integer" else "number") + bounds
        if kind == "boolean":
            return "`true`, `false`"
        return "length" if kind == ["number", "string"] else "" if kind in (None, "null") else _sort(key, "name")

    def _either(self, key: str, choices: list[Schema]) -> str:
        if any(each.get("items", {}) == {"type": choices[0].get("type")} for each in choices):
            return "one value, or a list"
        # Patterns are only other spellings of the choice before them.
        values = list(
            dict.fromkeys(filter(None, (self._value(key, each) for each in choices if "pattern" not in each)))
        )
        if len(values) > 2 and all(value.startswith("[") and " element](" in value for value in values):
            return re.sub(r"\[.*?]", "[elements]", values[0])
        return " or ".join(values)

    def _list(self, key: str, rules: Schema) -> str:
        inner = self._value(key, rules["items"]) if isinstance(rules.get("items"), dict) else ""
        if (count := rules.get("minItems")) and count == rules.get("maxItems"):
            return f"[{count} {'lengths' if inner == 'length' else 'values'}]"
        inner = {"name": "names", "length": "lengths", "colour": "colours"}.get(inner, inner)
        return f"list of ({inner})" if " or " in inner else f"list of {inner or 'values'}"

    def _choice(self, key: str, words: tuple[str, ...]) -> str:
        if len(words) <= _LONG_CHOICE or key == "kind":
            return _listed(words)
        title = f"{self.chapter}: names for {key}"
        title = self.choices.setdefault(words, f"{self.table} {key}s" if title in self.choices.values() else title)
        return f"[one of {len(words)} names]({_anchor(title)})"

    def _link(self, key: str, name: str) -> str:
        if name == "text":
            return _sort(key, "text")
        if not _keys(rules := self.definitions[name]):
            return self._value(key, rules)
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name.split("__")[-1].removesuffix("Spec")).lower()
        if name not in self.titles:
            self.titles[name] = f"{self.chapter}: {words}"
            self.waiting.append(name)
        return f"[{words}]({_anchor(self.titles[name])})"


def _sort(key: str, otherwise: str) -> str:
    return "number or word" if key in ("seed", "number") else _SORTS.get(choose_picker(key) or "", otherwise)


def _anchor(title: str) -> str:
    return "#" + title.lower().replace(":", "").replace(" ", "-")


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


def _listed(words: list[str] | tuple[str, ...]) -> str:
    return ", ".join(map(_typed, words))


def _escaped(text: str) -> str:
    pieces = text.replace("|", "\\|").split("`")
    return "`".join(piece if index % 2 else re.sub(r"([<*])", r"\\\1", piece) for index, piece in enumerate(pieces))


def reference() -> str:
    return "\n".join(Reference(make_schema()).lines())


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
