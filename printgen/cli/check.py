"""The `printgen check` command."""

from typing import Any

import click

from printgen.cli.options import examples, kit_names, shared, to_options


@click.command("check", epilog=examples("printgen check my-game", "printgen check my-game --strict --json"))
@click.argument("kits", nargs=-1, metavar="[KIT]...", shell_complete=kit_names)
@shared()
def command(kits: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Run every check that build runs, and write nothing.

    KIT is a YAML file, a folder that holds kit.yaml, or a bundled kit's name.
    """
    from printgen.cli.running import checked
    from printgen.cli.settings import calibrated
    from printgen.cli.summary import contents
    from printgen.cli.telling import conclude
    from printgen.source.kit import default_kits

    options, _ = calibrated(to_options(given), given["back_offset"])
    conclude(
        checked(kits or default_kits(), options), as_json, lambda kit: f"{kit.name}: ready to build, {contents(kit)}"
    )
