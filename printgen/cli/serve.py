"""The `printgen serve` command."""

import os
import sys
from typing import Any

import click

from printgen.cli.options import examples, kit_names, shared, to_options


@click.command("serve", epilog=examples("printgen serve my-game", "printgen serve my-game --lang en --port 8080"))
@click.argument("kit", required=False, shell_complete=kit_names)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1.  [default: 8210, or any that is free]",
)
@click.option("--open/--no-open", "opens", default=None, help="Open the page in a browser.  [default: from a terminal]")
@shared("only", "paper", "sides", "back_offset", "lang", "ink_saver", "registration_marks", "allow", "strict")
def command(kit: str | None, port: int | None, opens: bool | None, **given: Any) -> None:
    """Preview a kit in the browser as you edit it.

    The page refreshes when the kit or any file that it uses is saved. Only this computer can reach it, and
    nothing is written.
    """
    import threading
    import webbrowser
    from contextlib import suppress

    from printgen.api import KitResult
    from printgen.cli.settings import calibrated
    from printgen.cli.summary import contents, faults
    from printgen.cli.telling import fail, say, tell
    from printgen.model.diagnostic import Problem
    from printgen.serve.server import serving
    from printgen.serve.watching import Watcher

    def told(result: KitResult) -> None:
        # Keep serving even if the terminal has been closed.
        with suppress(OSError):
            for diagnostic in result.diagnostics:
                tell(diagnostic)
            say(f"{result.name}: {contents(result) if result.ok else faults(result)}", err=True)

    if kit is None and not os.path.isfile("kit.yaml"):
        raise click.UsageError("there is no kit.yaml in this folder: name a kit, or start one with printgen new")
    options, calibration = calibrated(to_options(given), given["back_offset"])
    try:
        watcher = Watcher(kit or "kit.yaml", options, told)
        with serving(watcher, port) as address, suppress(KeyboardInterrupt):
            say(f"Preview at {address} (Ctrl-C stops it)\n{calibration}".strip())
            if _has_screen() if opens is None else opens:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            watcher.run()
    except Problem as problem:
        fail(problem)
    say("Stopped.", err=True)


def _has_screen() -> bool:
    """Return whether there is a graphical display. Without one, Python would open a text browser in this terminal."""
    graphical = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(graphical) and sys.stdout.isatty()
