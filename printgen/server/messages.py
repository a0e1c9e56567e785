"""Describes diagnostics for the page: where each one points in the kit, and its words in French."""

import os
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from printgen.model.diagnostic import Diagnostic, Position, Source
from printgen.model.file_names import is_yaml_name
from printgen.server.remedies import list_remedies
from printgen.source.bundled import CONTENT
from printgen.source.editing.text_file import list_line_starts
from printgen.source.editing.yaml_spans import KeyPath, find_path_at, parse_spans
from printgen.source.yaml.loader import read_bundled

# Starts the name that the page uses for one of printgen's own files.
BUNDLED = "bundled:"
_ELSEWHERE = re.compile(r" \(and in (\d+) more places?\)$")
_ABOUT_CARD = re.compile(r'"(.+?)": (.+)', re.DOTALL)


def describe_diagnostics(diagnostics: Iterable[Diagnostic], folder: Path | None) -> list[dict[str, Any]]:
    """Return diagnostics as JSON data. With the kit's `folder`, each also has its file, line, column and key path."""
    get_path_finder = cache(_make_path_finder)

    def locate(at: Position, folder: Path) -> dict[str, Any]:
        path = get_path_finder(at.source)(at)
        return {"file": name_file(at.source.path, folder), "line": at.line, "column": at.column, "path": path}

    return [
        {
            "severity": each.severity,
            "code": each.code,
            "message": {"en": each.message, "fr": translate_message(each.message)},
            "hint": {"en": each.hint, "fr": translate_message(each.hint)},
            "remedies": list_remedies(each.hint),
            "place": each.at and str(each.at),
            "source": each.at and each.at.text[max(0, each.at.column - 60) :][:200].strip(),
            "at": locate(each.at, folder) if folder and each.at else None,
        }
        for each in diagnostics
    ]


def name_file(path: Path, folder: Path) -> str:
    """Return the name by which the page knows a file."""
    if path.is_relative_to(CONTENT) and not path.is_relative_to(folder):
        return BUNDLED + path.relative_to(CONTENT).as_posix()
    return Path(os.path.relpath(path, folder)).as_posix() if path.drive == folder.drive else path.as_posix()


def _make_path_finder(source: Source) -> Callable[[Position], KeyPath | None]:
    """Return a function that gives the keys that lead to a position. It gives None unless the file is valid YAML."""
    if not is_yaml_name(source.path.name):
        return lambda at: None
    try:
        root = parse_spans(text := "\n".join(source.lines))
    except yaml.YAMLError:
        return lambda at: None
    starts = list_line_starts(text)
    return lambda at: find_path_at(root, starts[min(at.line, len(starts)) - 1] + at.column - 1)


def translate_message(english: str) -> str | None:
    """Return a message or hint in French, or None if it is not one of the common ones."""
    elsewhere = _ELSEWHERE.search(english)
    if elsewhere and (french := translate_message(english[: elsewhere.start()])):
        return f"{french} {translate_message(elsewhere[0].strip())}"
    if (card := _ABOUT_CARD.fullmatch(english[:1000])) and (french := translate_message(card[2])):
        return f"«\xa0{card[1]}\xa0»\xa0: {french}"
    for pattern, french in _load_translations():
        if found := pattern.fullmatch(english[:1000]):
            # A name that ends in _ stands for a phrase that is itself translated.
            values = {k: (k.endswith("_") and translate_message(v)) or v for k, v in found.groupdict().items()}
            return french.format_map(values)
    return None


@cache
def _load_translations() -> list[tuple[re.Pattern[str], str]]:
    """Return each English message as a pattern, with its French. `{name}` stands for any text."""

    def make_pattern(english: str) -> re.Pattern[str]:
        parts = re.split(r"(?<!\{)\{(\w+)\}(?!\})", english)
        literal = (re.escape(part.replace("{{", "{").replace("}}", "}")) for part in parts[::2])
        holes = [*(f"(?P<{name}>.+?)" for name in parts[1::2]), ""]
        return re.compile("".join(text + hole for text, hole in zip(literal, holes, strict=True)), re.DOTALL)

    return [
        (make_pattern(english), french) for english, french in read_bundled(CONTENT / "page/messages.fr.yaml").items()
    ]
