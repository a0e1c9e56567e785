import click


@click.command("list")
@click.argument("what", type=click.Choice(["kits", "icons"]), default="kits")
@click.argument("word", default="")
def command(what: str, word: str) -> None:
    """Show what is available, filtered by WORD."""
    from printgen.draw.icons import icon_names
    from printgen.source.bundled import bundled_kits

    for name in sorted(bundled_kits() if what == "kits" else icon_names()):
        if word.lower() in name:
            click.echo(name)
