"""Starts a kit as a copy of a template or of a bundled kit."""

import os
import re
from contextlib import suppress
from pathlib import Path

from printgen.model.diagnostic import KitError
from printgen.source.bundled import CONTENT, list_bundled_kits

SCHEMA_FILE = "kit.schema.json"


def find_templates() -> dict[str, Path]:
    """Return the folders of the templates and the bundled kits, by name."""
    templates = {path.parent.name: path for path in sorted(CONTENT.glob("templates/*/kit.yaml"))}
    return {name: path.parent for name, path in (templates | list_bundled_kits()).items()}


def scaffold_kit(source: Path, folder: Path) -> list[Path]:
    """Copy `source` to `folder`, and return the paths written, kit.yaml first.

    It writes every file or none, and never overwrites one.
    """
    files = {folder / name: data for name, data in _read_template(source).items()}
    if taken := [path for path in files if os.path.lexists(path)]:
        message = f"{taken[0]} is already there, so nothing was written"
        raise KitError("cannot-write", message, hint="choose another folder: printgen new never overwrites a file")
    new_folders = {parent for path in files for parent in path.parents if not os.path.lexists(parent)}
    written: list[Path] = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except BaseException as error:
        for path in (*written, *sorted(new_folders, reverse=True)):
            with suppress(OSError):
                path.rmdir() if path in new_folders else path.unlink()
        if isinstance(error, OSError):
            raise KitError("cannot-write", f"cannot write in {folder}: {error.strerror}") from error
        raise
    return written


def _read_template(source: Path) -> dict[Path, bytes]:
    """Return a template's files and the schema, with a line in each kit or part file that points editors to it."""
    from printgen.schema import format_schema

    contents = {}
    for path in sorted(source.rglob("[!.]*"), key=lambda path: (path != source / "kit.yaml", path)):
        if path.is_file():
            name, data = path.relative_to(source), path.read_bytes()
            if path.suffix == ".yaml" and re.search(rb"^(parts|kind):", data, re.MULTILINE):
                address = "../" * (len(name.parts) - 1) + SCHEMA_FILE
                data = f"# yaml-language-server: $schema=./{address}\n".encode() + data
            contents[name] = data
    return contents | {Path(SCHEMA_FILE): format_schema().encode()}
