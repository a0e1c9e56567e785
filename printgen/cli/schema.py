"""The `printgen schema` command."""

import click

from printgen.cli.options import format_examples


@click.command("schema", epilog=format_examples("printgen schema > my-game/kit.schema.json"))
def command() -> None:
    """Print the kit format as JSON Schema.

    With it, an editor completes keys and explains them. A kit from printgen new already has a copy.
    """
    from printgen.schema import format_schema

    click.echo(format_schema(), nl=False)
