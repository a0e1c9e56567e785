"""Runs the rasteriser in a process of its own: a few bytes of SVG or PDF can ask for hours, or all the memory."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from printgen.model.diagnostic import KitError, LocatedStr
from printgen.source import limits


def run_rasteriser(arguments: Iterable[object], data: bytes, name: LocatedStr, patience: int = 1) -> bytes:
    """Return what `rasteriser.py` makes of the picture `name`. `patience` multiplies its time limit."""
    seconds = limits.SVG_SECONDS * patience
    command = [sys.executable, "-P", str(Path(__file__).with_name("rasteriser.py")), *map(str, arguments)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired as error:
        message = f"drawing {name} is over the limit of {seconds} seconds"
        raise KitError("limit", message, name.at, "save it as PNG") from error
    if done.returncode:
        raise KitError("bad-image", f"{name} cannot be drawn", name.at, "save it as PNG")
    return done.stdout
