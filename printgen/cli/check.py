from typing import Any

import click

from printgen.cli.options import shared, to_options


@click.command("check")
@click.argument("kits", nargs=-1, metavar="[KIT]...")
@shared()
def command(kits: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Run every check that build runs, and write nothing."""
    from printgen.cli.telling import conclude, contents
    from printgen.pipeline.building import check_kit, run_kits
    from printgen.source.kit import default_kits

    results = run_kits(check_kit, kits or default_kits(), to_options(given))
    conclude(results, as_json, lambda kit: f"{kit.name}: ready to build, {contents(kit)}")
