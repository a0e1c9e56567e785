"""The command line. A command's module imports nothing heavy until it runs, so that --help is instant."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from printgen import __version__
from printgen.cli.options import format_examples

COMMANDS = (
    "edit",
    "new",
    "serve",
    "build",
    "check",
    "printed",
    "export",
    "template",
    "pull",
    "list",
    "calibrate",
    "schema",
)


class _LazyGroup(click.Group):
    """A click group that imports a command's module only when it is needed."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        # Not list(...): once imported, the command of that name hides the built-in here.
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"printgen.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if (typed := args[0]) not in COMMANDS and not typed.startswith("-") and not ctx.resilient_parsing:
            from printgen.model.diagnostic import suggest_name

            hint = (
                f"To build it, run: printgen build {typed}" if os.path.exists(typed) else suggest_name(typed, COMMANDS)
            )
            ctx.fail(f"there is no command {typed!r}. {hint[0].upper()}{hint[1:]}")
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # An old console cannot show every letter of a title or a file's name.
                stream.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        from printgen.cli.signals import handle_termination

        with handle_termination():
            return super().invoke(ctx)


def _get_help_width() -> int:
    """Return the width of --help. click would ask shutil, whose import is a tenth of the time that --help takes."""
    try:
        return max(50, min(100, (os.get_terminal_size().columns or 80) - 2))
    except (OSError, ValueError):
        return 78


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "terminal_width": _get_help_width()},
    epilog=format_examples(
        "printgen edit                  # make a game in the browser",
        "printgen new dungeon my-game   # start from a template",
        "printgen serve my-game         # see it change as you edit",
        "printgen build my-game         # write output/my-game/print.pdf",
        "printgen build --help          # a command's own options",
    ),
)
@click.version_option(__version__, prog_name="printgen")
def main() -> None:
    """Printable board games from YAML: folded arenas, dungeons, cards, dice, boards and tokens."""
