"""Finds a kit's parts and their kinds, even where a line is missing or wrongly indented."""

from printgen.kinds import KINDS, load_kind
from printgen.model.diagnostic import KitError, LocatedStr, Report, quote_text
from printgen.model.file_names import is_yaml_name
from printgen.source import limits
from printgen.source.kit import KitSpec
from printgen.source.synonyms import guess_word, suggest_word
from printgen.source.yaml.nodes import MappingNode, Node, Scalar, SequenceNode, is_null

_EXAMPLE = "write parts: on a line, a name such as cards: indented below it, and the part's keys indented below that"


def is_part_file(node: Node) -> bool:
    return isinstance(node, Scalar) and is_yaml_name(node)


def read_kind(name: LocatedStr, node: Node) -> str:
    """Return a part's kind, or raise an error that says how to give one."""
    if not isinstance(node, MappingNode):
        hint = "indent kind: and its other keys below it, or give a YAML file's name"
        raise KitError("bad-value", f"the part {name} must be a group of keys", node.at, hint)
    # Accept a misspelling of "kind" here: validation reports it with the part's other errors.
    kind = node.get_value("kind") or next((node[key] for key in list(node)[:20] if guess_word(key, ["kind"])), None)
    if not isinstance(kind, Scalar) or not kind:
        hint = f"add kind: with one of {', '.join(KINDS)}"
        if inner := next((key for key, value in node.items() if _peek_kind(value)), None):
            hint = f"remove the line {inner}: so that kind and the other keys come directly under the part"
        raise KitError("missing-key", f"the part {name} has no kind", node.at, hint)
    if (typed := kind.strip().lower()) not in KINDS:
        raise KitError("bad-value", f"there is no kind {quote_text(kind)}", kind.at, suggest_word(kind, KINDS))
    return typed


def makes_cards(name: LocatedStr, node: Node) -> bool:
    """Return whether a part is cards. It is not validated, so an error in an arena does not block a deck's export."""
    kind = read_kind(name, node)
    assert isinstance(node, MappingNode)
    return load_kind(kind).SPEC.makes_cards(node)


def repair_structure(root: Node, report: Report) -> MappingNode:
    """Return the kit with each part under `parts` and each key under its part, reporting whatever had to be moved."""
    if not isinstance(root, MappingNode):
        raise KitError("bad-value", "this file is not a kit", root.at, _EXAMPLE)
    parts = root.get_value("parts")
    if parts is None and _peek_kind(root):
        file = root.at.source.path.name
        hint = _EXAMPLE if file == "kit.yaml" else f"name it in a kit: parts: {{mine: {file}}}"
        raise KitError("missing-key", "this file holds one part, with no parts: above it", root.at, hint)
    if isinstance(parts, SequenceNode) and parts:
        hint = "in place of each dash, write a name such as cards: and indent the part's keys below it"
        raise KitError("bad-value", "parts is a list, but each part needs a name", parts.at, hint)
    if isinstance(parts, MappingNode) and _peek_kind(parts):
        raise KitError("bad-value", "kind is not indented below a part's name", parts[Scalar("kind")].at, _EXAMPLE)
    if not is_null(parts) and not isinstance(parts, MappingNode):
        return root
    found, kit = MappingNode.of({}, (parts or root).at), MappingNode.of({}, root.at)
    for name, node in root.items():
        if node is parts:
            for part, keys in parts.items() if isinstance(parts, MappingNode) else ():
                if _peek_kind(keys) or is_part_file(keys) or not _reattach_key(found, part, keys, report):
                    found[part] = keys
        elif name.strip().lower() in KitSpec.model_fields:
            kit[name] = node
        elif _peek_kind(node):
            hint = "indent it and its keys" + (", below a line parts:" if parts is None else "")
            report.error("missing-key", f"the part {name} is not under parts:", name.at, hint, cause="parts")
            found.setdefault(name, node)
        elif not _reattach_key(found, name, node, report):
            kit[name] = node
    if not found and parts is None and not any(guess_word(name, ["parts"]) for name in list(root)[:20]):
        nested = (key for node in root.values() if isinstance(node, MappingNode) for key in node)
        if inner := next((key for key in nested if key.strip().lower() == "parts"), None):
            raise KitError(
                "missing-key", "parts: is indented, so this kit has none", inner.at, "start it at the margin"
            )
        mapped = root.keys() & {"rects", "cells"}
        hint = f"name it in a kit: parts: {{map: {{kind: dungeon, import: {root.at.source.path.name}}}}}"
        raise KitError(
            "missing-key", "this file has no parts:, so it is not a kit", root.at, hint if mapped else _EXAMPLE
        )
    limits.enforce(len(found), limits.PARTS, "this kit", "parts", found.at, "split it into several kits")
    return MappingNode.of(kit | {Scalar.of("parts", found.at): found}, root.at) if found else root


def _peek_kind(node: Node | None) -> str | None:
    """Return a node's `kind` if it is a known one, and otherwise None."""
    kind = node.get(Scalar("kind")) if isinstance(node, MappingNode) else None
    return kind.lower() if isinstance(kind, Scalar) and kind.lower() in KINDS else None


def _reattach_key(parts: MappingNode, key: Scalar, value: Node, report: Report) -> bool:
    """Move an under-indented `key` into the last of `parts` if it belongs there, and return whether it did."""
    name, part = next(reversed(parts.items()), (key, None))
    if not isinstance(part, MappingNode) or key in part or not (kind := _peek_kind(part)):
        return False
    if key not in (field.alias or each for each, field in load_kind(kind).SPEC.model_fields.items()):
        return False
    # cards: {size: mini, cards: ...} is more likely a part without a kind than a stray key.
    if isinstance(value, MappingNode) and (key in value or value.get_value("kind")):
        return False
    hint = f"indent it by {next(iter(part)).at.column - 1} spaces, like the part's other keys"
    report.error("unknown-key", f"{key} is not indented enough to belong to the part {name}", key.at, hint, cause=name)
    parts[name] = MappingNode.of(part | {key: value}, part.at)
    return True
