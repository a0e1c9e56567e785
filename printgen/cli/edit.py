"""The `printgen edit` command."""

from typing import Any

import click

from printgen.cli.options import format_examples
from printgen.cli.page_server import add_page_options, make_watcher, serve_page


@click.command(
    "edit", epilog=format_examples("printgen edit            # start a new game", "printgen edit my-game --port 8080")
)
@add_page_options
def command(kit: str | None, port: int | None, opens: bool | None, **given: Any) -> None:
    """Make or change a kit in the browser.

    Each change is saved in the kit's own files. If KIT is a folder with no kit yet, the page offers to start one
    there. Only this computer can reach the page, and only by the address that is printed.
    """
    import secrets
    import threading

    from printgen.cli.console import exit_with_error
    from printgen.model.diagnostic import KitError
    from printgen.server.editor.routes import EditorRoutes
    from printgen.server.editor.start import KitStarter

    watcher, calibration = make_watcher(given)
    try:
        editor = EditorRoutes(watcher, starter := KitStarter(kit))
        if starter.kit:
            watcher.open_kit(starter.kit)
        else:
            threading.Thread(target=editor.draw_starters_ahead, daemon=True).start()
        try:
            serve_page("Editor", watcher, editor.list_routes(), port, opens, calibration, secrets.token_hex(16))
        finally:
            editor.printing.cancel_jobs()
    except KitError as problem:
        exit_with_error(problem)
