"""What `serve` and `edit` share: their options, and running the page's server until Ctrl-C."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from printgen.cli.options import F, add_shared_options, complete_kit_names
from printgen.cli.signals import interrupted

if TYPE_CHECKING:
    from starlette.routing import BaseRoute

    from printgen.api import KitResult
    from printgen.server.file_watcher import Watcher

_OPTIONS = (
    click.argument("kit", required=False, shell_complete=complete_kit_names),
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help="The port on 127.0.0.1.  [default: 8210, or any that is free]",
    ),
    click.option(
        "--open/--no-open", "opens", default=None, help="Open the page in a browser.  [default: from a terminal]"
    ),
    add_shared_options(
        "only",
        "paper",
        "gap",
        "marks",
        "separate",
        "sides",
        "back_offset",
        "lang",
        "ink_saver",
        "draft",
        "registration_marks",
        "allow",
        "strict",
    ),
)


def add_page_options(command: F) -> F:
    for add_option in reversed(_OPTIONS):
        command = add_option(command)
    return command


def make_watcher(given: dict[str, Any]) -> tuple["Watcher", str]:
    """Return a watcher that prints each result, and a line about the printer's saved calibration."""
    from printgen.cli.settings import to_calibrated_options
    from printgen.server.file_watcher import Watcher

    options, calibration = to_calibrated_options(given)
    return Watcher(options, _print_result), calibration


def serve_page(
    title: str,
    watcher: "Watcher",
    routes: Sequence["BaseRoute"],
    port: int | None,
    opens: bool | None,
    note: str,
    secret: str = "",
) -> None:
    """Print the page's address, open it if that is wanted, and serve until interrupted."""
    import threading
    import webbrowser

    from printgen.cli.console import echo
    from printgen.server.http_server import run_server

    with run_server(watcher, routes, port, secret) as address, suppress(KeyboardInterrupt):
        echo(f"{title} at {address} (Ctrl-C stops it)\n{note}".strip())
        if _has_screen() if opens is None else opens:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # Python drops an interrupt that arrives while it frees an object, so the exception alone may not end the loop.
        watcher.run(stop=interrupted)
    echo("Stopped.", err=True)


def _print_result(result: "KitResult") -> None:
    from printgen.cli.console import echo, print_diagnostic
    from printgen.cli.summary import format_contents, format_error_count

    # Keep serving even if the terminal has been closed.
    with suppress(OSError):
        for diagnostic in result.diagnostics:
            print_diagnostic(diagnostic)
        echo(f"{result.name}: {format_contents(result) if result.ok else format_error_count(result)}", err=True)


def _has_screen() -> bool:
    """Return whether there is a graphical display. Without one, Python would open a text browser in this terminal."""
    graphical = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(graphical) and sys.stdout.isatty()
