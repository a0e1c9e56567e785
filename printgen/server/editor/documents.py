"""A kit's text files as the page sees them, and the edits that it sends for them."""

from contextlib import suppress
from typing import Any

import yaml

from printgen.model.diagnostic import KitError
from printgen.model.file_names import is_yaml_name
from printgen.server.editor.file_store import FileStore, hash_version
from printgen.server.messages import BUNDLED
from printgen.source.bundled import CONTENT
from printgen.source.editing.text_file import TextFile, replace_text
from printgen.source.editing.yaml_edits import Scope, YamlEdit, edit_yaml
from printgen.source.editing.yaml_spans import YamlSpan, parse_spans
from printgen.source.file_access import LINE_END


def read_document(store: FileStore, name: str) -> bytes | None:
    """Return the bytes of one of the kit's files, or of one of printgen's own layouts or themes."""
    if not name.startswith(BUNDLED):
        return store.read(name)
    own = {path.relative_to(CONTENT).as_posix(): path for path in CONTENT.glob("**/*.yaml")}
    return path.read_bytes() if (path := own.get(name.removeprefix(BUNDLED))) else None


def describe_document(name: str, data: bytes | None) -> dict[str, Any]:
    """Return a file's version and text. Valid YAML also has its `data`, and the `spans` of its entries in the text."""
    document: dict[str, Any] = {"version": hash_version(data), "text": None, "data": None, "spans": None}
    with suppress(KitError, yaml.YAMLError):
        text = document["text"] = LINE_END.sub("\n", TextFile.decode(data or b"").text)
        if is_yaml_name(name):
            root = parse_spans(text)
            document |= {"data": root.to_data(), "spans": _describe_span(root)}
    return document


def edit_document(data: bytes | None, text: str | None, edits: list[YamlEdit], scope: Scope, as_unicode: bool) -> bytes:
    """Return a file with `text` in place of its own, if that is given, and then each edit made."""
    file = TextFile.decode(data or b"")
    result = file.text if text is None else replace_text(file.text, text)
    for edit in edits:
        result = edit_yaml(result, edit, scope)
    return file.encode(result, as_unicode)


def _describe_span(span: YamlSpan) -> list[Any]:
    """Return a span's start and end, then its entries as a list or a mapping."""
    inner = list(map(_describe_span, span.children))
    names = (child.name for child in span.children)
    return [span.head, span.end, dict(zip(names, inner, strict=True)) if span.kind == "mapping" else inner]
