"""The command line. A command's module imports nothing heavy until it runs, so that --help is instant."""

from importlib import import_module

import click

from printgen import __version__

COMMANDS = ("new", "serve", "build", "check", "export", "list", "calibrate", "schema")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"printgen.cli.{cmd_name}").command if cmd_name in COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="printgen")
def main() -> None:
    """Printable board games from YAML: folded arenas, dungeons, cards, dice, boards and tokens."""
