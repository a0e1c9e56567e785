"""Finds layouts and themes by name: a part's own, the bundled ones, and those in files."""

from functools import cache
from pathlib import Path

from printgen.assets.picture_names import is_picture_name
from printgen.kinds.common.card_layout.specs.layout import Layout, ThemeSpec
from printgen.kinds.common.card_list.fields import field_name
from printgen.model.diagnostic import KitError, LocatedStr, quote_text, suggest_name
from printgen.model.file_names import is_yaml_name
from printgen.model.net import PanelSide
from printgen.source.bundled import CONTENT, list_bundled_themes
from printgen.source.field_types import hyphenate_name
from printgen.source.validation import ValidationContext, validate
from printgen.source.yaml.loader import read_yaml


def is_file_name(name: str) -> bool:
    return is_yaml_name(name) or is_picture_name(name)


def load_theme(name: LocatedStr, validation: ValidationContext) -> ThemeSpec:
    """Load a bundled theme, or one from a YAML file."""
    themes = list_bundled_themes()
    path = validation.files.find(name) if is_yaml_name(name) else themes.get(hyphenate_name(name))
    if path is None:
        raise KitError("unknown-layout", f"there is no theme {quote_text(name)}", name.at, suggest_name(name, themes))
    return validate(ThemeSpec, read_yaml(path, validation.files, name.at), validation, "a theme")


def load_layout(name: LocatedStr, side: PanelSide, own_names: list[str], validation: ValidationContext) -> Layout:
    """Load a layout from a YAML file, a picture file or the bundled layouts. `own_names` are for the hint."""
    if is_picture_name(name):
        from printgen.kinds.common.card_layout.elements.pictures import ImageElement

        file = LocatedStr.of(name.replace("{", "{{").replace("}", "}}"), name.at)
        return Layout.model_construct(elements=[ImageElement.model_construct(image=file, box="bleed")])
    bundled = list_bundled_layouts(side)
    path = validation.files.find(name) if is_yaml_name(name) else bundled.get(field_name(name))
    if path is None:
        hint = suggest_name(name, [*own_names, *bundled])
        if hyphenate_name(name) in list_bundled_themes():
            hint = f"this is a theme: write theme: {hyphenate_name(name)}"
        raise KitError("unknown-layout", f"there is no layout {quote_text(name)} for a {side}", name.at, hint)
    layout = validate(Layout, read_yaml(path, validation.files, name.at), validation, "a layout")
    if layout.use is not None:
        raise KitError("unknown-layout", f"{name} holds no elements", layout.at(), "list them, each after a dash")
    return layout


@cache
def list_bundled_layouts(side: PanelSide) -> dict[str, Path]:
    """Return the files of the bundled layouts for a side, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob(f"layouts/{side}/*.yaml"))}
