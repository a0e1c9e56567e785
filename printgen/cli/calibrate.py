"""The `printgen calibrate` command."""

from typing import Any

import click

from printgen.cli.options import choice, examples, read_offset, shared, to_options


@click.command(
    "calibrate",
    epilog=examples(
        "printgen calibrate                   # write the sheet",
        "printgen calibrate --save 1.5,-0.5   # remember what you read on it",
        "printgen calibrate --sides short --landscape --lang fr",
    ),
)
@shared("output")
@click.option(
    "--paper", type=choice("a4", "letter", "a3"), default="a4", show_default=True, help="The size of the sheet."
)
@click.option(
    "--sides",
    type=choice("long", "short"),
    default="long",
    show_default=True,
    help="The edge on which your printer turns the sheet.",
)
@click.option("--landscape", is_flag=True, help="Measure landscape pages, which drift differently.")
@click.option("--lang", type=choice("fr", "en"), default="en", show_default=True, help="The language of its steps.")
@shared("back_offset")
@click.option("--save", metavar="X,Y", callback=read_offset, help="Remember this back offset for every later build.")
@click.option("--forget", is_flag=True, help="Remove every saved offset.")
def command(landscape: bool, save: tuple[float, float] | None, forget: bool, **given: Any) -> None:
    """Measure a printer's scale and two-sided drift.

    Writes one sheet to print on both sides and hold against the light. It gives the value for --back-offset.
    """
    from printgen.cli import settings
    from printgen.cli.telling import fail, say
    from printgen.model.diagnostic import Problem
    from printgen.pipeline.calibrating import write_calibration

    offset_key = settings.way(given["sides"], landscape)
    if forget:
        settings.settings_file().unlink(missing_ok=True)
        say("No back offset is saved now.")
    if save is not None:
        settings.save_offset(offset_key, save)
        say(f"Saved {settings.typed(save)} for {offset_key} pages, in {settings.settings_file()}")
        say("Builds apply it from now on, unless you give --back-offset.")
    if forget or save is not None:
        return
    options, calibration = settings.calibrated(to_options(given), given["back_offset"])
    saving = f"printgen calibrate{' --sides short' * (options.sides == 'short')}{' --landscape' * landscape} --save X,Y"
    try:
        path = write_calibration(options, landscape, saving)
    except Problem as problem:
        fail(problem)
    say(f"Wrote {path}\n{calibration}".strip())
    say(f'Print it at 100% (not "fit to page"), two-sided, turned on the {options.sides} edge, and follow its steps.')
    say(f"Then save what you read with: {saving}")
