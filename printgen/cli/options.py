"""The options that several commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from printgen.pipeline.options import Options

F = TypeVar("F", bound=Callable[..., Any])


def _choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def _offset(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    from printgen.source.values import parse_length

    try:
        x, y = map(parse_length, text.split(";" if ";" in text else ","))
    except ValueError:
        raise click.BadParameter("give two lengths in millimetres, such as 1.5,-0.5") from None
    if max(abs(x), abs(y)) > 20:
        raise click.BadParameter("no printer drifts more than 20 mm: measure again with printgen calibrate")
    return x, y


_OPTIONS = {
    "output": click.option(
        "-o", "--output", default="output", metavar="DIR", show_default=True, help="Where to write."
    ),
    "only": click.option("--only", multiple=True, metavar="PART", help="Only this part. Repeatable."),
    "formats": click.option(
        "--format",
        "formats",
        multiple=True,
        type=_choice("pdf", "svg", "png", "dxf"),
        help="Repeatable. png is the previews.  [default: pdf, svg, png]",
    ),
    "paper": click.option("--paper", type=_choice("a4", "letter", "a3"), help="[default: the kit's, else a4]"),
    "sides": click.option(
        "--sides",
        type=_choice("long", "short", "single", "fold"),
        help="The edge on which your printer turns the sheet. For cards, single prints no backs, "
        "and fold puts them beside their fronts.  [default: long]",
    ),
    "back_offset": click.option(
        "--back-offset", metavar="X,Y", callback=_offset, help="Millimetres added to everything on back pages."
    ),
    "lang": click.option("--lang", type=_choice("fr", "en"), help="[default: the kit's language]"),
    "ink_saver": click.option("--ink-saver", is_flag=True, help="Line art on white."),
    "allow": click.option(
        "--allow",
        multiple=True,
        metavar="DIR",
        type=click.Path(exists=True, file_okay=False),
        help="Let the kit read files in this folder too. Repeatable.",
    ),
    "strict": click.option("--strict", is_flag=True, help="Count warnings as errors."),
    "as_json": click.option("--json", "as_json", is_flag=True, help="Print a JSON report, and nothing else."),
}


def shared(*names: str) -> Callable[[F], F]:
    """Adds these options to a command, or all of them if none is named."""

    def decorate(command: F) -> F:
        for name in reversed(names or tuple(_OPTIONS)):
            command = _OPTIONS[name](command)
        return command

    return decorate


def to_options(given: dict[str, Any]) -> "Options":
    from pathlib import Path

    from printgen.pipeline.options import Options

    values = {name: value for name, value in given.items() if value not in (None, ())}
    values["output"] = Path(values.get("output", "output"))
    values["allow"] = tuple(map(Path, values.get("allow", ())))
    return Options(**values)
