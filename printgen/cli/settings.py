"""Loads and saves the back offsets of `printgen calibrate --save`, in the user's settings folder."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from printgen.cli.options import MAX_DRIFT, to_options
from printgen.model.geometry import Point, format_mm
from printgen.pipeline.options import Options
from printgen.pipeline.staging import replace_file

FORMAT_VERSION = 1
_FILE_NAME = "settings.json"
# Keyed by `make_offset_key`: a printer's drift depends on the edge that it turns on and on the page's orientation.
SavedOffsets = dict[str, Point]


class UnreadableSettings(click.ClickException):
    """The settings file is damaged, or is from a later printgen."""


def make_offset_key(sides: str, landscape: bool) -> str:
    """Return the key that an offset is saved under, such as `long-edge portrait`."""
    return f"{'short' if sides == 'short' else 'long'}-edge {'landscape' if landscape else 'portrait'}"


def format_offset(offset: Point) -> str:
    """Return an offset as it is typed on the command line."""
    # Adding 0.0 turns -0.0 into 0.0.
    return ",".join(format_mm(value + 0.0) for value in offset)


def locate_settings_file() -> Path:
    """Return the path of settings.json, whether or not it exists."""
    if folder := os.environ.get("PRINTGEN_CONFIG_DIR"):
        return Path(folder, _FILE_NAME)
    # Version 1.0 saved in click's folder, which can differ: on macOS, only platformdirs follows XDG_CONFIG_HOME.
    if os.path.isfile(earlier := Path(click.get_app_dir("printgen"), _FILE_NAME)):
        return earlier
    import platformdirs

    return platformdirs.user_config_path("printgen", appauthor=False, roaming=True) / _FILE_NAME


def load_offsets() -> SavedOffsets:
    """Return the saved offsets, if any. Raises `UnreadableSettings` if the file is damaged or too new."""
    path = locate_settings_file()
    try:
        settings = json.loads(path.read_bytes())
        if settings["format"] > FORMAT_VERSION:
            raise UnreadableSettings(
                f"{path} was saved by a later printgen: update, or run printgen calibrate --forget"
            )
        offsets = {name: (float(x), float(y)) for name, (x, y) in settings["back_offset"].items()}
        if all(abs(value) <= MAX_DRIFT for offset in offsets.values() for value in offset):
            return offsets
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        pass
    raise UnreadableSettings(f"{path} cannot be read: run printgen calibrate --forget, then save your offset again")


def save_offset(name: str, offset: Point) -> None:
    """Save one offset beside the others, replacing the file atomically."""
    settings = {"format": FORMAT_VERSION, "back_offset": load_offsets() | {name: offset}}
    replace_file(locate_settings_file(), f"{json.dumps(settings, sort_keys=True)}\n".encode())


def to_calibrated_options(given: dict[str, Any]) -> tuple[Options, str]:
    """Return a command's options, with the saved offsets unless one was given, and a sentence on what was applied.

    An orientation that was never measured gets no offset.
    """
    options = to_options(given)
    if given["back_offset"] is not None:
        return options, ""
    try:
        offsets = load_offsets()
    except UnreadableSettings as fault:
        click.echo(f"warning: no saved offset is applied. {fault.message}", err=True)
        return options, ""
    if not offsets:
        return options, ""
    offset_keys = [make_offset_key(options.sides, landscape) for landscape in (False, True)]
    portrait, landscape = (offsets.get(name, (0, 0)) for name in offset_keys)
    applied = [f"{format_offset(offsets[name])} on {name} pages" for name in offset_keys if name in offsets]
    missing = [name for name in offset_keys if name not in offsets]
    sentences = [f"Your saved back offset was applied: {' and '.join(applied)}."] if applied else []
    sentences += [f"No offset is saved for {' or '.join(missing)} pages."] if missing else []
    return replace(options, back_offset=portrait, landscape_offset=landscape), " ".join(sentences)
