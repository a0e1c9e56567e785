"""The `printgen check` command."""

from typing import Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples


@click.command("check", epilog=format_examples("printgen check my-game", "printgen check my-game --strict --json"))
@click.argument("kits", nargs=-1, metavar="[KIT]...", shell_complete=complete_kit_names)
@add_shared_options()
def command(kits: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Run every check that build runs, and write nothing.

    KIT is a YAML file, a folder that holds kit.yaml, or a bundled kit's name.
    """
    from printgen.cli.console import report_and_exit
    from printgen.cli.runner import check_kits
    from printgen.cli.settings import to_calibrated_options
    from printgen.cli.summary import format_contents
    from printgen.source.kit import list_default_kits

    options, _ = to_calibrated_options(given)
    report_and_exit(
        check_kits(kits or list_default_kits(), options),
        as_json,
        lambda kit: f"{kit.name}: ready to build, {format_contents(kit)}",
    )
