"""The `printgen serve` command."""

import os
from typing import Any

import click

from printgen.cli.options import format_examples
from printgen.cli.page_server import add_page_options, make_watcher, serve_page


@click.command(
    "serve", epilog=format_examples("printgen serve my-game", "printgen serve my-game --lang en --port 8080")
)
@add_page_options
def command(kit: str | None, port: int | None, opens: bool | None, **given: Any) -> None:
    """Preview a kit in the browser as you edit it.

    The page refreshes when the kit or any file that it uses is saved. Only this computer can reach it, and
    nothing is written.
    """
    from printgen.cli.console import exit_with_error
    from printgen.model.diagnostic import KitError
    from printgen.server.preview_routes import PreviewRoutes

    if kit is None and not os.path.isfile("kit.yaml"):
        raise click.UsageError("there is no kit.yaml in this folder: name a kit, or start one with printgen new")
    watcher, calibration = make_watcher(given)
    try:
        watcher.open_kit(kit or "kit.yaml")
        serve_page("Preview", watcher, PreviewRoutes(watcher).list_routes(), port, opens, calibration)
    except KitError as problem:
        exit_with_error(problem)
