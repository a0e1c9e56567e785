"""Edits a YAML text by key path. Each result is parsed again, and refused unless it holds exactly the data meant."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

import yaml

from printgen.model.diagnostic import KitError
from printgen.source.editing import refuse_edit
from printgen.source.editing.text_file import Splice, apply_splices
from printgen.source.editing.yaml_aliases import plan_dropping_anchor, plan_rescue, plan_unsharing
from printgen.source.editing.yaml_format import format_scalar
from printgen.source.editing.yaml_spans import Data, KeyPath, YamlSpan, find_span, parse_spans
from printgen.source.editing.yaml_splices import YamlSplicer

Scope = Literal["all", "one"] | None


@dataclass(frozen=True)
class YamlEdit:
    """One change to the value at `path`.

    `set` and `insert` take a `value`. `rename` takes the new key as its value, and `move` the new index.
    """

    action: Literal["set", "insert", "remove", "rename", "move"]
    path: list[str | int]
    value: Data = None


class _Change(NamedTuple):
    """A change inside the span at `path`. `where` is an index, or the keys or indices to remove."""

    action: Literal["replace", "add", "remove", "rename", "reorder"]
    path: KeyPath
    value: Data = None
    where: Data = None


def edit_yaml(text: str, edit: YamlEdit, scope: Scope = None) -> str:
    """Return `text` with an edit made.

    Where aliases share the value, `scope` says whether to change all of them or this one. Without it, the error is
    `shared-value`.
    """
    try:
        root = parse_spans(text)
    except yaml.YAMLError as error:
        raise refuse_edit("this file is not valid YAML", "mend it under Source first") from error
    old = root.to_data()
    try:
        new, changes = _list_changes(old, YamlEdit(edit.action, edit.path, _to_text(edit.value)))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise refuse_edit("the value to change is no longer there") from error
    # Where all the aliases change together, only the edited place can be foretold.
    common = [
        steps[0] for steps in takewhile(lambda s: len(set(s)) == 1, zip(*(c.path for c in changes), strict=False))
    ]
    checked = common if scope == "all" else []
    for one_line in (False, True):
        try:
            result = _splice_changes(text, root, changes, scope, one_line)
            if _trim(_get(parse_spans(result).to_data(), checked)) == _trim(_get(new, checked)):
                return result
        except (yaml.YAMLError, LookupError):
            continue
    raise refuse_edit("this change cannot be made without disturbing the rest of the file", "make it under Source")


def _list_changes(old: Data, edit: YamlEdit) -> tuple[Data, list[_Change]]:
    """Return the whole data after an edit, and the changes that lead to it."""
    holder = {"": deepcopy(old)}
    *above, last = path = ["", *edit.path]
    parent: Data = holder
    for step, following in zip(above, path[1:], strict=True):
        if edit.action in ("set", "insert") and isinstance(parent, dict) and parent.get(step) is None:
            parent[step] = [] if isinstance(following, int) else {}
        parent = parent[step]
    exists = _get(old, above[1:]) is not None
    if edit.action == "set":
        parent[last] = edit.value
        return holder[""], list(_compare(old, holder[""], []))
    if edit.action == "insert":
        parent.insert(index := min(int(last), len(parent)), edit.value)
        added = [_Change("add", above[1:], [edit.value], index)]
        return holder[""], added if exists else list(_compare(old, holder[""], []))
    value = parent.pop(last)
    if edit.action == "remove":
        return holder[""], [_Change("remove", above[1:], where=[last])]
    if edit.action == "rename":
        if edit.value in parent:
            raise refuse_edit(f"there is already one named {edit.value}")
        parent[edit.value] = value
        return holder[""], [_Change("rename", above[1:], edit.value, last)]
    if isinstance(parent, dict):
        parent[last] = value
    else:
        parent.insert(int(edit.value), value)
    return holder[""], [_Change("reorder", above[1:], int(edit.value), last)]


def _compare(old: Data, new: Data, path: KeyPath) -> Iterator[_Change]:
    """Yield the changes from one value to another, leaving alone whatever is the same."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and (kept := [key for key in old if key in new]):
        added: Data = {key: value for key, value in new.items() if key not in old}
        gone: Data = [key for key in old if key not in new]
        shared: Data = kept
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        added, gone, shared = new[len(old) :], range(len(new), len(old)), range(min(len(old), len(new)))
    else:
        yield _Change("replace", path, new)
        return
    for step in shared:
        yield from _compare(old[step], new[step], [*path, step])
    if added:
        yield _Change("add", path, added)
    if gone:
        yield _Change("remove", path, where=gone)


