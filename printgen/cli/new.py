"""The `printgen new` command."""

import os
import re

import click

from printgen.cli.options import examples


def _template_names(context: click.Context, argument: click.Parameter, typed: str) -> list[str]:
    from printgen.starters import starters

    return [name for name in starters() if name.startswith(typed)]


@click.command(
    "new",
    no_args_is_help=True,
    epilog=examples(
        "printgen new deck my-cards", "printgen new KIT my-game   # a copy of one from: printgen list kits"
    ),
)
@click.argument("template", shell_complete=_template_names)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False), required=False)
def command(template: str, folder: str | None) -> None:
    """Start a kit from a template.

    TEMPLATE is arena, dungeon, deck or dice, or a bundled kit to copy (see printgen list kits).
    No file in DIR is ever overwritten.
    """
    from pathlib import Path

    from printgen.cli.telling import fail, say
    from printgen.model.diagnostic import Problem, quoted, suggest
    from printgen.starters import SCHEMA_FILE, start, starters

    known = starters()
    if (source := known.get(template.strip().lower())) is None:
        raise click.UsageError(f"there is no template {quoted(template)}\n  hint: {suggest(template, known)}")
    if folder is None:
        raise click.UsageError(f"name a folder for it too: printgen new {source.name} my-{source.name}")
    try:
        written = start(source, Path(folder))
    except Problem as problem:
        fail(problem)
    kit = _as_argument(folder)
    say(f"Started {folder}:")
    for path in written:
        say(f"  {path}{'  (lets an editor complete keys)' * (path.name == SCHEMA_FILE)}")
    say(f"Open {written[0]} in a plain-text editor, then run:")
    say(f"  printgen serve {kit}   # see it change each time you save")
    say(f"  printgen build {kit}   # write the PDF")


def _as_argument(path: str) -> str:
    """Return `path` as it must be typed after a command."""
    import shlex

    path = os.path.join(".", path) if path.startswith("-") else path
    if re.fullmatch(r"[\w./:+-]+", path.replace(os.sep, "/")):
        return path
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)
