"""Chooses the folder that the editor works in, and starts a kit there."""

import os
from pathlib import Path
from typing import Any

from printgen.model.diagnostic import KitError
from printgen.model.file_names import is_yaml_name, make_safe_names
from printgen.scaffold import find_templates, scaffold_kit
from printgen.server.editor.file_store import FileStore
from printgen.source.bundled import CONTENT, list_bundled_kits
from printgen.source.editing.yaml_edits import YamlEdit, edit_yaml
from printgen.source.editing.yaml_format import format_scalar
from printgen.source.kit import FORMAT_VERSION, check_file_type, find_kit
from printgen.source.yaml.loader import read_bundled


class KitStarter:
    """Knows what `printgen edit` was asked to open. `kit` is None until there is a kit to edit."""

    def __init__(self, argument: str | None) -> None:
        path = Path(os.path.abspath(argument or "."))
        is_file = path.is_file() or is_yaml_name(path.name)
        self.kit = find_kit(path)[1] if is_file or (path / "kit.yaml").is_file() else None
        if self.kit:
            check_file_type(self.kit)
        elif argument in list_bundled_kits() and not path.exists():
            # A bundled kit is part of the program, so the editor works on a copy.
            self.kit = scaffold_kit(list_bundled_kits()[argument].parent, path)[0]
        self._home = path
        # In a folder that was not named and holds other things, a new kit gets a folder of its own.
        self._needs_folder = argument is None and any(not name.startswith(".") for name in os.listdir(path))

    def describe(self) -> dict[str, Any]:
        """Return what the start page offers."""
        templates = [
            {"name": name, "bundled": not folder.is_relative_to(CONTENT / "templates")}
            | {key: read_bundled(folder / "kit.yaml").get(key) for key in ("title", "description")}
            for name, folder in find_templates().items()
        ]
        return {
            "folder": str(self._home),
            "needsFolder": self._needs_folder,
            "kits": self._list_kits(),
            "templates": templates,
        }

    def start(self, title: str, language: str, template: str | None, existing: str | None) -> Path:
        """Open the `existing` kit of that name, or else make one from a template, or one with no parts."""
        if self.kit:
            raise KitError("changed-on-disk", "a kit has already been opened in another tab")
        if existing is not None:
            if existing not in self._list_kits():
                raise KitError("missing-file", f'there is no kit "{existing}"')
            self.kit = self._home / existing / "kit.yaml"
            return self.kit
        folder = self._choose_folder(title or template or "my-game")
        if template is None:
            lines = f"printgen: {FORMAT_VERSION}\ntitle: {format_scalar(title or folder.name, False)}\n"
            old, text = None, f"{lines}language: {language}\nparts:\n"
        elif source := find_templates().get(template):
            text = (old := scaffold_kit(source, folder)[0].read_bytes()).decode()
            for key, value in {"language": language, "title": title}.items():
                text = edit_yaml(text, YamlEdit("set", [key], value), "one") if value else text
        else:
            raise KitError("missing-file", f'there is no template "{template}"')
        FileStore(folder).save({"kit.yaml": (old, text.encode())})
        self.kit = folder / "kit.yaml"
        return self.kit

    def _list_kits(self) -> list[str]:
        return sorted(path.parent.name for path in self._home.glob("[!.]*/kit.yaml") if not path.parent.is_symlink())

    def _choose_folder(self, title: str) -> Path:
        if not self._needs_folder:
            return self._home
        return self._home / make_safe_names([title.lower().replace(" ", "-")], os.listdir(self._home))[0]
