"""The `printgen calibrate` command."""

from typing import Any

import click

from printgen.cli.options import add_shared_options, format_examples, make_choice, parse_offset


@click.command(
    "calibrate",
    epilog=format_examples(
        "printgen calibrate                   # write the sheet",
        "printgen calibrate --save 1.5,-0.5   # remember what you read on it",
        "printgen calibrate --sides short --landscape --lang fr",
    ),
)
@add_shared_options("output")
@click.option(
    "--paper",
    type=make_choice("a4", "letter", "a3", "legal", "tabloid"),
    default="a4",
    show_default=True,
    help="The size of the sheet.",
)
@click.option(
    "--sides",
    type=make_choice("long", "short"),
    default="long",
    show_default=True,
    help="The edge on which your printer turns the sheet.",
)
@click.option("--landscape", is_flag=True, help="Measure landscape pages, which drift differently.")
@click.option(
    "--lang", type=make_choice("fr", "en"), default="en", show_default=True, help="The language of its steps."
)
@add_shared_options("back_offset")
@click.option("--save", metavar="X,Y", callback=parse_offset, help="Remember this back offset for every later build.")
@click.option("--forget", is_flag=True, help="Remove every saved offset.")
def command(landscape: bool, save: tuple[float, float] | None, forget: bool, **given: Any) -> None:
    """Measure a printer's scale and two-sided drift.

    Writes one sheet to print on both sides and hold against the light. It gives the value for --back-offset.
    """
    from printgen.cli import settings
    from printgen.cli.console import echo, exit_with_error
    from printgen.model.diagnostic import KitError
    from printgen.pipeline.calibrate import write_calibration

    offset_key = settings.make_offset_key(given["sides"], landscape)
    if forget:
        settings.locate_settings_file().unlink(missing_ok=True)
        echo("No back offset is saved now.")
    if save is not None:
        settings.save_offset(offset_key, save)
        echo(f"Saved {settings.format_offset(save)} for {offset_key} pages, in {settings.locate_settings_file()}")
        echo("Builds apply it from now on, unless you give --back-offset.")
    if forget or save is not None:
        return
    options, calibration = settings.to_calibrated_options(given)
    saving = f"printgen calibrate{' --sides short' * (options.sides == 'short')}{' --landscape' * landscape} --save X,Y"
    try:
        path = write_calibration(options, landscape, saving)
    except KitError as problem:
        exit_with_error(problem)
    echo(f"Wrote {path}\n{calibration}".strip())
    echo(f'Print it at 100% (not "fit to page"), two-sided, turned on the {options.sides} edge, and follow its steps.')
    echo(f"Then save what you read with: {saving}")
