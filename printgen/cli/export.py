"""The `printgen export` command."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples, to_options

if TYPE_CHECKING:
    from printgen.api import KitResult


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
        "printgen export my-game --shop tgc",
        "printgen export my-game --shop tts",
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
    help="The folder or web address where --shop tts will find its files.  [default: where they are written]",
)
@add_shared_options("output", "only", "paper", "lang", "ink_saver", "allow", "cache", "strict", "as_json")
def command(
    kit: str, shop: str, dpi: int | None, icc: str | None, url: str | None, as_json: bool, **given: Any
) -> None:
    """Write a kit the way a print shop or a virtual table wants it.

    Each part gets a folder with the files to upload and, for a shop, a proof sheet. A note names what is left out.
    """
    from printgen import api
    from printgen.cli.console import report_and_exit
    from printgen.cli.runner import list_jobs
    from printgen.shops.shop import USAGE_CODES

    results = [
        api.export(kit, shop, each, dpi=dpi, icc=icc, url=url) for _, each in list_jobs([kit], to_options(given))
    ]
    for diagnostic in results[0].diagnostics:
        if diagnostic.code in USAGE_CODES:
            raise click.UsageError(f"{diagnostic.message}\n  hint: {diagnostic.hint}")
    report_and_exit(results, as_json, _format_summary)


def _format_summary(kit: "KitResult") -> str:
    """Return what was exported and where, then the files to open."""
    from printgen.cli.summary import format_count
    from printgen.shops.order_notes import NOTES_FILE, ORDER_LIST, TABLE_NOTES

    if maps := [path for path in kit.written if path.suffix == ".uvtt"]:
        return "\n".join([f"{kit.name}: import these in your virtual tabletop", *(f"  {path}" for path in maps)])
    shared = Path(os.path.commonpath([path.parent for path in kit.written]))
    counted = ("card", "standee", "token")
    parts = [
        f"{part.name} ({format_count(part.pieces, part.noun)})" if part.noun in counted else part.name
        for part in kit.parts
    ]
    top = [path for path in kit.written if path.parent == shared]
    steps = {
        "Open": [path for path in top if path.suffix in (".json", ".pcio")],
        "Look at": [path for path in top if path.name.endswith("-proof.pdf")],
        "Read": [path for path in top if path.name in (ORDER_LIST, TABLE_NOTES)],
    }
    if not steps["Read"] or len(parts) == 1:
        steps["Read"] += [path for path in kit.written if path.name == NOTES_FILE][:3]
    lines = (
        f"  {verb} {', '.join(str(p.relative_to(shared)) for p in paths)}" for verb, paths in steps.items() if paths
    )
    return "\n".join([f"{kit.name}: {', '.join(parts)}, in {shared}", *lines])
