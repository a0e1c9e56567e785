"""Draws the small pictures by which templates, themes, textures, fonts and the user's own pictures are chosen."""

import json
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from printgen.model.drawing import Figure
from printgen.pipeline.compiler import compile_kit
from printgen.pipeline.options import Options
from printgen.previews import draw_preview
from printgen.server.pictures import render_picture
from printgen.source.bundled import CONTENT
from printgen.source.yaml.loader import read_bundled


@lru_cache(maxsize=64)
def draw_template(folder: Path, language: str, pixels: int) -> bytes | None:
    """Return a picture of the first part of a template or bundled kit."""
    first = next(iter(read_bundled(folder / "kit.yaml")["parts"]))
    return _draw_first_part(folder, Options(only=(str(first),), lang=language), {}, pixels)


def list_starters() -> dict[str, Any]:
    """Return the parts that the editor offers to add, by name."""
    return dict(read_bundled(CONTENT / "page" / "starters.yaml"))


@lru_cache(maxsize=64)
def draw_starter(name: str, language: str, pixels: int) -> bytes | None:
    """Return a picture of one of the parts that the editor offers to add."""
    if (starter := list_starters().get(name)) is None:
        return None
    # It is read in place of the deck template, whose list it replaces too.
    folder, listed = CONTENT / "templates" / "deck", {"cards": "cards.csv"} if "list" in starter else {}
    kit = {"title": starter["title"], "language": language, "parts": {name: starter["part"] | listed}}
    overlay = {folder / "kit.yaml": json.dumps(kit), folder / "cards.csv": starter.get("list", {}).get(language, "")}
    return _draw_first_part(folder, Options(), {path: text.encode() for path, text in overlay.items()}, pixels)


def _draw_first_part(folder: Path, options: Options, overlay: dict[Path, bytes], pixels: int) -> bytes | None:
    kit = compile_kit(folder, replace(options, dpi=100), place=False, overlay=overlay)
    return render_picture(draw_preview(kit.imposed_parts[0].part), pixels) if kit.imposed_parts else None


def draw_sample(kit_path: Path, sample: str, options: Options, pixels: int) -> bytes | None:
    """Return a picture of the kit whose text is `sample`, read in place of the user's so that it finds their files.

    Of cards it shows the first one's front.
    """
    options = replace(options, only=(), dpi=100, ink_saver=False)
    kit = compile_kit(kit_path, options, place=False, overlay={kit_path: sample.encode(errors="replace")})
    if not kit.imposed_parts:
        return None
    part = kit.imposed_parts[0].part
    figure = Figure(part.pieces[0].front, part.pieces[0].box) if part.is_cards else draw_preview(part)
    return render_picture(figure, pixels)
