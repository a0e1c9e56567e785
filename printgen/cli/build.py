from typing import Any

import click

from printgen.cli.options import shared, to_options


@click.command("build")
@click.argument("kits", nargs=-1, metavar="[KIT]...")
@shared()
def command(kits: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Check kits, then write their PDFs, SVGs and previews."""
    from printgen.cli.telling import conclude, contents
    from printgen.pipeline.building import build_kit, run_kits
    from printgen.source.kit import default_kits

    options = to_options(given)
    results = run_kits(build_kit, kits or default_kits(), options)
    conclude(results, as_json, lambda kit: f"{kit.name}: {contents(kit)}, in {options.output / kit.name}")
