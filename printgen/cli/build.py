"""The `printgen build` command."""

from typing import Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples


@click.command(
    "build",
    epilog=format_examples(
        "printgen build my-game",
        "printgen build my-game --only cards --sides fold",
        "printgen build my-game --lang en --paper letter --ink-saver",
        "printgen build my-game --changed",
    ),
)
@click.argument("kits", nargs=-1, metavar="[KIT]...", shell_complete=complete_kit_names)
@add_shared_options()
def command(kits: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Check kits, then write their PDFs, SVGs and previews.

    KIT is a YAML file, a folder that holds kit.yaml, or a bundled kit's name. With none, ./kit.yaml is built if
    there is one, and otherwise every bundled kit.
    """
    from printgen.cli.console import report_and_exit
    from printgen.cli.runner import build_kits
    from printgen.cli.settings import to_calibrated_options
    from printgen.cli.summary import format_brief_summary, format_full_summary, format_print_advice
    from printgen.source.kit import list_default_kits
    from printgen.source.languages import ALL_LANGUAGES

    options, calibration = to_calibrated_options(given)
    names = kits or list_default_kits()
    summary = format_full_summary if len(names) == 1 and options.lang != ALL_LANGUAGES else format_brief_summary
    report_and_exit(
        build_kits(names, options),
        as_json,
        lambda kit: summary(kit, options),
        lambda done: "" if as_json and not calibration else format_print_advice(done, options, calibration),
    )