def _splice_changes(text: str, root: YamlSpan, changes: list[_Change], scope: Scope, one_line: bool) -> str:
    """Make the changes, after copying whichever shared values must not change with them."""
    splicer = YamlSplicer(text, root, one_line)
    for change in changes:
        while splices := _plan_copies(splicer, root, change, scope):
            text = apply_splices(text, splices)
            root = parse_spans(text)
            splicer = YamlSplicer(text, root, one_line)
    leaving = [each for change in changes for span in _list_doomed(root, change) for each in span.walk()]
    aliases = [each for each in leaving if each.target]
    targets = {alias.target for alias in aliases if alias.target and alias.target not in leaving}
    splices = [splice for target in targets for splice in plan_dropping_anchor(target, aliases)]
    return apply_splices(
        text, [*splices, *(each for change in changes for each in _plan_change(splicer, root, change))]
    )


def _plan_copies(splicer: YamlSplicer, root: YamlSpan, change: _Change, scope: Scope) -> list[Splice]:
    if scope != "all" and (splices := plan_unsharing(splicer, root, change.path)):
        if scope is None:
            raise KitError("shared-value", "this value is shared with another place in the file")
        return splices
    return plan_rescue(splicer, _list_doomed(root, change))


def _find_target(root: YamlSpan, change: _Change) -> YamlSpan:
    span = find_span(root, change.path)
    return span.target or span


def _list_doomed(root: YamlSpan, change: _Change) -> list[YamlSpan]:
    """Return the spans that a change does away with."""
    span = _find_target(root, change)
    if change.action == "remove":
        return [child for step in change.where if (child := span.find_child(step)) and child.parent is span]
    return span.children if change.action == "replace" else []


def _plan_change(splicer: YamlSplicer, root: YamlSpan, change: _Change) -> list[Splice]:
    span = _find_target(root, change)
    if change.action == "replace":
        return splicer.replace(span, change.value)
    if change.action == "remove":
        return splicer.remove(span, _list_doomed(root, change))
    if change.action == "add":
        usual = splicer.choose_key_index(span, change.value) if span.kind == "mapping" else len(span.children)
        return splicer.add(span, usual if change.where is None else change.where, change.value)
    child = span.find_child(change.where)
    if child is None or child.parent is not span:
        raise KeyError(change.where)
    if change.action == "rename" and child.key:
        return [Splice(child.key.body, child.key.end, format_scalar(change.value, child.in_flow, child.key.style))]
    order = [index for index, each in enumerate(span.children) if each is not child]
    order.insert(change.value, span.children.index(child))
    return splicer.reorder(span, order)


def _get(data: Data, path: KeyPath) -> Data:
    for step in path:
        data = data.get(step) if isinstance(data, dict) else data[int(step)] if isinstance(data, list) else None
    return data


def _to_text(value: Data) -> Data:
    """Return data with each number and flag as its text, which is how a kit is read."""
    if isinstance(value, dict):
        return {str(key): _to_text(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_to_text, value))
    return value if value is None or isinstance(value, str) else str(value).lower()


def _trim(value: Data) -> Data:
    """Return data without the line breaks that end its texts: a block at the end of a file gains or loses one."""
    if isinstance(value, dict):
        return {key: _trim(each) for key, each in value.items()}
    return list(map(_trim, value)) if isinstance(value, list) else value and value.rstrip("\n")
