"""The `printgen build` command."""

from typing import Any

import click

from printgen.cli.options import examples, kit_names, shared, to_options


@click.command(
    "build",
    epilog=examples(
        "printgen build my-game",
        "printgen build my-game --only cards --sides fold",
        "printgen build my-game --lang en --paper letter --ink-saver",
    ),
)
@click.argument("kits", nargs=-1, metavar="[KIT]...", shell_complete=kit_names)
@shared()
def command(kits: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Check kits, then write their PDFs, SVGs and previews.

    KIT is a YAML file, a folder that holds kit.yaml, or a bundled kit's name. With none, ./kit.yaml is built if
    there is one, and otherwise every bundled kit.
    """
    from printgen.cli.running import built
    from printgen.cli.settings import calibrated
    from printgen.cli.summary import how_to_print, in_brief, in_full
    from printgen.cli.telling import conclude
    from printgen.source.kit import default_kits

    options, calibration = calibrated(to_options(given), given["back_offset"])
    names = kits or default_kits()
    summary = in_full if len(names) == 1 else in_brief
    conclude(
        built(names, options),
        as_json,
        lambda kit: summary(kit, options),
        lambda done: "" if as_json and not calibration else how_to_print(done, options, calibration),
    )
