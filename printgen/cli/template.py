"""The `printgen template` command."""

from typing import TYPE_CHECKING, Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples, to_options

if TYPE_CHECKING:
    from printgen.api import KitResult


@click.command(
    "template",
    no_args_is_help=True,
    epilog=format_examples("printgen template my-game", "printgen template my-game --only tower"),
)
@click.argument("kit", shell_complete=complete_kit_names)
@add_shared_options("output", "only", "paper", "lang", "allow", "strict", "as_json")
def command(kit: str, as_json: bool, **given: Any) -> None:
    """Write flat sheets to paint over.

    Each arena, box, set of dice and scenery gets a PNG and an SVG of its front and of its back, with every face named.
    Give the painted files back with paint: {front: FILE, back: FILE}.
    """
    from printgen.cli.console import report_and_exit
    from printgen.pipeline.template import write_templates

    report_and_exit([write_templates(kit, to_options(given))], as_json, _format_summary)


def _format_summary(result: "KitResult") -> str:
    from printgen.source.file_access import display_path

    return "\n".join(
        [
            f"{result.name}: templates in {display_path(result.written[0].parent.absolute())}",
            *(f"  {path.name}" for path in result.written),
            "Copy one beside the kit and paint over it, without changing its shape. In the SVG, hide the layer guides.",
            f"Then add to its part:  paint: {{front: {result.written[0].name}}}",
        ]
    )
