"""Finds a kit's parts and their kinds, even where a line is missing or wrongly indented."""

from printgen.kinds import KINDS, load_kind
from printgen.model.diagnostic import Located, Problem, Report, quoted
from printgen.source import limits
from printgen.source.kit import KitSpec
from printgen.source.synonyms import did_you_mean, likely
from printgen.source.tree import Entries, Items, Node, Scalar, is_null

_EXAMPLE = "write parts: on a line, a name such as cards: indented below it, and the part's keys indented below that"


def is_part_file(node: Node) -> bool:
    return isinstance(node, Scalar) and node.lower().endswith((".yaml", ".yml"))


def kind_of(name: Located, node: Node) -> str:
    """Return a part's kind, or raise an error that says how to give one."""
    if not isinstance(node, Entries):
        hint = "indent kind: and its other keys below it, or give a YAML file's name"
        raise Problem("bad-value", f"the part {name} must be a group of keys", node.at, hint)
    # Accept a misspelling of "kind" here: validation reports it with the part's other errors.
    kind = node.value_of("kind") or next((node[key] for key in list(node)[:20] if likely(key, ["kind"])), None)
    if not isinstance(kind, Scalar) or not kind:
        hint = f"add kind: with one of {', '.join(KINDS)}"
        if inner := next((key for key, value in node.items() if _kind(value)), None):
            hint = f"remove the line {inner}: so that kind and the other keys come directly under the part"
        raise Problem("missing-key", f"the part {name} has no kind", node.at, hint)
    if (typed := kind.strip().lower()) not in KINDS:
        raise Problem("bad-value", f"there is no kind {quoted(kind)}", kind.at, did_you_mean(kind, KINDS))
    return typed


def makes_cards(name: Located, node: Node) -> bool:
    """Return whether a part is cards. It is not validated, so an error in an arena does not block a deck's export."""
    kind = kind_of(name, node)
    assert isinstance(node, Entries)
    return kind == "deck" or (kind == "dungeon" and str(node.value_of("style")).strip().lower() == "cards")


def outlined(root: Node, report: Report) -> Entries:
    """Return the kit with each part under `parts` and each key under its part, reporting whatever had to be moved."""
    if not isinstance(root, Entries):
        raise Problem("bad-value", "this file is not a kit", root.at, _EXAMPLE)
    parts = root.value_of("parts")
    if parts is None and _kind(root):
        file = root.at.source.path.name
        hint = _EXAMPLE if file == "kit.yaml" else f"name it in a kit: parts: {{mine: {file}}}"
        raise Problem("missing-key", "this file holds one part, with no parts: above it", root.at, hint)
    if isinstance(parts, Items) and parts:
        hint = "in place of each dash, write a name such as cards: and indent the part's keys below it"
        raise Problem("bad-value", "parts is a list, but each part needs a name", parts.at, hint)
    if isinstance(parts, Entries) and _kind(parts):
        raise Problem("bad-value", "kind is not indented below a part's name", parts[Scalar("kind")].at, _EXAMPLE)
    if not is_null(parts) and not isinstance(parts, Entries):
        return root
    found, kit = Entries.of({}, (parts or root).at), Entries.of({}, root.at)
    for name, node in root.items():
        if node is parts:
            for part, keys in parts.items() if isinstance(parts, Entries) else ():
                if _kind(keys) or is_part_file(keys) or not _adopted(found, part, keys, report):
                    found[part] = keys
        elif name.strip().lower() in KitSpec.model_fields:
            kit[name] = node
        elif _kind(node):
            hint = "indent it and its keys" + (", below a line parts:" if parts is None else "")
            report.error("missing-key", f"the part {name} is not under parts:", name.at, hint, cause="parts")
            found.setdefault(name, node)
        elif not _adopted(found, name, node, report):
            kit[name] = node
    if not found and parts is None and not any(likely(name, ["parts"]) for name in list(root)[:20]):
        mapped = root.keys() & {"rects", "cells"}
        hint = f"name it in a kit: parts: {{map: {{kind: dungeon, import: {root.at.source.path.name}}}}}"
        raise Problem(
            "missing-key", "this file has no parts:, so it is not a kit", root.at, hint if mapped else _EXAMPLE
        )
    limits.enforce(len(found), limits.PARTS, "this kit", "parts", found.at, "split it into several kits")
    return Entries.of(kit | {Scalar.of("parts", found.at): found}, root.at) if found else root


def _kind(node: Node | None) -> str | None:
    """Return a node's `kind` if it is a known one, and otherwise None."""
    kind = node.get(Scalar("kind")) if isinstance(node, Entries) else None
    return kind.lower() if isinstance(kind, Scalar) and kind.lower() in KINDS else None


def _adopted(parts: Entries, key: Scalar, value: Node, report: Report) -> bool:
    """Move an under-indented `key` into the last of `parts` if it belongs there, and return whether it did."""
    name, part = next(reversed(parts.items()), (key, None))
    if not isinstance(part, Entries) or key in part or not (kind := _kind(part)):
        return False
    if key not in (field.alias or each for each, field in load_kind(kind).SPEC.model_fields.items()):
        return False
    # cards: {size: mini, cards: ...} is more likely a part without a kind than a stray key.
    if isinstance(value, Entries) and (key in value or value.value_of("kind")):
        return False
    hint = f"indent it by {next(iter(part)).at.column - 1} spaces, like the part's other keys"
    report.error("unknown-key", f"{key} is not indented enough to belong to the part {name}", key.at, hint, cause=name)
    parts[name] = Entries.of(part | {key: value}, part.at)
    return True
