from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printgen.cli.options import examples, kit_names, shared, to_options

if TYPE_CHECKING:
    from printgen.pipeline.result import KitResult


def _shop_names(context: click.Context, option: click.Parameter, typed: str) -> list[str]:
    from printgen.shops import bundled_shops

    return [name for name in bundled_shops() if name.startswith(typed)]


@click.command(
    "export",
    epilog=examples(
        "printgen export my-game --shop mpc",
        "printgen export my-game --only cards --shop png --dpi 600",
        "printgen export my-game --shop pdf --icc their-press.icc",
    ),
)
@click.argument("kit", shell_complete=kit_names)
@click.option(
    "--shop",
    required=True,
    metavar="NAME",
    shell_complete=_shop_names,
    help="One from printgen list shops, or the YAML file of your own.",
)
@click.option("--dpi", type=int, help="The resolution, for --shop png.  [default: 300]")
@click.option(
    "--icc",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The shop's own CMYK profile, for a shop that takes a PDF.",
)
@click.option("--url", metavar="ADDRESS", help="The folder or web address where --shop tts will find its pictures.")
@shared("output", "only", "paper", "lang", "ink_saver", "allow", "strict", "as_json")
def command(
    kit: str, shop: str, dpi: int | None, icc: Path | None, url: str | None, as_json: bool, **given: Any
) -> None:
    """Write a kit's decks the way a print shop wants them.

    Each deck gets a folder with the files to upload and a text on ordering, and beside it a proof sheet.
    """
    from printgen import api
    from printgen.cli.telling import conclude
    from printgen.shops.shop import USAGE_CODES

    result = api.export(kit, shop, to_options(given), dpi=dpi, icc=icc, url=url)
    for diagnostic in result.diagnostics:
        if diagnostic.code in USAGE_CODES:
            raise click.UsageError(f"{diagnostic.message}\n  hint: {diagnostic.hint}")
    conclude([result], as_json, _summary)


def _summary(result: "KitResult") -> str:
    from printgen.cli.telling import counted
    from printgen.shops.notes import NOTES

    # Each deck's files end with its text on ordering, then its proof.
    ends = [pair for pair in zip(result.written, result.written[1:], strict=False) if pair[0].name == NOTES]
    return "\n".join(
        f"{result.name}: {part.name}, {counted(part.pieces, 'card')}, in {notes.parent}\n"
        f"  Look at {proof}, then read {notes.name}."
        for part, (notes, proof) in zip(result.parts, ends, strict=True)
    )
