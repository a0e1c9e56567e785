"""The options that several commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from printgen.pipeline.options import Options

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")
MAX_DRIFT = 20
PAPER_NAMES = ("a4", "a5", "a3", "letter", "legal", "tabloid")


def format_examples(*lines: str) -> str:
    """Return the Examples section of a command's --help.

    click does not rewrap a paragraph that starts with a backspace.
    """
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def complete_kit_names(context: click.Context, argument: click.Parameter, typed: str) -> list["CompletionItem"]:
    """Complete a bundled kit's name. Shells cannot mix names with paths, so a possible path is left to the shell."""
    from glob import escape, glob

    from click.shell_completion import CompletionItem

    from printgen.source.bundled import list_bundled_kits

    names = [] if glob(escape(typed) + "*") else [name for name in list_bundled_kits() if name.startswith(typed)]
    return [CompletionItem(name) for name in names] or [CompletionItem(typed, type="file")]


def make_choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


def parse_offset(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float] | None:
    """Parse an X,Y option into millimetres."""
    if text is None:
        return None
    from printgen.source.quantities import parse_length

    try:
        x, y = map(parse_length, text.split(";" if ";" in text else ","))
    except ValueError:
        raise click.BadParameter("give two lengths in millimetres, with a point for decimals: 1.5,-0.5") from None
    if max(abs(x), abs(y)) > MAX_DRIFT:
        raise click.BadParameter(f"no printer drifts more than {MAX_DRIFT} mm: measure again with printgen calibrate")
    return x, y


def check_paper(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    """Return --paper as it was typed, if it is a paper's name or size."""
    if text is not None:
        from printgen.source.paper import parse_paper

        _parse_value(parse_paper, text)
    return text


def parse_gap(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    from printgen.source.paper import parse_card_gap

    return _parse_value(parse_card_gap, text)


def _parse_value(parse: Callable[[str], T], text: str) -> T:
    """Parse an option as the kit's key of the same name is parsed."""
    from printgen.source.validation import InvalidValue

    try:
        return parse(text)
    except InvalidValue as fault:
        raise click.BadParameter(f"it {fault}. {fault.hint[:1].upper()}{fault.hint[1:]}".strip()) from None


def parse_language(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    """Parse --lang into a language tag, or `all` for a command that can make several kits."""
    if text is None:
        return None
    from printgen.source.languages import ALL_LANGUAGES, parse_tag

    if text.lower() == ALL_LANGUAGES and context.command.name in ("build", "check", "export"):
        return ALL_LANGUAGES
    if (tag := parse_tag(text)) is None:
        raise click.BadParameter("give one language's code, such as en, fr, de or pt-BR")
    return tag


_OPTIONS = {
    "output": click.option(
        "-o", "--output", default="output", metavar="DIR", show_default=True, help="Where to write."
    ),
    "only": click.option("--only", multiple=True, metavar="PART", help="Only this part. Repeatable."),
    "formats": click.option(
        "--format",
        "formats",
        multiple=True,
        type=make_choice("pdf", "svg", "png", "dxf", "cricut"),
        help="Repeatable. png is the previews.  [default: pdf, svg, png]",
    ),
    "paper": click.option(
        "--paper",
        metavar="SIZE",
        callback=check_paper,
        shell_complete=lambda context, option, typed: [name for name in PAPER_NAMES if name.startswith(typed.lower())],
        help=f"{', '.join(PAPER_NAMES)}, or WIDTHxHEIGHT in millimetres.  [default: the kit's, else a4]",
    ),
    "gap": click.option(
        "--gap",
        metavar="MM",
        callback=parse_gap,
        help="Space between cards, filled with each card's own bleed.  [default: the kit's, else 0]",
    ),
    "marks": click.option(
        "--marks",
        type=make_choice("lines", "corners", "none"),
        help="How cuts are shown. corners prints nothing on a straight cut.  [default: the kit's, else lines]",
    ),
    "separate": click.option("--separate", is_flag=True, help="Start each part on a new sheet in print.pdf."),
    "changed": click.option(
        "--changed", is_flag=True, help="Also write changed.pdf: what differs since printgen printed was last run."
    ),
    "cards": click.option(
        "--card",
        "cards",
        multiple=True,
        metavar="WHICH",
        help="Write only selected.pdf, with the pieces of this title, number or range, such as 4-9. Repeatable.",
    ),
    "sides": click.option(
        "--sides",
        type=make_choice("long", "short", "single", "fold"),
        help="The edge on which your printer turns the sheet. For cards, single prints no backs, "
        "and fold puts them beside their fronts.  [default: long]",
    ),
    "back_offset": click.option(
        "--back-offset",
        metavar="X,Y",
        callback=parse_offset,
        help="Millimetres added to everything on back pages.  [default: what printgen calibrate saved, else 0,0]",
    ),
    "lang": click.option(
        "--lang",
        metavar="TAG",
        callback=parse_language,
        help="The language of the pages: en, fr, or any that the kit's texts use. "
        "all does each in turn, in DIR/<kit>-<lang>.  [default: the kit's]",
    ),
    "ink_saver": click.option("--ink-saver", is_flag=True, help="Line art on white."),
    "draft": click.option("--draft", is_flag=True, help="Print a placeholder for each missing picture."),
    "registration_marks": click.option(
        "--registration-marks", is_flag=True, help="Print the marks by which a cutting machine finds the sheet."
    ),
    "allow": click.option(
        "--allow",
        multiple=True,
        metavar="DIR",
        type=click.Path(exists=True, file_okay=False),
        help="Let the kit read files in this folder too. Repeatable.",
    ),
    "cache": click.option(
        "--no-cache", "cache", flag_value=False, default=True, help="Neither read nor write the cache of earlier work."
    ),
    "strict": click.option("--strict", is_flag=True, help="Count warnings as errors."),
    "as_json": click.option("--json", "as_json", is_flag=True, help="Print a JSON report, and nothing else."),
}


def add_shared_options(*names: str) -> Callable[[F], F]:
    """Return a decorator that adds the named options to a command, or all of them if none is named."""

    def decorate(command: F) -> F:
        for name in reversed(names or tuple(_OPTIONS)):
            command = _OPTIONS[name](command)
        return command

    return decorate


def to_options(given: dict[str, Any]) -> "Options":
    """Convert the values that click parsed into `Options`."""
    from pathlib import Path

    from printgen.pipeline.options import Options

    values = {name: value for name, value in given.items() if value not in (None, ())}
    values["output"] = Path(values.get("output", "output"))
    values["allow"] = tuple(map(Path, values.get("allow", ())))
    return Options(**values)
