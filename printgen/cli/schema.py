"""The `printgen schema` command."""

import click

from printgen.cli.options import examples


@click.command("schema", epilog=examples("printgen schema > my-game/kit.schema.json"))
def command() -> None:
    """Print the kit format as JSON Schema.

    With it, an editor completes keys and explains them. A kit from printgen new already has a copy.
    """
    from printgen.schema import schema_text

    click.echo(schema_text(), nl=False)
