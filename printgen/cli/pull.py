"""The `printgen pull` command."""

import click

from printgen.cli.options import complete_kit_names, format_examples


@click.command("pull", epilog=format_examples("printgen pull my-game"))
@click.argument("kit", default="kit.yaml", metavar="[KIT]", shell_complete=complete_kit_names)
def command(kit: str) -> None:
    """Download the card lists that a kit keeps online.

    Each list written as cards: {file: cards.csv, from: ADDRESS} is saved in its file. ADDRESS may be the sharing link
    of a Google Sheet. No other command uses the network.
    """
    from printgen.cli.console import echo, print_diagnostic
    from printgen.model.diagnostic import Report
    from printgen.pipeline.pull import pull_lists

    report = Report()
    with report.capture():
        for summary in pull_lists(kit, report):
            echo(summary)
    for diagnostic in report:
        print_diagnostic(diagnostic)
    raise SystemExit(1 if report.errors_seen else 0)
