"""A progress bar that appears on a terminal only, and leaves no trace."""

import os
import shutil
import sys
from typing import Self

import click

_CELLS = 24


class ProgressBar:
    def __init__(self, label: str) -> None:
        self._label = label
        self._visible = sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._shown = ""

    def __enter__(self) -> Self:
        self.show(0)
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, share: float) -> None:
        line = f"{self._label} [{'#' * round(share * _CELLS):-<{_CELLS}}] {share:4.0%}"
        # A carriage return cannot erase a line that has wrapped.
        line = line[-(shutil.get_terminal_size().columns - 1) :]
        if self._visible and line != self._shown:
            click.echo("\r" + line, nl=False, err=True)
            self._shown = line

    def clear(self) -> None:
        if self._shown:
            click.echo(f"\r{' ' * len(self._shown)}\r", nl=False, err=True)
            self._shown = ""
