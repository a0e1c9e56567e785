"""The `printgen new` command."""

import os
import re

import click

from printgen.cli.options import format_examples


def _complete_template_names(context: click.Context, argument: click.Parameter, typed: str) -> list[str]:
    from printgen.scaffold import find_templates

    return [name for name in find_templates() if name.startswith(typed)]


@click.command(
    "new",
    no_args_is_help=True,
    epilog=format_examples(
        "printgen new deck my-cards", "printgen new KIT my-game   # a copy of one from: printgen list kits"
    ),
)
@click.argument("template", shell_complete=_complete_template_names)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False), required=False)
def command(template: str, folder: str | None) -> None:
    """Start a kit from a template.

    TEMPLATE is arena, blocks, dungeon, deck or dice, or a bundled kit to copy (see printgen list kits).
    No file in DIR is ever overwritten.
    """
    from pathlib import Path

    from printgen.cli.console import echo, exit_with_error
    from printgen.model.diagnostic import KitError, quote_text, suggest_name
    from printgen.scaffold import SCHEMA_FILE, find_templates, scaffold_kit

    known = find_templates()
    if (source := known.get(template.strip().lower())) is None:
        raise click.UsageError(f"there is no template {quote_text(template)}\n  hint: {suggest_name(template, known)}")
    if folder is None:
        raise click.UsageError(f"name a folder for it too: printgen new {source.name} my-{source.name}")
    try:
        written = scaffold_kit(source, Path(folder))
    except KitError as problem:
        exit_with_error(problem)
    kit = _quote_for_shell(folder)
    echo(f"Started {folder}:")
    for path in written:
        echo(f"  {path}{'  (lets an editor complete keys)' * (path.name == SCHEMA_FILE)}")
    echo(f"Open {written[0]} in a plain-text editor, then run:")
    echo(f"  printgen serve {kit}   # see it change each time you save")
    echo(f"  printgen build {kit}   # write the PDF")


def _quote_for_shell(path: str) -> str:
    """Return `path` as it must be typed after a command."""
    import shlex

    path = os.path.join(".", path) if path.startswith("-") else path
    if re.fullmatch(r"[\w./:+-]+", path.replace(os.sep, "/")):
        return path
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)
