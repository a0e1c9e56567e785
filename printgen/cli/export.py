"""The `printgen export` command."""

from typing import Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples, to_options


def _complete_shop_names(context: click.Context, option: click.Parameter, typed: str) -> list[str]:
    from printgen.shops import find_bundled_shops

    return [name for name in find_bundled_shops() if name.startswith(typed)]


def _require_shop(context: click.Context, option: click.Parameter, shop: str | None) -> str | None:
    if shop is None and not context.resilient_parsing:
        raise click.UsageError(f"say which shop with --shop: {', '.join(_complete_shop_names(context, option, ''))}")
    return shop


@click.command(
    "export",
    no_args_is_help=True,
    epilog=format_examples(
        "printgen export my-game --shop mpc",
        "printgen export my-game --only cards --shop png --dpi 600",
        "printgen export my-game --shop pdf --icc their-press.icc",
    ),
)
@click.argument("kit", shell_complete=complete_kit_names)
@click.option(
    "--shop",
    metavar="NAME",
    callback=_require_shop,
    shell_complete=_complete_shop_names,
    help="One from printgen list shops, or the YAML file of your own.  [required]",
)
@click.option("--dpi", type=int, help="The resolution, for --shop png.  [default: 300]")
@click.option(
    "--icc",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False),
    help="The shop's own CMYK profile, for a shop that takes a PDF.",
)
@click.option(
    "--url",
    metavar="ADDRESS",
    help="The folder or web address where --shop tts will find its pictures.  [default: where they are written]",
)
@add_shared_options("output", "only", "paper", "lang", "ink_saver", "allow", "strict", "as_json")
def command(
    kit: str, shop: str, dpi: int | None, icc: str | None, url: str | None, as_json: bool, **given: Any
) -> None:
    """Write a kit's decks the way a print shop wants them.

    Each deck gets a folder with the files to upload and a text on ordering, and beside it a proof sheet.
    """
    from printgen import api
    from printgen.cli.console import report_and_exit
    from printgen.cli.runner import list_jobs
    from printgen.cli.summary import format_export_summary
    from printgen.shops.shop import USAGE_CODES

    results = [
        api.export(kit, shop, each, dpi=dpi, icc=icc, url=url) for _, each in list_jobs([kit], to_options(given))
    ]
    for diagnostic in results[0].diagnostics:
        if diagnostic.code in USAGE_CODES:
            raise click.UsageError(f"{diagnostic.message}\n  hint: {diagnostic.hint}")
    report_and_exit(results, as_json, format_export_summary)
