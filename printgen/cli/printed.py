"""The `printgen printed` command."""

from typing import Any

import click

from printgen.cli.options import add_shared_options, complete_kit_names, format_examples, to_options


@click.command(
    "printed",
    epilog=format_examples(
        "printgen printed my-game           # once it is on paper",
        "printgen build my-game --changed   # later: only what differs",
    ),
)
@click.argument("kit", default="kit.yaml", metavar="[KIT]", shell_complete=complete_kit_names)
@add_shared_options("only", "paper", "sides", "lang", "ink_saver", "draft", "registration_marks", "allow", "strict")
# These change no piece. They are taken so that a build's options can be repeated as they are.
@add_shared_options("output", "formats", "gap", "marks", "separate", "back_offset", "cache", "as_json")
def command(kit: str, as_json: bool, **given: Any) -> None:
    """Record every piece of a kit as printed.

    The record is printed.json, beside the kit. From then on, build --changed prints only what differs from it.
    Give the options with which you built what you printed.
    """
    from printgen import api
    from printgen.cli.console import report_and_exit
    from printgen.cli.runner import run_safely
    from printgen.cli.summary import format_record_summary

    report_and_exit([run_safely(api.record_printed, kit, to_options(given))], as_json, format_record_summary)
