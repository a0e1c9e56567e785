"""The `printgen serve` command."""

import os
import sys
from typing import Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples, to_options


@click.command(
    "serve", epilog=format_examples("printgen serve my-game", "printgen serve my-game --lang en --port 8080")
)
@click.argument("kit", required=False, shell_complete=complete_kit_names)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1.  [default: 8210, or any that is free]",
)
@click.option("--open/--no-open", "opens", default=None, help="Open the page in a browser.  [default: from a terminal]")
@add_shared_options(
    "only", "paper", "sides", "back_offset", "lang", "ink_saver", "draft", "registration_marks", "allow", "strict"
)
def command(kit: str | None, port: int | None, opens: bool | None, **given: Any) -> None:
    """Preview a kit in the browser as you edit it.

    The page refreshes when the kit or any file that it uses is saved. Only this computer can reach it, and
    nothing is written.
    """
    import threading
    import webbrowser
    from contextlib import suppress

    from printgen.api import KitResult
    from printgen.cli.console import echo, exit_with_error, print_diagnostic
    from printgen.cli.settings import apply_saved_offsets
    from printgen.cli.summary import format_contents, format_error_count
    from printgen.model.diagnostic import KitError
    from printgen.server.file_watcher import Watcher
    from printgen.server.http_server import run_server

    def print_result(result: KitResult) -> None:
        # Keep serving even if the terminal has been closed.
        with suppress(OSError):
            for diagnostic in result.diagnostics:
                print_diagnostic(diagnostic)
            echo(f"{result.name}: {format_contents(result) if result.ok else format_error_count(result)}", err=True)

    if kit is None and not os.path.isfile("kit.yaml"):
        raise click.UsageError("there is no kit.yaml in this folder: name a kit, or start one with printgen new")
    options, calibration = apply_saved_offsets(to_options(given), given["back_offset"])
    try:
        watcher = Watcher(kit or "kit.yaml", options, print_result)
        with run_server(watcher, port) as address, suppress(KeyboardInterrupt):
            echo(f"Preview at {address} (Ctrl-C stops it)\n{calibration}".strip())
            if _has_screen() if opens is None else opens:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            watcher.run()
    except KitError as problem:
        exit_with_error(problem)
    echo("Stopped.", err=True)


def _has_screen() -> bool:
    """Return whether there is a graphical display. Without one, Python would open a text browser in this terminal."""
    graphical = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(graphical) and sys.stdout.isatty()
